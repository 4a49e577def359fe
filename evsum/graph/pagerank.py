"""Xu et al. §3.3: PageRank on a weighted, undirected graph."""

import math
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Protocol

import numpy as np

from evsum.errors import SetupError

TOLERANCE = 1e-12


class Weighted(Protocol):
    """A symmetric matrix of link weights, or anything that multiplies like one."""

    @property
    def shape(self) -> tuple[int, ...]: ...

    def __matmul__(self, values: np.ndarray, /) -> np.ndarray: ...


def iterations(weights: Weighted, damping: float = 0.85) -> Iterator[np.ndarray]:
    """Xu et al. (E3), again and again: PR(n) = (1 - d) + d Σ PR(i) R(i, n) / Σ R(i, k)."""
    ranks = np.ones(weights.shape[0])
    strength = weights @ ranks
    strength[strength < 1e-9] = np.inf  # a node with no link passes nothing on
    while True:
        yield ranks
        ranks = (1 - damping) + damping * (weights @ (ranks / strength))


def iterations_as_printed(
    weights: np.ndarray, damping: float = 0.85
) -> Iterator[np.ndarray]:
    """E3 as the paper prints it, which divides by R(i, n) alone. It diverges, so no system uses it."""
    ranks = np.ones(len(weights))
    while True:
        yield ranks
        ranks = (1 - damping) + damping * (
            1 / np.where(weights > 0, weights, np.inf)
        ) @ ranks


def pagerank(weights: Weighted, damping: float = 0.85) -> np.ndarray:
    """The ranks at which E3 comes to rest. Each step shrinks the error by the factor d at least."""
    if not 0 <= damping < 1:
        raise SetupError(
            f"a damping of {damping}: it must be at least 0, and less than 1"
        )
    enough = 1 + math.ceil(math.log(TOLERANCE, max(damping, TOLERANCE)))
    for before, ranks in islice(pairwise(iterations(weights, damping)), enough):
        if np.all(abs(ranks - before) < TOLERANCE):
            break
    return ranks
