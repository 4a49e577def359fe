"""Executed notebooks and Markdown pages as a small site, which loads nothing from the web."""

import os
import re
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import Any

import mistune
from jinja2 import Environment, FileSystemLoader
from latex2mathml.converter import convert
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

ROOT = Path(__file__).parent.parent
REPORT = ROOT / "report"
TEMPLATES = Environment(
    loader=FileSystemLoader(REPORT / "template"),
    autoescape=True,
    keep_trailing_newline=True,
)


@dataclass(frozen=True)
class Page:
    """A file of the site, the notebook or document that it shows, and that source's cells."""

    file: str
    source: Path
    cells: list[Any] = field(repr=False)

    @property
    def title(self) -> str:
        """The first heading, after the notebook's number if it has one."""
        heading = self.cells[0]["source"].partition("\n")[0].removeprefix("# ")
        return (
            f"{int(self.file[:2])}. {heading}" if self.file[:2].isdigit() else heading
        )


def prose(text: str) -> dict[str, str]:
    """A Markdown cell."""
    return {"cell_type": "markdown", "source": text}


def code(text: str, language: str = "python") -> str:
    """Source code, in colour."""
    return highlight(text, get_lexer_by_name(language), HtmlFormatter())


class Renderer(mistune.HTMLRenderer):
    """Markdown as Jupyter shows it, with formulas as MathML, and with links that stay inside the site."""

    def __init__(self, page: Page, pages: list[Page]) -> None:
        super().__init__(escape=True)
        self.folder, self.files = (
            page.source.parent,
            {each.source: each.file for each in pages},
        )

    def safe_url(self, url: str) -> str:
        path, mark, place = url.partition("#")
        if path and ":" not in path:
            target = (self.folder / path).resolve()
            url = self.files.get(target, os.path.relpath(target, REPORT)) + mark + place
        return super().safe_url(url)

    def heading(self, text: str, level: int, **attributes: Any) -> str:
        return super().heading(
            text,
            level,
            id=re.sub(r"<.*?>|&\w+;|[^\w -]", "", text).lower().replace(" ", "-"),
        )

    def block_code(self, code_text: str, info: str | None = None) -> str:
        return code(code_text, info if info in ("python", "sh", "json") else "text")

    def block_html(self, html: str) -> str:
        return "" if html.startswith("<!--") else super().block_html(html)

    def inline_math(self, text: str) -> str:
        return convert(text)

    def block_math(self, text: str) -> str:
        return convert(text, display="block")


def render(page: Page, pages: list[Page]) -> str:
    """One page, with the navigation of the whole site."""
    markdown = mistune.create_markdown(
        renderer=Renderer(page, pages), plugins=["table", "math"]
    )

    def text(source: str) -> str:
        # mistune wants the $$ of a displayed formula on lines of their own; Jupyter does not care.
        return str(
            markdown(re.sub(r"(?ms)^\$\$\s*(.+?)\s*\$\$$", r"\n$$\n\1\n$$\n", source))
        )

    def output(shown: dict[str, Any]) -> str:
        data = shown.get("data", {})
        if "text/html" in data:
            return f'<div class="output">{data["text/html"]}</div>'
        if "text/markdown" in data or "text/latex" in data:
            return text(data.get("text/markdown") or data["text/latex"])
        if "image/png" in data:
            about = shown["metadata"].get("exhibit", {}).get("caption", "A figure")
            return f'<img src="data:image/png;base64,{data["image/png"].strip()}" alt="{escape(about)}">'
        return f'<pre class="output">{escape(shown.get("text") or data.get("text/plain", ""))}</pre>'

    colours = HtmlFormatter(style="default").get_style_defs(".highlight")
    template = TEMPLATES.get_template("page.html")
    return template.render(
        page=page, pages=pages, text=text, code=code, output=output, colours=colours
    )
