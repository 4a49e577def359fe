"""Tables as text."""

import json
import re
from typing import TYPE_CHECKING, Any

from evsum.display import latex, tex

if TYPE_CHECKING:
    import pandas as pd

NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?%?"
JOINT = r",\s|\s(?:to|and)\s|\s[\[(]"  # between two numbers, and no arithmetic
# "-0.68", "+3.72*", "-0.2 [-0.3, +0.1]" or "-0.2 (-0.3 to 0.1)"
FIGURE = re.compile(rf"{NUMBER}[*†]*(?:(?:{JOINT}){NUMBER}[\])]?[*†]*)*")


def inert(cell: Any) -> Any:
    """Text that a spreadsheet would run gets the apostrophe that keeps it text."""
    if not isinstance(cell, str) or FIGURE.fullmatch(cell.strip()):
        return cell
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def to_csv(table: "pd.DataFrame") -> str:
    """CSV that is safe to open in a spreadsheet."""
    return (
        table.map(inert).rename(columns=inert).to_csv(index=False, lineterminator="\n")
    )


def to_jsonl(table: "pd.DataFrame") -> str:
    """A line of JSON for each row."""
    return "".join(
        json.dumps(row, ensure_ascii=False) + "\n" for row in table.to_dict("records")
    )


def with_interval(value: float, low: float, high: float, style: str = ".4f") -> str:
    """A figure, and its interval in brackets."""
    return f"{value:{style}} [{low:{style}}, {high:{style}}]"


def printed_p(p: float) -> str:
    """A p-value to four decimals, but never as 0."""
    return f"{p:.4f}" if p >= 0.0001 else "<0.0001"


def to_latex(table: "pd.DataFrame", caption: str, notes: list[str]) -> str:
    """A table that fits a plain article, with its caption and notes as comments."""
    rows = cells(table)
    alignments = "".join(
        "r" if all(FIGURE.fullmatch(row[n]) for row in rows if row[n]) else "l"
        for n in range(table.shape[1])
    )
    header = [tex.words(str(name)) for name in table.columns]
    body = [[tex.words(cell) for cell in row] for row in rows]
    return latex.comments([caption, *notes]) + latex.table([header, *body], alignments)


def cells(table: "pd.DataFrame") -> list[list[str]]:
    """A table's rows as text: a fraction to four decimals, a missing value as none."""
    rows = table.astype(object).fillna("").itertuples(index=False)
    return [
        [f"{cell:.4f}" if isinstance(cell, float) else str(cell) for cell in row]
        for row in rows
    ]


def markdown_text(cell: object) -> str:
    """A cell on one line, with any mark-up in it escaped."""
    return re.sub(r"[\\`*_<>|$]|](?=\()", r"\\\g<0>", str(cell)).replace("\n", " ")


def pipe_table(header: list[str], body: list[list[str]]) -> str:
    """A table of cells that are already Markdown."""
    top, *lines = (f"| {' | '.join(row)} |\n" for row in [header, *body])
    return top + "|---" * len(header) + "|\n" + "".join(lines)


def to_markdown(table: "pd.DataFrame") -> str:
    """A pipe table, with any mark-up in its cells escaped."""
    body = [list(map(markdown_text, row)) for row in cells(table)]
    return pipe_table(list(map(markdown_text, table.columns)), body)
