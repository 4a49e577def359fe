"""The class bake-off.

An entry sees only the articles. It is checked and scored outside its kernel.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from statistics import fmean
from typing import Any

from coursework.kernel import Run
from coursework.kit import contest, frozen
from coursework.marking import Script, explain, ours
from evsum import EvsumError, summarize
from evsum.evaluation.significance import compare, interval
from evsum.text import Cluster

BASELINE = "lead"
RANKED_BY = "rouge-2"
METRICS = (RANKED_BY, "rouge-1")
SCORES = (*(metric + end for metric in METRICS for end in ("", "-low", "-high")), "p")
SCORED = "scored"
COPIED = "a built-in system, not the student's own"
DIGITS = 4
LONGEST = 200  # characters of an error
CALL = """
from IPython.display import JSON
from kit import contest
JSON(contest.watched(my_system, {texts!r}, {words}))
"""
Standing = dict[str, Any]  # a row of the table


@dataclass
class Entry:
    """A summary of every story, or why there is none."""

    stories: list[Cluster]
    summaries: list[list[str]] = field(default_factory=list)
    failure: str = ""

    def collect(self, run: Run) -> None:
        """Call a student's `my_system` on each story. One fault puts it out."""
        for story in self.stories:
            texts = contest.texts(story)
            outcome = run(ours(CALL.format(texts=texts, words=contest.WORDS)))
            result = outcome.value if isinstance(outcome.value, dict) else {}
            summary = result.get("summary", [])
            if outcome.error:
                error = explain(outcome.error)[:LONGEST]
                self.failure = f"failed on {story.id}: {error}"
            elif result.get("built_in"):
                self.failure = COPIED
            elif broken := contest.broken_rule(summary, texts, contest.WORDS):
                self.failure = f"{broken}, on {story.id}"
            if self.failure:
                return
            self.summaries.append(summary)
        if contest.rebuilt(self.summaries, self.stories, contest.WORDS):
            self.failure = COPIED

    def heed(self, script: Script) -> None:
        """Put it out if it is missing, or if any test found it to be built in."""
        verdicts = (result.reason + result.error for result in script.results.values())
        if script.code is None:
            self.failure = script.notes[0]
        elif any(contest.BUILT_IN in verdict for verdict in verdicts):
            self.failure = COPIED

    def recalls(self, metric: str) -> list[float]:
        """Its ROUGE on each story."""
        pairs = zip(self.summaries, self.stories, strict=True)
        return [contest.recall(summary, story, metric) for summary, story in pairs]


@cache
def built_in(name: str, seed: int) -> Entry:
    """One of the package's systems, filling the same budget on the same stories.

    The baseline is as recorded, so that a p from an earlier release still holds.
    """
    entry = Entry(contest.stories(seed).final)
    if name == BASELINE:
        recorded = (frozen.choices(story, contest.WORDS) for story in entry.stories)
        return Entry(entry.stories, [choices[name] for choices in recorded])
    try:
        for story in entry.stories:
            summary = summarize(story, contest.WORDS, name, budget="fill")
            entry.summaries.append(summary.text.splitlines())
    except EvsumError as error:
        entry.failure = f"failed: {error}"
    return entry


def standing(name: str, kind: str, entry: Entry, seed: int) -> Standing:
    """Mean recalls with their 95% intervals, and a paired test against the baseline."""
    row: Standing = {"entry": name, "kind": kind, "status": entry.failure or SCORED}
    if entry.failure:
        return row
    recalls = {metric: entry.recalls(metric) for metric in METRICS}
    scores = []
    for own in recalls.values():
        scores += [fmean(own), *interval(own, seed)]
    baseline = built_in(BASELINE, seed).recalls(RANKED_BY)
    scores.append(compare(recalls[RANKED_BY], baseline, seed).p)
    return row | {k: round(v, DIGITS) for k, v in zip(SCORES, scores, strict=True)}


def table(
    students: Iterable[Standing], systems: Iterable[str], seed: int
) -> list[Standing]:
    """The class among the built-in systems, best first. Equal scores share a place."""
    names = dict.fromkeys([BASELINE, *systems])
    rows = [standing(name, "built-in", built_in(name, seed), seed) for name in names]
    rows += students
    scored = [row for row in rows if row["status"] == SCORED]
    placed = [
        {"place": 1 + sum(other[RANKED_BY] > row[RANKED_BY] for other in scored)} | row
        for row in scored
    ]
    out = [{"place": ""} | row for row in rows if row["status"] != SCORED]
    return sorted(placed, key=lambda row: row["place"]) + out
