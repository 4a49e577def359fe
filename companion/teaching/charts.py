"""Charts of scores, in seaborn. A marker or a place always says what a colour says."""

from collections.abc import Mapping, Sequence

import pandas as pd
import seaborn as sns
from matplotlib import pyplot as plt
from matplotlib.figure import Figure

from evsum.evaluation.significance import Comparison

MARKERS = ["o", "s", "^", "D"]


def by_cluster(
    panels: Mapping[str, pd.DataFrame], measure: str, bars: bool = False
) -> Figure:
    """A panel for each table, whose rows are clusters and whose columns are systems, sorted by the first."""
    figure, axes = plt.subplots(
        len(panels), figsize=(9, 3.4 * len(panels)), squeeze=False
    )
    figure.set_layout_engine("constrained", hspace=0.08)
    for ax, (title, table) in zip(axes.flat, panels.items(), strict=True):
        table = table.sort_values(table.columns[0], ascending=False, kind="stable")
        long = table.reset_index(drop=True).melt(
            var_name="system", value_name=measure, ignore_index=False
        )
        data = {
            "data": long.reset_index(names="place"),
            "x": "place",
            "y": measure,
            "hue": "system",
            "ax": ax,
        }
        if bars:
            sns.barplot(
                **data, palette=["#1b3a5c", "#f0b650"], errorbar=None, linewidth=0
            )
            ax.axhline(0, color="0.2", linewidth=0.8)
        else:
            ax.vlines(
                range(len(table)),
                table.min(axis=1),
                table.max(axis=1),
                color="0.75",
                zorder=1,
            )
            sns.scatterplot(
                **data, style="system", markers=MARKERS[: table.shape[1]], s=45
            )
        named = len(table) <= 60
        ax.set_xticks(
            range(len(table) * named),
            [str(name)[:18] for name in table.index] * named,
            parse_math=False,
        )
        ax.tick_params(axis="x", labelrotation=90, labelsize=8)
        ax.set(xlabel=None, xlim=(-0.8, len(table) - 0.2))
        ax.set_title(title, loc="left", parse_math=False)
        ax.grid(False, axis="x")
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


def forest(rows: Mapping[str, Sequence[Comparison]], measure: str) -> Figure:
    """A row for each question: the first comparison as a dot with its interval, and any others as ticks."""
    figure, ax = plt.subplots(figsize=(9, 1 + 0.36 * len(rows)), layout="constrained")
    for y, (main, *others) in enumerate(rows.values()):
        ax.plot(
            [c.difference for c in others],
            [y + 0.22] * len(others),
            "|",
            color="C1",
            markersize=7,
            mew=1.5,
        )
        ax.plot([main.low, main.high], [y, y], color="C0", linewidth=2)
        ax.plot(main.difference, y, "o", color="C0")
    ax.axvline(0, color="0.2", linewidth=1)
    ax.set_yticks(range(len(rows)), list(rows), parse_math=False)
    ax.set(xlabel=measure, ylim=(len(rows) - 0.4, -0.6))
    return figure
