"""Laying out a table so that it fits the pages of a plain LaTeX article.

A wide table is set in smaller type, and its columns wrap. If there are too many even
then, they go into several tabulars. A long table is continued in another tabular.
"""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from evsum.display.tex import GLYPH, Word, joined, words

Cell = list[Word]
Row = list[Cell]
Column = list[Cell]


class Size(NamedTuple):
    """A size of type, and the ems and lines that fit an article of 10 to 12 points."""

    command: str
    width: float
    lines: int


SIZES = [
    Size(r"\small", 35.5, 38),
    Size(r"\footnotesize", 38.8, 44),
    Size(r"\scriptsize", 42.2, 54),
]
GAP = 0.8  # ems between two columns
ROW_GAP = 0.3  # ems below each row, where rows have several lines
SPACE = 0.34
ROUNDING = 0.01
PROSE_WIDTH = 6.0  # running text is never set narrower

# booktabs draws the rules if the document loads it.
SETTINGS = rf"""\setlength{{\tabcolsep}}{{{GAP / 2}em}}
\providecommand{{\toprule}}{{\hline}}
\providecommand{{\midrule}}{{\hline}}
\providecommand{{\bottomrule}}{{\hline}}"""


def width(cell: Cell) -> float:
    """The width of a cell on one line."""
    return sum(word.width for word in cell) + SPACE * len(cell[1:])


def lines(cell: Cell, room: float) -> list[Cell]:
    """A cell, wrapped to a width."""
    wrapped: list[Cell] = [[]]
    for word in cell:
        if wrapped[-1] and width([*wrapped[-1], word]) > room:
            wrapped.append([])
        wrapped[-1].append(word)
    return wrapped


def widest(column: Column) -> float:
    """The width at which no cell wraps."""
    return max(map(width, column))


def narrowest(column: Column) -> float:
    """The width that the longest word needs, and that prose can be read at."""
    longest = max((word.width for cell in column for word in cell), default=0)
    is_prose = widest(column) > 2 * PROSE_WIDTH
    return max(longest, PROSE_WIDTH) if is_prose else longest


def room_for(columns: list[Column], size: Size) -> float:
    """The width of the page, less the gaps between these columns."""
    return size.width - GAP * (len(columns) - 1)


def panels(columns: list[Column], size: Size) -> list[list[int]]:
    """The numbers of the columns that go side by side. Each group repeats the first."""
    groups = [[0]]
    for number in range(1, len(columns)):
        wider = [columns[n] for n in [*groups[-1], number]]
        if sum(map(narrowest, wider)) > room_for(wider, size):
            groups.append([0])
        groups[-1].append(number)
    return groups


def best_size(columns: list[Column]) -> Size:
    """The largest type in which no cell wraps, or else that needs the fewest panels."""
    for size in SIZES[:-1]:
        if sum(map(widest, columns)) <= room_for(columns, size):
            return size
    return min(SIZES[1:], key=lambda size: len(panels(columns, size)))


def share_out(columns: list[Column], size: Size) -> list[float]:
    """Each column's width: what it needs, and a share of the rest of the page.

    The columns that want least are served first, so that short cells stay on one line.
    """
    widths = [narrowest(column) for column in columns]
    wanted = [widest(column) - narrowest(column) for column in columns]
    spare = room_for(columns, size) - sum(widths)
    waiting = sorted(range(len(columns)), key=wanted.__getitem__)
    for served, number in enumerate(waiting):
        share = min(wanted[number], spare / (len(waiting) - served))
        widths[number] += share
        spare -= share
    return widths


def height(row: Row, widths: list[float]) -> float:
    """The number of lines in a row, and the gap below it."""
    return max(map(len, map(lines, row, widths))) + ROW_GAP


def short_rows(row: Row, widths: list[float], most: int) -> list[Row]:
    """A row, as several if it has more than `most` lines."""

    def parts(cell: Cell, room: float) -> Iterator[Cell]:
        wrapped = lines(cell, room)
        for start in range(0, len(wrapped), most):
            yield [word for line in wrapped[start : start + most] for word in line]

    return [list(part) for part in zip_longest(*map(parts, row, widths), fillvalue=[])]


def pages(
    header: Row, body: list[Row], widths: list[float], size: Size
) -> Iterator[list[Row]]:
    """The rows, in groups that each fit on a page below the header."""
    page: list[Row] = []
    room = left = size.lines - height(header, widths)
    rows = (row for tall in body for row in short_rows(tall, widths, size.lines // 2))
    for row in rows:
        if page and height(row, widths) > left:
            yield page
            page = []
            left = room
        page.append(row)
        left -= height(row, widths)
    yield page


def tabular(header: Row, body: list[Row], formats: list[str]) -> str:
    """One tabular, with a format such as `l` or `p{8em}` for each column."""
    wraps = any(format.startswith("p") for format in formats)
    # After \raggedright, \\ would end a cell's line and not the row.
    end = rf" \tabularnewline[{ROW_GAP}em]" if wraps else r" \\"

    def line(row: Row) -> str:
        cells = (
            r"\raggedright " * format.startswith("p") + joined(cell)
            for cell, format in zip(row, formats, strict=True)
        )
        return " & ".join(cells) + end

    start = rf"\noindent\begin{{tabular}}{{@{{}}{''.join(formats)}@{{}}}}"
    top = [start, r"\toprule", line(header), r"\midrule"]
    return "\n".join([*top, *map(line, body), r"\bottomrule", r"\end{tabular}"])


def tabulars(columns: list[Column], alignments: str, size: Size) -> Iterator[str]:
    """A table in parts that each fit a page."""
    for panel in panels(columns, size):
        shown = [columns[n] for n in panel]
        widths = [room + ROUNDING for room in share_out(shown, size)]
        formats = [
            alignments[n] if room >= widest(columns[n]) else f"p{{{room:.2f}em}}"
            for n, room in zip(panel, widths, strict=True)
        ]
        header, *body = map(list, zip(*shown, strict=True))
        for page in pages(header, body, widths, size):
            yield tabular(header, page, formats)


def table(rows: list[Row], alignments: str) -> str:
    """The LaTeX for a header and its rows, with `l` or `r` for each column."""
    columns = [list(column) for column in zip(*rows, strict=True)]
    size = best_size(columns)
    body = "\n\\par\\medskip\n".join(tabulars(columns, alignments, size))
    glyph = [GLYPH] if r"\glyph" in body else []
    parts = [r"\begingroup" + size.command, SETTINGS, *glyph, body, r"\par\endgroup"]
    return "\n".join(parts) + "\n"


def captioned(body: str, caption: str) -> str:
    """A table as a float. One in several parts may not fit a page, so it stays put."""
    text = joined(words(caption))
    glyph = [GLYPH] if r"\glyph" in text else []
    if body.count(r"\begin{tabular}") > 1:
        parts = [body, rf"\medskip\noindent {text}\par"]
    else:
        parts = [r"\begin{table}", r"\centering", body.rstrip()]
        parts += [rf"\caption{{{text}}}", r"\end{table}"]
    return "\n".join([*glyph, *parts, ""])


def comments(notes: list[str]) -> str:
    """Lines that only the reader of the source sees."""
    printable = ("".join(c if c.isprintable() else " " for c in note) for note in notes)
    return "".join(f"% {note}\n" for note in printable)
