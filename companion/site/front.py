"""The front page, which gathers the notebooks' main exhibits."""

import posixpath
import re
from collections.abc import Iterable
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from companion.notebooks import METADATA
from companion.site.frames import escaped
from companion.site.pages import TEMPLATE
from companion.teaching.exhibits import NOTEBOOKS_FROM_TABLES

LEGEND = """*Published* numbers are the papers'. *Recorded* ones are ours on DUC, which
needs NIST's agreement. Those *computed now* come from this run. The references of
`reuters` are only its headlines, which is weak evidence."""
LEADERBOARD = """These scores are stemmed, for whole sentences that fill 100 words,
so they are higher than those in Xu's tables above. ROUGE-2 counts pairs of words.
Systems with capitals were released by Hong et al. (2014), whose figures are the
*published* ones.
Those in lower case are [ours](../docs/systems.md): `filatova` and `xu` are the papers'
methods, `events` is their repair, `learned` is supervised, and `oracle` sees the
references."""
RELATIVE_LINK = re.compile(r"(?<=\]\()(?!\w+:|#)[^)\s]+")  # the b.md of [a](b.md)
# Each section's opening, and how the files of its exhibits start.
SECTIONS = {
    (TEMPLATE / "opening.md").read_text("utf-8"): ("claims",),
    f"## Filatova & Hatzivassiloglou 2004\n\n{LEGEND}": (
        "filatova-table",
        "filatova-figure",
    ),
    f"## Xu et al. 2006\n\n{LEGEND}": ("xu-table", "xu-figure"),
    f"## Beyond the papers\n\n{LEADERBOARD}": ("leaderboard",),
}


def gathered(notebooks: Iterable[NotebookNode]) -> NotebookNode:
    """The front page, as a notebook of prose and outputs."""
    exhibits = {
        Path(output.metadata.exhibit.file): output
        for notebook in notebooks
        for cell in notebook.cells
        for output in cell.get("outputs", [])
        if "exhibit" in output.get("metadata", {})
    }
    cells = []
    for opening, starts in SECTIONS.items():
        own = [exhibits[file] for file in exhibits if file.name.startswith(starts)]
        # MyST-NB passes over a cell without code.
        shown = new_code_cell("pass", metadata={"tags": ["prose"]}, outputs=own)
        cells += [new_markdown_cell(opening), shown]
    return new_notebook(cells=cells, metadata=METADATA)


def from_report(link: re.Match[str]) -> str:
    """A notebook's link, as report/README.md has to write it."""
    return posixpath.normpath(f"../notebooks/{link[0]}")


def as_markdown(output: NotebookNode, folder: Path) -> list[str]:
    """An exhibit's paragraphs in report/README.md. `folder` holds its files."""
    exhibit = output.metadata.exhibit
    file = exhibit.file
    if "text/markdown" in output.data:
        body = [RELATIVE_LINK.sub(from_report, output.data["text/markdown"])]
    elif "image/png" in output.data:
        body = [f"[![{Path(file).stem}]({file})]({file})"]
    else:
        table = (folder / file).read_text("utf-8").strip()
        stem = file.removesuffix(".md")
        body = [
            table.replace(NOTEBOOKS_FROM_TABLES, "../notebooks/"),
            f"[CSV]({stem}.csv) · [LaTeX]({stem}.tex)",
        ]
    return [f"### {escaped(exhibit.caption)}", *body, exhibit.notes]


def readme(front: NotebookNode, folder: Path) -> str:
    """The front page as Markdown, for a code host."""
    parts = []
    for cell in front.cells:
        if cell.cell_type == "markdown":
            parts.append(cell.source.strip())
        for output in cell.get("outputs", []):
            parts += as_markdown(output, folder)
    return "\n\n".join(filter(None, parts)) + "\n"
