"""From a file, or standard input, to its bytes and its text."""

import gzip
import io
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

from newstext.errors import NotAnArticle, ReadError
from newstext.rules import rule

MOST_BYTES = 50_000_000
TOO_LARGE = "it is over the limit of 50 MB; split it into parts"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"]
# Windows has a code page for these languages, and cp1252 for the others
WINDOWS = {"el": "cp1253", "pl": "cp1250", "ro": "cp1250", "ru": "cp1251"}
BLOCK = 1 << 16
GZIP_MARK = b"\x1f\x8b"
STDIN = Path("-")
KEEP = "surrogateescape"  # the bytes that are not UTF-8, to decode them later
KEPT_BYTE = rule("[\udc80-\udcff]", "caf\udce9")
SAMPLE = 50  # lines that tell an encoding


def check_size(size: int) -> None:
    """Refuse what is past the limit."""
    if size > MOST_BYTES:
        raise ReadError(TOO_LARGE)


@contextmanager
def opened(path: Path) -> Iterator[io.BufferedReader]:
    """A file, or standard input for `-`."""
    if path == STDIN and (not sys.stdin or sys.stdin.closed):
        raise ReadError("standard input can be read only once; give a file")
    try:
        raw: Any = sys.stdin.buffer if path == STDIN else io.FileIO(path)
        with io.BufferedReader(raw, BLOCK) as file:
            yield file
    except (EOFError, zlib.error, gzip.BadGzipFile, UnicodeError):
        raise ReadError("it is damaged or cut off") from None
    except OSError as error:
        raise ReadError(error.strerror) from None


def read_bytes(path: Path) -> bytes:
    """The bytes of a file, unless there are too many."""
    data = bytearray()
    with opened(path) as file:
        while chunk := file.read1():  # a pipe has no size to ask for
            data += chunk
            check_size(len(data))
    return bytes(data)


def encoding(data: bytes, language: str) -> str:
    """The encoding that a text was saved in."""
    if data.isascii() and b"\0" not in data:
        return "utf-8"
    import chardet

    likely = [*ENCODINGS, WINDOWS.get(language, "cp1252")]
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=likely)
    if name := found["encoding"]:
        return name
    raise NotAnArticle("it is not text")


def decode(data: bytes, language: str) -> str:
    """Bytes as text."""
    return data.decode(encoding(data, language), errors="replace")


def read_text(path: Path, language: str = "en") -> str:
    """The text of a plain file, whatever its encoding and its line ends."""
    return io.StringIO(decode(read_bytes(path), language), newline=None).read()


def recoded(lines: Iterator[str], language: str) -> Iterator[str]:
    """Lines that were read as UTF-8. Any that is not is read again, as it was saved."""
    for first in lines:
        if not KEPT_BYTE.search(first):
            yield first
            continue
        sample = [first, *islice(lines, SAMPLE)]
        saved = encoding("".join(sample).encode(errors=KEEP), language)
        for line in chain(sample, lines):
            data = line.encode(errors=KEEP)
            yield data.decode(saved, "replace") if KEPT_BYTE.search(line) else line


def read_lines(path: Path, language: str = "en") -> Iterator[str]:
    """The lines of a file or a pipe of any size, which may be compressed.

    A line that is past the limit comes in parts.
    """
    with opened(path) as raw:
        is_compressed = raw.peek().startswith(GZIP_MARK)
        file: Any = gzip.GzipFile(fileobj=raw) if is_compressed else raw
        start = file.peek(BLOCK)
        is_wide = b"\0" in start  # as UTF-16 is
        name = encoding(start, language) if is_wide else "utf-8"
        text = io.TextIOWrapper(file, name, "replace" if is_wide else KEEP)
        lines = iter(partial(text.readline, MOST_BYTES), "")
        yield from recoded((line.removeprefix("\ufeff") for line in lines), language)
