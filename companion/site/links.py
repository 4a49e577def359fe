"""Links written for the repository, turned into links that stay inside the site."""

import html
import re
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from companion.site import pages
from companion.site.content import is_computed
from companion.site.pages import REPORT, ROOT

# A link in an output, unless the site made it: to a figure's file, or to a signature.
CELL_LINK = re.compile(r'<a href="(?!figures/|#signature-)([^"]+)">')
log = logging.getLogger(__name__)


def letters(heading: str) -> str:
    """What is left of a heading however Jupyter or a code host spells its anchor."""
    return re.sub(r"[\W_]", "", heading.lower())


def anchor(app: Sphinx, page: str, fragment: str) -> str:
    """The id of the section that a fragment means."""
    for section in app.env.get_doctree(page).findall(nodes.section):
        if letters(section[0].astext()) == letters(fragment):
            return section["ids"][0]
    log.warning("%s has no heading #%s", page, fragment)
    return ""


@dataclass(frozen=True)
class Links:
    """`sources` has the file in the repository that each page comes from."""

    sources: Mapping[str, Path]
    notebooks: Path  # their folder

    def address(self, app: Sphinx, link: str, source: Path) -> str | None:
        """Where a link in `source` leads on the site, if the site can hold that."""
        parts = urlsplit(link)
        if parts.scheme or parts.netloc:
            return link
        path = unquote(parts.path)
        target = (source.parent / path).resolve() if path else source
        if target in self.sources.values():
            page = pages.name(target)
            place = parts.fragment and anchor(app, page, unquote(parts.fragment))
            return f"{page}.html#{place}".removesuffix("#")
        if target.is_relative_to(REPORT):
            made = target.relative_to(REPORT)
            if (app.outdir / made).is_file():
                return quote(made.as_posix())
        if target.is_file() and pages.is_public(target):
            copy = Path("files", target.relative_to(ROOT))
            (app.outdir / copy).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(target, app.outdir / copy)
            return quote(copy.as_posix())
        if not target.exists():
            log.warning("%s links to %s, which does not exist", source.name, link)
        return None

    def rewrite(self, app: Sphinx, tree: nodes.document, page: str) -> None:
        """Redirect a page's links. One that cannot stay inside leaves only its text."""
        if page not in self.sources:
            return
        source = self.sources[page]
        # An output is written for the notebooks' folder, even on the front page.
        notebook = self.notebooks / source.name
        for node in list(tree.findall(nodes.reference)):
            if node.get("internal") or "refuri" not in node:
                continue
            origin = notebook if is_computed(node) else source
            if address := self.address(app, html.unescape(node["refuri"]), origin):
                node["refuri"] = address
                node["internal"] = not urlsplit(address).netloc
            else:
                node.parent.replace(node, node.children)

        def redirected(cell: re.Match[str]) -> str:
            address = self.address(app, html.unescape(cell[1]), notebook)
            return f'<a href="{html.escape(address)}">' if address else "<a>"

        for raw in tree.findall(nodes.raw):
            if "output" in raw["classes"]:
                raw.children = [nodes.Text(CELL_LINK.sub(redirected, raw.astext()))]
