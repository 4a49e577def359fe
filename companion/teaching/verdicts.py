"""The answers to the papers' claims, as tables and as a chart."""

from collections.abc import Iterable, Sequence

import pandas as pd
from matplotlib.figure import Figure

from companion.replication.answers import Answer
from companion.replication.record import WIDER, status
from companion.replication.reproduced import GAP, NO, YES
from companion.replication.rule import (
    HOLDS,
    MARGIN,
    NOT_TESTABLE,
    Estimate,
    Verdict,
    estimate,
    finding,
)
from companion.replication.xu import LINKS
from companion.teaching import charts
from companion.teaching.exhibits import Exhibits, Link
from evsum.display.tables import with_interval

LEAST_P = 0.001


def gap_text(result: Estimate) -> str:
    """A gap in ROUGE-1, with its interval."""
    return with_interval(result.difference, result.low, result.high, GAP)


def p_text(p: float) -> str:
    """A p-value, to three decimals."""
    return f"p < {LEAST_P}" if p < LEAST_P else f"p = {p:.3f}"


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


def wider_text(verdict: Verdict | None) -> str:
    """The wider verdict with its figures and, if it depends, on what."""
    if verdict is None:
        return NOT_TESTABLE.upper()
    main = verdict.main
    word = verdict.word.upper()
    figures = f"{gap_text(main)}, corrected {p_text(main.p)}."
    if not verdict.dissent:
        return f"{word}: {figures}"
    others = [
        f"With {reading}, {found}: {verdict.estimates[reading].difference:{GAP}}."
        for reading, found in verdict.dissent.items()
    ]
    return " ".join([f"{word}. Main reading, {finding(main)}: {figures}", *others])


def caveat(answer: Answer) -> str:
    """A claim's caveat. That of X3 adds how far "every link set" is borne out."""
    if answer.claim.id != "X3" or answer.verdict is None:
        return answer.claim.caveat
    each = [answer.verdict.estimates[f"{links} links"] for links in LINKS]
    above = sum(result.difference > 0 for result in each)
    shown = sum(finding(result) == HOLDS for result in each)
    return (
        f"{answer.claim.caveat} Taken singly, the gap is above zero for {above} of "
        f"them, and is clear for {shown}."
    )


def front_table(answers: Iterable[Answer]) -> pd.DataFrame:
    """The table for people to read. Each claim links to its evidence."""
    return pd.DataFrame(
        {
            "Claim": Link(f"{claim.id}. {claim.text} ({claim.source})", claim.evidence),
            "Published": answer.published,
            "Reproduced": reproduced_text(answer),
            "Wider test": wider_text(answer.verdict),
            "Caveat": caveat(answer),
        }
        for answer in answers
        for claim in [answer.claim]
    )


def numbers(verdict: Verdict | None) -> dict[str, object]:
    """The wider test under the main reading. Its p is the corrected one."""
    if verdict is None:
        return dict.fromkeys(["clusters", "gap", "low", "high", "p"], "")
    main = verdict.main
    return {
        "clusters": main.n,
        "gap": round(main.difference, 4),
        "low": round(main.low, 4),
        "high": round(main.high, 4),
        "p": float(f"{main.p:.4g}"),
    }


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
            "wider": answer.wider,
        }
        | numbers(answer.verdict)
        for answer in answers
    )


def tested(answers: Iterable[Answer]) -> list[tuple[Answer, Verdict]]:
    """The claims that can be tested, with their verdicts."""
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
    """The wider test under every reading."""
    return pd.DataFrame(
        {
            "Claim": answer.claim.id,
            "Reading": reading,
            "Gap in ROUGE-1": gap_text(result),
            "Corrected p": p_text(result.p),
            "Finding": finding(result),
        }
        for answer, verdict in tested(answers)
        for reading, result in verdict.estimates.items()
    )


def chart(answers: Iterable[Answer]) -> Figure:
    """Each claim's gap on the wider clusters, with ticks for its other readings."""
    rows = {
        f"{answer.claim.id}. {answer.claim.text}": list(verdict.estimates.values())
        for answer, verdict in tested(answers)
    }
    return charts.forest(rows, "gap in ROUGE-1, in the claim's favour", MARGIN)


def exhibit(
    show: Exhibits, answers: Sequence[Answer], evidence: Sequence[pd.DataFrame]
) -> None:
    """Show some rows of the table of claims, and then every reading behind them."""
    ids = [answer.claim.id for answer in answers]
    name, named = "-".join(ids).lower(), ", ".join(ids)
    caption = f"Verdicts: {named} ({status(*evidence)})"
    show.table(f"verdicts-{name}", front_table(answers), caption, *evidence)
    caption = f"The wider test under every reading: {named}"
    show.table(f"readings-{name}", readings_table(answers), caption, *evidence)
