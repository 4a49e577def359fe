"""Filatova & Hatzivassiloglou §6: the experiments behind Tables 2-8."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from companion.replication.record import Study, on_duc, on_released
from evsum.api import evaluate
from evsum.errors import EvsumError
from evsum.evaluation.protocols import PROTOCOLS
from evsum.evaluation.significance import Comparison, compare
from evsum.text import Corpus

LENGTHS = (50, 100, 200, 400)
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
    """What the paper leaves open: where tf is counted, and ROUGE's stop words. It merges no forms."""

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


def reading(tf: str, stop_words: str) -> Reading:
    """The reading that a notebook's parameters ask for."""
    if Reading(tf, stop_words) not in READINGS:
        raise EvsumError(
            f"no reading {tf!r}, {stop_words!r}; tf is document, sentence or cluster, and stop_words removed or kept"
        )
    return Reading(tf, stop_words)


def experiment(
    corpus: str | Path | Corpus, jobs: int = 1, lengths: Iterable[int] = LENGTHS
) -> pd.DataFrame:
    """ROUGE-1 of both kinds of concept, with each selector, at each length, under each reading."""
    systems = dict.fromkeys(
        r.system(c, s) for r, c, s in product(READINGS, ("events", "tf*idf"), SELECTORS)
    )
    return evaluate(
        list(systems),
        corpus,
        [*ROUGES.values()],
        words=list(lengths),
        metrics=["rouge-1"],
        jobs=jobs,
    )


def recall(
    scores: pd.DataFrame, reading: Reading, concepts: str, selector: str
) -> pd.DataFrame:
    """One variant's ROUGE-1: a row for each cluster, and a column for each length."""
    own = scores[
        (scores.system == reading.system(concepts, selector)) & under(scores, reading)
    ]
    by_length = own.pivot(index="cluster", columns="limit", values="rouge-1")
    return by_length.rename(columns=lambda limit: int(limit.split()[0])).sort_index(
        axis=1
    )


def under(scores: pd.DataFrame, reading: Reading) -> pd.Series:
    """Which rows were scored with a reading's ROUGE."""
    return scores.protocol == ROUGES[reading.stop_words].name


def table(scores: pd.DataFrame, number: int, reading: Reading) -> dict[int, Comparison]:
    """One of Tables 2-8: at each length, how often the first system is better, worse and equal."""
    first, second = (recall(scores, reading, *side) for side in TABLES[number])
    return {words: compare(first[words], second[words]) for words in first}


def median(released: pd.DataFrame, reading: Reading) -> pd.Series:
    """§6.4: for each cluster, the ROUGE-1 of the median system."""
    return released[under(released, reading)].groupby("cluster")["rouge-1"].median()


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
