"""Filatova & Hatzivassiloglou §6: the experiments behind Tables 2-8."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from companion.replication import overlap
from companion.replication.record import (
    Pair,
    Readings,
    Study,
    on_duc,
    on_released,
)
from evsum.api import evaluate
from evsum.errors import EvsumError
from evsum.evaluation.protocols import PROTOCOLS
from evsum.text import Corpus

LENGTHS = (50, 100, 200, 400)
CONCEPTS = ("events", "tf*idf")
SELECTORS = ("static", "adaptive", "modified")
ROUGES = {
    "removed": PROTOCOLS["filatova2004"],
    "kept": replace(
        PROTOCOLS["filatova2004"],
        name="filatova2004+stop-words",
        remove_stop_words=False,
    ),
}
# Each table sets one pair of concepts and selector against another.
TABLES = {
    2: (("events", "static"), ("tf*idf", "static")),
    3: (("events", "adaptive"), ("tf*idf", "adaptive")),
    4: (("events", "static"), ("events", "adaptive")),
    5: (("tf*idf", "static"), ("tf*idf", "adaptive")),
    6: (("events", "static"), ("events", "modified")),
    7: (("tf*idf", "static"), ("tf*idf", "modified")),
    8: (("events", "modified"), ("tf*idf", "modified")),
}


class Reading(NamedTuple):
    """What the paper leaves open. The defaults are the main reading."""

    tf: str = "document"
    stop_words: str = "removed"
    forms: str = "distinct"

    def system(self, concepts: str, selector: str) -> str:
        """The name of one variant."""
        start = "filatova:" if concepts == "events" else f"tfidf:tf={self.tf},"
        return f"{start}forms={self.forms},selector={selector}"

    @property
    def choices(self) -> tuple[str, str, str]:
        """The reading in words."""
        return (
            f"tf per {self.tf}",
            f"stop words {self.stop_words}",
            f"forms {self.forms}",
        )


READINGS = [
    Reading(tf, stop_words, forms)
    for forms, tf, stop_words in product(
        ("distinct", "merged"), ("document", "sentence", "cluster"), ROUGES
    )
]
MAIN = Reading()
# The main reading, and each that differs from it in one choice.
VARIED = {
    "main": MAIN,
    "tf per sentence": Reading(tf="sentence"),
    "tf per cluster": Reading(tf="cluster"),
    "stop words kept": Reading(stop_words="kept"),
    "forms merged": Reading(forms="merged"),
}


# Static greedy on events, which skips a sentence with the same stems as one it has.
WITHOUT_DUPLICATES = MAIN.system("events", "static") + ",repeats=1"


def reading(tf: str, stop_words: str) -> Reading:
    """The reading that a notebook's parameters ask for."""
    if Reading(tf, stop_words) not in READINGS:
        raise EvsumError(
            f"no reading {tf!r}, {stop_words!r}; tf is document, sentence or cluster, "
            "and stop_words is removed or kept"
        )
    return Reading(tf, stop_words)


def experiment(
    corpus: str | Path | Corpus,
    jobs: int = 1,
    lengths: Iterable[int] = LENGTHS,
    readings: Iterable[Reading] = READINGS,
    metrics: Sequence[str] = ("rouge-1",),
    also: Sequence[str] = (),
) -> pd.DataFrame:
    """Both kinds of concept by selector, length and reading, and `also` systems."""
    systems = dict.fromkeys(
        reading.system(concepts, selector)
        for reading, concepts, selector in product(readings, CONCEPTS, SELECTORS)
    )
    return evaluate(
        [*systems, *also],
        corpus,
        [*ROUGES.values()],
        words=list(lengths),
        metrics=metrics,
        jobs=jobs,
    )


def by_length(scores: pd.DataFrame, reading: Reading, system: str) -> pd.DataFrame:
    """One system's ROUGE-1: a row for each cluster, and a column for each length."""
    own = scores[(scores.system == system) & under(scores, reading)]
    table = own.pivot(index="cluster", columns="limit", values="rouge-1")
    return table.rename(columns=lambda limit: int(limit.split()[0])).sort_index(axis=1)


def recall(
    scores: pd.DataFrame, reading: Reading, concepts: str, selector: str
) -> pd.DataFrame:
    """That table for one kind of concept and one selector."""
    return by_length(scores, reading, reading.system(concepts, selector))


def under(scores: pd.DataFrame, reading: Reading) -> pd.Series:
    """Which rows were scored with a reading's ROUGE."""
    return scores.protocol == ROUGES[reading.stop_words].name


def sides(scores: pd.DataFrame, reading: Reading, number: int) -> Pair:
    """The scores of the first system of one of Tables 2-8, and of the second."""
    first, second = TABLES[number]
    return recall(scores, reading, *first), recall(scores, reading, *second)


def median(released: pd.DataFrame, reading: Reading) -> pd.Series:
    """§6.4: for each cluster, the ROUGE-1 of the median system."""
    return released[under(released, reading)].groupby("cluster")["rouge-1"].median()


def upset(scores: pd.DataFrame, reading: Reading, number: int) -> Pair:
    """The two sides of a table whose second system is said to be the better."""
    first, second = sides(scores, reading, number)
    return second, first


def without_duplicates(scores: pd.DataFrame) -> Pair:
    """Static greedy on events: skipping duplicate sentences, and as in the paper."""
    skipping = by_length(scores, MAIN, WITHOUT_DUPLICATES)
    return skipping, recall(scores, MAIN, "events", "static")


def gain(scores: pd.DataFrame, reading: Reading, selector: str) -> pd.DataFrame:
    """What events gain over tf*idf, for each cluster and length."""
    events, words = (recall(scores, reading, kind, selector) for kind in CONCEPTS)
    return events - words


def modified_and_adaptive(
    scores: pd.DataFrame, reading: Reading, concepts: Iterable[str] = CONCEPTS
) -> Pair:
    """F8. The paper names no kind of concept, so both count."""
    modified, adaptive = (
        pd.concat([recall(scores, reading, c, selector) for c in concepts], axis=1)
        for selector in ("modified", "adaptive")
    )
    return modified, adaptive


def gains_by_selector(
    scores: pd.DataFrame, reading: Reading, selector: str = "adaptive"
) -> Pair:
    """F9: the gain of events when redundancy is avoided, and when it is not."""
    return gain(scores, reading, selector), gain(scores, reading, "static")


def gains_by_length(scores: pd.DataFrame, reading: Reading) -> Pair:
    """F10: each selector's gain at the corpus's greatest length, and at its least."""
    gains = {selector: gain(scores, reading, selector) for selector in SELECTORS}
    longest = pd.DataFrame({name: own.iloc[:, -1] for name, own in gains.items()})
    shortest = pd.DataFrame({name: own.iloc[:, 0] for name, own in gains.items()})
    return longest, shortest


def mean_gain(scores: pd.DataFrame, reading: Reading) -> pd.Series:
    """Each cluster's gain, averaged over the selectors and the lengths."""
    gains = [gain(scores, reading, selector) for selector in SELECTORS]
    return pd.concat(gains, axis=1).mean(axis=1)


def gains_by_overlap(scores: pd.DataFrame, reading: Reading) -> Pair:
    """F11: how much more events gain where articles share more names, against zero."""
    overlaps = scores.groupby("cluster").overlap.first()
    more = overlap.contrast(mean_gain(scores, reading), overlaps).to_frame()
    return more, 0 * more


def varied(pair: Callable[..., Pair], tf: bool = True, **fixed: Any) -> Readings:
    """A comparison under each reading. Those of tf matter only if tf*idf takes part."""
    return {
        name: partial(pair, reading=reading, **fixed)
        for name, reading in VARIED.items()
        if tf or reading.tf == MAIN.tf
    }


# What each claim compares. It says that the first of the pair is the greater.
COMPARISONS: dict[str, Readings] = {
    "F1": varied(sides, number=2),
    "F2": varied(sides, number=3),
    "F3": varied(sides, number=8),
    "F4": varied(upset, tf=False, number=4),
    "F5": varied(sides, number=5),
    "F6": varied(upset, tf=False, number=6),
    "F7": varied(upset, number=7),
    "F8": varied(modified_and_adaptive)
    | {
        f"{kind} alone": partial(modified_and_adaptive, reading=MAIN, concepts=[kind])
        for kind in CONCEPTS
    },
    "F9": varied(gains_by_selector)
    | {
        "modified greedy": partial(gains_by_selector, reading=MAIN, selector="modified")
    },
    "F10": varied(gains_by_length),
    "F11": varied(gains_by_overlap),
}
EVENTS = list(
    dict.fromkeys(reading.system("events", "adaptive") for reading in READINGS)
)
AT_100: dict[str, Any] = {
    "protocol": list(ROUGES.values()),
    "words": 100,
    "metrics": ["rouge-1"],
}
STUDIES: dict[str, Study] = {
    "filatova-duc2001": on_duc("duc2001", experiment),
    "filatova-duc2004": on_duc(
        "duc2004", lambda corpus, jobs: evaluate(EVENTS, corpus, jobs=jobs, **AT_100)
    ),
    "filatova-released": on_released(**AT_100),
}
