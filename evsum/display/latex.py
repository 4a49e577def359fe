"""Laying out a table so that it fits the pages of a plain LaTeX article.

A wide table is set in smaller type, and its widest columns wrap. One that is still too
wide, or is too long, is halved until its parts fit.
"""

import numpy as np

from evsum.display.markup import without_controls
from evsum.display.tex import GLYPH, Word, joined, words

Row = list[list[Word]]

# For each size of type, the ems across a page in an article of 10 to 12 points.
SIZES = {r"\small": 35.5, r"\footnotesize": 38.8, r"\scriptsize": 42.2}
LINES = {r"\small": 36, r"\footnotesize": 40, r"\scriptsize": 50}  # down a page
GAP = 0.8  # ems between two columns
PROSE_WIDTH = 6.0  # running text is never set narrower
RAGGED = 0.8  # the share of a wrapped line that is filled, at least

# booktabs draws the rules if the document loads it.
RULES = r"""\providecommand{\toprule}{\hline}
\providecommand{\midrule}{\hline}
\providecommand{\bottomrule}{\hline}"""


def tabular(rows: list[Row], formats: list[str], size: str) -> str:
    """One tabular, with a format such as `l` or `p{8em}` for each column."""
    starts = [r"\raggedright " * format.startswith("p") for format in formats]
    # After \raggedright, \\ would end a cell's line and not the row.
    end = r" \tabularnewline[0.3em]" if any(starts) else r" \\"
    header, *body = (
        " & ".join(map(str.__add__, starts, map(joined, row))) + end for row in rows
    )
    start = rf"\noindent\begin{{tabular}}{{@{{}}{''.join(formats)}@{{}}}}"
    settings = rf"{size}\setlength{{\tabcolsep}}{{{GAP / 2}em}}"
    lines = [settings, start, r"\toprule", header, r"\midrule", *body]
    return "\n".join([*lines, r"\bottomrule", r"\end{tabular}"])


def tabulars(rows: list[Row], alignments: str) -> list[str]:
    """A table in parts that each fit a page, and repeat its header and first column."""
    cells = np.array([[sum(w.width for w in cell) for cell in row] for row in rows])
    widest = cells.max(axis=0)
    longest_words = [
        max((word.width for cell in column for word in cell), default=0)
        for column in zip(*rows, strict=True)
    ]
    narrowest = np.maximum(longest_words, PROSE_WIDTH * (widest > 2 * PROSE_WIDTH))
    gaps = GAP * (len(alignments) - 1)
    unwrapped = [size for size in SIZES if widest.sum() + gaps <= SIZES[size]]
    wrapped = [size for size in SIZES if narrowest.sum() + gaps <= SIZES[size]]
    if not wrapped and len(alignments) > 2:
        half = 1 + len(alignments) // 2
        left = tabulars([row[:half] for row in rows], alignments[:half])
        rest = [row[:1] + row[half:] for row in rows]
        return left + tabulars(rest, alignments[0] + alignments[half:])

    size = (unwrapped or wrapped[1:] or [r"\scriptsize"])[0]
    caps = np.arange(0, SIZES[size], 0.1)  # the highest that fits is for every column
    choices = caps[:, None].clip(narrowest, widest)
    widths = choices[(choices.sum(axis=1) + gaps <= SIZES[size])[1:].sum()]
    lines = np.where(cells > widths, np.ceil(cells / RAGGED / widths.clip(1)), 1)
    if lines.max(axis=1).sum() > LINES[size] and len(rows) > 2:
        half = 1 + len(rows) // 2
        top = tabulars(rows[:half], alignments)
        return top + tabulars(rows[:1] + rows[half:], alignments)
    formats = [
        alignment if width >= wanted else f"p{{{width:.2f}em}}"
        for alignment, width, wanted in zip(alignments, widths, widest, strict=True)
    ]
    return [tabular(rows, formats, size)]


def table(rows: list[Row], alignments: str, notes: list[str], caption: str = "") -> str:
    """A header and its rows, with `l` or `r` for each column, under notes as comments.

    With a caption it is a float, unless it has several parts, which must stay put.
    """
    parts = tabulars(rows, alignments)
    body = "\n\\par\\medskip\n".join(parts)
    lines = [r"\begingroup", RULES, body, r"\par\endgroup"]
    text = joined(words(caption))
    if text and len(parts) == 1:
        lines = [
            r"\begin{table}\centering",
            *lines,
            rf"\caption{{{text}}}\end{{table}}",
        ]
    elif text:
        lines.append(rf"\medskip\noindent {text}\par")
    comments = ["% " + without_controls(" ".join(note.split())) for note in notes]
    glyph = [GLYPH] if r"\glyph" in body + text else []
    return "\n".join([*comments, *glyph, *lines, ""])
