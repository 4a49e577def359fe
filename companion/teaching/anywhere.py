"""The verdicts, and every system's scores, on whichever corpus a run is given."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from companion.replication import filatova, overlap, wider
from companion.replication.claims import CLAIMS
from companion.replication.record import WIDER_LENGTH, label
from companion.replication.reproduced import TOO_FEW, bracketed, interval
from companion.replication.rule import FEWEST
from companion.teaching.details import tolerant
from companion.teaching.exhibits import Exhibits, Link
from companion.teaching.notebook import caveat
from companion.teaching.verdicts import MEASURES, verdict_text
from evsum.api import evaluate, read_corpus
from evsum.evaluation.facts import FACTS
from evsum.running.systems import SYSTEMS
from evsum.running.workers import each_cluster
from evsum.text import Cluster, Corpus

LENGTHS = (min(filatova.LENGTHS), WIDER_LENGTH, max(filatova.LENGTHS))
MODEL_LABELLED = "The facts that come with evsum are model-labelled."
NAMES = dict(zip(wider.METRICS, MEASURES, strict=True))


def survey(cluster: Cluster) -> dict[str, object]:
    """A cluster's overlap of names, and whether it has facts."""
    return overlap.measure(cluster) | {FACTS: bool(cluster.facts)}


def surveyed(corpus: Corpus, jobs: int) -> pd.DataFrame:
    """That for each cluster that can be read."""
    found = each_cluster(survey, corpus, jobs)
    return pd.DataFrame(row for row in found if isinstance(row, dict))


def evidence(
    corpus: Corpus, overlaps: pd.DataFrame, metrics: Sequence[str], jobs: int
) -> wider.Evidence:
    """The experiments of the wider test."""
    events, _ = tolerant(lambda: wider.EVENTS(corpus, jobs, LENGTHS, metrics=metrics))
    graphs, _ = tolerant(lambda: wider.GRAPHS(corpus, jobs, metrics=metrics))
    events = overlap.added(events, overlaps.assign(corpus=corpus.name), corpus.name)
    return wider.Evidence({corpus.name: events}, {corpus.name: graphs})


def verdicts_table(scores: wider.Evidence) -> pd.DataFrame:
    """Each testable claim's verdict, by each measure that the corpus allows."""
    found = {NAMES[m]: scores.verdicts(m) for m in wider.METRICS if scores.has(m)}
    none = f"NO VERDICT: {TOO_FEW}"
    return pd.DataFrame(
        {"Claim": Link(f"{claim.id}. {claim.text}", claim.evidence)}
        | {
            f"By {measure}": verdict_text(own[claim.id]) if claim.id in own else none
            for measure, own in found.items()
        }
        for claim in CLAIMS
        if claim.statistic
    )


def leaderboard(scores: pd.DataFrame, metrics: Sequence[str]) -> pd.DataFrame:
    """Each system's mean in percent, with its interval. The last metric leads."""

    def cell(values: pd.Series) -> str:
        percents = 100 * values.to_numpy()
        return f"{percents.mean():.0f} {bracketed(*interval(percents), '.0f')}"

    systems = scores.groupby("system")
    order = systems[metrics[-1]].mean().sort_values(ascending=False, kind="stable")
    table = systems[list(reversed(metrics))].agg(cell).loc[order.index]
    return table.rename(columns=NAMES).reset_index()


def exhibit(show: Exhibits, name: str | Path | Corpus, jobs: int = 1) -> None:
    """Show the verdicts on a corpus, and then every system's scores on it."""
    corpus = read_corpus(name).for_scoring()
    clusters = surveyed(corpus, jobs)
    metrics = wider.METRICS if clusters[FACTS].all() else [wider.ROUGE]
    scores = evidence(corpus, clusters, metrics, jobs)
    events, graphs = (years[corpus.name] for years in scores)
    caption = (
        f"The verdicts on {label(events)}. A verdict needs {FEWEST} clusters, and this "
        f"run scored {events.cluster.nunique()}. {plain_caveat(events)}"
    )
    show.table("verdicts-corpus", verdicts_table(scores), caption, events, graphs)

    board, _ = tolerant(
        lambda: evaluate(
            list(SYSTEMS), corpus, words=WIDER_LENGTH, metrics=metrics, jobs=jobs
        )
    )
    caption = (
        f"Every system on {label(board)}: percent, with 95% intervals, for whole "
        f"sentences that fill {WIDER_LENGTH} words. {plain_caveat(board)}"
    )
    table = leaderboard(board, metrics)
    csv = table.assign(caption=caption, signature=board.attrs["signature"])
    show.table("leaderboard-corpus", table, caption, board, csv=csv)


def plain_caveat(scores: pd.DataFrame) -> str:
    """What to know of a corpus, without Markdown."""
    labelled = f" {MODEL_LABELLED}" if FACTS in scores else ""
    return (caveat(scores).replace("`", "") + labelled).strip()
