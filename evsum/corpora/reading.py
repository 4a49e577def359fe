"""From a file, or standard input, to its bytes and its text, within the size limit."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from evsum.errors import EvsumError

MOST_BYTES = 50_000_000
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"]
# Windows has a code page for these languages, and cp1252 for the others
WINDOWS = {"el": "cp1253", "pl": "cp1250", "ro": "cp1250", "ru": "cp1251"}
BLOCK = 1 << 16
STDIN = Path("-")


class NotText(EvsumError):
    """A file that is no article, such as a picture. Among others, it is skipped."""


def check_size(size: int, name: object) -> None:
    """Refuse what is past the limit."""
    if size > MOST_BYTES:
        raise EvsumError(
            f"{name} is over the limit of {MOST_BYTES // 10**6} MB a cluster; "
            "split it into parts"
        )


@contextmanager
def opened(path: Path) -> Iterator[io.BufferedReader]:
    """A file, or standard input for `-`. Any error while it is open names it."""
    if path == STDIN and (not sys.stdin or sys.stdin.closed):
        raise EvsumError("standard input can be read only once; give a file")
    try:
        raw: Any = sys.stdin.buffer if path == STDIN else io.FileIO(path)
        with io.BufferedReader(raw, BLOCK) as file:
            yield file
    except OSError as error:
        raise EvsumError(f"cannot read {path}: {error.strerror}") from None
    except (NotText, UnicodeError):
        raise EvsumError(f"cannot read {path}: it is not text") from None


def read_bytes(path: Path) -> bytes:
    """The bytes of a file, unless there are too many."""
    data = bytearray()
    with opened(path) as file:
        check_size(0 if path == STDIN else path.stat().st_size, path)
        while chunk := file.read1():  # a pipe has no size to ask for
            data += chunk
            check_size(len(data), "standard input" if path == STDIN else path)
    return bytes(data)


def printable(text: str) -> str:
    """A text without the stray surrogates that file names and JSON may hold."""
    return text.encode(errors="replace").decode()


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
    raise NotText("it is not text")


def decode(data: bytes, language: str = "en") -> str:
    """Bytes as text."""
    return data.decode(encoding(data, language), errors="replace")


def read_text(path: Path, language: str = "en") -> str:
    """The text of a plain file, whatever its encoding."""
    try:
        return decode(read_bytes(path), language)
    except NotText:
        raise NotText(f"{path} is not text") from None
