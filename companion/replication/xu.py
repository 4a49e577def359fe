"""Xu et al. §4: the experiments behind Tables 1 and 2 and Figure 6."""

from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import get_args

import pandas as pd

from companion.replication.record import Study, on_duc, on_released
from evsum.api import evaluate
from evsum.evaluation.protocols import PROTOCOLS
from evsum.graph.build import Level
from evsum.graph.weights import Links, Weights
from evsum.text import Corpus

METRICS = ["rouge-1", "rouge-2", "rouge-w"]
STEMMED = replace(PROTOCOLS["xu2006"], name="xu2006+stems", stem=True)
NOUNS = {
    "nouns over the threshold": "threshold",
    "the top ten nouns": "top",
    "proper nouns too": "proper",
}
CENTROIDS = {
    "all three features": "centroid",
    "the centroid value alone": "centroid:position=0,first=0",
}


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
    """Each level, link set and choice of nouns, with both weightings, and Centroid; unstemmed and stemmed."""
    changes = [{"level": level} for level in get_args(Level)] + [
        {"links": links} for links in get_args(Links)
    ]
    changes += [{"nouns": nouns} for nouns in ("none", *NOUNS.values())]
    systems = dict.fromkeys(
        variant(weights=w, **change)
        for change, w in product(changes, get_args(Weights))
    )
    return evaluate(
        [*systems, *CENTROIDS.values()],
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
    return scores[(scores.system == system) & (scores.protocol == protocol)].set_index(
        "cluster"
    )[metric]


STUDIES: dict[str, Study] = {
    "xu-duc2001": on_duc("duc2001", experiment),
    "xu-duc2004": on_duc("duc2004", experiment),
    "xu-released": on_released(protocol=["xu2006", STEMMED], metrics=["rouge-1"]),
}
