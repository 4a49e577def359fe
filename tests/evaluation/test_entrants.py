from dataclasses import replace
from pathlib import Path

import pytest

from evsum import corpora
from evsum.budget import Budget
from evsum.errors import EvsumError
from evsum.evaluation.entrants import entrant

STORY = corpora.cluster("A ferry sank. The crew survived.", id="7")
LINES = ["A ferry sank.", "The crew survived."]


def written(system, cluster=STORY):
    return entrant(system).write(cluster, Budget(100))


@pytest.mark.parametrize(
    "result", ["\n".join(LINES), LINES, iter(LINES), STORY.sentences]
)
def test_a_function_returns_a_text_or_sentences(result):
    assert written(lambda texts, words: result).splitlines() == LINES


@pytest.mark.parametrize(
    "result", [None, b"It sank.", 0.5, [{"summary_text": "It sank."}]]
)
def test_nothing_else_is_scored_as_a_summary(result):
    with pytest.raises(EvsumError, match="return the summary's text"):
        written(lambda texts, words: result)


def test_a_function_that_raises_is_told_the_cluster():
    with pytest.raises(ZeroDivisionError, match="cluster '7'"):
        written(lambda texts, words: 1 / 0)


def test_ready_summaries_may_be_lists_under_numbers():
    assert written({7: LINES}).splitlines() == LINES


def test_an_id_may_name_a_folder_within_but_not_outside(tmp_path):
    (tmp_path / "2026").mkdir()
    for path in (tmp_path / "2026" / "ferry.txt", tmp_path / "outside.txt"):
        path.write_text("It sank.")
    assert written(tmp_path, replace(STORY, id="2026/ferry")) == "It sank."
    for id in ("../outside", str(tmp_path / "outside")):
        with pytest.raises(EvsumError, match="has no"):
            written(tmp_path / "2026", replace(STORY, id=id))


def test_a_missing_folder_fails_once():
    with pytest.raises(EvsumError, match="no such folder"):
        entrant(Path("absent"))
