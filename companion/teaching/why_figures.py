"""The figures of "Why it works"."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from textwrap import shorten

import numpy as np
from matplotlib import pyplot as plt
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import PercentFormatter

from companion.replication.why import stands_for
from companion.teaching.charts import AMBER, DARK, GREY
from companion.teaching.matrix import heaviest_first
from companion.teaching.why import Panel, estimate
from evsum.concepts.matrix import ConceptMatrix

WIDTH = 9  # inches
MOST_CONCEPTS = 20  # in the picture of a matrix
LABEL_WIDTH = 62  # characters
MATCHED = {"marker": "s", "color": DARK, "linestyle": "", "markersize": 3.5}
UNMATCHED = {"marker": "o", "color": "#c77700", "linestyle": "", "markersize": 3.5}


def side_by_side(panels: Sequence[Panel], labels: Sequence[str]) -> tuple[Figure, list]:
    """Axes for each panel, with a row for each label."""
    size = (WIDTH, 1.2 + 0.3 * len(labels))
    figure = plt.figure(figsize=size, layout="constrained")
    axes = figure.subplots(1, len(panels), sharey=True, squeeze=False)[0]
    for ax, each in zip(axes, panels, strict=True):
        ax.set_title(each.title, loc="left", fontsize=10, parse_math=False)
        ax.set_yticks(range(len(labels)), labels)
        ax.set_ylim(len(labels) - 0.4, -0.6)
        ax.tick_params(labelsize=9.5)
        ax.grid(False, axis="y")
    return figure, list(axes)


def bars(
    panels: Sequence[Panel], columns: Mapping[str, str], share_of: str = ""
) -> Figure:
    """Each column's mean and its interval. `share_of` names what a percentage is of."""
    figure, axes = side_by_side(panels, list(columns))
    form = ".0%" if share_of else ".2f"
    for ax, each in zip(axes, panels, strict=True):
        for y, column in enumerate(columns.values()):
            mean, low, high = estimate(each.table[column])
            ax.barh(y, mean, 0.7, color=AMBER, linewidth=0)
            ax.plot([low, high], [y, y], color=DARK)
            ax.text(
                np.fmax(mean, high), y, f" {mean:{form}}", va="center", fontsize=9.5
            )
        ax.grid(False)
        ax.set_xlabel(share_of or each.measure, fontsize=10)
        if share_of:
            ax.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    widest = max(ax.get_xlim()[1] for ax in axes)
    plt.setp(axes, xlim=(0, 1.1 * widest))  # with room for the numbers
    return figure


def changes(panels: Sequence[Panel], groups: Mapping[str, Mapping[str, str]]) -> Figure:
    """How each system differs from its group's first. A clear change has a full dot."""
    rows: dict[str, tuple[str, str]] = {}
    for heading, systems in groups.items():
        (_, base), *others = systems.items()
        rows |= {f"{heading}{label}": (name, base) for label, name in others}
    figure, axes = side_by_side(panels, list(rows))
    scales: dict[str, Axes] = {}
    for ax, each in zip(axes, panels, strict=True):
        if scales.setdefault(each.measure, ax) is not ax:
            ax.sharex(scales[each.measure])
        for y, (name, base) in enumerate(rows.values()):
            change = estimate(each.table[name] - each.table[base])
            ax.plot([change.low, change.high], [y, y], color=DARK)
            ax.plot(change.mean, y, "o", color=DARK, mfc=DARK if change.sign else "w")
        for end in accumulate(len(systems) - 1 for systems in groups.values()):
            ax.axhline(end - 0.5, color=GREY, visible=end < len(rows))
        ax.axvline(0, color="0.2", linewidth=1)
        ax.locator_params(axis="x", nbins=4)
        ax.set_xlabel(f"change in {each.measure}", fontsize=10)
    return figure


def two_orders(pairs: Sequence[tuple[Panel, Panel]]) -> Figure:
    """For each two panels, a line from a system's place in one to the other."""
    size = (WIDTH * len(pairs) / 2, 0.9 + 0.24 * pairs[0][0].table.shape[1])
    figure = plt.figure(figsize=size, layout="constrained")
    axes = figure.subplots(1, len(pairs), squeeze=False, gridspec_kw={"wspace": 0.08})[
        0
    ]
    for ax, pair in zip(axes, pairs, strict=True):
        left, right = (p.table.mean().sort_values(ascending=False) for p in pair)
        for place, name in enumerate(left.index):
            other = right.index.get_loc(name)
            ax.plot([0, 1], [place, other], color=DARK if place != other else "0.7")
        ax.set_yticks(range(len(left)), [f"{n}  {v:.3f}" for n, v in left.items()])
        far = ax.secondary_yaxis("right")
        far.set_yticks(range(len(right)), [f"{v:.3f}" for v in right])
        ax.set_xticks([0, 1], [each.measure for each in pair])
        ax.set(xlim=(0, 1), ylim=(len(left) - 0.5, -0.5))
        ax.set_title(pair[0].title, fontsize=10, parse_math=False)
        ax.tick_params(labelsize=9.5)
        far.tick_params(labelsize=9.5, length=0)
        ax.grid(False)
    return figure


def draw_matrix(ax: Axes, matrix: ConceptMatrix, is_matched: np.ndarray) -> None:
    """The heaviest concepts, with a mark for each sentence that holds one."""
    covers = matrix.covers.toarray()
    by_use = np.array(heaviest_first(covers.sum(axis=0)))
    shown = by_use[heaviest_first(matrix.weights[by_use])][:MOST_CONCEPTS]
    for y, column in enumerate(shown):
        holders = np.flatnonzero(covers[:, column])
        style = MATCHED if is_matched[column] else UNMATCHED
        ax.add_line(Line2D(holders, [y] * len(holders), **style))  # type: ignore[arg-type]
    for x, sentence in enumerate(matrix.sentences):
        if sentence.position == 0:
            ax.axvline(x - 0.5, color="0.75", linewidth=0.8, zorder=0)
    names = [str(matrix.concepts[column]).split(": ", 1)[-1] for column in shown]
    labels = [shorten(name, LABEL_WIDTH, placeholder="…") for name in names]
    ax.set_yticks(range(len(shown)), labels, fontsize=8.5, parse_math=False)
    ax.set(xticks=[], xlim=(-1, len(covers)), ylim=(len(shown) - 0.4, -0.6))
    ax.grid(color="0.93")


def two_matrices(facts: ConceptMatrix, events: ConceptMatrix) -> Figure:
    """A story's facts above its atomic events, with a column for each sentence."""
    matched = stands_for(facts, events)
    figure, axes = plt.subplots(2, figsize=(WIDTH, 7.4), layout="constrained")
    halves = [
        ("facts", facts, matched.any(axis=1), "an event stands for it", "none does"),
        ("events", events, matched.any(axis=0), "it stands for a fact", "for none"),
    ]
    for ax, (kind, matrix, is_matched, *key) in zip(axes, halves, strict=True):
        draw_matrix(ax, matrix, np.asarray(is_matched))
        count = len(matrix.concepts)
        title = f"{min(count, MOST_CONCEPTS)} of {count:,} {kind}"
        ax.set_title(title, loc="left", fontsize=10, weight="bold")
        marks = [Line2D([], [], **style) for style in (MATCHED, UNMATCHED)]  # type: ignore[arg-type]
        place = {"loc": "lower right", "bbox_to_anchor": (1, 1), "borderaxespad": 0}
        ax.legend(
            marks, key, ncol=2, frameon=False, fontsize=9, handletextpad=0, **place
        )
    axes[1].set_xlabel("the story's sentences, article by article", fontsize=10)
    return figure
