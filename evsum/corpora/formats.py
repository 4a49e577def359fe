"""From a file's bytes to its text, by one library call for each format."""

import io
import logging
import re
import sys
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from types import ModuleType
from typing import Any

from evsum.corpora import sgml
from evsum.errors import EvsumError
from evsum.language import background, stems, words

MOST_BYTES = 50_000_000
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "gb18030"]
STDIN = Path("-")
NO_DIGITS = str.maketrans("", "", "0123456789")
PAGE_MARK = re.compile(
    r"(?:Page |[a-z]+:\S+ )?\d+(?:(?:/| of )\d+)?|[\d/.]{6,10},? \d\d?:\d\d.*"
)  # or a browser's stamp
BROKEN_WORD = re.compile(r"\b([^\W\d_]++)-\n([a-z]+)")


class NotText(EvsumError):
    """A file that is no article at all, such as a picture. Among other files, it is passed over."""


def check_size(size: int, name: object) -> None:
    """Refuse what is past the limit."""
    if size > MOST_BYTES:
        raise EvsumError(f"{name} is over the limit of {MOST_BYTES // 10**6} MB a cluster; split it into parts")


@contextmanager
def opened(path: Path) -> Iterator[io.BufferedReader]:
    """A file, or standard input for `-`. Whatever goes wrong while it is open names it."""
    if path == STDIN and (not sys.stdin or sys.stdin.closed):
        raise EvsumError("standard input can be read only once; give a file")
    try:
        raw: Any = sys.stdin.buffer if path == STDIN else io.FileIO(path)
        with io.BufferedReader(raw, 1 << 16) as file:
            yield file
    except OSError as error:
        raise EvsumError(f"cannot read {path}: {error.strerror}") from None
    except (NotText, UnicodeError):
        raise EvsumError(f"cannot read {path}: it is not text") from None


def read_bytes(path: Path) -> bytes:
    """The bytes of a file, unless there are too many."""
    data = bytearray()
    with opened(path) as file:
        check_size(0 if path == STDIN else path.stat().st_size, path)
        while chunk := file.read1():  # a pipe has no size to ask for
            data += chunk
            check_size(len(data), "standard input" if path == STDIN else path)
    return bytes(data)


def printable(text: str) -> str:
    """A text without the stray surrogates that file names and JSON may hold."""
    return text.encode(errors="replace").decode()


def encoding(data: bytes) -> str:
    """The encoding that a text was saved in."""
    if data.isascii() and b"\0" not in data:
        return "utf-8"
    import chardet

    if name := chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS)["encoding"]:
        return name
    raise NotText("it is not text")


def decode(data: bytes) -> str:
    """Bytes as text."""
    return data.decode(encoding(data), errors="replace")


def read_text(path: Path) -> str:
    """The text of a plain file, whatever its encoding."""
    try:
        return decode(read_bytes(path))
    except NotText:
        raise NotText(f"{path} is not text") from None


def extra(module: str) -> ModuleType:
    """A library of the `files` extra."""
    try:
        return import_module(module)
    except ImportError:
        raise EvsumError(f'it needs {module}; in a checkout of evsum, run: pip install ".[files]"') from None


def web_page(text: str) -> str:
    """The article on a page, without menus and comments."""
    pruned = ["//h1", "//nav", "//footer"]
    found = extra("trafilatura").extract(text, include_comments=False, include_tables=False, prune_xpath=pruned)
    return (found or "").replace("\n", "\n\n")


def markdown(text: str) -> str:
    """The paragraphs and list items of Markdown, without its marks, headings, tables and code."""
    from markdown_it import MarkdownIt

    text = re.sub(r"(?s)\A---\r?\n\w+:.*?\n---", "", text)  # front matter
    tokens, found = MarkdownIt().enable(["table", "strikethrough"]).parse(text), []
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
    edges = Counter(key for page in pages for key in {line.translate(NO_DIGITS) for line in page[:2] + page[-2:]})
    for page in pages:
        for n, line in enumerate(page):
            is_running = edges[line.translate(NO_DIGITS)] > max(1, len(pages) / 2) or PAGE_MARK.fullmatch(line.strip())
            if 2 <= n < len(page) - 2 or not is_running:
                yield line


def pdf(data: bytes) -> str:
    """The text layer of a PDF, without ligatures and the margin's hyphens."""
    logging.getLogger("pypdf").setLevel(logging.ERROR)
    pages = [page.extract_text().strip().splitlines() for page in extra("pypdf").PdfReader(io.BytesIO(data)).pages]
    if not (text := unicodedata.normalize("NFKC", "\n".join(page_bodies(pages)))):
        raise EvsumError("it has no text layer; run OCR on it first")
    known = background().keys() | stems(words(text))
    return BROKEN_WORD.sub(lambda m: m[1] + m[2] if stems(words(m[1] + m[2]))[0] in known else m[0], text)


def word(data: bytes) -> str:
    """The paragraphs and list items of a Word document, without its titles and captions."""
    check_size(sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()), "unpacked, it")
    styled = [(part.style.name or "", part.text) for part in extra("docx").Document(io.BytesIO(data)).paragraphs]
    headings = ("Title", "Subtitle", "Heading", "Caption")
    return "\n\n".join("- " * ("List" in style) + text for style, text in styled if not style.startswith(headings))


def articles(data: bytes | str, suffix: str = "") -> list[str]:
    """The articles in a file or a string: one, unless it is SGML."""
    try:
        if isinstance(data, bytes) and (data.startswith(b"%PDF-") or suffix == ".pdf"):
            return [pdf(data)]
        if isinstance(data, bytes) and suffix == ".docx":
            return [word(data)]
        text = decode(data) if isinstance(data, bytes) else data
        start = text[:2000].lstrip("\ufeff \t\r\n").lower()
        if re.match(r"<doc[ >]", start):
            return sgml.articles(text)
        if suffix in (".html", ".htm", ".xhtml") or re.match(r"(?s)(?=<).*<(?:!doctype html|html)", start):
            return [web_page(text)]
        return [markdown(text) if suffix in (".md", ".markdown") else text]
    except (EvsumError, MemoryError):
        raise
    except Exception as error:  # a damaged file can make a parser raise anything
        raise EvsumError(f"it is damaged or locked ({type(error).__name__}); save it again") from None
