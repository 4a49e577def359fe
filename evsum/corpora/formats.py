"""From a saved article to its prose, by one library call for each format."""

import html
import io
import logging
import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Iterator
from html.entities import html5
from importlib import import_module
from itertools import pairwise
from types import ModuleType

from evsum.corpora import sgml
from evsum.corpora.article import Article
from evsum.corpora.reading import check_size, decode
from evsum.corpora.rules import rule
from evsum.errors import EvsumError
from evsum.language import background, stems, words

NO_DIGITS = str.maketrans("", "", "0123456789")
PAGE_MARK = re.compile(
    r"(?:Page |[a-z]+:\S+ )?\d+(?:(?:/| of )\d+)?"  # "Page 1 of 2", or a browser's "https://example.org 1/2"
    r"|[\d/.]{6,10},? \d\d?:\d\d.*"  # "1/5/26, 4:50 PM Bridge news"
)
BROKEN_WORD = re.compile(r"\b([^\W\d_]++)-\n([a-z]+)")  # "govern-\nment"
MARKDOWN = re.compile(
    r"(?s)(?:# |---\s).*(?:\]\(|\*\*\w)"
)  # a heading or front matter, then a link or bold type
MARKDOWN_ASIDES = re.compile(
    r"\A---\r?\n\w+:(?s:.*?)\n---"  # front matter
    r"|(?m:^\[\^\w+\]:.*)|\[\^\w+\]"  # a footnote, and its mark: "[^1]"
)
SGML = re.compile(r"(?i)<doc[ >]")
HTML = re.compile(
    r"(?is)(?=<).*<(?:!doctype html|html)"  # a page, perhaps after a comment
    r"|<(?:p|div|article|h1)[ >].*</\w+>"  # what a scraper keeps of one: "<p>It sank.</p>"
)
ENTITY = rule(r"&(?:amp;)?(#?\w{2,8};)", "the firm&#8217;s chief")
NOT_BODY = ["//h1", "//h2", "//h3", "//h4", "//nav", "//footer"]


def extra(module: str) -> ModuleType:
    """A library of the `files` extra."""
    try:
        return import_module(module)
    except ImportError:
        raise EvsumError(
            f'it needs {module}; in a checkout of evsum, run: pip install ".[files]"'
        ) from None


def plain(text: str) -> Article:
    """Plain text, with characters in place of the entities that a scraper has left."""
    return Article(ENTITY.sub(character, text))


def character(entity: re.Match[str]) -> str:
    """What an entity stands for. A name that HTML lacks, as in `R&D;`, stays."""
    name = entity[1]
    return html.unescape(f"&{name}") if name[0] == "#" or name in html5 else entity[0]


def web_page(text: str) -> str:
    """The article on a page, without headings, menus and comments."""
    page = (
        text
        if re.search("(?i)<(?:html|body)", text)
        else f"<html><body><article>{text}</article></body></html>"
    )
    found = extra("trafilatura").extract(
        page, include_comments=False, include_tables=False, prune_xpath=NOT_BODY
    )
    return (found or "").replace("\n", "\n\n")


def markdown(text: str) -> str:
    """The paragraphs and list items of Markdown, without its marks, headings, tables and code."""
    from markdown_it import MarkdownIt

    tokens, found = (
        MarkdownIt()
        .enable(["table", "strikethrough"])
        .parse(MARKDOWN_ASIDES.sub("", text)),
        [],
    )
    for opening, token in pairwise(tokens):
        if opening.type == "paragraph_open":
            parts = [
                "\n" if part.type.endswith("break") else part.content
                for part in token.children or []
                if part.type not in ("image", "html_inline")
            ]
            found.append(("- " if opening.hidden else "") + "".join(parts))
    return "\n\n".join(found)


def page_bodies(pages: list[list[str]]) -> Iterator[str]:
    """The lines of some pages, less the page numbers and running heads among each one's first and last two."""
    edges = Counter(
        key
        for page in pages
        for key in {line.translate(NO_DIGITS) for line in page[:2] + page[-2:]}
    )
    for page in pages:
        for n, line in enumerate(page):
            is_running = edges[line.translate(NO_DIGITS)] > max(
                1, len(pages) / 2
            ) or PAGE_MARK.fullmatch(line.strip())
            if 2 <= n < len(page) - 2 or not is_running:
                yield line


def pdf(data: bytes) -> str:
    """The text layer of a PDF, without ligatures and the margin's hyphens."""
    logging.getLogger("pypdf").setLevel(logging.ERROR)
    pages = (
        page.extract_text() for page in extra("pypdf").PdfReader(io.BytesIO(data)).pages
    )
    lines = [unicodedata.normalize("NFKC", page).strip().splitlines() for page in pages]
    if not (text := "\n".join(page_bodies(lines))):
        raise EvsumError("it has no text layer; run OCR on it first")
    known = background().keys() | stems(words(text))
    return BROKEN_WORD.sub(
        lambda m: m[1] + m[2] if stems(words(m[1] + m[2]))[0] in known else m[0], text
    )


def word(data: bytes) -> str:
    """The paragraphs and list items of a Word document, without its titles and captions."""
    check_size(
        sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()),
        "unpacked, it",
    )
    styled = [
        (part.style.name or "", part.text)
        for part in extra("docx").Document(io.BytesIO(data)).paragraphs
    ]
    headings = ("Title", "Subtitle", "Heading", "Caption")
    return "\n\n".join(
        "- " * ("List" in style) + text
        for style, text in styled
        if not style.startswith(headings)
    )


def article(text: str) -> Article:
    """A string as one article, whatever its format."""
    first, *others = articles(text) or [Article()]
    return first._replace(text="\n\n".join(part.text for part in (first, *others)))


def articles(
    data: bytes | str, suffix: str = "", language: str = "en"
) -> list[Article]:
    """The articles in a file or a string: one, unless it is SGML."""
    try:
        if isinstance(data, bytes) and (data.startswith(b"%PDF-") or suffix == ".pdf"):
            return [Article(pdf(data))]
        if isinstance(data, bytes) and suffix == ".docx":
            return [Article(word(data))]
        text = decode(data, language) if isinstance(data, bytes) else data
        start = text[:2000].lstrip("\ufeff \t\r\n")
        if SGML.match(start):
            return sgml.articles(text)
        if suffix in (".md", ".markdown") or MARKDOWN.match(start):
            return [Article(markdown(text))]
        if suffix in (".html", ".htm", ".xhtml") or HTML.match(start):
            return [Article(web_page(text))]
        return [plain(text)]
    except (EvsumError, MemoryError):
        raise
    except Exception as error:  # a damaged file can make a parser raise anything
        raise EvsumError(
            f"it is damaged or locked ({type(error).__name__}); save it again"
        ) from None
