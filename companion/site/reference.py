"""The API reference, which autodoc writes from the package's docstrings."""

import inspect
import pkgutil
import re
from importlib import import_module
from typing import Any

from markdown_it import MarkdownIt
from numpy.typing import ArrayLike
from sphinx.application import Sphinx
from sphinx.util.typing import stringify_annotation

# Each page's name, its title, and the modules or packages that it covers.
PAGES = {
    "api-text": ("Texts and corpora", ["text", "budget", "corpora"]),
    "api-papers": ("The papers", ["events", "graph", "concepts", "selection"]),
    "api-evaluation": (
        "Evaluation",
        [
            "evaluation.protocols",
            "evaluation.rouge",
            "evaluation.significance",
            "evaluation.statistics",
        ],
    ),
}
# The classes of what the functions of `evsum` return.
RESULTS = [
    "display.results.Table",
    "beyond.story.stories.Story",
    "beyond.story.events.Event",
    "beyond.story.entities.Entity",
    "beyond.story.entities.Mention",
    "beyond.story.reports.Span",
]
OPENING = """API reference
=============

``import evsum`` gives the functions below. :doc:`docs-python` has examples, and the
pages at the end cover the modules that the notebooks use.
"""


def modules(name: str) -> list[str]:
    """A module; or, for a package that exports nothing itself, the modules in it."""
    module = import_module(name)
    if hasattr(module, "__all__") or not hasattr(module, "__path__"):
        return [name]
    return [found.name for found in pkgutil.iter_modules(module.__path__, f"{name}.")]


def documented(module: str) -> str:
    """The directive that documents a module."""
    return f".. automodule:: {module}\n   :members:\n"


def written() -> dict[str, str]:
    """Each page of the reference, by name, as reStructuredText."""
    contents = "".join(f"   {name}\n" for name in PAGES)
    toctree = f".. toctree::\n   :maxdepth: 1\n\n{contents}"
    results = [f".. autoclass:: evsum.{name}\n   :members:\n" for name in RESULTS]
    pages = {"api": "\n".join([OPENING, documented("evsum"), *results, toctree])}
    for name, (title, parts) in PAGES.items():
        sections = [
            f"{module}\n{'-' * len(module)}\n\n{documented(module)}"
            for part in parts
            for module in modules(f"evsum.{part}")
        ]
        pages[name] = "\n".join([f"{title}\n{'=' * len(title)}\n", *sections])
    return pages


def with_plain_defaults(*event: Any) -> tuple[str, str] | None:
    """A signature with defaults that Sphinx can parse, and `ArrayLike` by its name."""
    *_, signature, returns = event
    if not signature:
        return None
    named = re.sub(r"<function (\w+)>", r"\1", signature)
    named = named.replace(stringify_annotation(ArrayLike, "smart"), "ArrayLike")
    return named.replace("<factory>", "..."), returns


def is_field(app: Sphinx, kind: str, name: str, member: Any, *_: Any) -> bool | None:
    """Skip a field, which its class's signature shows. None leaves it to autodoc."""
    of_named_tuple = str(member.__doc__).startswith("Alias for field")
    holds_function = inspect.isfunction(member) and member.__name__ != name
    return of_named_tuple or holds_function or None


def from_markdown(*event: Any) -> None:
    """Docstrings are Markdown, where autodoc expects reStructuredText."""
    lines = event[-1]
    markdown = "\n".join(lines).replace("::\n", ":\n")
    html = MarkdownIt("commonmark", {"html": False}).render(markdown)
    if html:
        indented = [f"   {line}" for line in html.splitlines()]
        lines[:] = [".. raw:: html", "", *indented, ""]


def setup(app: Sphinx) -> None:
    """Fit autodoc to the package's docstrings and dataclasses."""
    app.connect("autodoc-process-docstring", from_markdown)
    app.connect("autodoc-process-signature", with_plain_defaults)
    app.connect("autodoc-skip-member", is_field)
