"""The text layer of a PDF, without what belongs to its pages and not to its article."""

import io
import logging
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, takewhile
from statistics import mode
from typing import Any, NamedTuple

import pypdf

from newstext.article import Article, one_line
from newstext.cues import finished
from newstext.errors import ReadError
from newstext.formats import inline
from newstext.prose import credits, hyphens
from newstext.prose.body import is_narrative
from newstext.rules import rule

EDGE = 2  # lines at the top and at the bottom of a page
SMALLER = 0.9  # of a type size
LARGER = 1.15
LONGEST_MARK = 6  # characters that are raised or lowered

LIGATURE = rule("[\ufb00-\ufb06]", "\ufb01rst")
NUMBER = rule(r"\b\d{1,3}\b", "Harbour News, page 12")
PAGE_OF = rule(r"(?i)page \d+(?:(?: ?/ ?| of )\d+)?$", "Page 1 of 2")
BROWSER_HEAD = rule(r"[\d/.]{6,10}, \d\d?:\d\d\b", "1/5/26, 4:50 PM Bridge news")
BROWSER_FOOT = rule(r"[a-z]+:/\S+ \d+/\d+$", "https://example.org/bridge 1/2")
NOTE_NUMBER = rule(r"^\d{1,3}(?=[A-Z][a-z])", "1So the police said.")
DROP_CAP = rule(r"(?m)^([B-HJ-Z])\n+(?=[a-z])", "T\nhe ferry sank.")


class Line(NamedTuple):
    """A line of a page, and the size of its type."""

    text: str
    size: float


def lines_of(page: Any) -> list[Line]:
    """A page's lines. Small type above or below a line is raised or lowered text."""
    lines = [Line("", 0)]
    baseline = 0.0

    def add(text: str, cm: list[float], tm: list[float], _: Any, size: float) -> None:
        nonlocal baseline
        size = round(abs(size * tm[3] * cm[3]), 1)
        height = tm[5] * cm[3] + cm[5]
        text = LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        for n, part in enumerate(text.split("\n")):
            if n:
                lines.append(Line("", 0))
            line = lines[-1]
            is_mark = len(line.text) > 1 and len(part.strip()) <= LONGEST_MARK
            if is_mark and size < SMALLER * line.size and round(height - baseline):
                shift = inline.raised if height > baseline else inline.lowered
                part = shift(part, line.text)
            elif part.strip():
                baseline = height
            is_most = len(part.strip()) > len(line.text.strip())
            lines[-1] = Line(line.text + part, size if is_most else line.size)

    page.extract_text(visitor_text=add)
    return [Line(text.strip(), size) for text, size in lines if text.strip()]


def patterns(text: str, page: int) -> set[str]:
    """What a line has in common with the same running head on another page."""
    counted_from_page = {
        f"{text[: number.start()]}<{int(number[0]) - page}>{text[number.end() :]}"
        for number in NUMBER.finditer(text)
    }
    return counted_from_page | (set() if text.islower() else {text})


def is_page_mark(text: str, page: int, pages: int) -> bool:
    """Whether a line at a page's edge is its number, or a browser's stamp."""
    numbers = (f"{page}", f"{page}/{pages}", f"{page} / {pages}", f"{page} of {pages}")
    forms = (PAGE_OF, BROWSER_HEAD, BROWSER_FOOT)
    return text.strip("-–— ") in numbers or any(form.match(text) for form in forms)


def without_furniture(pages: list[list[Line]]) -> Iterator[list[Line]]:
    """Each page, less the page numbers and running heads at its edges."""
    seen: Counter[str] = Counter()
    for number, page in enumerate(pages, 1):
        edges = page[:EDGE] + page[-EDGE:]
        seen.update({key for line in edges for key in patterns(line.text, number)})
    running = {key for key, count in seen.items() if count > max(1, len(pages) / 3)}
    for number, page in enumerate(pages, 1):
        yield [
            line
            for n, line in enumerate(page)
            if EDGE <= n < len(page) - EDGE
            or not (
                is_page_mark(line.text, number, len(pages))
                or patterns(line.text, number) & running
            )
        ]


def usual_size(pages: list[list[Line]]) -> float:
    """The size that most of the characters are set in."""
    return mode(line.size for page in pages for line in page for _ in line.text)


def small_print_apart(
    pages: list[list[Line]], usual: float
) -> tuple[list[Line], list[Line]]:
    """The text's lines, and the small print that interrupts it at a page's foot."""
    text: list[Line] = []
    notes: list[Line] = []
    for page in pages:
        end = len(page)
        while end and page[end - 1].size < SMALLER * usual:
            end -= 1
        text += page[:end]
        notes += page[end:]
    return text, notes


def sections(lines: list[Line], usual: float) -> Iterator[Line]:
    """Runs of lines in the usual type, or in one larger size, each as one text."""

    def size_of(line: Line) -> float:
        is_large = line.size > LARGER * usual and len(line.text) > 1  # no drop cap
        return line.size if is_large else usual

    for size, run in groupby(lines, size_of):
        yield Line("\n".join(line.text for line in run), size)


def without_headings(parts: list[Line], usual: float) -> Article:
    """The text less its headings, of which the largest at the top is the title."""
    top = takewhile(lambda part: not finished(part.text), parts)
    title = max(top, key=lambda part: part.size, default=Line("", usual))
    kept = []
    for part in parts:
        if (
            part.size == usual
            or finished(part.text)
            or (part is not title and is_narrative(part.text))
        ):
            kept.append(part.text)
        else:
            kept += filter(credits.credit, part.text.splitlines())
    headline = one_line(title.text) if title.size > usual else None
    return Article("\n\n".join(kept), headline)


def article(data: bytes, language: str) -> Article:
    """A PDF's text. Large type at its start is its title."""
    logging.getLogger("pypdf").setLevel(logging.ERROR)
    printed = [lines_of(page) for page in pypdf.PdfReader(io.BytesIO(data)).pages]
    pages = list(without_furniture(printed))
    if not any(pages):
        raise ReadError("it has no text layer; run OCR on it first")
    usual = usual_size(pages)
    lines, notes = small_print_apart(pages, usual)
    found = without_headings(list(sections(lines, usual)), usual)
    small_print = "\n".join(NOTE_NUMBER.sub("\n", note.text) for note in notes)
    text = DROP_CAP.sub(r"\1", f"{found.text}\n\n{small_print}")
    text = hyphens.softened(text, language, is_typeset=True)
    return Article(text, found.title)
