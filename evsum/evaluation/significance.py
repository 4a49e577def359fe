"""How sure a mean over clusters is, and whether one system beats another."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from evsum.errors import EvsumError

RESAMPLES = 10_000
TIE = 1e-12  # Scores that are closer than this differ only by rounding.


class Comparison(NamedTuple):
    """The mean difference, its 95% interval and p, and the shares of n clusters won, lost and tied."""

    difference: float
    low: float
    high: float
    p: float
    wins: float
    losses: float
    ties: float
    n: int


def scores(values: ArrayLike) -> NDArray[np.float64]:
    """One finite number for each cluster."""
    array = np.asarray(values, dtype=float)
    if array.ndim != 1 or not array.size or not np.isfinite(array).all():
        raise EvsumError(
            "scores are missing: give one finite number for each of one or more clusters"
        )
    return array


def check_seed(seed: int) -> None:
    """Refuse a seed that numpy cannot take."""
    if seed < 0:
        raise EvsumError(f"a seed of {seed}: give a whole number, 0 or more")


def draws(choices: int, n: int, seed: int) -> Iterator[NDArray[np.int64]]:
    """RESAMPLES rows of n random numbers below `choices`, in blocks that keep memory flat."""
    check_seed(seed)
    random, rows = np.random.default_rng(seed), max(1, 100_000 // n)
    for done in range(0, RESAMPLES, rows):
        yield random.integers(choices, size=(min(rows, RESAMPLES - done), n))


def interval(values: ArrayLike, seed: int = 0) -> tuple[float, float]:
    """Efron (1979): the middle 95% of the means of samples that are drawn with replacement."""
    sample = scores(values)
    means = np.concatenate(
        [sample[rows].mean(axis=1) for rows in draws(len(sample), len(sample), seed)]
    )
    low, high = np.quantile(means, [0.025, 0.975]).clip(sample.min(), sample.max())
    return float(low), float(high)


def compare(first: ArrayLike, second: ArrayLike, seed: int = 0) -> Comparison:
    """A paired permutation test: p is how often random swaps of the systems give so wide a gap."""
    ours, theirs = scores(first), scores(second)
    if len(ours) != len(theirs):
        raise EvsumError(
            f"{len(ours)} scores against {len(theirs)}: score both systems on the same clusters"
        )
    gaps = np.where(abs(ours - theirs) < TIE, 0, ours - theirs)
    n, difference = len(gaps), float(gaps.mean())
    swapped = np.concatenate(
        [difference - 2 * (swaps @ gaps) / n for swaps in draws(2, n, seed)]
    )
    p = (1 + int((abs(swapped) >= abs(difference) - TIE).sum())) / (1 + RESAMPLES)
    wins, losses, ties = (float(np.mean(np.sign(gaps) == sign)) for sign in (1, -1, 0))
    return Comparison(difference, *interval(gaps, seed), p, wins, losses, ties, n)


def holm(p_values: ArrayLike) -> NDArray[np.float64]:
    """Holm (1979): p-values corrected for their number, in the order given.

    The smallest of m is multiplied by m, the next by m - 1, and so on. None may
    end up below one that was smaller.
    """
    p = np.asarray(p_values, dtype=float)
    order = np.argsort(p, kind="stable")
    factors = np.arange(len(p), 0, -1)
    corrected = np.empty_like(p)
    corrected[order] = np.maximum.accumulate(factors * p[order])
    return corrected.clip(max=1)
