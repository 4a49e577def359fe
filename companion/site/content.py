"""What is done to each page as Sphinx reads it: files for its tables and figures."""

import base64
import io
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

import pandas as pd
from docutils import nodes
from sphinx.application import Sphinx

from companion.site import frames, pages
from companion.tables import to_csv, to_latex
from companion.teaching.exhibits import Exhibits

OUTPUTS = "jupyter_execute"  # beside the site, where MyST-NB puts the cells' pictures


def markup(html: str) -> nodes.raw:
    """HTML, as a part of a page."""
    return nodes.raw("", html, format="html")


def is_computed(node: nodes.Element) -> bool:
    """Whether a part of a page is in the output of a cell."""
    if node.parent is None:
        return False
    return "cell_output" in node.parent["classes"] or is_computed(node.parent)


def keep_text_inert(tree: nodes.document) -> None:
    """Computed prose may quote a user's text, so any HTML in it is shown as text."""
    for raw in list(tree.findall(nodes.raw)):
        if is_computed(raw) and "output" not in raw["classes"]:
            raw.parent.replace(raw, nodes.Text(raw.astext()))


def plain_tables(tree: nodes.document) -> Iterator[tuple[nodes.Element, pd.DataFrame]]:
    """The tables that are no exhibits: those in prose, and bare ones in outputs."""
    for table in tree.findall(nodes.table):
        header, *rows = (
            [cell.astext() for cell in row.children] for row in table.findall(nodes.row)
        )
        yield table, pd.DataFrame(rows, columns=header)
    for raw in tree.findall(nodes.raw):
        html = raw.astext()
        is_bare = "<table" in html and 'class="exhibit"' not in html
        if "output" in raw["classes"] and is_bare:
            page = io.StringIO(html)
            frame = pd.read_html(page, thousands=None, keep_default_na=False)[0]
            yield raw, frame.rename(columns=lambda c: "" if "Unnamed" in str(c) else c)


def offer_tables(app: Sphinx, tree: nodes.document) -> None:
    """Save each plain table as CSV and LaTeX, and link to those under it."""
    files = Exhibits(app.outdir)
    for number, (node, table) in enumerate(list(plain_tables(tree)), 1):
        stem = f"tables/{app.env.docname}-{number}"
        title = f"{next(tree.findall(nodes.title)).astext()}, table {number}"
        files.keep(f"{stem}.csv", to_csv(table).encode())
        files.keep(f"{stem}.tex", to_latex(table, title, []).encode())
        node.parent.insert(
            node.parent.index(node) + 1, markup(frames.table_links(stem))
        )


def offer_figures(app: Sphinx, tree: nodes.document, source: Path) -> None:
    """Copy each picture into the site. One that it cannot hold leaves its alt text."""
    for number, image in enumerate(list(tree.findall(nodes.image)), 1):
        description = image.get("alt", "A figure")
        file = (source.parent / unquote(image["uri"])).resolve()
        rendered = (app.srcdir / image["uri"].lstrip("/")).resolve()
        if rendered.is_relative_to(app.outdir.parent / OUTPUTS):
            file = rendered
        elif not (file.is_file() and pages.is_public(file)):
            image.parent.replace(image, nodes.Text(description))
            continue
        address = f"figures/{app.env.docname}-{number}{file.suffix}"
        Exhibits(app.outdir).keep(address, file.read_bytes())
        html = frames.picture(address, file.read_bytes(), description)
        is_alone = isinstance(image.parent, nodes.paragraph) and len(image.parent) == 1
        whole = image.parent if is_alone else image
        whole.parent.replace(whole, markup(html))


def offer_notebook(tree: nodes.document, source: Path) -> None:
    """Link to the notebook as it is committed, under the page's title.

    The link holds the notebook: a page on disk would show a file, and not save it.
    """
    encoded = base64.b64encode(source.read_bytes()).decode()
    address = f"data:application/x-ipynb+json;base64,{encoded}"
    link = f'<a download="{source.name}" href="{address}">Download this notebook</a>'
    how = '<a href="docs-report.html">How to run it</a>'
    next(tree.findall(nodes.section)).insert(
        1, markup(f'<p class="files">{link} {how}</p>')
    )


def complete(app: Sphinx, tree: nodes.document, source: Path) -> None:
    """Do all of the above to the page that comes from `source`."""
    keep_text_inert(tree)
    offer_tables(app, tree)
    offer_figures(app, tree, source)
    if source.suffix == ".ipynb":
        offer_notebook(tree, source)
