"""The lines of a table's file, which may be compressed, and of any size."""

import gzip
import io
import re
import zlib
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from evsum.corpora import reading
from evsum.corpora.rules import rule
from evsum.errors import EvsumError

GZIP_MARK = b"\x1f\x8b"
PIECE = 1 << 20  # characters; a longer line is read in several pieces
NOT_UTF_8 = rule("[\udc80-\udcff]", "caf\udce9")  # a byte that was not decoded
QUOTED = r' *"(?:[^"]++|"")*+'  # a CSV cell, up to its closing quotation mark


def sample(file: Any) -> bytes:
    """What tells a file's encoding: its first block that is not ASCII.

    A pipe cannot be read twice, so there it is the lines that are ready.
    """
    if not file.seekable():
        return file.peek().rpartition(b"\n")[0] or file.peek()
    start = file.tell()
    block = b""
    while reading.is_ascii(block) and (more := file.read(reading.BLOCK)):
        block = more + file.readline(reading.BLOCK)
    if file.read(1) and not block.endswith(b"\n"):  # it may end within a character
        block = block.rpartition(b" ")[0] or block
    file.seek(start)
    return block


def pieces(path: Path, language: str) -> Iterator[str]:
    """A file's lines, and a very long one in parts."""
    with reading.opened(path) as raw:
        is_compressed = raw.peek().startswith(GZIP_MARK)
        if is_compressed and not raw.seekable():
            raise EvsumError("a pipe cannot be compressed; give the .gz file itself")
        file: Any = gzip.GzipFile(fileobj=raw) if is_compressed else raw
        try:
            start = sample(file)
            is_unknown = reading.is_ascii(start) and not raw.seekable()
            errors = "surrogateescape" if is_unknown else "replace"
            text = io.TextIOWrapper(file, reading.encoding(start, language), errors)
            for piece in iter(partial(text.readline, PIECE), ""):
                if is_unknown and NOT_UTF_8.search(piece):
                    piece = reading.decode(piece.encode(errors=errors), language)
                yield piece.removeprefix("\ufeff")
        except (EOFError, zlib.error, gzip.BadGzipFile):
            raise EvsumError(f"cannot read {path}: it is damaged or cut off") from None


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
