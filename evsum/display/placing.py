"""Placing a graph's boxes: none overlap, linked ones are close, few hide a link.

networkx lays the graph out as points. Then each box in turn moves to a free spot that
is near its point and hides few links. Lengths are in pixels.
"""

import networkx as nx
import numpy as np
from scipy.sparse.csgraph import shortest_path

GAP = 16  # between boxes, at least
PENALTIES = [40, 80, 160, 240, 320, 480]  # by round, the detour that spares one link
ROOM = 4.2  # the picture's area, as a multiple of the boxes'
ASPECT = np.array([1.25, 0.8])  # stretches a square to the picture's shape
UNJOINED = 5  # the distance, in links, between nodes that no path joins
GRID = np.arange(-0.5, 0.5, 1 / 80)  # where spots lie, as shares of the picture
TRIED = slice(0, 1200, 5)  # of the nearest spots, those checked for hidden links
DIGITS = 3  # lengths are rounded, so that every machine breaks ties alike


def place(sizes: np.ndarray, links: np.ndarray) -> np.ndarray:
    """The centre of each box, given its width and height and which ones are linked."""
    side = np.sqrt((sizes + GAP).prod(axis=1).sum() * ROOM)
    points = spring_layout(links) * side * ASPECT
    ticks = GRID * (side + 2 * sizes.max())
    grid = np.stack(np.meshgrid(ticks, ticks), -1).reshape(-1, 2) * ASPECT
    centres = points.copy()
    is_placed = np.zeros(len(sizes), bool)
    for penalty in PENALTIES:
        for box, point in enumerate(points):
            is_placed[box] = False
            spots = free_spots(grid, sizes[box], centres[is_placed], sizes[is_placed])
            detours = np.hypot(*(spots - point).T).round(DIGITS)
            near = np.argsort(detours, kind="stable")[TRIED]
            hidden = hidden_links(box, spots[near], centres, sizes, links, is_placed)
            centres[box] = spots[near[(detours[near] + penalty * hidden).argmin()]]
            is_placed[box] = True
    return centres - (centres - sizes / 2).min(axis=0) + GAP


def spring_layout(links: np.ndarray) -> np.ndarray:
    """Kamada & Kawai 1989, in a square of side 1. A link between two hubs is long."""
    degree = links.sum(axis=1)
    distances = shortest_path(links * np.sqrt(np.minimum.outer(degree, degree)))
    distances[np.isinf(distances)] = UNJOINED
    wanted = {node: dict(enumerate(row)) for node, row in enumerate(distances)}
    found = nx.kamada_kawai_layout(nx.empty_graph(len(links)), wanted, scale=0.5)
    return np.array(list(found.values())).round(DIGITS)


def free_spots(
    grid: np.ndarray, size: np.ndarray, centres: np.ndarray, sizes: np.ndarray
) -> np.ndarray:
    """Where a box would touch no other. A spot beyond them all is always free."""
    needed = (sizes + size) / 2 + GAP
    is_beside = abs(grid[:, [0]] - centres[:, 0]) >= needed[:, 0]
    is_above_or_below = abs(grid[:, [1]] - centres[:, 1]) >= needed[:, 1]
    beyond = (centres + needed).max(axis=0, initial=0) + GAP
    return np.vstack([grid[(is_beside | is_above_or_below).all(axis=1)], beyond])


def hidden_links(
    box: int,
    spots: np.ndarray,
    centres: np.ndarray,
    sizes: np.ndarray,
    links: np.ndarray,
    placed: np.ndarray,
) -> np.ndarray:
    """For each spot, how often a link would run behind a box if this one moved."""
    padded = sizes + GAP / 2
    neighbours = centres[links[box] & placed, None]
    own = crosses(spots[:, None, None], neighbours, centres[placed], padded[placed])
    a, b = np.nonzero(np.triu(links) & placed & placed[:, None])
    others = crosses(centres[a], centres[b], spots[:, None], padded[box])
    return own.sum(axis=(1, 2)) + others.sum(axis=1)


def crosses(
    start: np.ndarray, end: np.ndarray, centre: np.ndarray, size: np.ndarray
) -> np.ndarray:
    """Whether line segments pass through boxes, by the separating axis test."""
    dx, dy = np.moveaxis((end - start) / 2, -1, 0)  # half of the segment
    x, y = np.moveaxis((start + end) / 2 - centre, -1, 0)  # its middle, from the box's
    half_width, half_height = np.moveaxis(size / 2, -1, 0)
    overlap_across = abs(x) <= half_width + abs(dx)
    overlap_down = abs(y) <= half_height + abs(dy)
    reach = half_width * abs(dy) + half_height * abs(dx)
    return overlap_across & overlap_down & (abs(dx * y - dy * x) <= reach)
