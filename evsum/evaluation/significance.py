"""How sure a mean over clusters is, and whether one system beats another."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from evsum.errors import EvsumError

RESAMPLES = 10_000
SCORES_AT_ONCE = 100_000
DECIMALS = 12
TIE = 10**-DECIMALS  # Scores that are closer than this differ only by rounding.


class Comparison(NamedTuple):
    """The mean difference with its 95% interval and p, and shares of n clusters."""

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
        raise EvsumError("scores are missing: give one finite number for each cluster")
    return array


def check_seed(seed: int) -> None:
    """Refuse a seed that numpy cannot take."""
    if seed < 0:
        raise EvsumError(f"a seed of {seed}: give a whole number, 0 or more")


def resampling(clusters: int) -> dict[str, int]:
    """How many resamples scipy draws, and how many at once, so memory stays flat."""
    return {"n_resamples": RESAMPLES, "batch": max(1, SCORES_AT_ONCE // clusters)}


def interval(values: ArrayLike, seed: int = 0) -> tuple[float, float]:
    """Efron (1979): the middle 95% of the means of samples drawn with replacement."""
    from scipy import stats  # slow to import, and no summary needs it

    check_seed(seed)
    sample = scores(values)
    if sample.min() == sample.max():
        return float(sample[0]), float(sample[0])
    low, high = stats.bootstrap(
        [sample],
        np.mean,
        method="percentile",
        rng=np.random.default_rng(seed),
        **resampling(len(sample)),
    ).confidence_interval
    return float(low), float(high)


def permutation_p(gaps: NDArray[np.float64], seed: int = 0) -> float:
    """How often swapping the systems in random clusters gives so wide a mean gap.

    A swap only changes the sign of a gap. Drawing signs is the same test as scipy's
    `permutation_test`, and many times faster on thousands of clusters.
    """
    from scipy import stats

    check_seed(seed)
    random = np.random.default_rng(seed)

    def swapped(size: tuple[int, ...]) -> NDArray[np.float64]:
        return np.where(random.integers(2, size=size), -gaps, gaps)

    def width(sample: NDArray[np.float64], axis: int) -> NDArray[np.float64]:
        return abs(sample.mean(axis)).round(DECIMALS)

    test = stats.monte_carlo_test(
        gaps, swapped, width, alternative="greater", **resampling(len(gaps))
    )
    return float(test.pvalue)


def differences(first: ArrayLike, second: ArrayLike) -> NDArray[np.float64]:
    """The first scores less the second, and exactly 0 where only rounding parts two."""
    gaps = np.asarray(first, dtype=float) - np.asarray(second, dtype=float)
    return np.where(abs(gaps) < TIE, 0, gaps)


def compare(first: ArrayLike, second: ArrayLike, seed: int = 0) -> Comparison:
    """Two systems' scores on the same clusters, by a paired permutation test."""
    ours, theirs = scores(first), scores(second)
    if len(ours) != len(theirs):
        raise EvsumError(
            f"{len(ours)} scores against {len(theirs)}: "
            "score both systems on the same clusters"
        )
    gaps = differences(ours, theirs)
    low, high = interval(gaps, seed)
    return Comparison(
        difference=float(gaps.mean()),
        low=low,
        high=high,
        p=permutation_p(gaps, seed),
        wins=float(np.mean(gaps > 0)),
        losses=float(np.mean(gaps < 0)),
        ties=float(np.mean(gaps == 0)),
        n=len(gaps),
    )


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
