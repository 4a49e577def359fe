"""The answers to the papers' claims, as tables."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

import pandas as pd

from companion.replication.answers import Answer
from companion.replication.record import WIDER, status
from companion.replication.reproduced import NO, YES
from companion.replication.rule import (
    DOUBTFUL,
    FAILS,
    HOLDS,
    NOT_TESTABLE,
    OPEN,
    PLAUSIBLE,
    REVERSES,
    Estimate,
    Verdict,
    estimate,
    finding,
)
from companion.teaching.exhibits import Exhibits, Link
from evsum.display.tables import with_interval

MEASURES = ("ROUGE-1", "facts")
MEANINGS = {
    HOLDS: "the gap is clear, in the claim's favour",
    PLAUSIBLE: "some readings support it, and none refutes it",
    REVERSES: "some readings support it, and others refute it",
    OPEN: "no clear gap either way",
    DOUBTFUL: "some readings refute it, and none supports it",
    FAILS: "the gap is clear, against the claim",
    NOT_TESTABLE: "the paper gives no score, or we lack its data",
}
NOT_SCORED = "not scored"  # by facts, in a record that has none
MOST_DECIMALS = 4
LEAST_P = 0.001


def gap_style(result: Estimate) -> str:
    """A format whose last digit is about a quarter of the interval's width, or less."""
    step = max((result.high - result.low) / 4, 10**-MOST_DECIMALS)
    return f"+z.{max(1, -math.floor(math.log10(step)))}f"


def gap_text(result: Estimate) -> str:
    """A gap with its interval, to as many digits as that supports."""
    return with_interval(result.difference, result.low, result.high, gap_style(result))


def p_text(p: float) -> str:
    """A p-value in a sentence, without digits that tell nothing."""
    return f"p < {LEAST_P}" if p < LEAST_P else f"p = {p:#.2g}"


def measured(answer: Answer) -> dict[str, Verdict | None]:
    """A claim's verdict by each measure."""
    return dict(zip(MEASURES, (answer.verdict, answer.by_facts), strict=True))


def word(answer: Answer, verdict: Verdict | None) -> str:
    """One of a claim's verdicts, or why it has none."""
    if verdict:
        return verdict.word
    return NOT_SCORED if answer.claim.statistic else NOT_TESTABLE


def reproduced_text(answer: Answer) -> str:
    """The answer on the paper's data, and any reading that is clearly against it."""
    if not answer.figures:
        return NOT_TESTABLE.upper()
    others = [
        f"With {reading}: {figure.answer}."
        for reading, figure in answer.figures.items()
        if figure.answer in (YES, NO) and not answer.ours.answer.endswith(figure.answer)
    ]
    return " ".join([f"{answer.ours.answer.upper()}: {answer.ours.text}.", *others])


def dissent_text(verdict: Verdict) -> str:
    """The readings that disagree with the main one."""
    return " ".join(
        f"With {reading}, {found}: {result.difference:{gap_style(result)}}."
        for reading, found in verdict.dissent.items()
        for result in [verdict.estimates[reading]]
    )


def verdict_text(verdict: Verdict) -> str:
    """A verdict with its figures, and the readings that disagree."""
    main = verdict.main
    figures = f"{gap_text(main)}, {p_text(main.p)}."
    if not verdict.dissent:
        return f"{verdict.word.upper()}: {figures}"
    opening = f"{verdict.word.upper()}. Main reading, {finding(main)}:"
    return f"{opening} {figures} {dissent_text(verdict)}"


def front_table(answers: Iterable[Answer]) -> pd.DataFrame:
    """The table for people to read. Each claim links to its evidence."""
    return pd.DataFrame(
        {
            "Claim": Link(f"{claim.id}. {claim.text} ({claim.source})", claim.evidence),
            "Published": answer.published,
            "Reproduced": reproduced_text(answer),
            **{
                f"Wider test, by {measure}": verdict_text(verdict)
                if verdict
                else word(answer, verdict).upper()
                for measure, verdict in measured(answer).items()
            },
        }
        for answer in answers
        for claim in [answer.claim]
    )


def caveats_table(answers: Iterable[Answer]) -> pd.DataFrame:
    """What to bear in mind about each verdict."""
    return pd.DataFrame({"Claim": a.claim.id, "Caveat": a.caveat} for a in answers)


def numbers(verdict: Verdict | None, prefix: str = "") -> dict[str, object]:
    """The main reading's figures, with the corrected p, and the dissent from it."""
    names = ["clusters", "gap", "low", "high", "p", "dissent"]
    values: list[object] = [""] * len(names)
    if verdict:
        main = verdict.main
        gap = (round(end, MOST_DECIMALS) for end in main[:3])
        values = [main.n, *gap, float(f"{main.p:.4g}"), dissent_text(verdict)]
    return {prefix + name: value for name, value in zip(names, values, strict=True)}


def csv_table(answers: Iterable[Answer]) -> pd.DataFrame:
    """The same table for programs to read."""
    return pd.DataFrame(
        {
            "id": answer.claim.id,
            "claim": answer.claim.text,
            "source": answer.claim.source,
            "published": answer.published,
            "ours": answer.ours.text,
            "reproduced": answer.ours.answer,
            "wider": word(answer, answer.verdict),
            **numbers(answer.verdict),
            "facts": word(answer, answer.by_facts),
            **numbers(answer.by_facts, "facts_"),
            "caveat": answer.caveat,
        }
        for answer in answers
    )


def tally(answers: Sequence[Answer]) -> pd.DataFrame:
    """How many claims get each verdict, by each measure."""
    counts = {
        f"By {name}": Counter(word(each, measured(each)[name]) for each in answers)
        for name in MEASURES
    }
    return pd.DataFrame(
        {"Verdict": f"{found}: {meaning}"}
        | {name: own[found] for name, own in counts.items()}
        for found, meaning in MEANINGS.items()
    )


def tested(answers: Iterable[Answer]) -> list[tuple[Answer, Verdict]]:
    """The claims that can be tested, with their verdicts by ROUGE-1."""
    return [(answer, answer.verdict) for answer in answers if answer.verdict]


def years_table(answers: Iterable[Answer]) -> pd.DataFrame:
    """The main reading's gap on all the wider clusters, and on each corpus."""
    rows = []
    for answer, verdict in tested(answers):
        years = verdict.gaps["main"].groupby(level=0)
        rows.append(
            {"Claim": answer.claim.id, "Clusters": verdict.main.n}
            | {"Pooled": gap_text(verdict.main)}
            | dict.fromkeys(WIDER, "one length only")
            | {year: gap_text(estimate(gaps)) for year, gaps in years}
        )
    return pd.DataFrame(rows)


def readings_table(answers: Iterable[Answer]) -> pd.DataFrame:
    """The wider test under every reading. Those of ROUGE's settings have no facts."""
    rows: dict[tuple[str, str], dict[str, str]] = {}
    for answer in answers:
        id = answer.claim.id
        for measure, verdict in measured(answer).items():
            for reading, result in verdict.estimates.items() if verdict else ():
                row = rows.setdefault((id, reading), {"Claim": id, "Reading": reading})
                row[f"Gap in {measure}"] = gap_text(result)
                row[f"By {measure}"] = f"{finding(result)}, {p_text(result.p)}"
    return pd.DataFrame(rows.values()).fillna("")


def exhibit(
    show: Exhibits, answers: Sequence[Answer], evidence: Sequence[pd.DataFrame]
) -> None:
    """Show some rows of the table of claims, their caveats, and every reading."""
    ids = [answer.claim.id for answer in answers]
    name, named = "-".join(ids).lower(), ", ".join(ids)
    caption = f"Verdicts: {named} ({status(*evidence)}; the facts are model-labelled)"
    show.table(f"verdicts-{name}", front_table(answers), caption, *evidence)
    show.table(f"caveats-{name}", caveats_table(answers), f"Caveats: {named}")
    caption = f"The wider test under every reading, with corrected p: {named}"
    show.table(f"readings-{name}", readings_table(answers), caption, *evidence)
