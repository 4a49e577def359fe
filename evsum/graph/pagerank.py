"""Xu et al. §3.3: PageRank on a weighted, undirected graph."""

import math
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from evsum.errors import SetupError

TOLERANCE = 1e-12
NO_LINK = 1e-9  # a node's links weigh less than this only by rounding error


class Weighted(Protocol):
    """A symmetric matrix of link weights, or anything that multiplies like one."""

    @property
    def shape(self) -> tuple[int, ...]: ...

    def __matmul__(self, values: np.ndarray, /) -> np.ndarray: ...


def iterations(
    weights: Weighted, damping: float = 0.85, restart: np.ndarray | float = 1.0
) -> Iterator[np.ndarray]:
    """Xu et al. (E3), repeated: PR(n) = (1 - d) + d Σ PR(i) R(i, n) / Σ R(i, k).

    The paper gives every node the same 1 - d. `restart` multiplies it, node by node.
    """
    ranks = np.ones(weights.shape[0])
    strength = weights @ ranks
    strength[strength < NO_LINK] = np.inf  # a node with no link passes nothing on
    while True:
        yield ranks
        ranks = (1 - damping) * restart + damping * (weights @ (ranks / strength))


def iterations_as_printed(
    weights: np.ndarray, damping: float = 0.85
) -> Iterator[np.ndarray]:
    """E3 as printed, which divides by R(i, n) alone. It diverges; no system uses it."""
    reciprocals = 1 / np.where(weights > 0, weights, np.inf)
    ranks = np.ones(len(weights))
    while True:
        yield ranks
        ranks = (1 - damping) + damping * reciprocals @ ranks


def with_mean_one(restart: ArrayLike, nodes: int) -> np.ndarray:
    """A restart vector, scaled so that the nodes get as much in all as in the paper."""
    shares = np.asarray(restart, dtype=float)
    if shares.shape != (nodes,):
        raise SetupError(f"a restart vector needs one number for each of {nodes} nodes")
    if not np.isfinite(shares).all() or (shares < 0).any() or not shares.any():
        raise SetupError("a restart vector must be finite, 0 or more, and not all 0")
    return shares / shares.mean()


def pagerank(
    weights: Weighted, damping: float = 0.85, restart: ArrayLike | None = None
) -> np.ndarray:
    """The ranks at which E3 comes to rest.

    A random walker who stops following links starts again at any node alike or, given
    `restart`, at each node in proportion to its number there.
    """
    if not 0 <= damping < 1:
        raise SetupError(
            f"a damping of {damping}: it must be at least 0, and less than 1"
        )
    shares = 1.0 if restart is None else with_mean_one(restart, weights.shape[0])
    # Each step shrinks the error by the factor d at least.
    enough = 1 + math.ceil(math.log(TOLERANCE, max(damping, TOLERANCE)))
    for before, ranks in islice(pairwise(iterations(weights, damping, shares)), enough):
        if np.all(abs(ranks - before) < TOLERANCE):
            break
    return ranks
