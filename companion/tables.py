"""Any table of the report, as CSV, as LaTeX and as Markdown."""

import pandas as pd

from evsum.display import latex, tex
from evsum.display.markup import markdown_text
from evsum.display.tables import FIGURE, inert, pipe_table


def cells(table: pd.DataFrame) -> list[list[str]]:
    """A table's rows as text: a fraction to four decimals, a missing value as none."""
    rows = table.astype(object).fillna("").itertuples(index=False)
    return [
        [f"{cell:.4f}" if isinstance(cell, float) else str(cell) for cell in row]
        for row in rows
    ]


def to_csv(table: pd.DataFrame) -> str:
    """CSV that is safe to open in a spreadsheet."""
    safe = table.map(inert).rename(columns=inert)
    return safe.to_csv(index=False, lineterminator="\n")


def to_latex(table: pd.DataFrame, caption: str, notes: list[str]) -> str:
    """A table that fits a plain article, with its caption and notes as comments."""
    body = cells(table)
    alignments = "".join(
        "r" if all(FIGURE.fullmatch(row[n]) for row in body if row[n]) else "l"
        for n in range(table.shape[1])
    )
    rows = [[tex.words(str(cell)) for cell in row] for row in [list(table), *body]]
    return latex.table(rows, alignments, [caption, *notes])


def to_markdown(table: pd.DataFrame) -> str:
    """A pipe table, with any mark-up in its cells escaped."""
    rows = [list(table), *cells(table)]
    return pipe_table([list(map(markdown_text, row)) for row in rows])
