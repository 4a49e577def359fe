"""The answers of "Why it works" say no more than the intervals do."""

import json

import pandas as pd
import pytest

from companion.notebooks import FOLDER, execute
from companion.teaching import why
from evsum import corpora


def panel(corpus="c", **columns):
    return why.Panel(corpus, "", "facts", pd.DataFrame(columns))


UP = panel("up", a=[5, 6, 7], b=[0, 0, 0])
DOWN = panel("down", a=[0, 0, 0], b=[5, 6, 7])
OPEN = panel("open", a=[1, 2, 3], b=[0, 0, 0])


def test_students_interval():
    # 2 ± 4.303 / √3
    assert f"{why.estimate(pd.Series([1, 2, 3])):+.2f}" == "+2.00 [-0.48, +4.48]"


@pytest.mark.parametrize("values", [[3], [3, 3, 3], [3, None]])
def test_without_spread_there_is_no_interval_and_no_direction(values):
    found = why.estimate(pd.Series(values))
    assert (f"{found:.0f}", found.sign) == ("3", 0)


def test_a_direction_needs_one_corpus_for_it_and_none_against():
    assert why.gap([UP, OPEN], "a", "b").is_positive
    assert not why.gap([OPEN], "a", "b").is_positive
    assert not why.gap([UP, DOWN], "a", "b").is_positive


def test_each_corpus_is_named_with_what_it_shows():
    found = why.gap([OPEN, DOWN, UP], "a", "b")
    assert found.told("helps", "hurts", "is open") == (
        "helps on up, and hurts on down, and is open on open"
    )
    assert f"{found:.0f}" == "2 on open and -6 on down and 6 on up"


def test_an_answer_is_withheld_if_any_evidence_fails(monkeypatch):
    monkeypatch.setattr(why, "say", (said := []).append)
    why.conclude("It works.", True, True)
    why.conclude("It works.", True, False)
    assert said == ["**It works.**", f"**{why.NO_ANSWER}**"]


def test_a_reversal_must_be_clear_by_both_measures():
    assert why.reversals(DOWN, UP) == [("b", "a")]
    assert why.reversals(DOWN, OPEN) == why.reversals(UP, UP) == []


def test_rank_correlation():
    first, second = panel(a=[1], b=[2], c=[3]), panel(c=[5], a=[0], b=[90])
    assert why.rank_correlation(first, second) == pytest.approx(0.5)


def test_the_committed_notebook_answers_every_question():
    assert why.NO_ANSWER not in (FOLDER / "11-why-it-works.ipynb").read_text("utf-8")


def test_the_notebook_takes_a_users_facts_without_references(write):
    ferry = corpora.load("sample")["ferry"]
    record = {
        "id": "wreck",
        "documents": [" ".join(s.text for s in d.sentences) for d in ferry.documents],
    }
    facts = [{"weight": f.weight / 3, "sentences": f.sentences} for f in ferry.facts]
    lines = [record | {"facts": facts}, record | {"id": "no facts"}]
    path = write("mine.jsonl", "\n".join(map(json.dumps, lines)))
    notebook = execute(FOLDER / "11-why-it-works.ipynb", corpus=str(path))
    shown = json.dumps([cell.get("outputs") for cell in notebook.cells])
    assert "atomic events of wreck" in shown and "left out for every system: 1" in shown
    assert "has no facts, so" not in shown and "stderr" not in shown
    assert " nan" not in shown
