"""Charts of scores. A marker or a place always says what a colour says."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import Protocol

import pandas as pd
import seaborn as sns
from matplotlib import pyplot as plt
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from companion.replication.reproduced import percent

MARKERS = ["o", "s", "^", "D"]
DARK = "#1b3a5c"
GREY = "#dddddd"
AMBER = "#f0b650"
MOST_NAMES = 60  # the names of more clusters than this would overlap
LABEL_WIDTH = 42  # characters to a line
LEAST_LABELLED = 0.07  # a shorter bar has no room for its number


class Gap(Protocol):
    """A mean difference over n clusters, with its interval."""

    @property
    def difference(self) -> float: ...
    @property
    def low(self) -> float: ...
    @property
    def high(self) -> float: ...
    @property
    def n(self) -> int: ...


def name_clusters(ax: Axes, clusters: pd.Index) -> None:
    """Write the clusters' names along the bottom, if they fit."""
    names = [str(name)[:18] for name in clusters if len(clusters) <= MOST_NAMES]
    ax.set_xticks(range(len(names)), names, parse_math=False)
    ax.tick_params(axis="x", labelrotation=90, labelsize=8)
    ax.set(xlabel=None, xlim=(-0.8, len(clusters) - 0.2))
    ax.grid(False, axis="x")


def by_cluster(
    panels: Mapping[str, pd.DataFrame], measure: str, bars: bool = False
) -> Figure:
    """A panel for each table of clusters by systems, sorted by the first system."""
    figure, axes = plt.subplots(
        len(panels), figsize=(9, 3.4 * len(panels)), squeeze=False
    )
    figure.set_layout_engine("constrained", hspace=0.08)
    for ax, (title, table) in zip(axes.flat, panels.items(), strict=True):
        table = table.sort_values(table.columns[0], ascending=False, kind="stable")
        places = range(len(table))
        long = table.assign(place=places).melt(
            "place", var_name="system", value_name=measure
        )
        data = {"data": long, "x": "place", "y": measure, "hue": "system", "ax": ax}
        if bars:
            sns.barplot(**data, palette=[DARK, AMBER], errorbar=None, linewidth=0)
            ax.axhline(0, color="0.2", linewidth=0.8)
        else:
            lowest, highest = table.min(axis=1), table.max(axis=1)
            ax.vlines(places, lowest, highest, color="0.75", zorder=1)
            markers = MARKERS[: table.shape[1]]
            sns.scatterplot(**data, style="system", markers=markers, s=45)
        name_clusters(ax, table.index)
        ax.set_title(title, loc="left", parse_math=False)
        sns.move_legend(
            ax,
            "lower right",
            bbox_to_anchor=(1, 0.97),
            ncol=4,
            title=None,
            frameon=False,
            fontsize=9,
        )
    return figure


def gaps_row(
    ax: Axes, y: int, gaps: Sequence[Gap], colour: str = "C0", others: str = "C1"
) -> None:
    """The first gap as a dot on its interval, and the others as ticks."""
    main, *rest = gaps
    ticks = [other.difference for other in rest]
    ax.plot(ticks, [y + 0.25] * len(ticks), "|", color=others, markersize=7, mew=1.5)
    if main.n > 1:
        ax.plot([main.low, main.high], [y, y], color=colour, linewidth=2)
    ax.plot(main.difference, y, "o", color=colour)


def label_rows(ax: Axes, names: Sequence[str]) -> None:
    """Name the rows of a forest plot from the top down, and draw its line of no gap."""
    labels = [textwrap.fill(name, LABEL_WIDTH) for name in names]
    ax.set_yticks(range(len(names)), labels, fontsize=9.5, parse_math=False)
    ax.set_ylim(len(names) - 0.4, -0.6)
    ax.axvline(0, color="0.2", linewidth=1)


def forest(
    rows: Mapping[str, Sequence[Gap]], measure: str, margin: float = 0
) -> Figure:
    """A row of gaps for each question. A band shows the `margin` around zero."""
    figure, ax = plt.subplots(figsize=(9, 1 + 0.38 * len(rows)), layout="constrained")
    for y, gaps in enumerate(rows.values()):
        gaps_row(ax, y, gaps)
    ax.axvspan(-margin, margin, color="0.5", alpha=0.18, linewidth=0)
    label_rows(ax, list(rows))
    ax.locator_params(axis="x", nbins=7)
    ax.set_xlabel(measure)
    return figure


def mean_bars(panels: Mapping[str, Mapping[str, pd.Series]]) -> Figure:
    """A panel of bars under each title: systems' mean scores, in percent.

    It is narrow enough for a phone. Each panel has its own scale, from zero.
    """
    heights = [0.3 + 0.19 * len(bars) for bars in panels.values()]
    figure, axes = plt.subplots(
        len(panels), figsize=(4.3, sum(heights)), height_ratios=heights, squeeze=False
    )
    figure.set_layout_engine("constrained")
    for ax, (title, bars) in zip(axes.flat, panels.items(), strict=True):
        means = [100 * scores.mean() for scores in bars.values()]
        drawn = ax.barh(list(bars), means, 0.8, color=DARK, linewidth=0)
        ax.bar_label(drawn, fmt="%.0f", padding=3, fontsize=10)
        ax.set(xticks=[], xlim=(0, 1.15 * max(means)), ylim=(len(bars) - 0.5, -0.5))
        ax.tick_params(labelsize=10, pad=0)
        ax.grid(False)
        left_edge = ("figure fraction", "axes fraction")
        ax.annotate(title, (0.01, 1.06), xycoords=left_edge, size=10, weight="bold")
        sns.despine(ax=ax, left=True, bottom=True)
    return figure


def stack(ax: Axes, shares: pd.DataFrame) -> None:
    """A bar for each row: its wins from the left, its losses from the right."""
    parts = {"wins": DARK, "ties": GREY, "losses": AMBER}
    left = pd.Series(0.0, shares.index)
    for part, colour in parts.items():
        widths = shares[part]
        bars = ax.barh(range(len(shares)), widths, 0.86, left, color=colour, lw=0)
        numbers = [str(percent(w)) if w >= LEAST_LABELLED else "" for w in widths]
        ink = "white" if colour == DARK else "black"
        ax.bar_label(bars, numbers, label_type="center", color=ink, fontsize=9)
        left = left + widths
    ax.set_yticks(range(len(shares)), list(shares.index), fontsize=9)
    ax.set(xlim=(0, 1), xticks=[], ylim=(len(shares) - 0.5, -0.5))
    ax.grid(False)
    sns.despine(ax=ax, left=True, bottom=True)


def contests(
    rows: Mapping[str, tuple[Sequence[str], Mapping[str, pd.DataFrame]]],
) -> Figure:
    """Shares of clusters won, tied and lost, as bars.

    Under each title are the names of the two systems, and panels to set side by side.
    A panel has the columns `wins`, `ties` and `losses`.
    """
    heights = [
        0.8 + 0.22 * max(map(len, panels.values())) for _, panels in rows.values()
    ]
    figure = plt.figure(figsize=(9, sum(heights)), layout="constrained")
    strips = figure.subfigures(len(rows), squeeze=False, height_ratios=heights)
    for strip, (title, row) in zip(strips.flat, rows.items(), strict=True):
        (first, second), panels = row
        axes = strip.subplots(1, len(panels), sharey=True, squeeze=False)[0]
        for ax, (source, shares) in zip(axes, panels.items(), strict=True):
            stack(ax, shares)
            ax.set_title(source, fontsize=9, loc="left", pad=3, parse_math=False)
        strip.suptitle(title, x=0, ha="left", size=11, weight="bold", parse_math=False)
        strip.legend(
            axes[0].containers,
            [f"{first} better", "equal", f"{second} better"],
            loc="upper right",
            ncol=3,
            frameon=False,
            fontsize=9,
            borderaxespad=0,
        )
    return figure
