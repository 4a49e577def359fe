from functools import partial
from itertools import product

import pytest

import evsum
from companion.teaching import labs, views
from companion.teaching.controls import Choice, Panel, Slider, Steps, Text
from companion.teaching.exercises import check
from companion.teaching.exhibits import Exhibits
from evsum import corpora
from evsum.errors import EvsumError


@pytest.fixture(scope="module")
def flood():
    return corpora.load("sample")["flood"]


def notes(figure):
    return [text.get_text() for text in figure.axes[0].texts]


@pytest.mark.parametrize(
    ("control", "advice"),
    [
        (Choice("greedy", ["static", "mmr"]), "one of 'static', 'mmr'"),
        (Slider(2.5, 1, 9), "a whole number"),
        (Slider(0, 10, 99), "1 or more"),
        (Slider("high", 0.0, 0.99), "a number"),
        (Steps(-1, len), "None for all"),
        (Text(3), "text in quotes"),
    ],
)
def test_a_bad_parameter_is_named_with_what_it_may_be(control, advice):
    with pytest.raises(EvsumError, match=f"^`x` cannot be .*{advice}"):
        control.checked("x")


def test_a_slider_reaches_a_parameter_beyond_its_ends():
    assert Slider(1000, 10, 300).widget().value == 1000
    assert Slider(0.999, 0.0, 0.99).widget().value == 0.999


@pytest.mark.parametrize(("start", "then"), [(None, [8, 2, 6]), (3, [3, 2, 6])])
def test_a_step_stays_in_place_or_at_the_end_and_each_change_draws_once(start, then):
    drawn = []
    controls = {"n": Slider(5, 0, 9), "step": Steps(start, lambda n: n)}
    panel = Panel(controls, drawn.append)
    for n in (8, 2, 6):
        panel.widgets["n"].value = n
    assert [settings["step"] for settings in drawn] == then


def test_a_story_without_events_leaves_a_line_and_the_lab_goes_on():
    view = partial(views.coverage, corpora.cluster("It rained."), None, "static")
    (line,) = labs.parts(view, {"concepts": "events", "words": 50})
    assert "no event" in line.html(Exhibits()) and "learned" not in line.html(
        Exhibits()
    )
    assert "It rained." in labs.parts(view, {"concepts": "words", "words": 50})[2].html(
        Exhibits()
    )


def test_a_connector_is_one_word_as_in_the_paper():
    table = views.event_table(corpora.cluster("France will not sue Spain."))
    assert list(table.connector) == ["sue"]


def test_one_column_is_singular():
    cluster = corpora.cluster("France sued Spain.")
    _, line, *_ = views.coverage(cluster, None, "static", concepts="events", words=50)
    assert "has 1 row and 1 column." in line.body


@pytest.mark.parametrize("concepts", views.CONCEPTS)
def test_the_steps_are_those_of_the_published_system(flood, concepts):
    for selector in views.SELECTORS:
        system = f"{views.CONCEPTS[concepts]}:selector={selector}"
        summary = evsum.summarize(flood, 250, system, budget="cut")
        assert views.replayed(summary, 99).steps == list(summary.steps)
        assert views.replayed(summary, 2).steps == list(summary.steps[:2])


def test_the_picture_has_every_choice_and_keeps_its_rows_while_stepping(flood):
    settings = {"selector": "adaptive", "concepts": "events", "words": 250}
    first, last = (
        notes(next(views.coverage(flood, step, **settings)).body) for step in (0, None)
    )
    count = views.step_count(flood, **settings)
    assert sum(note.startswith("step ") for note in last) == count > views.ROWS
    assert [n for n in first if n.endswith("…")] == [n for n in last if n.endswith("…")]


def test_every_level_and_link_set_gives_a_graph_and_its_own_summary(flood):
    summaries = set()
    for level, links in product(views.TOP_NODES, ["term-term", "entity-entity", "all"]):
        picture, summary = views.graph(flood, 60, level, links=links, damping=0.5)
        assert picture.caption.startswith(f"The {level} graph")
        summaries.add(summary.body.steps[0].score)
    assert len(summaries) == 9


def test_no_damping_gives_equal_ranks_and_no_correlation(flood):
    (table,) = views.damping_effects(flood, [0, 0.85], 60)
    assert table.body["correlation with strength"][0] == "(all equal)"
    assert table.body["highest rank"][0] == "1.00"


def test_a_readers_text_stays_text():
    cluster = corpora.cluster("France sued Spain over the <img src=x> bid for $5.")
    shown = "".join(
        p.html(Exhibits()) for p in views.events(cluster, 9, "top", "distinct", 50)
    )
    assert "&lt;img" in shown and "<img" not in shown


@pytest.mark.parametrize(
    ("answer", "reply"),
    [(None, "Put your"), (0.67, "Right"), (0.6, "Not yet"), ("2/3", "Give a number")],
)
def test_an_answer_is_checked(capsys, answer, reply):
    check(answer, 2 / 3)
    assert capsys.readouterr().out.startswith(reply)


def test_an_impossible_damping_stops_the_cell(flood):
    with pytest.raises(EvsumError, match="less than 1"):
        labs.parts(partial(views.graph, flood, 60, "element"), {"damping": 1.5})


def test_a_live_picture_saves_its_files(flood, tmp_path):
    for part in views.coverage(flood, 1, "static", concepts="words", words=50):
        part.html(Exhibits(tmp_path))
    assert (tmp_path / "figures" / "story-matrix.png").is_file()
    assert "mmr" in (tmp_path / "tables" / "story-selectors.csv").read_text()


def test_rouge_shows_the_words_that_it_scores():
    flags = {"stem": True, "remove_stop_words": True}
    ours, theirs, table = views.scored("The ships sank.", "A ship sinks.", **flags)
    assert "as: ship sink<" in ours.body and "as: ship sink<" in theirs.body
    assert list(table.body.recall) == [1, 1, 1]
