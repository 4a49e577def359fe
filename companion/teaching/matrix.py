"""The concept matrix as a figure, with a selector's steps."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure

from evsum.concepts.matrix import ConceptMatrix
from evsum.display.drawing import columns, ems, wrapped
from evsum.display.figures import canvas, write
from evsum.display.markup import COLOURS
from evsum.selection.steps import Selection

# Lengths are in pixels.
TEXT, SMALL_TEXT, SIGN = 12, 10, 20  # font sizes
CELL = 36
MARGIN = 8
NOTES_WIDTH, NOTE_INDENT = 220, 10  # to the right of the cells
KEY_WIDTH, KEY_HEIGHT = 470, 34  # below them
HEADER_HEIGHT = 44  # above them, and COLUMN_RISE more for each letter of a name
COLUMN_RISE = 5.3
LEAST_LABEL_WIDTH = 40
NAME_COLUMNS, SENTENCE_COLUMNS = 44, 40  # longer labels are cut
UPRIGHT_COLUMNS = 4  # longer names are slanted
SLANT = {"rotation": 50, "ha": "left", "rotation_mode": "anchor"}
NEW, REPEATED, UNCHOSEN = "●", "○", "•"


def matrix_figure(selection: Selection, rows: int = 10, concepts: int = 12) -> Figure:
    """Filatova's Table 1, with a selector's steps.

    It has every chosen sentence, the heaviest others up to `rows` in all, and the
    `concepts` that weigh most in those.
    """
    matrix = selection.matrix
    down = rows_to_show(selection, rows)
    across = columns_to_show(matrix, down, concepts)
    names = [wrapped(str(matrix.concepts[c]), 1, NAME_COLUMNS)[0] for c in across]
    texts = [wrapped(matrix.sentences[r].text, 1, SENTENCE_COLUMNS)[0] for r in down]

    left = max(TEXT * max(map(ems, texts)), LEAST_LABEL_WIDTH) + 2 * MARGIN
    top = COLUMN_RISE * max(map(columns, names)) + HEADER_HEIGHT
    right = left + CELL * len(across)
    bottom = top + CELL * len(down)
    figure, axes = canvas(max(right + NOTES_WIDTH, KEY_WIDTH), bottom + KEY_HEIGHT)
    draw_header(axes, left, top, names, matrix.weights[across])
    for n, (row, text) in enumerate(zip(down, texts, strict=True)):
        y = top + CELL * (n + 0.5)
        write(axes, left - MARGIN, y, text, TEXT, ha="right")
        draw_row(axes, left, y, selection, row, across)
    write(axes, MARGIN / 2, bottom + CELL / 2, key(selection), TEXT, ha="left")
    return figure


def heaviest_first(weights: np.ndarray) -> list[int]:
    """The places of some weights, in order. The first wins a tie, rounding apart."""
    return np.argsort(-weights.round(12), kind="stable").tolist()


def rows_to_show(selection: Selection, count: int) -> list[int]:
    """Every chosen row, and the heaviest others until there are `count`."""
    matrix, chosen = selection.matrix, selection.rows
    rows = dict.fromkeys(chosen + heaviest_first(matrix.covers @ matrix.weights))
    return sorted(list(rows)[: max(count, len(chosen))])


def columns_to_show(matrix: ConceptMatrix, rows: list[int], count: int) -> list[int]:
    """Every concept or, if they are too many, those that weigh most in these rows."""
    if len(matrix.concepts) <= count:
        return list(range(len(matrix.concepts)))
    return heaviest_first(matrix.covers[rows].sum(axis=0) * matrix.weights)[:count]


def rounded(weight: float, digits: int = 3) -> str:
    """A weight to some significant digits. A large one is whole, with no exponent."""
    return f"{weight:.0f}" if weight >= 10 ** (digits - 1) else f"{weight:.{digits}g}"


def draw_header(
    axes: Any, left: float, top: float, names: list[str], weights: np.ndarray
) -> None:
    """Each concept's name, above its weight."""
    slant = SLANT if max(map(columns, names)) > UPRIGHT_COLUMNS else {}
    write(axes, left - MARGIN, top - TEXT, "weight", SMALL_TEXT, ha="right")
    for n, (name, weight) in enumerate(zip(names, weights, strict=True)):
        x = left + CELL * (n + 0.5)
        write(axes, x, top - 2.5 * TEXT, name, TEXT, **slant)
        write(
            axes, x, top - TEXT, rounded(weight, 2).removeprefix("0") or "0", SMALL_TEXT
        )


def draw_row(
    axes: Any, left: float, y: float, selection: Selection, row: int, across: list[int]
) -> None:
    """A sentence's band, a sign for each concept that it holds, and what it adds."""
    matrix = selection.matrix
    if row in selection.rows:
        number = selection.rows.index(row)
        step = selection.steps[number]
        ink, band = COLOURS["entity"]
        note = f"step {number + 1}: adds {rounded(step.gain)} of {rounded(step.score)}"
        signs = [
            NEW if matrix.concepts[c] in step.covered else REPEATED for c in across
        ]
    else:
        ink, band = "#555", "#f5f5f5"
        weight = rounded(matrix.value([row]))
        note = f"weighs {weight}"
        if selection.rows:
            note = f"would add {rounded(selection.gains()[row])} of {weight}"
        signs = [UNCHOSEN] * len(across)
    right = left + CELL * len(across)
    half = CELL / 2 - 1  # leaves a white line between the bands
    span = [0, right + NOTES_WIDTH]
    axes.fill_between(span, y - half, y + half, color=band, linewidth=0)
    write(axes, right + NOTE_INDENT, y, note, TEXT, ha="left")
    for n in np.flatnonzero(np.isin(across, matrix.held(row))):
        write(axes, left + CELL * (n + 0.5), y, signs[n], SIGN, color=ink)


def key(selection: Selection) -> str:
    """What the signs in a matrix mean."""
    if not selection.rows:
        return f"{UNCHOSEN} holds the concept"
    return (
        f"{NEW} newly covered    {REPEATED} covered already    "
        f"{UNCHOSEN} in a sentence not chosen"
    )
