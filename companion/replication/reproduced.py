"""The papers' own statistics, on their own data, with our bootstrap intervals."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from companion.replication.record import Pair
from companion.replication.rule import FEWEST
from evsum.evaluation import significance
from evsum.evaluation.significance import TIE, differences

YES = "yes"
NO = "no"
TOO_FEW = "too few clusters"
GAP = "+z.4f"  # how a gap in ROUGE is written


class Figure(NamedTuple):
    """A statistic in words, and whether it bears the claim out."""

    text: str
    answer: str


Statistic = Callable[..., Figure]  # from a pair of scores for each corpus


def interval(values: np.ndarray) -> tuple[float, float]:
    """The bootstrap interval of a mean. Too few clusters have none."""
    if len(values) < FEWEST:
        return math.nan, math.nan
    return significance.interval(values)


def bracketed(low: float, high: float, style: str) -> str:
    """An interval, or why there is none."""
    return f"({TOO_FEW})" if math.isnan(low) else f"[{low:{style}}, {high:{style}}]"


def answer(value: float, low: float, high: float, even: float = 0) -> str:
    """Yes or no, if the whole interval is on one side; or else how the value leans."""
    if low > even:
        return YES
    if high < even:
        return NO
    if abs(value - even) < TIE:
        return "even"
    return f"leans {YES if value > even else NO}"


def percent(share: float) -> int:
    """A share as a whole percentage. A half goes up, however it was summed."""
    return math.floor(round(100 * share, 6) + 0.5)


def points(low: float, high: float) -> str:
    """An interval of a difference between two shares, in percentage points."""
    return bracketed(100 * low, 100 * high, "+z.1f")


def won_and_lost(wins: float, losses: float) -> str:
    """Two shares of clusters, in words."""
    return f"wins {percent(wins)}%, loses {percent(losses)}%"


def from_and_to(before: float, after: float) -> str:
    """A change in the share of clusters that events win, in words."""
    return f"wins go from {percent(before)}% to {percent(after)}%"


def each_year(gaps: Iterable[float]) -> str:
    """The gaps on several corpora, in words."""
    return "gaps of " + " and ".join(format(gap, GAP) for gap in gaps)


def lead(pair: Pair) -> tuple[float, float]:
    """The interval of the share won less the share lost. It resamples clusters."""
    return interval(np.sign(differences(*pair)).mean(axis=1))


def shares(pair: Pair) -> Figure:
    """Filatova's tables: clusters won and lost at each length, then averaged."""
    gaps = differences(*pair)
    low, high = lead(pair)
    wins, losses = (gaps > 0).mean(), (gaps < 0).mean()
    text = f"{won_and_lost(wins, losses)}; lead {points(low, high)}"
    return Figure(text, answer(wins - losses, low, high))


def rise(pair: Pair) -> Figure:
    """Filatova §6.2: how many more clusters events win. The pair holds their gains."""
    after, before = ((differences(gains, 0) > 0).mean(axis=1) for gains in pair)
    low, high = interval(after - before)
    text = f"{from_and_to(before.mean(), after.mean())}; change {points(low, high)}"
    return Figure(text, answer(np.mean(after - before), low, high))


def count(pair: Pair) -> Figure:
    """Xu's Figure 6: the number of clusters won, which should be over half."""
    won = (differences(*pair) > 0).ravel()
    low, high = (np.round(len(won) * end) for end in interval(won))
    text = f"wins {won.sum()} of {len(won)} {bracketed(low, high, '.0f')}"
    return Figure(text, answer(won.sum(), low, high, even=len(won) / 2))


def mean_gap(*pairs: Pair) -> Figure:
    """Xu's tables: the gap in mean ROUGE-1, on one corpus or on several."""
    gaps = [differences(*pair).mean(axis=1) for pair in pairs]
    pooled = np.concatenate(gaps)
    low, high = interval(pooled)
    text = f"{pooled.mean():{GAP}} {bracketed(low, high, GAP)}"
    if len(gaps) > 1:
        text = f"{each_year(own.mean() for own in gaps)}; pooled {text}"
    return Figure(text, answer(pooled.mean(), low, high))
