"""A drawing of a graph as a matplotlib figure."""

import sys
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import font_manager, patheffects
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch

from evsum.display.drawing import LINK_COLOUR, Drawing, columns
from evsum.display.markup import COLOURS, INK

FONT = next(Path(sys.prefix).glob("fonts/NotoSansCJKsc*"), None)  # from environment.yml
DPI = 96  # so that a figure's pixel is a browser's
POINTS = 72 / DPI  # in a pixel
STROKE = 1 / 28  # the outline that thickens Chinese characters, as a share of the size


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


def graph_figure(picture: Drawing) -> Figure:
    """A drawing of a graph: its links, and then its boxes."""
    figure, axes = canvas(*picture.extent)
    for a, b in np.argwhere(np.triu(picture.shown)):
        ends = picture.centres[[a, b]]
        thickness = POINTS * picture.thickness(a, b)
        axes.plot(*ends.T, color=LINK_COLOUR, linewidth=thickness, zorder=0)
    for n in range(len(picture.nodes)):
        draw_box(axes, picture, n)
    return figure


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
