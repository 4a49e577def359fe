"""Tables as text."""

import re
from typing import Any

NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?%?"
JOINT = r",\s|\s(?:to|and)\s|\s[\[(]"  # between two numbers, and no arithmetic
# "-0.68", "+3.72*", "-0.2 [-0.3, +0.1]" or "-0.2 (-0.3 to 0.1)"
FIGURE = re.compile(rf"{NUMBER}[*†]*(?:(?:{JOINT}){NUMBER}[\])]?[*†]*)*")


def inert(cell: Any) -> Any:
    """Text that a spreadsheet would run gets the apostrophe that keeps it text."""
    if not isinstance(cell, str) or FIGURE.fullmatch(cell.strip()):
        return cell
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def with_interval(value: float, low: float, high: float, style: str = ".4f") -> str:
    """A figure, and its interval in brackets."""
    return f"{value:{style}} [{low:{style}}, {high:{style}}]"


def pipe_table(rows: list[list[str]]) -> str:
    """A header and its rows, whose cells are already Markdown."""
    header, *body = (f"| {' | '.join(row)} |\n" for row in rows)
    return header + "|---" * len(rows[0]) + "|\n" + "".join(body)
