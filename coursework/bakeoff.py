"""The class bake-off. Entries see only articles; their summaries are checked and scored outside their kernels."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import pandas as pd

from coursework.kernel import Run
from coursework.kit import contest
from coursework.marking import explain
from evsum import EvsumError, summarize
from evsum.evaluation.significance import compare, interval
from evsum.text import Cluster

BASELINE = "lead"
CALL = "import IPython.display\nIPython.display.JSON({{'summary': my_system({texts!r}, {words})}})"


@dataclass(frozen=True)
class Entry:
    """A summary of every story, or why there is none."""

    name: str
    kind: str
    summaries: list[list[str]] = field(default_factory=list)
    failure: str = ""


def student_entry(name: str, run: Run, stories: list[Cluster]) -> Entry:
    """Call a student's `my_system` on each story. One failure or broken rule puts it out."""
    summaries = []
    for story in stories:
        texts = contest.texts(story)
        outcome = run(CALL.format(texts=texts, words=contest.WORDS))
        summary = (
            outcome.value.get("summary") if isinstance(outcome.value, dict) else None
        )
        if outcome.error:
            return Entry(
                name,
                "student",
                failure=f"failed on {story.id}: {explain(outcome.error)[:200]}",
            )
        if broken := contest.broken_rule(summary, texts, contest.WORDS):
            return Entry(name, "student", failure=f"{broken}, on {story.id}")
        summaries.append(list(summary or []))
    return Entry(name, "student", summaries)


def built_in_entry(name: str, stories: list[Cluster]) -> Entry:
    """One of the package's systems, on the same stories and budget."""
    try:
        return Entry(
            name,
            "built-in",
            [
                summarize(story, contest.WORDS, name).text.splitlines()
                for story in stories
            ],
        )
    except EvsumError as error:
        return Entry(name, "built-in", failure=f"failed: {error}")


def table(
    entries: list[Entry], systems: Iterable[str], stories: list[Cluster], seed: int
) -> pd.DataFrame:
    """Best first: mean recall with its 95% interval, and the p of a paired test of ROUGE-2 against the baseline."""
    built_in = {
        name: built_in_entry(name, stories)
        for name in dict.fromkeys([BASELINE, *systems])
    }

    def recalls(entry: Entry, metric: str) -> list[float]:
        return [
            contest.recall(lines, story, metric)
            for lines, story in zip(entry.summaries, stories, strict=True)
        ]

    rows, baseline = [], recalls(built_in[BASELINE], "rouge-2")
    for entry in [*built_in.values(), *entries]:
        row: dict[str, object] = {
            "entry": entry.name,
            "kind": entry.kind,
            "status": entry.failure or "scored",
        }
        if not entry.failure:
            scores = {
                metric: recalls(entry, metric) for metric in ("rouge-2", "rouge-1")
            }
            for metric, own in scores.items():
                low, high = interval(own, seed)
                row |= {
                    metric: sum(own) / len(own),
                    f"{metric}-low": low,
                    f"{metric}-high": high,
                }
            row["p"] = compare(scores["rouge-2"], baseline, seed).p
        rows.append(row)
    return (
        pd.DataFrame(rows)
        .sort_values("rouge-2", ascending=False, kind="stable")
        .round(4)
    )
