import json
import sys
from typing import Literal

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import evsum
from evsum.cli import arguments, main
from evsum.concepts.matrix import ConceptMatrix
from evsum.errors import EvsumError
from evsum.running import own, systems

IDEA = """
from __future__ import annotations

import threading
from dataclasses import dataclass

import evsum
from beside_the_idea import SIGN
from evsum.concepts.matrix import ConceptMatrix
from evsum.selection import greedy

LOCK = threading.Lock()  # cannot be pickled
print("loading")

@dataclass
class Settings:
    size: int = 1

def place(cluster, late: bool = False):
    with LOCK:
        scores = [9.0 ** (s.position * (late or SIGN)) for s in cluster.sentences]
    return ConceptMatrix.of_scores(cluster.sentences, scores)

def line(texts, words, number=0):
    print("writing")
    return texts[0].splitlines()[number]

def broken(cluster):
    return 1 / 0

def no_matrix(cluster):
    return [1, 2]

mine = evsum.System("mine", place, lambda *given: greedy.static(*given))
"""
TEXT = "A ferry sank on Monday. The crew survived it."
DATA = [{"id": id, "text": TEXT, "summary": "A ferry sank on Monday."} for id in "ab"]


@pytest.fixture(autouse=True)
def idea(tmp_path, monkeypatch):
    (tmp_path / "idea.py").write_text(IDEA)
    (tmp_path / "beside_the_idea.py").write_text("SIGN = -1")
    (tmp_path / "data.json").write_text(json.dumps(DATA))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [*sys.path])


def recalls(*given, **options):
    scores = evsum.evaluate(*given, DATA, words=5, metrics="rouge-1", **options)
    return scores.groupby("system", sort=False)["rouge-1"].mean().to_dict()


def test_each_kind_of_system_in_a_file_takes_options_on_any_number_of_jobs():
    expected = {
        "idea.py:place": 1,
        "idea.py:place:late=yes,selector=static": 0,
        "idea.py:mine": 1,
        "idea.py:mine:late=true": 0,
        "idea.py:line": 1,
        "idea.py:line:number=1": 0,
    }
    assert recalls(list(expected)) == expected
    one, two = (evsum.evaluate(list(expected), DATA, jobs=jobs) for jobs in (1, 2))
    assert_frame_equal(one, two)


def test_an_edited_file_is_read_again(tmp_path):
    assert recalls("idea.py:line") == {"idea.py:line": 1}
    (tmp_path / "idea.py").write_text(IDEA.replace("number=0", "number=1"))
    assert recalls("idea.py:line") == {"idea.py:line": 0}


def test_what_a_file_prints_stays_out_of_the_results(capsys):
    command = "summarize --corpus data.json --system idea.py:line --format jsonl"
    assert main(command.split()) == 0
    lines = map(json.loads, capsys.readouterr().out.splitlines())
    assert [(line["summary"], line["sentences"][0]["document"]) for line in lines] == [
        ("A ferry sank on Monday.", id) for id in "ab"
    ]


@pytest.mark.parametrize(
    ("options", "text"),
    [
        ({"sentences": 1}, "A ferry sank on Monday."),
        ({"words": 7}, "A ferry sank on Monday."),
        ({"words": 7, "budget": "cut"}, "A ferry sank on Monday.\nThe crew"),
    ],
)
def test_a_function_is_held_to_the_budget(options, text):
    assert (
        evsum.summarize(TEXT, system=lambda texts, words: TEXT, **options).text == text
    )


def test_a_functions_own_words_are_not_put_down_to_an_article():
    def bart(texts, words):
        return "The crew survived it. Nobody died."

    summary = evsum.summarize(TEXT, system=bart)
    assert [sentence.document for sentence in summary.sentences] == ["text1", "bart"]
    assert "Nobody died." in summary.html() and "bart" in summary.markdown()


@pytest.mark.parametrize(
    ("system", "message"),
    [
        ("absent.py:f", "no such file: .*absent.py"),
        ("idea.py", "say what to run.* idea.py:place"),
        ("idea.py:plaice", "has no 'plaice'; choose from .*idea.py:mine"),
        ("idea.py:SIGN", "System or a function, not int"),
        ("idea.py:place:early=1", "no option 'early'; it has late, selector"),
        ("idea.py:place:late=maybe", "late cannot be 'maybe'"),
        ("idea.py:broken", r"idea.py, line 29: ZeroDivisionError"),
        ("idea.py:no_matrix", "must return a ConceptMatrix, not list"),
    ],
)
def test_a_mistake_is_named(system, message):
    with pytest.raises(EvsumError, match=message):
        evsum.evaluate(system, DATA)


def test_a_file_that_does_not_parse_names_its_line(tmp_path):
    (tmp_path / "idea.py").write_text("\ndef f(:")
    with pytest.raises(EvsumError, match=r"SyntaxError.*line 2"):
        own.system("idea.py:f")


def typed(
    cluster,
    plain=1,
    ratio: float = 1,
    top: int | None = 3,
    order: Literal[1, 2] = 1,
    *,
    label="a",
):
    return ConceptMatrix.of_scores(cluster.sentences, [1] * len(cluster.sentences))


def test_options_take_the_types_of_their_parameters():
    typed_in = {"plain": "0.5", "ratio": "2", "top": "none", "order": "2", "label": "7"}
    varied = own.varied(own.system(typed), typed_in, "varied")
    expected = {"plain": 0.5, "ratio": 2.0, "top": None, "order": 2, "label": "7"}
    assert repr(varied.settings) == repr(tuple(sorted(expected.items())))


@pytest.mark.parametrize(
    ("function", "fills_a_matrix"),
    [
        (lambda story: None, True),
        (lambda cluster, size: None, True),
        (lambda texts, words: None, False),
        (lambda docs, n=100: None, False),
        (lambda cluster, words: None, False),
        (lambda texts, *rest: None, False),
    ],
)
def test_a_functions_parameters_tell_its_kind(function, fills_a_matrix):
    assert isinstance(own.system(function), evsum.System) == fills_a_matrix


def test_a_selector_may_be_given_by_name():
    assert evsum.System("d", typed, "search").selector is systems.SELECTORS["search"]
    with pytest.raises(EvsumError, match=r"'serch'; choose from static"):
        evsum.System("d", typed, "serch")


def test_a_grid_varies_each_system_in_the_options_that_it_leaves_open():
    given = ["oracle", "lead:selector=static", "idea.py:place", "idea.py:line"]
    grid = {"late": [False, True], "selector": "search", "number": range(2)}
    assert recalls(given, grid=grid) == {
        "oracle": 1,
        "lead:selector=static": 1,
        "idea.py:place:late=False,selector=search": 1,
        "idea.py:place:late=True,selector=search": 0,
        "idea.py:line:number=0": 1,
        "idea.py:line:number=1": 0,
    }
    with pytest.raises(EvsumError, match="no system has the option 'lat'"):
        recalls(given, grid={"lat": [1]})


def test_a_grid_on_the_command_line(capsys):
    command = "evaluate --corpus data.json --system idea.py:line --grid number=0,1"
    assert main([*command.split(), "--format", "markdown"]) == 0
    rows = capsys.readouterr().out.splitlines()[2:4]
    assert rows[0].startswith("| line:number=0 | **100.00** [")
    assert rows[1].startswith("| line:number=1 | 0.00 [")


def test_ready_summaries_in_a_table(tmp_path):
    (tmp_path / "bart.csv").write_text("id,prediction\nb,\na,A ferry sank on Monday.")
    assert recalls("bart.csv") == {"bart": 0.5}


def test_ready_summaries_in_a_column():
    column = pd.Series([None, "A ferry sank on Monday."], [7, 3])
    given = {"in order": column, "by id": column.set_axis(["b", "a"])}
    assert evsum.evaluate(given, DATA)["rouge-1"].tolist() == [0, 1, 1, 0]
    with pytest.raises(EvsumError, match="3 summaries for 2 clusters"):
        evsum.evaluate({"bart": ["It sank."] * 3}, DATA)


def test_the_help_names_every_system():
    assert arguments.SYSTEMS.split(", ") == list(systems.SYSTEMS)
    assert arguments.DEFAULT == systems.DEFAULT
