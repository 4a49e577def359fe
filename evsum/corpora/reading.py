"""Reading through newstext, whose refusals become ours, with the file's name."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import newstext
from evsum.errors import EvsumError
from newstext import Article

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


def read_text(path: Path, language: str = "en") -> str:
    """The text of a plain file."""
    with named(path):
        return newstext.read_text(path, language)


def printable(text: str) -> str:
    """A text without the stray surrogates that file names and JSON may hold."""
    return text.encode(errors="replace").decode()


def parse(name: str, text: str, language: str, known: Article | None = None) -> Article:
    """The article in a text."""
    with named(name):
        return newstext.parse(text, language, known)
