"""Lay out the pages in a scratch folder, and have Sphinx build them."""

import shutil
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

import nbformat
from docutils import nodes
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace, patch_docutils

from companion.site import chapters, content, front, pages, reference
from companion.site.links import Links
from companion.site.pages import FRONT_PAGE, TEMPLATE

BEFORE_SPHINX = 100  # a priority, ahead of Sphinx's own collectors of images


def toctree(caption: str, entries: list[str]) -> NotebookNode:
    """A part of the menu."""
    lines = ["```{toctree}", ":hidden:", f":caption: {caption}", "", *entries, "```"]
    return new_markdown_cell("\n".join(lines))


def chapter(path: Path, notebook: NotebookNode) -> str:
    """A notebook's entry in the menu: its number, and its first heading."""
    number = path.stem.partition("-")[0].lstrip("0")
    title = notebook.cells[0].source.partition("\n")[0].removeprefix("# ")
    return f"{number}. {title} <{pages.name(path)}>"


def lay_out(
    notebooks: Mapping[Path, NotebookNode], opening: NotebookNode, folder: Path
) -> dict[str, Path]:
    """Write what Sphinx reads, and return the file that each page comes from."""
    manual = pages.manual()
    back_matter = pages.back_matter()
    index = chapters.arranged(opening)
    index.cells += [
        toctree("Notebooks", [chapter(*each) for each in notebooks.items()]),
        toctree("Manual", [pages.name(path) for path in manual]),
        toctree("Reference", ["api", *map(pages.name, back_matter)]),
    ]
    nbformat.write(index, folder / "index.ipynb")
    for path, notebook in notebooks.items():
        nbformat.write(chapters.arranged(notebook), folder / path.name)
    for path in [*manual, *back_matter]:
        shutil.copyfile(path, folder / f"{pages.name(path)}.md")
    for name, text in reference.written().items():
        (folder / f"{name}.rst").write_text(text, "utf-8")
    sources = [FRONT_PAGE, *notebooks, *manual, *back_matter]
    return {pages.name(path): path for path in sources}


def build(notebooks: Mapping[Path, NotebookNode], out: Path) -> None:
    """Write the site into `out`, where the executed notebooks saved their exhibits.

    MyST-NB leaves a folder of its own beside `out`.
    """
    opening = front.gathered(notebooks.values())
    (out / "README.md").write_text(front.readme(opening, out), "utf-8")
    with (
        tempfile.TemporaryDirectory() as scratch,
        patch_docutils(TEMPLATE),
        docutils_namespace(),
    ):
        folder = Path(scratch, "pages").resolve()
        folder.mkdir()
        sources = lay_out(notebooks, opening, folder)

        def complete(app: Sphinx, tree: nodes.document) -> None:
            if source := sources.get(app.env.docname):
                content.complete(app, tree, source)

        sphinx = Sphinx(
            folder,
            TEMPLATE,
            out,
            Path(scratch, "doctrees"),
            "html",
            status=None,
            warning=sys.stderr,
        )
        sphinx.connect("doctree-read", complete, BEFORE_SPHINX)
        links = Links(sources, next(iter(notebooks)).parent)
        sphinx.connect("doctree-resolved", links.rewrite)
        reference.setup(sphinx)
        sphinx.build()
    (out / ".buildinfo").unlink()  # it holds a hash of this machine's paths
