"""The graph and the concept matrix as figures, which notebooks keep as plain PNG."""

import base64
import io
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from matplotlib import font_manager, patheffects
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch

from evsum.concepts.matrix import ConceptMatrix
from evsum.display.drawing import LINK_COLOUR, Drawing, columns, ems, wrapped
from evsum.markup import COLOURS, INK
from evsum.selection.steps import Selection

FONT = next(Path(sys.prefix).glob("fonts/NotoSansCJKsc*"), None)  # from environment.yml
DPI = 96  # so that a figure's pixel is a browser's
POINTS = 72 / DPI  # in a pixel
TEXT, SMALL_TEXT, SIGN = 12, 10, 20  # font sizes, in pixels
STROKE = 1 / 28  # the outline that thickens Chinese characters, as a share of the size
SPREAD = 1.3  # boxes move apart by this factor, to make room for the links' weights
OFF_CENTRE = [0.55, 0.45]  # where a weight stands on its link: crossings are central

# The picture of a matrix, in pixels.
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


def embedded_font(words: str) -> str:
    """A style that carries some words' Chinese characters, for a browser without any.

    A page must name `evsum-cjk` first among its fonts, or Chromium loads it too late.
    """
    if not FONT:
        return ""
    font = TTFont(FONT, lazy=True, recalcTimestamp=False)
    cutter = Subsetter(Options(layout_features=[]))
    cutter.populate(text="".join(letter for letter in words if columns(letter) == 2))
    cutter.subset(font)
    file = io.BytesIO()
    font.save(file)
    source = f"url(data:font/ttf;base64,{base64.b64encode(file.getvalue()).decode()})"
    face = f"font-family: evsum-cjk; font-weight: 100 900; src: {source}"
    return f"<style>@font-face {{ {face} }}</style>"


@cache
def chinese_fonts() -> list[str]:
    """The environment's font for Chinese, and any that the system has."""
    if FONT:
        entry = font_manager.FontEntry(
            str(FONT), name="CJK", weight=400, size="scalable"
        )
        font_manager.fontManager.ttflist.append(entry)
    return [
        name
        for name in ("CJK", "PingFang SC", "Microsoft YaHei")
        if name in font_manager.get_font_names()
    ]


def write(axes: Any, x: float, y: float, words: str, size: float, **style: Any) -> None:
    """Text at a place, with its size in pixels. It is never read as a formula."""
    style = {
        "ha": "center",
        "va": "center_baseline",
        "color": INK,
        "family": ["DejaVu Sans"],
    } | style
    has_chinese = columns(words) > len(words)
    if has_chinese:  # matplotlib knows only the thinnest weight of a variable font
        stroke = patheffects.withStroke(
            linewidth=size * STROKE, foreground=style["color"]
        )
        style |= {
            "family": [*chinese_fonts(), "DejaVu Sans"],
            "weight": "normal",
            "path_effects": [stroke],
        }
    axes.text(x, y, words, size=size * POINTS, parse_math=False, **style)


def canvas(width: float, height: float) -> tuple[Figure, Any]:
    """A blank figure, measured in pixels from its top left corner."""
    figure = Figure((width / DPI, height / DPI), dpi=DPI, facecolor="white")
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
    axes.axis("off")
    return figure, axes


def graph_figure(picture: Drawing, weighed: bool = False) -> Figure:
    """A drawing of a graph and, if `weighed`, the weight of each link."""
    if weighed:
        corner = picture.centres.min(axis=0)
        picture = replace(picture, centres=corner + (picture.centres - corner) * SPREAD)
    figure, axes = canvas(*picture.extent)
    for a, b in np.argwhere(np.triu(picture.shown)):
        draw_link(axes, picture, a, b, weighed)
    for n in range(len(picture.nodes)):
        draw_box(axes, picture, n)
    return figure


def draw_link(axes: Any, picture: Drawing, a: int, b: int, weighed: bool) -> None:
    """One link, behind the boxes."""
    ends = picture.centres[[a, b]]
    thickness = POINTS * picture.thickness(a, b)
    axes.plot(*ends.T, color=LINK_COLOUR, linewidth=thickness, zorder=0)
    if weighed:
        x, y = OFF_CENTRE @ ends
        ground = {"facecolor": "white", "edgecolor": "none", "pad": 1}
        write(axes, x, y, f"{picture.weights[a, b]:.3g}", TEXT, bbox=ground)


def draw_box(axes: Any, picture: Drawing, n: int) -> None:
    """One node."""
    outline, tint = COLOURS[picture.nodes[n].kind]
    x, y = picture.centres[n]
    width, height = picture.sizes[n]
    corner = x - width / 2, y - height / 2
    shape = f"round,pad=0,rounding_size={picture.radius(n)}"
    axes.add_patch(
        FancyBboxPatch(corner, width, height, shape, facecolor=tint, edgecolor=outline)
    )
    for row, line in enumerate(picture.lines[n]):
        weight = "bold" if picture.is_heading(n, row) else "normal"
        write(axes, x, y + picture.drop(n, row), line, picture.fonts[n], weight=weight)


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
