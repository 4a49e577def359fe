import shutil
from copy import deepcopy

import pytest

from coursework import bakeoff, pages, sources
from coursework.grading import grade
from coursework.kit import contest, frozen

NAME = "4-evaluation"
STORIES = contest.stories(0).final
FIRST = "texts[0].split('\\n')[:1]"


@pytest.fixture
def enter(here):
    def entry(expression):
        found = bakeoff.Entry(STORIES)
        with here() as run:
            run("import evsum\nfrom evsum.running.systems import SYSTEMS\ngiven = []")
            run(f"def my_system(texts, words): return {expression}")
            found.collect(run)
            found.given = run("print(given)").output
        return found

    return entry


@pytest.mark.parametrize(
    ("expression", "failure"),
    [
        ("1 / 0", f"failed on {STORIES[0].id}: ZeroDivisionError"),
        ("'\\n'.join(texts).split('\\n')", "over the budget"),
        ("['ferry sank tanker']", "not extractive"),
        (f"{FIRST} * 2", "twice"),
        (f"{FIRST}[0]", "not a list"),
        (f"evsum.summarize(texts, words, 'lead') and {FIRST}", bakeoff.COPIED),
        (
            f"evsum.summarize(texts, words, SYSTEMS['tfidf']) and {FIRST}",
            bakeoff.COPIED,
        ),
    ],
)
def test_an_entry_that_fails_or_breaks_a_rule_is_not_ranked(enter, expression, failure):
    standing = bakeoff.standing("Ann", "student", enter(expression), 0)
    last = bakeoff.table([standing], [], 0)[-1]
    assert (last["entry"], last["place"]) == ("Ann", "")
    assert failure in last["status"]


def test_an_entry_is_given_the_articles_and_the_budget_alone(enter):
    entry = enter(f"given.append((texts, words)) or {FIRST}")
    assert not entry.failure
    assert entry.given == f"{[(contest.texts(story), 100) for story in STORIES]}\n"


def test_a_rebuilt_system_is_known_by_its_choices():
    chosen = [frozen.choices(story, 100)["icsi"] for story in STORIES]
    assert contest.rebuilt(chosen, STORIES, 100) == "icsi"
    assert contest.rebuilt([*chosen[:-1], chosen[-1][1:]], STORIES, 100) == ""


def test_equal_scores_share_a_place():
    scores = {"a": 0.5, "b": 0.9, "c": 0.5, "d": 0.4}
    rows = [{"entry": k, "status": "scored", "rouge-2": v} for k, v in scores.items()]
    places = [(row["entry"], row["place"]) for row in bakeoff.table(rows, [], 0)]
    assert places == [("b", 1), ("a", 2), ("c", 2), ("d", 4), ("lead", 5)]


@pytest.fixture
def only_task_4(monkeypatch):
    whole = sources.source

    def task_4(name, seed):
        source = whole(name, seed)
        wanted = ("system", "system-check")
        source.cells = [c for c in source.cells if c.metadata.tags or c.id in wanted]
        return source

    monkeypatch.setattr(sources, "source", task_4)


@pytest.mark.parametrize("released", [False, True])
def test_a_latecomer_joins_the_class_and_a_built_in_system_does_not(
    tmp_path, here, answered, hand_in, read, only_task_4, released
):
    folder = tmp_path / "in"
    hand_in(folder, "<b>Ann", answered(NAME))
    out = grade(folder, tmp_path / "course", systems=[])
    (before,) = [row for row in read(out / "bake-off.csv") if row["kind"] == "student"]
    shutil.rmtree(folder / "<b>Ann")
    if released:
        (out / "record.json").unlink()
    # The check sees it run a built-in system; in the bake-off it runs none.
    copier = f"""
def my_system(texts, words):
    if texts == contest.texts(contest.stories(seed).practice[0]):
        summarize(texts, words, "lead")
    return {FIRST}"""
    hand_in(folder, "Bob", answered(NAME, system=copier))
    hand_in(
        folder, "Cy", answered(NAME, system=f"my_system = lambda texts, _: {FIRST}")
    )
    grade(folder, tmp_path / "course", systems=["tfidf"], results_name=out.name)
    rows = {row["entry"]: row for row in read(out / "bake-off.csv")}
    assert rows.keys() == {"<b>Ann", "Bob", "Cy", "lead", "tfidf"}
    assert rows["<b>Ann"] | {"place": ""} == before | {"place": ""}
    assert (rows["Bob"]["status"], rows["Cy"]["place"]) == (bakeoff.COPIED, "4")
    assert 0 < float(before["rouge-2-low"]) < float(before["rouge-2-high"])
    page = (out / "bake-off.html").read_text("utf-8")
    assert "Sorted by mean ROUGE-2" in page
    assert "&lt;b&gt;Ann" in page


def test_a_resubmission_is_one_entry_and_a_pasted_variant_is_none(
    tmp_path, here, answered, hand_in, read, only_task_4
):
    notebook = answered(NAME, system=f"my_system = lambda texts, _: {FIRST}")
    hand_in(tmp_path, "first", notebook, f"ann_11_501_{NAME}")
    out = grade(tmp_path / "first", tmp_path / "course", systems=[])
    before = read(out / "bake-off.csv")
    variant = deepcopy(next(cell for cell in notebook.cells if cell.id == "system"))
    variant.update(id="pasted", source=variant.source.replace("[:1]", "[-1:]"))
    notebook.cells.append(variant)
    hand_in(tmp_path, "second", notebook, f"ann_LATE_11_502_{NAME}-1")
    assert grade(tmp_path / "second", tmp_path / "course", systems=[]) == out
    assert read(out / "bake-off.csv") == before
    assert [row["entry"] for row in before] == ["lead", "ann"]


def test_the_page_fits_a_phone(tmp_path, browser):
    scores = dict.fromkeys(bakeoff.SCORES, 0.5)
    student = {"entry": "Wiśniewska-" * 9, "kind": "student"}
    standings = [
        student | scores | {"status": "scored"},
        student | {"status": "x" * 200},
    ]
    path = tmp_path / "bake-off.html"
    rows = bakeoff.table(standings, [], 0)
    pages.write(path, path.name, title="", rows=rows, stories=20, words=100, seed=0)
    page = browser.new_page(viewport={"width": 390, "height": 800})
    page.goto(path.as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.close()
