"""What every notebook uses: its story, a function's source, and computed prose."""

import ast
import inspect
import os
import re
import textwrap
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import Any

import pandas as pd
import seaborn as sns
from IPython import get_ipython
from IPython.display import HTML, Markdown, display

from companion.teaching import messages
from evsum import corpora
from evsum.display.markup import small, text
from evsum.errors import EvsumError
from evsum.evaluation.experiment import corpus_name
from evsum.text import Cluster, Corpus, Entry

CAVEATS = {
    "reuters": "The references of `reuters` are model-written. "
    "Trust DUC first, whose references people wrote.",
    "reuters:headlines": "The references of `reuters:headlines` are only headlines. "
    "That is weak evidence: trust DUC first.",
    "sample": "The `sample` is fictional and model-written. "
    "It shows how things work, and proves nothing.",
}
BUILT_IN = ("sample", "reuters", "reuters:headlines")
TABLES = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".parquet")  # of many stories
DUC_YEAR = re.compile(r"(?i):duc[\w-]*$")  # as in "DIR:duc2004"


def assigned(cell: str) -> list[str]:
    """The names that a cell gives a value to."""
    names = (node for node in ast.walk(ast.parse(cell)) if isinstance(node, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]


def check_parameters(cells: list[str]) -> None:
    """Refuse a parameter that papermill injected, and the cell above it lacks."""
    for declared, injected in pairwise(cells):
        if injected.startswith("# Parameters\n"):
            known = assigned(declared)
            for name in assigned(injected):
                if name not in known:
                    raise EvsumError(
                        f"this notebook has no parameter {name!r}; "
                        f"it has {', '.join(known)}"
                    )


def check_place(parameter: str, value: object) -> None:
    """Refuse a file or folder that is not there, and say where it was looked for."""
    if not isinstance(value, str | os.PathLike) or value in BUILT_IN:
        return
    path = Path(DUC_YEAR.sub("", str(value))).expanduser().resolve()
    if not str(value).strip() or not path.exists():
        problem = f"nothing is at {path}" if str(value).strip() else "it is empty"
        raise EvsumError(
            f"cannot read `{parameter}`: {problem}; set it, in the first cell, "
            'to a folder, a file, "sample" or "reuters"'
        )


def setup() -> None:
    """Check the parameters, and set the style of messages, tables and figures."""
    if shell := get_ipython():
        messages.load_ipython_extension(shell)
        check_parameters(shell.user_ns["In"])
        for parameter in ("articles", "corpus"):
            check_place(parameter, shell.user_ns.get(parameter))
    pd.set_option("display.max_colwidth", None)  # a table may hold whole sentences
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


def find_story(corpus: Corpus, story: int | str) -> Entry:
    """The story at a place or, failing that, the one with that id."""
    at_place = (entry for n, entry in enumerate(corpus.entries()) if n == story)
    with_id = (entry for entry in corpus.entries() if entry.id == str(story))
    if found := next(chain(at_place, with_id), None):
        return found
    ids = ", ".join(repr(entry.id) for entry in islice(corpus.entries(), 3))
    raise EvsumError(
        f"{corpus.name} has no story {story!r}; set `story` to a place, "
        f"counted from 0, or to an id, such as {ids}"
    )


def read_story(
    articles: str | Path | list[str], story: int | str = 0, language: str = "en"
) -> Cluster:
    """One story: a file, a folder or a list of articles, or a `story` of a corpus.

    `story` is a place, counted from 0, or an id. Articles on one story need none.
    """
    check_place("articles", articles)
    if isinstance(articles, list):
        return corpora.cluster(articles, language=language)
    path = Path(articles).expanduser()
    if articles in BUILT_IN:
        corpus = corpora.load(articles, language)
    elif path.is_file() and path.suffix.lower() not in TABLES:
        return corpora.cluster(path.resolve(), id=path.stem, language=language)
    else:
        corpus = corpora.load(path.resolve(), language)
    entry = find_story(corpus, 0 if corpus.size == 1 else story)
    if articles not in BUILT_IN and corpus.size != 1:
        note = f"Of the stories in {corpus.name}, this is {entry.id}."
        display(HTML(small(f"{text(note)} Set <code>story</code> for another.")))
    return entry.read()


def caveat(scores: pd.DataFrame) -> str:
    """What a reader should know of a corpus before believing its scores."""
    return CAVEATS.get(corpus_name(scores), "")
