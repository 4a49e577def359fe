"""What a picture of a graph shows, and where. SVG and PNG both draw this layout."""

import textwrap
import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.sparse.csgraph import minimum_spanning_tree

from evsum.display.markup import without_controls
from evsum.display.network import DIGITS, Node, RankedGraph
from evsum.display.placing import GAP, place
from evsum.errors import EvsumError

USUAL = {"element": 40, "event": 20, "sentence": 12}  # nodes in a drawing
MOST = 100
# Font sizes in pixels, for the lowest rank and the highest.
FONTS = {"element": (12, 24), "event": (12, 17), "sentence": (11, 14)}
NAMES = {
    "entity": "entities (round)",
    "term": "terms (square)",
    "event": "events",
    "sentence": "sentences",
}
LEADING = 1.25  # ems from one line to the next
PADDING = np.array([1.1, 0.5])  # ems that a box is wider and higher than its text
CORNER = 2  # pixels: the radius of a square box's corners
LINK_COLOUR = "#9aa3ab"
THINNEST, THICKEST = 0.5, 4  # pixels, for a link
SPARE_LINKS = 4  # drawn beyond four for every three nodes, so a small graph shows all
LINE, SHORT_LINE = 26, 18  # columns in a line of a box, and of an element's box

# The most that a letter is likely to measure in a sans-serif font, in ems.
NARROW, ORDINARY, FULL = 0.4, 0.64, 1.0
CAPITAL_EXTRA, NON_LATIN_EXTRA = 0.14, 0.1
NARROW_LETTERS = "fijlrtI.,:;' ()-"
WIDE_LETTERS = "mwMW@%…\ufffd"
LAST_LATIN = "\u024f"


@dataclass(frozen=True)
class Drawing:
    """A box for each node, in pixels, and the links among them."""

    nodes: list[Node]
    lines: list[list[str]]
    fonts: np.ndarray
    sizes: np.ndarray
    centres: np.ndarray
    weights: np.ndarray  # of every link
    shown: np.ndarray  # whether each link is drawn
    caption: str

    @property
    def extent(self) -> np.ndarray:
        """The width and height of the whole."""
        return np.ceil((self.centres + self.sizes / 2).max(axis=0) + GAP)

    def radius(self, n: int) -> float:
        """Only an entity's box has round ends, so that colour is not the only cue."""
        return self.sizes[n, 1] / 2 if self.nodes[n].kind == "entity" else CORNER

    def is_heading(self, n: int, row: int) -> bool:
        """The first line of an event or a sentence is its heading, and is bold."""
        return row == 0 and self.nodes[n].kind in ("event", "sentence")

    def drop(self, n: int, row: int) -> float:
        """How far below a box's centre one of its lines is."""
        return self.fonts[n] * LEADING * (row - (len(self.lines[n]) - 1) / 2)

    def thickness(self, a: int, b: int) -> float:
        """How thick a link is drawn."""
        return (
            THINNEST + (THICKEST - THINNEST) * self.weights[a, b] / self.weights.max()
        )


def columns(line: str) -> int:
    """A line's length on a terminal, where a Chinese character takes two columns."""
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in line)


def letter_width(letter: str) -> float:
    """A generous guess in ems, since we cannot know the reader's font."""
    if letter in NARROW_LETTERS:
        return NARROW
    if letter in WIDE_LETTERS or columns(letter) == 2:
        return FULL
    is_non_latin = letter > LAST_LATIN
    return ORDINARY + CAPITAL_EXTRA * letter.isupper() + NON_LATIN_EXTRA * is_non_latin


def ems(line: str) -> float:
    """The most that a line is likely to measure."""
    return sum(map(letter_width, line))


def wrapped(label: str, lines: int, width: int = LINE) -> list[str]:
    """A label in at most so many lines, of about `width` columns."""
    letters = width * len(label) // max(1, columns(label))
    found = textwrap.wrap(without_controls(label), max(letters, 1)) or [""]
    if len(found) > lines:
        found[lines - 1] += "…"
    return found[:lines]


def lines_of(node: Node) -> list[str]:
    """What a node's box says."""
    if node.kind == "event":
        return [wrapped(str(element), 1)[0] for element in node.item.elements]
    if node.kind == "sentence":
        source = f"{wrapped(node.item.document, 1)[0]}:{node.item.position + 1}"
        return [source, *wrapped(node.label, 3)]
    return wrapped(node.label, 2, SHORT_LINE)


def top_nodes(network: RankedGraph, count: int) -> list[Node]:
    """The first nodes, only half of them entities: those alone would show no link."""
    entities = [node for node in network.nodes if node.kind == "entity"]
    others = [node for node in network.nodes if node.kind != "entity"]
    entities = entities[: max(count // 2, count - len(others))]
    if network.restarted:
        weights = network.weights_to(entities)
        others.sort(key=lambda node: not weights[node.number])
    chosen = {node.number for node in (entities + others)[:count]}
    return [node for node in network.nodes if node.number in chosen]


def backbone(weights: np.ndarray) -> np.ndarray:
    """Which links to draw: a maximum spanning tree, then the heaviest of the rest."""
    upper = np.triu(weights)
    in_tree = minimum_spanning_tree(-upper).toarray() != 0
    priority = upper + in_tree * upper.max()
    most = 4 * len(upper) // 3 + SPARE_LINKS
    shown = np.zeros(upper.shape, bool)
    shown.flat[np.argsort(-priority, axis=None, kind="stable")[:most]] = True
    shown &= upper > 0
    return shown | shown.T


def font_sizes(nodes: list[Node], level: str) -> np.ndarray:
    """Sizes that grow with the square root of rank, so that area grows with rank."""
    roots = np.sqrt([node.rank for node in nodes])
    span = [roots.min(), roots.max() + 1e-9]  # equal ranks all get the smallest size
    return np.interp(roots, span, FONTS[level]).round(1)


def box_size(lines: list[str]) -> np.ndarray:
    """The width and the height of the box around some lines, in ems."""
    return np.array([max(map(ems, lines)), LEADING * len(lines)]) + PADDING


def caption(
    network: RankedGraph, nodes: list[Node], weights: np.ndarray, shown: np.ndarray
) -> str:
    """How much of a graph is drawn, and how to read the picture."""
    drawn = Counter(node.kind for node in nodes)
    whole = Counter(node.kind for node in network.nodes)
    parts = []
    for kind in sorted(whole):
        share = "all" if drawn[kind] == whole[kind] else f"the top {drawn[kind]} of"
        parts.append(f"{share} {whole[kind]:,} {NAMES[kind]}")
    links = np.count_nonzero(weights) // 2
    drawn_links = shown.sum() // 2
    some = f"{drawn_links} of " if drawn_links < links else ""
    return (
        f"Shown: {' and '.join(parts)}, with {some}their {links} links. "
        "Size is rank, and thickness is weight."
    )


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
    nodes = top_nodes(network, top or USUAL[network.level])
    lines = [label(node) for node in nodes]
    fonts = font_sizes(nodes, network.level)
    sizes = fonts[:, None] * [box_size(own) for own in lines]
    weights = network.links(nodes).toarray().round(DIGITS)
    shown = backbone(weights)
    centres = place(sizes, shown)
    words = caption(network, nodes, weights, shown)
    return Drawing(nodes, lines, fonts, sizes, centres, weights, shown, words)
