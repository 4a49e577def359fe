"""Extractive news summarization, after Filatova & Hatzivassiloglou 2004 and Xu et al. 2006."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from evsum.errors import EvsumError
from evsum.version import __version__

if TYPE_CHECKING:
    from evsum.api import Summary, System, evaluate, summarize
    from evsum.display.results import table

__all__ = [
    "EvsumError",
    "Summary",
    "System",
    "__version__",
    "evaluate",
    "summarize",
    "table",
]


def __getattr__(name: str) -> Any:
    """Import the rest on first use, so that the command line starts at once."""
    if name == "table":
        return import_module("evsum.display.results").table
    if name in __all__:
        return getattr(import_module("evsum.api"), name)
    raise AttributeError(f"module 'evsum' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
