"""What a picture of a graph shows, and where. SVG and PNG both draw this one layout."""

import itertools
import textwrap
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from scipy.sparse.csgraph import minimum_spanning_tree

from evsum.display.network import Node, RankedGraph
from evsum.display.placing import GAP, place
from evsum.errors import EvsumError
from evsum.markup import without_controls

USUAL, MOST = {"element": 40, "event": 20, "sentence": 12}, 100  # nodes in a drawing
FONTS = {
    "element": (12, 24),
    "event": (12, 17),
    "sentence": (11, 14),
}  # in pixels, for the lowest and highest rank
NAMES = {
    "entity": "entities (round)",
    "term": "terms (square)",
    "event": "events",
    "sentence": "sentences",
}
LEADING = 1.25


@dataclass(frozen=True)
class Drawing:
    """A box for each node, in pixels. `weights` has every link among them, and `shown` has the ones to draw."""

    nodes: list[Node]
    lines: list[list[str]]
    fonts: np.ndarray
    sizes: np.ndarray
    centres: np.ndarray
    weights: np.ndarray
    shown: np.ndarray
    caption: str

    @property
    def extent(self) -> np.ndarray:
        """The width and height of the whole."""
        return np.ceil((self.centres + self.sizes / 2).max(axis=0) + GAP)

    def radius(self, n: int) -> float:
        """An entity's box has round ends and the others have corners, so that colour is not the only cue."""
        return self.sizes[n, 1] / 2 if self.nodes[n].kind == "entity" else 2

    def drop(self, n: int, row: int) -> float:
        """How far below a box's centre one of its lines is."""
        return self.fonts[n] * LEADING * (row - (len(self.lines[n]) - 1) / 2)

    def thickness(self, a: int, b: int) -> float:
        """How thick a link is drawn."""
        return 0.5 + 3.5 * self.weights[a, b] / self.weights.max()


def columns(line: str) -> int:
    """A line's length on a terminal, where a Chinese character takes two columns."""
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in line)


def ems(line: str) -> float:
    """The most that a line is likely to measure in a sans-serif font, whose own measures we cannot know."""
    widths = dict.fromkeys("fijlrtI.,:;' ()-", 0.4) | dict.fromkeys(
        "mwMW@%…\ufffd", 1.0
    )
    return sum(
        widths.get(
            c, 1.0 if columns(c) == 2 else 0.64 + 0.14 * c.isupper() + 0.1 * (c > "ɏ")
        )
        for c in line
    )


def wrapped(label: str, lines: int, width: int = 26) -> list[str]:
    """A label in a few short lines."""
    width = width * len(label) // max(1, columns(label))
    found = textwrap.wrap(without_controls(label), max(width, 1)) or [""]
    return (
        found if len(found) <= lines else [*found[: lines - 1], found[lines - 1] + "…"]
    )


def lines_of(node: Node) -> list[str]:
    """What a node's box says."""
    if node.kind == "event":
        return [
            line for element in node.item.elements for line in wrapped(str(element), 1)
        ]
    if node.kind == "sentence":
        return [
            f"{wrapped(node.item.document, 1)[0]}:{node.item.position + 1}",
            *wrapped(node.label, 3),
        ]
    return wrapped(node.label, 2, 18)


def top_nodes(nodes: list[Node], count: int) -> list[Node]:
    """The highest-ranked nodes, as many of one kind as of another: entities alone would show no link."""
    counters: dict[str, Iterator[int]] = defaultdict(itertools.count)
    turns = [next(counters[node.kind]) for node in nodes]
    return [nodes[n] for n in sorted(np.argsort(turns, kind="stable")[:count])]


def backbone(weights: np.ndarray) -> np.ndarray:
    """The links that keep the nodes together, then the heaviest of the rest, up to four for every three nodes."""
    upper = np.triu(weights)
    tree = minimum_spanning_tree(-upper).toarray() != 0
    order = np.argsort(-(upper + tree * upper.max()), axis=None, kind="stable")[
        : 4 * len(upper) // 3 + 4
    ]
    shown = np.isin(np.arange(upper.size), order).reshape(upper.shape) & (upper > 0)
    return shown | shown.T


def drawing(
    network: RankedGraph,
    top: int | None = None,
    label: Callable[[Node], list[str]] = lines_of,
) -> Drawing:
    """The layout of the `top` highest-ranked nodes."""
    if top is not None and not 1 <= top <= MOST:
        raise EvsumError(
            f"cannot draw {top} nodes; give 1 to {MOST}, or export the graph as GraphML"
        )
    nodes = top_nodes(network.nodes, top or USUAL[network.level])
    lines, roots = (
        [label(node) for node in nodes],
        np.sqrt([node.rank for node in nodes]),
    )
    fonts = np.interp(
        roots, [roots.min(), roots.max() + 1e-9], FONTS[network.level]
    ).round(1)
    sizes = fonts[:, None] * [
        (max(map(ems, own)) + 1.1, LEADING * len(own) + 0.5) for own in lines
    ]
    shown = backbone(weights := network.links(nodes).toarray().round(9))
    drawn, whole = (
        Counter(node.kind for node in some) for some in (nodes, network.nodes)
    )
    shares = {
        kind: "all" if drawn[kind] == whole[kind] else f"the top {drawn[kind]} of"
        for kind in sorted(whole)
    }
    counts = " and ".join(
        f"{share} {whole[kind]:,} {NAMES[kind]}" for kind, share in shares.items()
    )
    some = (
        f"{shown.sum() // 2} of "
        if shown.sum() < (links := np.count_nonzero(weights))
        else ""
    )
    caption = f"Shown: {counts}, with {some}their {links // 2} links. Size is rank, and thickness is weight."
    return Drawing(
        nodes, lines, fonts, sizes, place(sizes, shown), weights, shown, caption
    )
