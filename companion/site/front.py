"""The front page: report/template/opening.md, with the notebooks' exhibits in it.

A line such as `{{ xu-table* }}` stands for the exhibits whose files match.
"""

import posixpath
import re
from collections.abc import Iterable
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from companion.notebooks import METADATA
from companion.site.frames import escaped
from companion.site.pages import TEMPLATE
from companion.teaching.exhibits import NOTEBOOKS_FROM_TABLES

PLACE = re.compile(r"^\{\{ (\S+) \}\}$", re.MULTILINE)
RELATIVE_LINK = re.compile(r"(?<=\]\()(?!\w+:|#)[^)\s]+")  # the b.md of [a](b.md)


def on_the_front(output: NotebookNode) -> NotebookNode:
    """An exhibit, or what it has for the front page to show in its place."""
    if data := output.metadata.exhibit.get("front"):
        return new_output("display_data", data, metadata={"stands_for": output})
    return output


def gathered(notebooks: Iterable[NotebookNode]) -> NotebookNode:
    """The front page, as a notebook of prose and outputs."""
    exhibits = {
        Path(output.metadata.exhibit.file): on_the_front(output)
        for notebook in notebooks
        for cell in notebook.cells
        for output in cell.get("outputs", [])
        if "exhibit" in output.get("metadata", {})
    }
    opening, *rest = PLACE.split((TEMPLATE / "opening.md").read_text("utf-8"))
    cells = [new_markdown_cell(opening)]
    for pattern, prose in zip(rest[::2], rest[1::2], strict=True):
        own = [output for file, output in exhibits.items() if file.match(pattern)]
        # MyST-NB passes over a cell without code.
        shown = new_code_cell("pass", metadata={"tags": ["prose"]}, outputs=own)
        cells += [shown, new_markdown_cell(prose)]
    return new_notebook(cells=cells, metadata=METADATA)


def from_report(link: re.Match[str]) -> str:
    """A notebook's link, as report/README.md has to write it."""
    return posixpath.normpath(f"../notebooks/{link[0]}")


def as_markdown(shown: NotebookNode, folder: Path) -> list[str]:
    """An exhibit's paragraphs in report/README.md. `folder` holds its files."""
    output = shown.metadata.get("stands_for", shown)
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
    if output is not shown:
        return body
    return [f"**{escaped(exhibit.caption).strip()}**", *body, exhibit.notes]


def readme(front: NotebookNode, folder: Path) -> str:
    """The front page as Markdown, for a code host."""
    parts = []
    for cell in front.cells:
        if cell.cell_type == "markdown":
            parts.append(cell.source.strip())
        for output in cell.get("outputs", []):
            parts += as_markdown(output, folder)
    return "\n\n".join(filter(None, parts)) + "\n"
