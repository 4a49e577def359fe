"""What every notebook uses: a check of its parameters, a function's source, and prose with computed numbers."""

import ast
import inspect
import textwrap
from itertools import pairwise
from pathlib import Path
from typing import Any

import pandas as pd
import seaborn as sns
from IPython import get_ipython
from IPython.display import Markdown, display

from evsum import corpora
from evsum.errors import EvsumError
from evsum.evaluation.experiment import corpus_name
from evsum.text import Cluster

CAVEATS = {
    "reuters": "The references of `reuters` are only its editors' headlines. That is weak evidence: trust DUC first.",
    "sample": "The `sample` is fictional and model-written. It shows how things work, and proves nothing.",
}


def assigned(cell: str) -> list[str]:
    """The names that a cell gives a value to."""
    names = (node for node in ast.walk(ast.parse(cell)) if isinstance(node, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]


def check_parameters(cells: list[str]) -> None:
    """papermill injects its parameters right after the notebook's own, and only warns of an unknown one."""
    for declared, injected in pairwise(cells):
        if injected.startswith("# Parameters\n"):
            known = assigned(declared)
            for name in (name for name in assigned(injected) if name not in known):
                raise EvsumError(
                    f"this notebook has no parameter {name!r}; it has {', '.join(known)}"
                )


def setup() -> None:
    """Check the parameters, and set one style for all figures, in colours safe for colour-blind readers."""
    if shell := get_ipython():
        check_parameters(shell.user_ns["In"])
    sns.set_theme(
        style="whitegrid",
        palette="colorblind",
        rc={"figure.dpi": 96, "figure.figsize": (8, 3.2)},
    )


def source(*functions: Any) -> None:
    """Show the package's own code."""
    code = "\n\n".join(
        textwrap.dedent(inspect.getsource(function)) for function in functions
    )
    display(Markdown(f"```python\n{code}```"))


def say(prose: str) -> None:
    """Show Markdown, so that the numbers in a paragraph can be computed."""
    display(Markdown(inspect.cleandoc(prose)))


def read_story(articles: str, story: int | str = 0) -> Cluster:
    """A folder's articles, as one story; or else one story of a corpus, by its place or its id."""
    return (
        corpora.cluster(folder)
        if (folder := Path(articles).expanduser()).is_dir()
        else corpora.load(articles)[story]
    )


def caveat(scores: pd.DataFrame) -> str:
    """What a reader should know of a corpus before believing its scores."""
    return CAVEATS.get(corpus_name(scores), "")
