"""From a file, or standard input, to its bytes and its text."""

import gzip
import io
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from newstext.errors import NotAnArticle, ReadError

MOST_BYTES = 50_000_000
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"]
# Windows has a code page for these languages, and cp1252 for the others
WINDOWS = {"el": "cp1253", "pl": "cp1250", "ro": "cp1250", "ru": "cp1251"}
BLOCK = 1 << 16
GZIP_MARK = b"\x1f\x8b"
STDIN = Path("-")


def check_size(size: int) -> None:
    """Refuse what is past the limit."""
    if size > MOST_BYTES:
        raise ReadError(
            f"it is over the limit of {MOST_BYTES // 10**6} MB; split it into parts"
        )


@contextmanager
def opened(path: Path) -> Iterator[io.BufferedReader]:
    """A file, or standard input for `-`."""
    if path == STDIN and (not sys.stdin or sys.stdin.closed):
        raise ReadError("standard input can be read only once; give a file")
    try:
        raw: Any = sys.stdin.buffer if path == STDIN else io.FileIO(path)
        with io.BufferedReader(raw, BLOCK) as file:
            yield file
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise ReadError("it is damaged or cut off") from None
    except OSError as error:
        raise ReadError(error.strerror) from None
    except UnicodeError:
        raise ReadError("it is not UTF-8; save it so, or give a file") from None


def read_bytes(path: Path) -> bytes:
    """The bytes of a file, unless there are too many."""
    data = bytearray()
    with opened(path) as file:
        while chunk := file.read1():  # a pipe has no size to ask for
            data += chunk
            check_size(len(data))
    return bytes(data)


def is_ascii(data: bytes) -> bool:
    """Whether some bytes read the same in every encoding, and so tell nothing."""
    return data.isascii() and b"\0" not in data


def encoding(data: bytes, language: str) -> str:
    """The encoding that a text was saved in."""
    if is_ascii(data):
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


def sample(file: Any) -> bytes:
    """What tells a file's encoding: its first block that is not ASCII."""
    block = b""
    while is_ascii(block) and (more := file.read(BLOCK)):
        block = more + file.readline(BLOCK)
    if file.read(1) and not block.endswith(b"\n"):  # it may end within a character
        block = block.rpartition(b" ")[0] or block
    file.seek(0)
    return block


@contextmanager
def open_text(path: Path, language: str = "en") -> Iterator[TextIO]:
    """A text file of any size and encoding, which may be compressed, or a pipe."""
    with opened(path) as raw:
        file: Any = raw
        if not raw.seekable():  # only the lines that are ready can tell the encoding
            ready = raw.peek().rpartition(b"\n")[0]
            yield io.TextIOWrapper(raw, encoding(ready, language))
            return
        if raw.peek().startswith(GZIP_MARK):
            file = gzip.GzipFile(fileobj=raw)
        yield io.TextIOWrapper(file, encoding(sample(file), language), "replace")
