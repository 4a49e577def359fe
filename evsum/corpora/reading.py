"""Reading through newstext, whose refusals become ours, with the file's name."""

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import newstext
from evsum.errors import EvsumError
from newstext import Article

MOST_BYTES = 50_000_000
BLOCK = 1 << 16  # characters
STDIN = Path("-")


@contextmanager
def named(source: object) -> Iterator[None]:
    """Say what could not be read."""
    try:
        yield
    except newstext.ReadError as reason:
        name = "standard input" if source == STDIN else source
        hint = "; give it as --corpus" if str(reason) == "it is a table" else ""
        raise EvsumError(f"cannot read {name}: {reason}{hint}") from None


def too_large(name: object) -> EvsumError:
    """The error for what is past the limit."""
    limit = f"{MOST_BYTES // 10**6} MB"
    return EvsumError(f"{name} is over the limit of {limit}; split it into parts")


def check_size(size: int, name: object) -> None:
    """Refuse what is past the limit."""
    if size > MOST_BYTES:
        raise too_large(name)


def lines(path: Path, language: str = "en") -> Iterator[str]:
    """The lines of a plain file, whatever its size and its encoding."""
    with named(path), newstext.open_text(path, language) as file:
        while line := file.readline(MOST_BYTES + 1):
            check_size(len(line), f"a line of {path}")
            yield line.removeprefix("\ufeff")


def joined(parts: Iterable[str], name: object) -> str:
    """Some pieces as one text, within the limit."""
    text = io.StringIO()
    for part in parts:
        text.write(part)
        check_size(text.tell(), name)
    return text.getvalue()


def read_text(path: Path, language: str = "en") -> str:
    """The text of a plain file."""
    with named(path), newstext.open_text(path, language) as file:
        return joined(iter(partial(file.read, BLOCK), ""), path)


def printable(text: str) -> str:
    """A text without the stray surrogates that file names and JSON may hold."""
    return text.encode(errors="replace").decode()


def parse(name: str, text: str, language: str, known: Article | None = None) -> Article:
    """The article in a text."""
    with named(name):
        return newstext.parse(text, language, known)
