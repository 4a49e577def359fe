"""The findings. The record gives each sentence its numbers, and checks it."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from companion.replication import answers, filatova, record, wider, xu
from companion.replication.claims import FILATOVA, XU
from companion.replication.record import WIDER_LENGTH
from companion.replication.rule import ALPHA, HOLDS, OPEN, estimate, finding
from companion.teaching import charts, forest, verdicts
from companion.teaching.exhibits import Exhibits

RULE = "05-rouge-and-significance.ipynb#The-rule-behind-the-verdicts"
CHOSEN = "../docs/readings.md#what-was-chosen-when"
UNSUPPORTED = "**These scores do not bear this sentence out.**"


class Finding(NamedTuple):
    """A sentence, whether the scores bear it out, and the bars that show it."""

    sentence: str
    supported: bool
    evidence: str
    measure: str
    bars: dict[str, pd.Series]  # each cluster's score


def beats(first: pd.Series, second: pd.Series) -> bool:
    """Whether one system is clearly ahead of another."""
    return finding(estimate(first - second)) == HOLDS


def level(first: pd.Series, second: pd.Series) -> bool:
    """Whether neither of two systems is clearly ahead."""
    return finding(estimate(first - second)) == OPEN


def scores_of(years: wider.Years, system: str, protocol: str) -> pd.Series:
    """A system's ROUGE-1 on each of the wider clusters."""
    rows = pd.concat(years, names=["year"])
    own = rows[(rows.system == system) & (rows.protocol == protocol)]
    return own.groupby(["year", "cluster"])[wider.ROUGE].first()


def events_against_words(scores: wider.Evidence) -> Finding:
    """F2: adaptive greedy on events, and on words under two readings of tf."""
    events, baseline, counts = (
        scores_of(scores.at_one_length, system, "filatova2004")
        for system in (
            filatova.MAIN.system("events", "adaptive"),
            filatova.MAIN.system("tf*idf", "adaptive"),
            filatova.Reading(tf="cluster").system("tf*idf", "adaptive"),
        )
    )
    return Finding(
        f"**Filatova's events beat her word baseline** (ROUGE-1 of {events.mean():.0%} "
        f"against {baseline.mean():.0%}), but lose to counting words across all the "
        f"articles ({counts.mean():.0%}).",
        beats(events, baseline) and beats(counts, events),
        f"{FILATOVA}#The-baseline-decides",
        "ROUGE-1, without words such as “the”",
        {
            "words, as we read her baseline": baseline,
            "Filatova's events": events,
            "words, across all articles": counts,
        },
    )


def graph_against_words(scores: wider.Evidence) -> Finding:
    """X1: the graph, and Centroid without and with a sentence's position."""
    graph, baseline, early = (
        scores_of(scores.graphs, system, "xu2006")
        for system in (xu.variant(), xu.CENTROID, "centroid")
    )
    return Finding(
        f"**Xu's graph has no lead over its word baseline** ({graph.mean():.0%} "
        f"against {baseline.mean():.0%}), and loses once that baseline also favours an "
        f"article's opening ({early.mean():.0%}).",
        level(graph, baseline) and beats(early, graph),
        f"{XU}#The-graph-against-Centroid",
        "ROUGE-1, with every word",
        {"Xu's graph": graph, "words": baseline, "words, favouring openings": early},
    )


def findings(folder: str | Path) -> list[Finding]:
    """What the DUC scores in a folder show."""
    scores = wider.recorded(folder)
    return [events_against_words(scores), graph_against_words(scores)]


def numbered(found: Iterable[Finding]) -> str:
    """The sentences as a list, each with a link to its evidence."""
    lines = (
        f"{n}. {each.sentence} [Evidence]({each.evidence})"
        + ("" if each.supported else f" {UNSUPPORTED}")
        for n, each in enumerate(found, 1)
    )
    return "\n".join(lines)


def key(found: dict[str, answers.Answer]) -> str:
    """How the table of claims and its verdicts come about."""
    tested = {
        each.claim.id: own.main.n for each, own in verdicts.tested(found.values())
    }
    return f"""
    - **Published** and **Reproduced** are the paper's own statistic on its own data:
      DUC 2001's 30 test clusters and, for X3, also DUC 2004's 50. We average Filatova's
      shares of clusters over her four lengths (F10: over three tables), and assume that
      her ROUGE is ROUGE-1; *lead* is wins less losses, in points. Decimals are gaps in
      mean ROUGE-1, which we also use where the paper has no figure. Brackets hold our
      95% intervals.
    - The answer there is *yes* if that whole interval is on the claim's side, and *no*
      if it is on the other. If it touches or spans zero, the answer only *leans*, or is
      *even*.
    - The **Wider test** is the mean gap in the claim's favour, on {tested["F1"]} DUC
      clusters outside that test set, at {WIDER_LENGTH} words (F10: on {tested["F10"]},
      at two lengths). Neither paper gives its ROUGE settings. We stem and drop stop
      words for Filatova, and do neither for Xu.
    - Summaries are cut off at the limit, as in the papers. A sentence that loses over a
      fifth of its words states none of its **facts**. A model listed those from
      people's summaries, and linked them to the articles' sentences.
    - A reading *holds* or *fails* if a t-test tells its gap from zero at p < {ALPHA},
      however small the gap. Otherwise it is *open*, which does not mean false. The
      verdict is the main reading's, unless another has both another result and a
      significantly different gap. Then the claim *reverses*, or is *plausible* or
      *doubtful*.
    - Each p is corrected by Holm's method for the {len(tested)} testable claims, which
      can make several equal. The intervals are not corrected, so one can miss zero
      while the claim stays open.
    - [The rule]({RULE}) and the readings were fixed before the wider test was run, with
      [the exceptions that we list]({CHOSEN}).
    """


def exhibit_findings(show: Exhibits, folder: str | Path) -> None:
    """Show the findings, and their figure."""
    found = findings(folder)
    evidence = answers.evidence(folder)
    show.prose("claims-learned", numbered(found), "What we found", bare=True)
    panels = {f"{n}. {each.measure}": each.bars for n, each in enumerate(found, 1)}
    caption = (
        f"The scores behind the findings ({record.status(*evidence)}): percent, on "
        f"news stories of DUC, at {WIDER_LENGTH} words"
    )
    show.figure("claims-findings", charts.mean_bars(panels), caption, *evidence)


def exhibit_claims(
    show: Exhibits, found: dict[str, answers.Answer], folder: str | Path
) -> None:
    """Show the tally of verdicts, the forest plot, and then each claim in full."""
    rows = list(found.values())
    evidence = answers.evidence(folder)
    status = record.status(*evidence)
    clusters = max(verdict.main.n for _, verdict in verdicts.tested(rows))
    caption = f"The verdicts on {len(rows)} claims, from {clusters} stories ({status})"
    show.table("claims-tally", verdicts.tally(rows), caption)
    caption = (
        "Each claim's gap. Dot: the main reading, with its 95% interval. "
        "Ticks: the other readings. The facts are model-labelled"
    )
    plot, page = forest.picture(rows), forest.page(rows)
    show.figure("claims", plot, caption, *evidence, html=page)
    caption = f"The papers' {len(rows)} claims on DUC (our figures: {status})"
    table, csv = verdicts.front_table(rows), verdicts.csv_table(rows)
    show.table("claims", table, caption, *evidence, csv=csv)
    show.prose("claims-key", key(found), "How to read the table of claims")
    caption = "The wider test by year: the main reading's gap in ROUGE-1"
    show.table("claims-years", verdicts.years_table(rows), caption, *evidence)
