"""The rules of the bake-off, the same in a student's notebook and in grading."""

from collections.abc import Callable
from random import Random
from statistics import fmean
from typing import Any, NamedTuple
from unittest.mock import patch

from evsum.evaluation.protocols import protocol
from evsum.running.summary import Summary
from evsum.running.systems import SYSTEMS
from evsum.text import Cluster

from . import frozen

WORDS = 100
BUILT_IN = "This is the built-in system"
Summarizer = Callable[[list[str], int], list[str]]


class Stories(NamedTuple):
    """A third of `reuters` to work on, and the rest for the bake-off."""

    practice: list[Cluster]
    final: list[Cluster]


def stories(seed: int) -> Stories:
    """This term's split."""
    every = list(frozen.load("reuters"))
    Random(f"contest {seed}").shuffle(every)
    return Stories(every[: len(every) // 3], every[len(every) // 3 :])


def texts(story: Cluster) -> list[str]:
    """All that an entry is given: the articles, a sentence a line, less headlines."""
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
    if not set(summary) <= set("\n".join(articles).split("\n")):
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


def recorded_scores(name: str, among: list[Cluster]) -> list[float]:
    """A built-in system's ROUGE-2 on each story, as it was recorded."""
    recorded = {row["story"]: row[name] for row in frozen.rows("scores.csv")}
    return [float(recorded[story.id]) for story in among]


def chance(among: list[Cluster]) -> float:
    """The mean ROUGE-2 of sentences that are picked at random, ten times over."""
    random = Random(0)

    def at_random(articles: list[str], words: int) -> list[str]:
        lines = "\n".join(articles).split("\n")
        summary = []
        for line in random.sample(lines, len(lines)):
            if len(line.split()) <= words:
                summary.append(line)
                words -= len(line.split())
        return summary

    return fmean(scores(at_random, among * 10))


def watched(system: Summarizer, articles: list[str], words: int) -> dict[str, Any]:
    """A system's `summary`, and the name of a `built_in` system that it ran, if any."""
    make = Summary.__init__
    with patch.object(Summary, "__init__", autospec=True, side_effect=make) as made:
        summary = system(articles, words)
    ran = [call.args[0].system for call in made.call_args_list]
    built_in = (
        name
        for name, ours in SYSTEMS.items()
        for each in ran
        if each.name.partition(":")[0] == name and each.concepts is ours.concepts
    )
    return {"summary": summary, "built_in": next(built_in, "")}


def rebuilt(summaries: list[list[str]], among: list[Cluster], words: int) -> str:
    """The name of a built-in system that chose just these sentences on every story."""
    alike = [
        {
            name
            for name, chosen in frozen.choices(story, words).items()
            if set(chosen) == set(summary)
        }
        for story, summary in zip(among, summaries, strict=True)
    ]
    return min(set.intersection(*alike), default="") if alike else ""


def check_rules(system: Summarizer, among: list[Cluster], words: int) -> None:
    """Fail if a summary breaks a rule, or if the system is a built-in one."""

    def refuse(name: str) -> None:
        if name:
            raise AssertionError(
                f"{BUILT_IN} {name}. Task 4 asks for concepts or rules of your own."
            )

    summaries = []
    for story in among:
        result = watched(system, texts(story), words)
        refuse(result["built_in"])
        if broken := broken_rule(result["summary"], texts(story), words):
            raise AssertionError(
                f"Your summary of {story.id} breaks a rule of task 4: {broken}."
            )
        summaries.append(result["summary"])
    refuse(rebuilt(summaries, among, words))
