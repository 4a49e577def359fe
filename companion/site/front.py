"""The front page, which gathers the notebooks' main exhibits."""

import re
from collections.abc import Iterable
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from companion.notebooks import METADATA
from companion.site.pages import TEMPLATE
from companion.teaching.exhibits import NOTEBOOKS_FROM_TABLES

LEGEND = """*Published* numbers are the papers'. *Recorded* ones are ours on DUC, which
needs NIST's agreement. Those *computed now* come from this run. The references of
`reuters` are only its headlines, which is weak evidence. A star marks a difference in
mean score with p < 0.05."""
# Each section's opening, and how the files of its exhibits start.
SECTIONS = {
    (TEMPLATE / "opening.md").read_text("utf-8"): ("claims",),
    f"## Filatova & Hatzivassiloglou 2004\n\n{LEGEND}": (
        "filatova-table",
        "filatova-figure",
    ),
    f"## Xu et al. 2006\n\n{LEGEND}": ("xu-table", "xu-figure"),
    f"## Beyond the papers\n\n{LEGEND}": ("leaderboard",),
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


def readme(front: NotebookNode, folder: Path) -> str:
    """The front page as Markdown, for a code host. `folder` holds the exhibits."""
    parts = []
    for cell in front.cells:
        if cell.cell_type == "markdown":
            parts.append(cell.source.strip())
        for output in cell.get("outputs", []):
            exhibit = output.metadata.exhibit
            caption = re.sub(r"[*_<$[]", r"\\\g<0>", exhibit.caption)
            if exhibit.file.endswith(".md"):
                table = (folder / exhibit.file).read_text("utf-8").strip()
                body = table.replace(NOTEBOOKS_FROM_TABLES, "../notebooks/")
                stem = exhibit.file.removesuffix(".md")
                files = f"[CSV]({stem}.csv) · [LaTeX]({stem}.tex)"
            else:
                body = f"![{Path(exhibit.file).stem}]({exhibit.file})"
                files = f"[Full size]({exhibit.file})"
            parts += [f"### {caption}", body, files, exhibit.notes]
    return "\n\n".join(filter(None, parts)) + "\n"
