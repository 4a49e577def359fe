"""The exceptions that evsum raises for bad input, and whose fault any other is."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

CALLED = "evsum called"  # starts the note on what a user's function raises


class EvsumError(ValueError):
    """Something that the user can put right. One line gives the cause and the cure."""


class SetupError(EvsumError):
    """A missing model or a bad setting. It would fail every cluster, so runs stop."""


def chosen(what: str, name: str, choices: Collection[str]) -> str:
    """A name, if it is among the choices."""
    if name not in choices:
        raise SetupError(f"unknown {what} {name!r}; choose from {', '.join(choices)}")
    return name


def missing_pipeline(name: str) -> SetupError:
    """The error for a spaCy pipeline that is not installed."""
    return SetupError(
        f"spaCy's {name} is not installed; run: python -m spacy download {name}"
    )


@contextmanager
def users_code(call: str, cluster: str) -> Iterator[None]:
    """Within this, an exception is the user's, and gets a note of where it arose."""
    try:
        yield
    except Exception as error:
        error.add_note(f"{CALLED} {call} on the cluster {cluster!r}")
        raise


def is_users(error: Exception) -> bool:
    """Whether a user's own function raised an exception."""
    return any(note.startswith(CALLED) for note in getattr(error, "__notes__", []))


def our_fault(error: Exception) -> str:
    """One line on an exception that no input should cause."""
    return f"a fault in evsum ({type(error).__name__}: {error}); please report it"
