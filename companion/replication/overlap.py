"""How far a cluster is about one event: how many names its articles have in common.

Filatova (§6.1) contrasts one major event with a series of events, whose many
participants seldom recur. The measure follows that, and looks at no summary.
"""

import math
from collections import defaultdict
from itertools import combinations
from pathlib import Path
from statistics import fmean

import pandas as pd

from companion.replication import record
from evsum.errors import EvsumError
from evsum.evaluation.signature import signature
from evsum.events.elements import elements
from evsum.running.workers import each_cluster
from evsum.tagging import model_for, pipelines
from evsum.text import Cluster

CORPORA = ("duc2001", *record.WIDER)


def name_overlap(cluster: Cluster) -> float:
    """For two articles, the share of their named entities that both hold; averaged."""
    names: dict[str, set[str]] = defaultdict(set)
    marked = elements(cluster, nouns="none")
    for sentence, found in zip(cluster.sentences, marked, strict=True):
        names[sentence.document].update(e.name for e in found if e.kind == "entity")
    if len(names) < 2:
        return math.nan
    pairs = combinations(names.values(), 2)
    return fmean(len(a & b) / (len(a | b) or 1) for a, b in pairs)


def contrast(gains: pd.Series, overlap: pd.Series) -> pd.Series:
    """Values whose mean is the gain above the median overlap, less the gain below.

    One value for each cluster lets this claim be tested and pooled like the others.
    """
    above = overlap.dropna() > overlap.median()
    weights = above / above.mean() - ~above / (~above).mean()
    return weights * (gains - gains.mean())


def measure(cluster: Cluster) -> dict[str, object]:
    """A cluster's overlap, and what the signature needs to know of it."""
    return {
        "cluster": cluster.id,
        "overlap": name_overlap(cluster),
        "digest": cluster.digest(),
        "model": pipelines.describe(model_for(cluster)),
    }


def study(folder: Path, jobs: int) -> pd.DataFrame | None:
    """The overlap of every cluster of the paper's test set, and of the wider ones."""
    corpora = record.corpora(folder)
    if not corpora.keys() >= set(CORPORA):
        return None
    rows = []
    for name in CORPORA:
        for found in each_cluster(measure, corpora[name], jobs):
            if isinstance(found, EvsumError):
                raise found
            rows.append({"corpus": name} | found)
    table = pd.DataFrame(rows)
    digests, models = list(table.pop("digest")), table.pop("model")
    table.attrs["signature"] = signature(
        "duc2001-2004", digests, models, "measure:name overlap"
    )
    return table


def added(scores: pd.DataFrame, overlaps: pd.DataFrame, corpus: str) -> pd.DataFrame:
    """One corpus's scores, with each cluster's overlap in a column of its own."""
    own = overlaps[overlaps.corpus == corpus].set_index("cluster").overlap
    return scores.assign(overlap=scores.cluster.map(own))
