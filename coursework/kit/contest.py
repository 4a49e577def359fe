"""The rules of the bake-off, which are the same in a student's notebook and in grading."""

from collections.abc import Callable
from functools import cache
from random import Random
from statistics import fmean
from typing import NamedTuple
from unittest.mock import patch

from evsum import corpora, summarize, systems
from evsum.evaluation.protocols import protocol
from evsum.text import Cluster

WORDS = 100
Summarizer = Callable[[list[str], int], list[str]]


class Stories(NamedTuple):
    """A third of `reuters` to work on, and the rest for the bake-off."""

    practice: list[Cluster]
    final: list[Cluster]


def stories(seed: int) -> Stories:
    """This term's split."""
    every = list(corpora.load("reuters"))
    Random(f"contest {seed}").shuffle(every)
    return Stories(every[: len(every) // 3], every[len(every) // 3 :])


def texts(story: Cluster) -> list[str]:
    """All that an entry is given: the articles, one sentence a line, without their headlines."""
    return [
        "\n".join(sentence.text for sentence in document.sentences)
        for document in story.documents
    ]


def broken_rule(summary: object, articles: list[str], words: int) -> str:
    """The first rule that a summary breaks, or nothing."""
    if (
        not isinstance(summary, list | tuple)
        or not summary
        or not all(isinstance(line, str) for line in summary)
    ):
        return "not a list of one or more sentences, each a str"
    if (length := sum(len(line.split()) for line in summary)) > words:
        return f"over the budget: {length} words, not {words}"
    if not set(summary) <= {
        line for article in articles for line in article.split("\n")
    }:
        return "not extractive: a sentence is not a line of an article"
    return "a sentence is there twice" if len(set(summary)) < len(summary) else ""


def recall(summary: list[str], story: Cluster, metric: str = "rouge-2") -> float:
    """A summary's ROUGE against a story's headlines."""
    rules = protocol("hong2014")
    scores = rules.score(
        "\n".join(summary),
        story.references_for(WORDS),
        rules.budget(words=WORDS),
        [metric],
    )
    return scores[metric].recall


def scores(
    system: Summarizer, among: list[Cluster], metric: str = "rouge-2"
) -> list[float]:
    """A system's ROUGE on each story."""
    return [recall(system(texts(story), WORDS), story, metric) for story in among]


def chance(among: list[Cluster]) -> float:
    """The mean ROUGE-2 of sentences that are picked at random, ten times over."""
    random = Random(0)

    def at_random(articles: list[str], words: int) -> list[str]:
        lines, summary = "\n".join(articles).split("\n"), []
        for line in random.sample(lines, len(lines)):
            if len(line.split()) <= words:
                summary.append(line)
                words -= len(line.split())
        return summary

    return fmean(scores(at_random, among * 10))


@cache
def built_in(name: str, story: Cluster, words: int) -> set[str]:
    """The sentences that one of the package's systems chooses."""
    return set(summarize(story, words, name).text.splitlines())


def check_rules(system: Summarizer, among: list[Cluster], words: int) -> None:
    """Fail if a summary breaks a rule, or if the system runs a built-in one or always chooses as one does."""
    with patch.object(systems, "system", wraps=systems.system) as asked:
        summaries = [system(texts(story), words) for story in among]
    for story, summary in zip(among, summaries, strict=True):
        if broken := broken_rule(summary, texts(story), words):
            raise AssertionError(
                f"Your summary of {story.id} breaks a rule of task 4: {broken}."
            )
    called = {
        systems.system(*call.args, **call.kwargs).concepts
        for call in asked.call_args_list
    }
    for name, ours in systems.SYSTEMS.items():
        alike = (
            set(summary) == built_in(name, story, words)
            for story, summary in zip(among, summaries, strict=True)
        )
        if ours.concepts in called or (not ours.tagged and all(alike)):
            raise AssertionError(
                f"This is the built-in system {name}. Task 4 asks for concepts or rules of your own."
            )
