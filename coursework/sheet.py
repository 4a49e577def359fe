"""CSV files that go through a spreadsheet and come back."""

import csv
import io
import math
import re
from dataclasses import dataclass
from pathlib import Path

from evsum.corpora.reading import read_text
from evsum.display.tables import inert
from evsum.errors import EvsumError
from evsum.saving import save

Row = dict[str, str]
NUMBER = re.compile(r"\s*[-−+]?\d*[.,]?\d+\s*")
PLAIN_SIGNS = str.maketrans(",−", ".-")  # a decimal comma, and a typeset minus


@dataclass
class Sheet:
    """A file's column names, its rows by their numbers, and its delimiter."""

    header: list[str]
    rows: dict[int, Row]
    delimiter: str


def storable(text: str) -> str:
    """A text without the stray surrogates that file names and JSON may hold."""
    return text.encode(errors="replace").decode()


def number(text: str) -> float:
    """A cell's number, or else NaN."""
    return float(text.translate(PLAIN_SIGNS)) if NUMBER.fullmatch(text) else math.nan


def protect(cell: str) -> str:
    """A cell that no spreadsheet takes for a formula. A number stays a number."""
    return cell if NUMBER.fullmatch(cell) else inert(cell.replace("\0", ""))


def revive(cell: str) -> str:
    """A cell without the apostrophe that protected it."""
    return cell[1:] if cell.startswith("'") and inert(cell[1:]) == cell else cell


def read(path: Path) -> Sheet:
    """A file in any usual encoding, with commas, semicolons or tabs."""
    text = read_text(path).removeprefix("\ufeff")
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    reader = csv.reader(io.StringIO(text, None), delimiter=delimiter, strict=True)
    try:
        header, *lines = list(reader) or [[]]
    except csv.Error as error:
        raise EvsumError(
            f"{path} is not well-formed CSV ({error}); look for a stray quotation mark"
        ) from None
    names = [name.strip() or f"column {n}" for n, name in enumerate(header, start=1)]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise EvsumError(f"{path} has two columns named {repeated[0]!r}; rename one")
    rows = {}
    for place, line in enumerate(lines, start=2):
        if not any(map(str.strip, line)):
            continue
        if len(line) > len(names):
            raise EvsumError(
                f"{path}, row {place} has more cells than the header; "
                "put quotes around text that has a separator"
            )
        cells = zip(names, map(revive, line), strict=False)
        rows[place] = dict.fromkeys(names, "") | dict(cells)
    return Sheet(names, rows, delimiter)


def write(path: Path, rows: list[Row], delimiter: str = ",") -> None:
    """A CSV that a spreadsheet opens as UTF-8, and in which no text is a formula."""
    columns = list(dict.fromkeys(name for row in rows for name in row))
    text = io.StringIO()
    writer = csv.writer(
        text, delimiter=delimiter, quoting=csv.QUOTE_ALL, lineterminator="\n"
    )
    writer.writerow(columns)
    writer.writerows([protect(row.get(name, "")) for name in columns] for row in rows)
    save(path, storable(text.getvalue()).encode("utf-8-sig"))
