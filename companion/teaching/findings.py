"""The findings. The record gives each sentence its numbers, and checks it."""

from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from companion.replication import answers, filatova, record, why, why_readers, wider, xu
from companion.replication.claims import FILATOVA, XU
from companion.replication.record import WIDER_LENGTH
from companion.replication.rule import ALPHA, HOLDS, OPEN, estimate, finding
from companion.teaching import charts, forest, verdicts
from companion.teaching.exhibits import Exhibits
from evsum import corpora
from evsum.api import evaluate
from evsum.evaluation.facts import FACTS

DATA = Path(__file__).parents[2] / "data"
WHY = "11-why-it-works.ipynb"
RULE = "05-rouge-and-significance.ipynb#The-rule-behind-the-verdicts"
CHOSEN = "../docs/readings.md#what-was-chosen-when"
SOURCES = """Each panel has its own scale. All findings but the last are {status}, on
the news and people's summaries of the Document Understanding Conferences (DUC). The
last is computed now, and is weaker: one model wrote the references, the facts and its
own summary. That passes 100%, since new words pack facts more tightly than quotations.
"""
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
    return finding(estimate((first - second).dropna())) == HOLDS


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
        "**Filatova's events beat words that are counted article by "
        f"article,** as her baseline's seem to be (ROUGE-1 of {events.mean():.0%} "
        f"against {baseline.mean():.0%}), but lose to counting words across all the "
        f"articles ({counts.mean():.0%}).",
        beats(events, baseline) and beats(counts, events),
        f"{FILATOVA}#The-baseline-decides",
        "ROUGE-1, without words such as “the”",
        {
            "words, article by article": baseline,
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
        f"against {baseline.mean():.0%}, in a ROUGE-1 that also counts “the” and "
        "“of”), and loses once that baseline favours an article's opening "
        f"({early.mean():.0%}).",
        level(graph, baseline) and beats(early, graph),
        f"{XU}#The-graph-against-Centroid",
        "ROUGE-1, with every word",
        {"Xu's graph": graph, "words": baseline, "words, favouring openings": early},
    )


def facts_of(scores: pd.DataFrame, *systems: str) -> list[pd.Series]:
    """Each system's facts on each cluster."""
    table = scores.pivot(index="cluster", columns="system", values=FACTS)
    return [table[system] for system in systems]


def what_does_the_work(parts: pd.DataFrame, anatomy: pd.DataFrame) -> Finding:
    """Both methods, against counting their entities and no more."""
    names, graph, events, chance = facts_of(
        parts, "entities", why.XU, why.FILATOVA, "random"
    )
    major, minor = (anatomy[f"articles per {kind} fact"] for kind in ("major", "minor"))
    return Finding(
        "**Both beat chance by counting names, since news repeats what matters:** "
        f"names and frequent nouns alone find {names.mean():.0%} of the facts, the "
        f"whole graph {graph.mean():.0%}, whole events {events.mean():.0%}, and random "
        f"sentences {chance.mean():.0%}.",
        beats(major, minor)
        and all(beats(own, chance) for own in (graph, events))
        and not any(beats(own, names) for own in (graph, events)),
        f"{WHY}#5.-Which-parts-do-the-work?",
        "Facts",
        {
            "random sentences": chance,
            "Filatova's events": events,
            "Xu's graph": graph,
            "names and frequent nouns": names,
        },
    )


def what_loses_most(parts: pd.DataFrame) -> Finding:
    """Adaptive greedy on the true facts, and on events."""
    truth, events, lead = facts_of(
        parts,
        why.LOSS["true facts, adaptive greedy"],
        why.FILATOVA,
        why.BASELINES["lead: the first sentences"],
    )
    return Finding(
        "**Filatova's selector is sound, but events are a poor stand-in for facts:** "
        f"given a list of the true facts it finds {truth.mean():.0%}, and given events "
        f"{events.mean():.0%}, less than the articles' first sentences "
        f"({lead.mean():.0%}).",
        beats(truth - events, 1 - truth) and beats(lead, events),
        f"{WHY}#4.-Which-loses-more:-the-selector,-or-the-concepts?",
        "Facts",
        {
            "her selector, on events": events,
            "the first sentences": lead,
            "her selector, on true facts": truth,
        },
    )


@cache
def what_is_left() -> Finding:
    """Adaptive greedy on facts that a model listed, and that model's own abstracts."""
    reuters = why_readers.in_memory("reuters", list(corpora.load("reuters")))
    [listed] = facts_of(why_readers.with_listed_facts(reuters, DATA), "adaptive")
    [events] = facts_of(evaluate(why.FILATOVA, reuters, metrics=[FACTS]), why.FILATOVA)
    judged = why.experiment(partial(why_readers.judged, data=DATA), reuters)
    [abstract] = facts_of(judged, "abstract")
    return Finding(
        "**A language model now writes fuller summaries, but her selector still "
        "matters if you need exact quotations:** given facts that the model lists, it "
        f"finds {listed.mean():.0%}, up from {events.mean():.0%} with events, on "
        "Reuters stories whose references the same model wrote.",
        beats(listed, events) and beats(abstract, listed),
        f"{WHY}#8.-What-is-left,-beside-a-language-model?",
        "Facts, on Reuters news",
        {
            "her selector, on events": events,
            "her selector, on a model's facts": listed,
            "the model's own summary": abstract,
        },
    )


def findings(folder: str | Path) -> list[Finding]:
    """What the DUC scores in a folder show. Older records do not say why."""
    scores = wider.recorded(folder)
    found = [events_against_words(scores), graph_against_words(scores)]
    if Path(folder, "why-parts.csv").exists():
        parts, anatomy = (record.read(f"why-{n}", folder) for n in ("parts", "anatomy"))
        found += [what_does_the_work(parts, anatomy), what_loses_most(parts)]
    return [*found, what_is_left()]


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
    """Show the findings."""
    show.prose("claims-learned", numbered(findings(folder)), "What we found", bare=True)


def exhibit_scores(show: Exhibits, folder: str | Path) -> None:
    """Show the scores behind the findings, and say where they come from."""
    found = findings(folder)
    panels = {f"{n}. {each.measure}": each.bars for n, each in enumerate(found, 1)}
    caption = f"The scores behind the findings: percent, for {WIDER_LENGTH} words"
    show.figure("claims-findings", charts.mean_bars(panels), caption)
    note = SOURCES.format(status=record.status(*answers.evidence(folder)))
    show.prose("claims-sources", note, "Where they come from", bare=True)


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
    show.table("claims-caveats", verdicts.caveats_table(rows), "Their caveats")
    show.prose("claims-key", key(found), "How to read the table of claims")
    caption = "The wider test by year: the main reading's gap in ROUGE-1"
    show.table("claims-years", verdicts.years_table(rows), caption, *evidence)
