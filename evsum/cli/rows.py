"""Printing rows: aligned for a terminal, or as CSV or JSON Lines."""

import json
from typing import Any

from evsum import markup
from evsum.display.drawing import columns


def aligned(lines: list[list[str]], widest: int | None) -> str:
    """A table for a terminal, whose columns are padded to `widest` at most."""
    widths = [max(map(columns, column)) for column in zip(*lines, strict=True)]
    widths = [min(width, widest or width) for width in widths]
    padded = (
        [
            cell + " " * (2 + max(0, width - columns(cell)))
            for cell, width in zip(line, widths, strict=True)
        ]
        for line in lines
    )
    return "\n".join("".join(line).rstrip() for line in padded)


def cells(rows: list[dict[str, Any]]) -> list[list[str]]:
    """Rows as text."""
    return [
        [
            f"{value:.4g}"
            if isinstance(value, float)
            else markup.without_controls(value)
            for value in row.values()
        ]
        for row in rows
    ]


def print_records(rows: list[dict[str, Any]], format: str) -> None:
    """Print rows as CSV or as JSON Lines."""
    if format == "jsonl":
        for row in rows:
            print(json.dumps(row, ensure_ascii=False))
    else:
        import pandas as pd

        from evsum.display.tables import to_csv

        print(to_csv(pd.DataFrame(rows)), end="")
