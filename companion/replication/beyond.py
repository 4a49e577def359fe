"""Past the papers: from Filatova's system to `learned`, and what each part buys."""

import math
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.sparse import csr_array, hstack
from threadpoolctl import threadpool_limits

from companion.fitting.learned import fit
from companion.replication.record import Study, corpora, on_duc, on_released
from evsum.api import evaluate
from evsum.beyond import baselines
from evsum.beyond.briefing.planning import Penalties
from evsum.beyond.exact import exact
from evsum.beyond.learned import concepts as learned
from evsum.beyond.search import search
from evsum.budget import Budget
from evsum.concepts import events
from evsum.concepts.matrix import ConceptMatrix
from evsum.evaluation.signature import signature
from evsum.language import roots, words
from evsum.running.systems import SELECTORS, SYSTEMS, System
from evsum.running.workers import each_cluster
from evsum.text import Cluster, Corpus

METRICS = ["rouge-1", "rouge-2", "rouge-4"]
LADDER = {
    "filatova": "Atomic events, adaptive greedy",
    "tfidf:forms=merged": "Concepts: stems, by tf*idf",
    "icsi:selector=adaptive": "Concepts: pairs of stems, by articles",
    "icsi:selector=per-word": "Selector: greedy by gain per word",
    "icsi": "Selector: beam search",
    "learned:unigrams=0,again=0": "Weights: learned",
    "learned:again=0": "Concepts: single stems too",
    "learned": "Weights: repeats count a little",
    "learned:trim=yes": "Sentences: trimmed",
}
OTHERS = ["lead", "centroid", "xu", "events", "lexrank", "oracle"]
CAUTIONS = ["learned:caution=0", "learned:caution=0.5", "learned:caution=3"]
FOLDS = 4


def stem_scores(matrix: ConceptMatrix, language: str) -> dict[str, float]:
    """The weight of the concepts that name each stem, as a share of the greatest."""
    totals: dict[str, float] = {}
    for concept, weight in zip(matrix.concepts, matrix.weights, strict=True):
        for stem in set(roots(words(str(concept), language), language)):
            totals[stem] = totals.get(stem, 0) + weight
    greatest = max(totals.values())
    return {stem: total / greatest for stem, total in totals.items()}


def experiment(corpus: str | Path | Corpus, jobs: int = 1) -> pd.DataFrame:
    """The ladder, and the other systems."""
    return evaluate([*LADDER, *OTHERS], corpus, metrics=[*METRICS, "facts"], jobs=jobs)


def for_readers(corpus: str | Path | Corpus, jobs: int = 1) -> pd.DataFrame:
    """The default under the budget `fit`: whole, short of a penalty, and scaled."""
    usual = SYSTEMS["learned"]
    waived = [
        replace(usual, name=f"no penalty for {flaw}", penalties=Penalties(**{flaw: 0}))
        for flaw in Penalties._fields
    ]
    systems: list[System | str] = [usual, *waived, *CAUTIONS]
    metrics = ["facts", *METRICS[:2]]
    return evaluate(systems, corpus, budget="fit", metrics=metrics, jobs=jobs)


def lengths(corpus: str | Path | Corpus, jobs: int = 1) -> pd.DataFrame:
    """The systems that need no tagger, at four lengths."""
    systems = ["learned", "icsi", "lexrank", "lead"]
    return evaluate(
        systems, corpus, words=[50, 100, 200, 400], metrics=METRICS[:2], jobs=jobs
    )


def shares(cluster: Cluster) -> list[tuple]:
    """The weight that each selector covers, as a share of the exact solver's."""
    rows = []
    for fill in (baselines.icsi, learned.learned):
        matrix = fill(cluster)
        best = exact(matrix, Budget(), seconds=math.inf)
        for name in ("static", "adaptive", "modified", "per-word", "search"):
            share = SELECTORS[name](matrix, Budget()).value / best.value
            rows.append((cluster.id, fill.__name__, name, share, best.gap))
    return rows


def selectors(corpus: Corpus, jobs: int = 1) -> pd.DataFrame:
    """Greedy against exact, on every cluster."""
    rows = []
    for found in each_cluster(shares, corpus, jobs):
        if isinstance(found, Exception):
            raise found
        rows += found
    table = pd.DataFrame(
        rows, columns=["cluster", "concepts", "selector", "share", "gap"]
    )
    digests = [cluster.digest() for cluster in corpus]
    settings = "limit:100 words|budget:fill"
    table.attrs["signature"] = signature(corpus.name, digests, ["none"], settings)
    return table


def joined(
    base: ConceptMatrix, extra: ConceptMatrix, share: float = 0.2
) -> ConceptMatrix:
    """A matrix with more concepts, which add about `share` to its best sentence."""
    rows = {sentence: row for row, sentence in enumerate(extra.sentences)}
    covers = extra.covers[[rows[sentence] for sentence in base.sentences]]
    scale = share * (base.covers @ base.weights).max() / (covers @ extra.weights).max()
    both = csr_array(hstack([base.covers, covers], "csr"))
    return ConceptMatrix(
        base.sentences,
        base.concepts + extra.concepts,
        both,
        np.r_[base.weights, scale * extra.weights],
    )


def what_events_add(folder: Path, jobs: int = 1) -> pd.DataFrame | None:
    """Events and ranks, as concepts and as features.

    It is cross-validated within DUC 2003, so that no test set is spent.
    """
    corpus = corpora(folder).get("duc2003")
    if corpus is None:
        return None
    stories = list(corpus)
    fold = {cluster.id: n % FOLDS for n, cluster in enumerate(stories)}
    papers = {
        "atomic events": cache(events.atomic_events),
        "graph ranks": cache(events.ranked_nodes),
    }

    @cache
    def analyse(paper: str | None, cluster: Cluster) -> learned.Analysis:
        found = learned.analysis(cluster)
        if paper:  # a pair hears of it through the odds of its words
            scores = stem_scores(papers[paper](cluster), cluster.language)
            found.word_features[paper] = np.sqrt(
                [scores.get(name, 0) for name in found.words.names]
            )
        return found

    @cache
    def model(paper: str | None, held_out: int) -> learned.Model:
        return fit(
            (c for c in stories if fold[c.id] != held_out), partial(analyse, paper)
        )

    def unseen(
        cluster: Cluster, feature: str | None = None, concepts: str | None = None
    ) -> ConceptMatrix:
        fitted = model(feature, fold[cluster.id])
        matrix = learned.weighed(analyse(feature, cluster), fitted)
        return joined(matrix, papers[concepts](cluster)) if concepts else matrix

    plain = System("neither", unseen, search, tagged=True)
    uses = {"concepts": "as concepts", "feature": "as a feature"}
    others = [
        replace(plain, name=f"{p} {uses[use]}", settings=((use, p),))
        for p in papers
        for use in uses
    ]
    # One process, which keeps the models; one thread, so that sums have one order.
    with threadpool_limits(1):
        return evaluate([plain, *others], corpus, metrics=METRICS[:2])


STUDIES: dict[str, Study] = {
    "beyond-duc2004": on_duc("duc2004", experiment),
    "beyond-briefing": on_duc("duc2004", for_readers),
    "beyond-released": on_released(metrics=METRICS),
    "beyond-duc2001": on_duc("duc2001", lengths),
    "beyond-selectors": on_duc("duc2004", selectors),
    "beyond-events": what_events_add,
}
