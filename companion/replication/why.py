"""Why the methods work: each part of them, scored by the facts that it finds."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from companion.replication import record
from companion.replication.record import Study
from companion.replication.why_variants import FILATOVA, XU, variant
from evsum.beyond.pyramid import pyramid
from evsum.budget import Budget
from evsum.concepts.events import atomic_events
from evsum.concepts.matrix import ConceptMatrix
from evsum.errors import EvsumError
from evsum.evaluation.experiment import IncompleteError, Scored
from evsum.evaluation.facts import FactScorer
from evsum.evaluation.protocols import PROTOCOLS
from evsum.evaluation.signature import signature
from evsum.language import length
from evsum.running.summary import summarizer
from evsum.running.workers import each_cluster
from evsum.tagging import model_for, pipelines
from evsum.text import Cluster, Corpus, Entry

Row = dict[str, Any]
WORDS = 100  # in a summary
ROOM = 400  # words, for a reader who cannot take in the whole story
PROTOCOL = PROTOCOLS["hong2014"]
ROUGES = ["rouge-1", "rouge-2"]
# DUC's sets, pooled: all of them, and the two on which no system was fitted.
POOLED = {
    "duc2001-2004": ("duc2001", *record.WIDER),
    "duc2001+2004": ("duc2001", "duc2004"),
}

# Each of these maps a label to a system.
LOSS = {
    "true facts, best choice": "pyramid",
    "true facts, greedy per word": "pyramid:selector=per-word",
    "true facts, adaptive greedy": "pyramid:selector=adaptive",
    "true facts, static greedy": "pyramid:selector=static",
    "atomic events, best choice": f"{FILATOVA},selector=exact",
    "atomic events, adaptive greedy": FILATOVA,
}
FILATOVA_PARTS = {
    "as published": FILATOVA,
    "no connectors: pairs of entities": "pairs",
    "no pairs either: single entities": "entities",
    "no frequent nouns": f"{FILATOVA},nouns=none",
    "no product: the relation score alone": "relation score",
    "no product: the connector score alone": "connector score",
}
XU_PARTS = {
    "as published": XU,
    "no PageRank: count each node": "counted nodes",
    "no weights: all nodes alike": f"{XU},damping=0",
    "no weight for event terms": "ranked entities",
    "no frequent nouns": f"{XU},nouns=none",
    "no split weights": f"{XU},weights=count",
}
BASELINES = {
    "random sentences": "random",
    "the longest sentences": "longest",
    "lead: the first sentences": "lead:repeats=0",
    "word counts": "word counts",
}
REMEDIES = {
    "static greedy": "selector=static,repeats=0",
    "skip duplicates": "selector=static,repeats=1",
    "skip look-alikes too": "selector=static,repeats=0.5",
    "adaptive greedy": "selector=adaptive,repeats=0",
}
REDUNDANCY = {
    concepts: {label: f"{name}:{options}" for label, options in REMEDIES.items()}
    for concepts, name in {
        "true facts": "pyramid",
        "atomic events": "filatova",
        "graph nodes": "xu",
    }.items()
}
# This list was fixed before any order of its systems was seen.
RANKED = [
    "random", "longest", "lead", "tfidf", "tfidf:tf=document", "centroid", "lexrank",
    "icsi", "filatova", "filatova:selector=static", "xu", "xu:level=sentence",
    "events", "learned",
]  # fmt: skip
FILTERS = ["opening", "random", "lead", "filatova", "xu", "events", "learned"]


def scores_of(cluster: Cluster, systems: Iterable[str], words: int) -> list[Row]:
    """Each system's summary and scores. `kept` is its share of all facts' weight."""
    budget = Budget(words, language=cluster.language, fill=True)
    scorer = FactScorer(cluster)
    references = cluster.references_for(words) if words == WORDS else []
    summarize = summarizer(cluster)
    rows = []
    for name in systems:
        summary = summarize(variant(name), budget)
        lines = summary.text.splitlines()
        stated = scorer.matrix.value(scorer.rows_in(lines))
        row: Row = {"system": name, "words": words, "summary": summary.text}
        row["sentences"] = len(lines)
        row["kept"] = stated / scorer.matrix.weights.sum()
        if words == WORDS:
            row["facts"] = scorer.score(summary.text, budget)
        if references:
            scores = PROTOCOL.score(summary.text, references, budget, ROUGES)
            row |= {metric: score.recall for metric, score in scores.items()}
        rows.append(row)
    return rows


def stands_for(facts: ConceptMatrix, events: ConceptMatrix) -> np.ndarray:
    """Facts by events: whether most sentences that hold either one hold both."""
    both = (facts.covers.T @ events.covers).toarray()
    either = facts.covers.sum(axis=0)[:, None] + events.covers.sum(axis=0) - both
    return both > either / 2


def articles_stating(facts: ConceptMatrix) -> np.ndarray:
    """For each fact, the share of the articles that state it."""
    articles = [sentence.document for sentence in facts.sentences]
    stated = pd.DataFrame(facts.covers.toarray()).groupby(articles).max()
    return stated.mean().to_numpy()


def agreement(cluster: Cluster) -> Row:
    """How much of the other references one reference has, in words and in facts."""
    references = cluster.references_for(WORDS)
    if len(references) < 2:
        return {}
    limit = Budget(WORDS, language=cluster.language)
    scores = [
        PROTOCOL.score(own, references[:n] + references[n + 1 :], limit, ROUGES)
        for n, own in enumerate(references)
    ]
    row = {metric: np.mean([s[metric].recall for s in scores]) for metric in ROUGES}
    # A fact's weight is the number of references that state it.
    stating = np.array([fact.weight for fact in cluster.facts])
    others = (stating - 1) / (len(references) - 1)
    return row | {"kept": np.average(others, weights=stating)}


def anatomy_of(cluster: Cluster) -> list[Row]:
    """How a story's true matrix and its matrix of atomic events differ."""
    facts, events = pyramid(cluster), atomic_events(cluster)
    matched = stands_for(facts, events)
    is_major = facts.weights > facts.weights.max() / 2
    spread = pd.Series(articles_stating(facts))
    row = {
        "length": sum(length(s.text, cluster.language) for s in cluster.sentences),
        "facts": len(facts.concepts),
        "events": len(events.concepts),
        "articles per major fact": spread[is_major].mean(),
        "articles per minor fact": spread[~is_major].mean(),
        "repeated facts": np.mean(facts.covers.sum(axis=0) > 1),
        "repeated events": np.mean(events.covers.sum(axis=0) > 1),
        "matched facts": np.average(matched.any(axis=1), weights=facts.weights),
        "matched events": np.average(matched.any(axis=0), weights=events.weights),
    }
    return [row | agreement(cluster)]


def parts_of(cluster: Cluster) -> list[Row]:
    """The scores of every variant of the papers' methods."""
    groups = [LOSS, FILATOVA_PARTS, XU_PARTS, BASELINES, *REDUNDANCY.values()]
    names = dict.fromkeys(name for group in groups for name in group.values())
    return scores_of(cluster, names, WORDS)


def systems_of(cluster: Cluster) -> list[Row]:
    """The scores of whole systems, as summarizers and as filters."""
    return scores_of(cluster, RANKED, WORDS) + scores_of(cluster, FILTERS, ROOM)


def signed(measure: Callable[[Cluster], list[Row]], cluster: Cluster) -> Scored:
    """A cluster's rows, and what a signature needs to know of it."""
    rows = [{"cluster": cluster.id} | row for row in measure(cluster)]
    digest = cluster.digest() + str(cluster.facts)
    return Scored(rows, digest, pipelines.describe(model_for(cluster)))


def experiment(
    measure: Callable[[Cluster], list[Row]], corpus: Corpus, jobs: int = 1
) -> pd.DataFrame:
    """One of the three measures above, on every cluster."""
    results = list(each_cluster(partial(signed, measure), corpus, jobs))
    failures = [each for each in results if isinstance(each, EvsumError)]
    done = [each for each in results if isinstance(each, Scored)]
    table = pd.DataFrame([row for each in done for row in each.rows])
    table.attrs["signature"] = signature(
        corpus.name,
        [each.digest for each in done],
        [each.model for each in done],
        f"protocol:{PROTOCOL.name}|budget:fill",
        failed=len(failures),
    )
    if failures:
        raise IncompleteError(failures, table)
    return table


def renamed(entry: Entry, id: str) -> Cluster:
    """A cluster under another id."""
    return replace(entry.read(), id=id)


def on_sets(measure: Callable[[Cluster], list[Row]], name: str) -> Study:
    """A study of several DUC sets as one corpus. Its record holds no summary."""
    names = POOLED[name]

    def study(folder: Path, jobs: int) -> pd.DataFrame | None:
        corpora = record.corpora(folder)
        if not corpora.keys() >= set(names):
            return None
        by_id = {f"{n}/{e.id}": e for n in names for e in corpora[n].entries()}
        entries = [Entry(id, partial(renamed, e, id)) for id, e in by_id.items()]
        scores = experiment(measure, Corpus(name, entries.__iter__, len(entries)), jobs)
        return scores.drop(columns="summary", errors="ignore")

    return study


STUDIES: dict[str, Study] = {
    "why-anatomy": on_sets(anatomy_of, "duc2001-2004"),
    "why-parts": on_sets(parts_of, "duc2001-2004"),
    "why-systems": on_sets(systems_of, "duc2001+2004"),
}
