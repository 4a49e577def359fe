"""The graph and the concept matrix as matplotlib figures, which committed notebooks keep as plain PNG."""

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

from evsum.display.drawing import Drawing, columns, ems, wrapped
from evsum.markup import COLOURS, INK
from evsum.selection.steps import Selection

FONT = next(Path(sys.prefix).glob("fonts/NotoSansCJKsc*"), None)  # from environment.yml


def embedded_font(words: str) -> str:
    """A style that carries the Chinese characters of some words, for a browser that has no such font.

    A page must name `evsum-cjk` first among its fonts: as a fallback, Chromium loads it too late.
    """
    if not FONT:
        return ""
    font, cutter = (
        TTFont(FONT, lazy=True, recalcTimestamp=False),
        Subsetter(Options(layout_features=[])),
    )
    cutter.populate(text="".join(letter for letter in words if columns(letter) == 2))
    cutter.subset(font)
    font.save(file := io.BytesIO())
    source = f"url(data:font/ttf;base64,{base64.b64encode(file.getvalue()).decode()})"
    return f"<style>@font-face {{ font-family: evsum-cjk; font-weight: 100 900; src: {source} }}</style>"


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
    if columns(words) > len(
        words
    ):  # matplotlib knows only the thinnest weight of a variable font, so thicken it
        stroke = patheffects.withStroke(linewidth=size / 28, foreground=style["color"])
        style |= {
            "family": [*chinese_fonts(), "DejaVu Sans"],
            "weight": "normal",
            "path_effects": [stroke],
        }
    axes.text(x, y, words, size=size * 0.75, parse_math=False, **style)


def canvas(width: float, height: float) -> tuple[Figure, Any]:
    """A blank figure, measured in pixels from its top left corner."""
    figure = Figure((width / 96, height / 96), dpi=96, facecolor="white")
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
    axes.axis("off")
    return figure, axes


def graph_figure(picture: Drawing, weighed: bool = False) -> Figure:
    """A drawing of a graph and, if `weighed`, the weight of each link."""
    if weighed:  # make room for the figures
        picture = replace(
            picture, centres=picture.centres * 1.3 - 0.3 * picture.centres.min(axis=0)
        )
    figure, axes = canvas(*picture.extent)
    for a, b in np.argwhere(np.triu(picture.shown)):
        ends = picture.centres[[a, b]]
        axes.plot(
            *ends.T, color="#9aa3ab", linewidth=0.75 * picture.thickness(a, b), zorder=0
        )
        if weighed:
            (x, y), ground = (
                [0.55, 0.45] @ ends,
                {"facecolor": "white", "edgecolor": "none", "pad": 1},
            )
            write(axes, x, y, f"{picture.weights[a, b]:.3g}", 12, bbox=ground)
    for n, (node, lines, font) in enumerate(
        zip(picture.nodes, picture.lines, picture.fonts, strict=True)
    ):
        (x, y), size, (outline, tint) = (
            picture.centres[n],
            picture.sizes[n],
            COLOURS[node.kind],
        )
        shape = f"round,pad=0,rounding_size={picture.radius(n)}"
        axes.add_patch(
            FancyBboxPatch(
                (x, y) - size / 2,
                size[0],
                size[1],
                shape,
                facecolor=tint,
                edgecolor=outline,
            )
        )
        for row, line in enumerate(lines):
            weight = (
                "bold" if not row and node.kind in ("event", "sentence") else "normal"
            )
            write(axes, x, y + picture.drop(n, row), line, font, weight=weight)
    return figure


def matrix_figure(selection: Selection, rows: int = 10, concepts: int = 12) -> Figure:
    """Filatova's Table 1, with a selector's steps. Of a large matrix: the chosen rows, and the heaviest others."""
    matrix, chosen, cell = selection.matrix, selection.rows, 36
    down = list(
        dict.fromkeys(
            [
                *chosen,
                *np.argsort(-(matrix.covers @ matrix.weights).round(12), kind="stable"),
            ]
        )
    )
    down, across = sorted(down[:rows]), np.arange(len(matrix.concepts))
    if len(across) > concepts:  # keep those that weigh most in these rows
        across = np.argsort(
            -(matrix.covers[down].sum(axis=0) * matrix.weights).round(12), kind="stable"
        )[:concepts]
    names = [wrapped(str(matrix.concepts[column]), 1, 44)[0] for column in across]
    texts = [wrapped(matrix.sentences[row].text, 1, 40)[0] for row in down]
    left, top = (
        max(12 * max(map(ems, texts)), 40) + 16,
        5.3 * max(map(columns, names)) + 44,
    )
    right, bottom = left + cell * len(across), top + cell * len(down)
    figure, axes = canvas(max(right + 220, 470), bottom + 34)
    write(axes, left - 8, top - 12, "weight", 10, ha="right")
    for x, column, name in zip(
        np.arange(left + cell / 2, right, cell), across, names, strict=True
    ):
        slant = (
            {"rotation": 50, "ha": "left", "rotation_mode": "anchor"}
            if max(map(columns, names)) > 4
            else {}
        )
        write(axes, x, top - 30, name, 12, **slant)
        write(
            axes,
            x,
            top - 12,
            f"{matrix.weights[column]:.2g}".removeprefix("0") or "0",
            10,
        )
    for y, row, words in zip(
        np.arange(top + cell / 2, bottom, cell), down, texts, strict=True
    ):
        step = selection.steps[chosen.index(row)] if row in chosen else None
        axes.fill_between(
            [0, right + 220],
            y - 17,
            y + 17,
            color="#dcecf7" if step else "#f5f5f5",
            linewidth=0,
        )
        write(axes, left - 8, y, words, 12, ha="right")
        note = (
            f"step {chosen.index(row) + 1}: adds {step.gain:.3g} of {step.score:.3g}"
            if step
            else ""
        )
        write(
            axes,
            right + 10,
            y,
            note or f"weighs {matrix.value([row]):.3g}",
            12,
            ha="left",
        )
        for place in np.flatnonzero(np.isin(across, matrix.held(row))):
            sign = (
                "•"
                if not step
                else "●"
                if matrix.concepts[across[place]] in step.covered
                else "○"
            )
            write(
                axes,
                left + cell * (place + 0.5),
                y,
                sign,
                20,
                color="#0072b2" if step else "#555",
            )
    key = (
        "● newly covered    ○ covered already    • in a sentence not chosen"
        if chosen
        else "• holds the concept"
    )
    write(axes, 4, bottom + 18, key, 12, ha="left")
    return figure
