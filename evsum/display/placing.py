"""Placing a graph's boxes so that none overlap, linked ones are close, and few links run behind a box."""

from itertools import product

import networkx as nx
import numpy as np
from scipy.sparse.csgraph import shortest_path
from scipy.spatial.distance import cdist

GAP = 16  # pixels between boxes, at least
PENALTIES = [0.5, 1, 2, 4, 8, 12]  # round by round, for a link that runs behind a box


def crosses(
    start: np.ndarray, end: np.ndarray, centre: np.ndarray, size: np.ndarray
) -> np.ndarray:
    """Whether lines pass through boxes: no side of the box, nor the line itself, separates the two."""
    (dx, dy), (x, y), (w, h) = (
        np.moveaxis(v, -1, 0)
        for v in ((end - start) / 2, (start + end) / 2 - centre, size / 2)
    )
    return (
        (abs(x) <= w + abs(dx))
        & (abs(y) <= h + abs(dy))
        & (abs(dx * y - dy * x) <= w * abs(dy) + h * abs(dx))
    )


def place(sizes: np.ndarray, links: np.ndarray) -> np.ndarray:
    """Start from Kamada and Kawai's springs; then move each box in turn to the best spot that is free."""
    count, degree = len(sizes), links.sum(axis=1)
    hops = shortest_path(
        links * np.sqrt(np.minimum.outer(degree, degree))
    )  # two hubs need room between them
    stiffness = 1 / np.maximum(hops, 1) ** 2  # none between parts that no path joins
    hops[np.isinf(hops)] = 5
    springs = nx.kamada_kawai_layout(
        nx.empty_graph(count), {n: dict(enumerate(row)) for n, row in enumerate(hops)}
    )
    start = np.array(list(springs.values())).round(3)
    side, aspect = np.sqrt((sizes + GAP).prod(axis=1).sum() * 3), np.array([1.25, 0.8])
    centres = start / (np.ptp(start, axis=0) + 1e-9) * side * aspect
    lengths = hops * side * 0.62 / max(hops.mean(), 2)
    grid = np.arange(-0.5, 0.5, 0.0125) * (side + 2 * sizes.max())
    spots = np.stack(np.meshgrid(grid, grid), axis=-1).reshape(-1, 2) * aspect
    placed = np.zeros(count, dtype=bool)
    for penalty, n in product(PENALTIES, range(count)):
        placed[n] = False
        others, reach = np.arange(count) != n, (sizes[placed] + sizes[n]) / 2 + GAP
        apart = [
            abs(spots[:, [axis]] - centres[placed, axis]) >= reach[:, axis]
            for axis in (0, 1)
        ]
        free = np.vstack(
            [
                spots[(apart[0] | apart[1]).all(axis=1)],
                centres.max(axis=0) + sizes.max() + GAP,
            ]
        )
        strain = (
            cdist(free / aspect, centres[others] / aspect) - lengths[n, others]
        ) ** 2 @ stiffness[n, others]
        cost = strain / 100**2 + ((free / aspect / side * 2) ** 4).sum(axis=1) / 2
        best = np.argsort(cost.round(6), kind="stable")[:1200:5]
        free, (a, b) = free[best], np.nonzero(np.triu(links) & placed & placed[:, None])
        own = crosses(
            free[:, None, None],
            centres[links[n] & placed, None],
            centres[placed],
            sizes[placed] + GAP / 2,
        )
        behind = own.sum(axis=(1, 2)) + crosses(
            centres[a], centres[b], free[:, None], sizes[n] + GAP / 2
        ).sum(axis=1)
        centres[n], placed[n] = (
            free[np.argmin(cost[best].round(6) + penalty * behind)],
            True,
        )
    return centres - (centres - sizes / 2).min(axis=0) + GAP
