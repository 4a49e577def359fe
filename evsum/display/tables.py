"""Tables as text."""

import json
import re
from collections.abc import Iterable
from typing import Any

import pandas as pd

from evsum.display import latex, tex
from evsum.evaluation.rouge import METRICS
from evsum.evaluation.statistics import means, versus

NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?%?"
FIGURE = re.compile(  # "-0.68", "+3.72*", "-0.2 [-0.3, +0.1]" or "-0.3 to 0.1"
    rf"{NUMBER}[*†]*(?:\s\[{NUMBER},\s{NUMBER}\][*†]*| to {NUMBER})?"
)


def inert(cell: Any) -> Any:
    """Text that a spreadsheet would run gets the apostrophe that keeps it text."""
    if not isinstance(cell, str) or FIGURE.fullmatch(cell.strip()):
        return cell
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def to_csv(table: pd.DataFrame) -> str:
    """CSV that is safe to open in a spreadsheet."""
    return (
        table.map(inert).rename(columns=inert).to_csv(index=False, lineterminator="\n")
    )


def to_jsonl(table: pd.DataFrame) -> str:
    """A line of JSON for each row."""
    return "".join(
        json.dumps(row, ensure_ascii=False) + "\n" for row in table.to_dict("records")
    )


def with_interval(value: float, low: float, high: float, style: str = ".4f") -> str:
    """A figure, and its interval in brackets."""
    return f"{value:{style}} [{low:{style}}, {high:{style}}]"


def overview(scores: pd.DataFrame, failed: int = 0) -> str:
    """An experiment for a terminal: each system's mean recall, and how the others compare with the first."""
    metrics = [metric for metric in METRICS if metric in scores]
    table = scores.groupby("system", sort=False)[metrics].mean().map("{:.4f}".format)
    for row in means(scores).itertuples():
        table.loc[row.system, row.metric] = with_interval(row.mean, row.low, row.high)
    size = (
        f"only {n} of {n + failed}" if (n := scores.cluster.nunique()) and failed else n
    )
    parts = [
        f"Mean recall over {size} clusters, with 95% intervals; limit {scores['limit'].iloc[0]}",
        table.rename_axis(None).to_string(),
    ]
    first, *others = table.index
    rows = {
        (other, metric): {
            "difference": with_interval(c.difference, c.low, c.high, "+.4f"),
            "p": f"{c.p:.4f}",
            "win/lose/tie": f"{c.wins:.0%}/{c.losses:.0%}/{c.ties:.0%}",
        }
        for other in others
        for metric in metrics[:2]
        for c in [versus(scores, other, first, metric)]
    }
    if rows:
        parts += [
            "",
            f"Against {first}, cluster by cluster",
            pd.DataFrame.from_dict(rows, "index").to_string(),
        ]
    return "\n".join([*parts, "", scores.attrs["signature"], ""])


def to_latex(table: pd.DataFrame, caption: str, notes: list[str]) -> str:
    """A table that fits a plain article, with its caption and notes as comments."""
    rows = cells(table)
    alignments = "".join(
        "r" if all(FIGURE.fullmatch(row[n]) for row in rows if row[n]) else "l"
        for n in range(table.shape[1])
    )
    header = [tex.words(str(name)) for name in table.columns]
    body = [[tex.words(cell) for cell in row] for row in rows]
    return latex.comments([caption, *notes]) + latex.table([header, *body], alignments)


def cells(table: pd.DataFrame) -> list[list[str]]:
    """A table's rows as text: four decimals for a fraction, and nothing for a missing value."""
    rows = table.astype(object).fillna("").itertuples(index=False)
    return [
        [f"{cell:.4f}" if isinstance(cell, float) else str(cell) for cell in row]
        for row in rows
    ]


def to_markdown(table: pd.DataFrame) -> str:
    """A pipe table, with any mark-up in its cells escaped."""

    def line(row: Iterable[Any]) -> str:
        escaped = (
            re.sub(r"[\\`*_<>|$]|](?=\()", r"\\\g<0>", str(cell)).replace("\n", " ")
            for cell in row
        )
        return f"| {' | '.join(escaped)} |\n"

    return (
        line(table.columns)
        + "|---" * table.shape[1]
        + "|\n"
        + "".join(map(line, cells(table)))
    )
