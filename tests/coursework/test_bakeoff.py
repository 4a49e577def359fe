import ast

import pytest

from coursework import bakeoff
from coursework.kernel import Outcome
from evsum import corpora

STORIES = list(corpora.load("sample"))


def enter(function):
    def run(code):
        arguments = next(
            n.args
            for n in ast.walk(ast.parse(code))
            if getattr(getattr(n, "func", 0), "id", 0) == "my_system"
        )
        try:
            return Outcome(
                value={"summary": function(*map(ast.literal_eval, arguments))}
            )
        except ZeroDivisionError:
            return Outcome(error="ZeroDivisionError")

    return bakeoff.student_entry("Ann", run, STORIES)


@pytest.mark.parametrize(
    ("function", "failure"),
    [
        (lambda texts, words: 1 / 0, "failed on ferry: ZeroDivisionError"),
        (lambda texts, words: "\n".join(texts).split("\n"), "over the budget"),
        (lambda texts, words: ["ferry sank tanker"], "not extractive"),
        (lambda texts, words: texts[0].split("\n")[:1] * 2, "twice"),
        (lambda texts, words: texts[0].split("\n")[0], "not a list"),
    ],
)
def test_an_entry_that_fails_or_breaks_a_rule_is_recorded_and_comes_last(
    function, failure
):
    last = bakeoff.table([enter(function)], [], STORIES, 0).iloc[-1]
    assert (last["entry"], failure in last["status"]) == ("Ann", True)


def test_an_entry_is_given_the_articles_and_the_budget_alone():
    given = []
    assert not enter(
        lambda *arguments: given.append(arguments) or arguments[0][0].split("\n")[:1]
    ).failure
    for (texts, words), story in zip(given, STORIES, strict=True):
        assert ("\n".join(texts).split("\n"), words) == (
            [sentence.text for sentence in story.sentences],
            100,
        )
