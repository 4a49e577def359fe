"""What every notebook uses: a check of its parameters, a function's source, and prose with computed numbers."""

import ast
import inspect
import textwrap
from itertools import pairwise
from typing import Any

import seaborn as sns
from IPython import get_ipython
from IPython.display import Markdown, display

from evsum.errors import EvsumError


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
                raise EvsumError(f"this notebook has no parameter {name!r}; it has {', '.join(known)}")


def setup() -> None:
    """Check the parameters, and set one style for all figures, in colours safe for colour-blind readers."""
    if shell := get_ipython():
        check_parameters(shell.user_ns["In"])
    sns.set_theme(style="whitegrid", palette="colorblind", rc={"figure.dpi": 96, "figure.figsize": (8, 3.2)})


def source(*functions: Any) -> None:
    """Show the package's own code."""
    code = "\n\n".join(textwrap.dedent(inspect.getsource(function)) for function in functions)
    display(Markdown(f"```python\n{code}```"))


def say(prose: str) -> None:
    """Show Markdown, so that the numbers in a paragraph can be computed."""
    display(Markdown(inspect.cleandoc(prose)))
