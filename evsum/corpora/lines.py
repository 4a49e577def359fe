"""The lines of a table's file, which may be compressed, and of any size."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

import newstext
from evsum.corpora import reading
from evsum.errors import EvsumError

PIECE = 1 << 20  # characters; a longer line is read in several pieces
QUOTED = r' *"(?:[^"]++|"")*+'  # a CSV cell, up to its closing quotation mark


def pieces(path: Path, language: str) -> Iterator[str]:
    """A file's lines, and a very long one in parts."""
    with reading.named(path), newstext.open_text(path, language) as file:
        for piece in iter(partial(file.readline, PIECE), ""):
            yield piece.removeprefix("\ufeff")


def last_cell(start: str, delimiter: str) -> str:
    """The shortest CSV that ends as the start of a record does.

    That is nothing before a cell, `"` within quotes, `""` just after a quotation mark
    that may close them, and `x` within a cell that has none.
    """
    rest = f"[^{re.escape(delimiter)}]*+"
    whole_cells = f'(?:(?:{QUOTED}"|(?! *")){rest}{re.escape(delimiter)})*+'
    cell = re.sub(f"\\A{whole_cells}", "", start).lstrip(" ")
    if re.fullmatch(QUOTED, cell):
        return '"'
    if re.fullmatch(QUOTED + '"', cell):
        return '""'
    return "x" if cell else ""


def whole(parts: Iterable[str], delimiter: str = "") -> Iterator[str | EvsumError]:
    """Whole lines or, given a delimiter, whole CSV records, which may span lines.

    One that is over the limit is passed over in flat memory, and gives an error.
    """
    kept: list[str] = []
    size = 0
    cell = ""
    for part in parts:
        size += len(part.encode())
        if size <= reading.MOST_BYTES:
            kept.append(part)
        if delimiter:
            cell = last_cell(cell + part, delimiter)
        if part.endswith("\n") and cell != '"':
            yield joined(kept, size)
            kept = []
            size = 0
            cell = ""
    if size:
        yield joined(kept, size)


def joined(parts: list[str], size: int) -> str | EvsumError:
    """The text of one record, or the error that it is too large."""
    try:
        reading.check_size(size, "it")
    except EvsumError as error:
        return error
    return "".join(parts)
