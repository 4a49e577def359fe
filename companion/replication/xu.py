"""Xu et al. §4: the experiments behind Tables 1 and 2 and Figure 6."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import get_args

import pandas as pd

from companion.replication.record import (
    WIDER_LENGTH,
    Pair,
    Study,
    on_duc,
    on_released,
)
from evsum.api import evaluate
from evsum.evaluation.protocols import PROTOCOLS
from evsum.graph.build import Level
from evsum.graph.weights import Links
from evsum.text import Corpus

METRICS = ["rouge-1", "rouge-2", "rouge-w"]
STEMMED = replace(PROTOCOLS["xu2006"], name="xu2006+stems", stem=True)
WEIGHTS = {"count": "co-occurrence", "split": "split"}
LINKS = get_args(Links)
NOUNS = {
    "nouns over the threshold": "threshold",
    "the top ten nouns": "top",
    "proper nouns too": "proper",
}
# The paper describes its baseline by idf weights alone. Radev's has two more features.
CENTROID = "centroid:position=0,first=0"
CENTROIDS = {"all three features": "centroid", "word weights alone": CENTROID}


def variant(
    level: str = "element",
    weights: str = "split",
    links: str = "term-entity",
    nouns: str = "threshold",
) -> str:
    """The name of one variant."""
    return f"xu:level={level},weights={weights},links={links},nouns={nouns}"


def experiment(
    corpus: str | Path | Corpus, jobs: int = 1, words: int | None = None
) -> pd.DataFrame:
    """Each level, link set and choice of nouns, with both weightings, and Centroid."""
    changes = [
        *({"level": level} for level in get_args(Level)),
        *({"links": links} for links in LINKS),
        *({"nouns": nouns} for nouns in ("none", *NOUNS.values())),
    ]
    graphs = [
        variant(weights=weights, **change)
        for change, weights in product(changes, WEIGHTS)
    ]
    return evaluate(
        list(dict.fromkeys([*graphs, *CENTROIDS.values()])),
        corpus,
        ["xu2006", STEMMED],
        words=words,
        metrics=METRICS,
        jobs=jobs,
    )


def recall(
    scores: pd.DataFrame, system: str, metric: str = "rouge-1", stemmed: bool = False
) -> pd.Series:
    """One system's score for each cluster."""
    protocol = STEMMED.name if stemmed else "xu2006"
    own = scores[(scores.system == system) & (scores.protocol == protocol)]
    return own.set_index("cluster")[metric]


@dataclass(frozen=True)
class Versus:
    """Systems, each against the rival at the same place."""

    systems: list[str]
    rivals: list[str]
    stemmed: bool = False

    def __call__(self, scores: pd.DataFrame) -> Pair:
        """Their ROUGE-1, with a row for each cluster."""
        first, second = (
            pd.concat([recall(scores, s, stemmed=self.stemmed) for s in side], axis=1)
            for side in (self.systems, self.rivals)
        )
        return first, second


def readings(main: Versus, others: dict[str, Versus]) -> dict[str, Versus]:
    """A claim's main reading, its others, and the main one with ROUGE stemmed."""
    return {"main": main} | others | {"ROUGE stemmed": replace(main, stemmed=True)}


def against_centroid(rival: str = CENTROID, **graph: str) -> Versus:
    """X1: the graph against Centroid."""
    return Versus([variant(**graph)], [rival])


def against_no_nouns(nouns: str = "threshold", weights: str = "split") -> Versus:
    """X2: the graph with frequent nouns, against the same without."""
    return Versus(
        [variant(weights=weights, nouns=nouns)],
        [variant(weights=weights, nouns="none")],
    )


def against_unsplit(*link_sets: str, weights: str = "count") -> Versus:
    """X3: split weights against co-occurrence, under each of these link sets."""
    return Versus(
        [variant(links=links) for links in link_sets],
        [variant(weights=weights, links=links) for links in link_sets],
    )


def against_level(level: str) -> dict[str, Versus]:
    """X4 and X5: element nodes against larger ones. Table 2 used co-occurrence."""

    def on(weights: str, links: str = "term-entity") -> Versus:
        return Versus(
            [variant("element", weights, links)], [variant(level, weights, links)]
        )

    others = {"split weights": on("split"), "Li's graph": on("shared", "entity-entity")}
    return readings(on("count"), others)


COMPARISONS = {
    "X1": readings(
        against_centroid(),
        {
            "position in Centroid": against_centroid("centroid"),
            "co-occurrence weights": against_centroid(weights="count"),
        },
    ),
    "X2": readings(
        against_no_nouns(),
        {
            "the top ten nouns": against_no_nouns("top"),
            "proper nouns too": against_no_nouns("proper"),
            "co-occurrence weights": against_no_nouns(weights="count"),
        },
    ),
    "X3": readings(
        against_unsplit(*LINKS),
        {f"{links} links": against_unsplit(links) for links in LINKS}
        | {"Li's weights as the rival": against_unsplit(*LINKS, weights="shared")},
    ),
    "X4": against_level("event"),
    "X5": against_level("sentence"),
}
NAMED = {"X3": [f"{links} links" for links in LINKS]}  # "under every link set"


def wider_experiment(
    corpus: str | Path | Corpus, jobs: int = 1, metrics: Sequence[str] = ("rouge-1",)
) -> pd.DataFrame:
    """The scores of every system that some reading of some claim compares."""
    systems = {
        system
        for claim in COMPARISONS.values()
        for versus in claim.values()
        for system in versus.systems + versus.rivals
    }
    return evaluate(
        sorted(systems),
        corpus,
        ["xu2006", STEMMED],
        words=WIDER_LENGTH,
        metrics=metrics,
        jobs=jobs,
    )


STUDIES: dict[str, Study] = {
    "xu-duc2001": on_duc("duc2001", experiment),
    "xu-duc2004": on_duc("duc2004", experiment),
    "xu-released": on_released(protocol=["xu2006", STEMMED], metrics=["rouge-1"]),
}
