"""What all pages and drawings share: safe text, colours, a table and a page."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from html import escape
from itertools import chain, islice
from operator import itemgetter

# For each kind of node, an outline and a tint to write on. They are Okabe and Ito's
# blue, orange and green, which colour-blind readers tell apart.
COLOURS = {
    "entity": ("#0072b2", "#dcecf7"),
    "term": ("#b86e00", "#fdebc8"),
    "event": ("#007a59", "#d9f1ea"),
    "sentence": ("#555555", "#f0f0f0"),
}
INK = "#1a1a1a"
CELL = "text-align:left;vertical-align:top;padding:.3em .9em .3em 0;line-height:1.6"
# Control characters, overrides of writing direction, and what is no character at all.
UNWRITABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
DATE = re.compile(r"\d{4}-\d\d(?:-\d\d)?(?=[^<>]*<)")  # in text, and not in a tag
# What Markdown may act on. The group is an interval, which it shows as it is.
MARKDOWN_MARK = re.compile(
    r"(\[[-+.\d]+, [-+.\d]+](?![(:]))|[\\`*_\[\]<>|~$]|&(?=#?\w+;)|^#|#$"
)
LIST_MARK = re.compile(r"^(\d*)([-+.)])(?=\s|$)")  # the "-" of "- x", the "." of "1. x"
HEAD = """<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="generator" content="evsum">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; \
style-src 'unsafe-inline'; script-src 'unsafe-inline'; font-src data:">
<title>{title}</title>
<style>body {{ font: 16px/1.5 evsum-cjk, system-ui, sans-serif; color: #1a1a1a; \
background: #fff; max-width: 54em; margin: 1.5em auto; padding: 0 1em; \
overflow-wrap: break-word }} h1 {{ font-size: 1.4em }} \
h2 {{ font-size: 1.15em }}</style></head><body><h1>{title}</h1>"""


def without_controls(value: object) -> str:
    """Text without the characters that would break XML or give orders to a terminal."""
    return UNWRITABLE.sub("\ufffd", str(value))


def xml(value: object) -> str:
    """Anything, as text in SVG or in an attribute."""
    return escape(without_controls(value))


def text(value: object) -> str:
    """Anything, as text in HTML.

    A dollar or a backslash gets a tag of its own, or Jupyter would see a formula.
    """
    return re.sub(r"[$\\]", r"<span>\g<0></span>", xml(value))


def markdown_text(value: object) -> str:
    """Anything, as one line of text in Markdown."""
    line = without_controls(" ".join(str(value).split()))
    line = MARKDOWN_MARK.sub(lambda found: found[1] or "\\" + found[0], line)
    return LIST_MARK.sub(r"\1\\\2", line)


def spliced(
    source: str,
    marks: Iterable[tuple[int, int, str]],
    plain: Callable[[str], str] = text,
) -> str:
    """A text in which each mark takes the place of its span, from start to end."""
    shown, done = "", 0
    for start, end, mark in sorted(marks, key=itemgetter(0)):
        if start >= done:
            shown += plain(source[done:start]) + mark
            done = end
    return shown + plain(source[done:])


def chip(html: str, kind: str) -> str:
    """A few words on the tint of their kind, readable on a light or a dark page."""
    _, tint = COLOURS[kind]
    style = f"background:{tint};color:{INK};padding:1px 4px;border-radius:4px"
    return f'<span style="{style}">{html}</span>'


def small(html: str) -> str:
    """An aside."""
    return f'<small style="opacity:.75">{html}</small>'


def key(examples: Iterable[str]) -> str:
    """What some marks mean."""
    return f"<p>{small('Key: ' + ' '.join(examples))}</p>"


def grid(rows: Iterable[Iterable[str]]) -> str:
    """A table of a header and its rows, whose cells are already HTML."""
    header, *body = rows
    lines = [(f'<th style="{CELL}">{name}</th>' for name in header)]
    lines += [(f'<td style="{CELL}">{cell}</td>' for cell in row) for row in body]
    head, *rest = (f"<tr>{''.join(line)}</tr>\n" for line in lines)
    return f"<table><thead>{head}</thead><tbody>{''.join(rest)}</tbody></table>"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A table of plain text."""
    return grid(map(text, row) for row in [header, *rows])


def page(title: str, parts: Iterable[str]) -> Iterator[str]:
    """A page that loads nothing, part by part.

    The first part is made at once, so that if it fails no half page is written.
    """
    parts = iter(parts)
    first = list(islice(parts, 1))
    return chain([HEAD.format(title=xml(title))], first, parts, ["</body></html>"])


def unbroken(html: str) -> str:
    """HTML whose dates stay on one line."""
    return DATE.sub(r'<span style="white-space:nowrap">\g<0></span>', html)
