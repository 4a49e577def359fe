"""Both papers' methods with one part changed, and the baselines to set beside them."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import chain

from evsum.concepts.events import ranked_nodes
from evsum.concepts.matrix import ConceptMatrix
from evsum.events import atomic
from evsum.events.anchored import anchored_events
from evsum.events.elements import elements
from evsum.graph.build import elements_of
from evsum.language import content_words
from evsum.running.systems import System, system
from evsum.text import Cluster

# Under the budget `fill`, evsum skips sentences that are much alike. The papers do not.
FILATOVA = "filatova:repeats=0"
XU = "xu:repeats=1"


def counted(cluster: Cluster, held: list[list]) -> ConceptMatrix:
    """Each sentence holds the concepts listed for it, and each weighs its count."""
    return ConceptMatrix.of(cluster.sentences, held, Counter(chain(*held)))


def pairs(cluster: Cluster) -> ConceptMatrix:
    """No connectors: a concept is two entities of one sentence."""
    sentences = elements(cluster, "top", "distinct")
    held = [[pair for pair, _ in atomic.relations(s)] for s in sentences]
    return counted(cluster, held)


def entities(cluster: Cluster) -> ConceptMatrix:
    """No pairs either: a concept is one name, or one frequent noun."""
    sentences = elements(cluster, "top", "distinct")
    held = [[e.name for e in s if e.kind == "entity"] for s in sentences]
    return counted(cluster, held)


def one_score(cluster: Cluster, score: str) -> ConceptMatrix:
    """No product: an event weighs only its `relation` or its `connector` score."""
    sentences = elements(cluster, "top", "distinct")
    weights = {e: getattr(both, score) for e, both in atomic.scores(sentences).items()}
    return ConceptMatrix.of(cluster.sentences, map(atomic.triplets, sentences), weights)


def counted_nodes(cluster: Cluster) -> ConceptMatrix:
    """No PageRank: a node weighs the number of events that it is in."""
    held = [elements_of(events) for events in anchored_events(elements(cluster))]
    return counted(cluster, held)


def ranked_entities(cluster: Cluster) -> ConceptMatrix:
    """Only the entities' ranks count, and not those of the event terms."""
    matrix = ranked_nodes(cluster)
    is_entity = [node.kind == "entity" for node in matrix.concepts]
    return replace(matrix, weights=matrix.weights * is_entity)


def word_counts(cluster: Cluster) -> ConceptMatrix:
    """No tagger at all: a concept is any word but a stop word."""
    held = [content_words(s.text, cluster.language) for s in cluster.sentences]
    return counted(cluster, held)


def longest(cluster: Cluster) -> ConceptMatrix:
    """A sentence weighs its length."""
    lengths = (len(sentence.text) for sentence in cluster.sentences)
    return ConceptMatrix.of_scores(cluster.sentences, lengths)


def at_random(cluster: Cluster) -> ConceptMatrix:
    """A sentence weighs a random number, of which its text is the seed."""
    draws = (random.Random(sentence.text).random() for sentence in cluster.sentences)
    return ConceptMatrix.of_scores(cluster.sentences, draws)


def opening(cluster: Cluster) -> ConceptMatrix:
    """The articles as they come, one after another."""
    earliness = range(len(cluster.sentences), 0, -1)
    return ConceptMatrix.of_scores(cluster.sentences, earliness)


def having(concepts: Callable[[Cluster], ConceptMatrix], base: str) -> System:
    """A named system, with other concepts in its matrix."""
    return replace(system(base), concepts=concepts)


OWN = {
    "pairs": having(pairs, FILATOVA),
    "entities": having(entities, FILATOVA),
    "relation score": having(partial(one_score, score="relation"), FILATOVA),
    "connector score": having(partial(one_score, score="connector"), FILATOVA),
    "word counts": having(word_counts, FILATOVA),
    "counted nodes": having(counted_nodes, XU),
    "ranked entities": having(ranked_entities, XU),
    "longest": having(longest, "lead"),
    "random": having(at_random, "lead"),
    "opening": having(opening, "lead:repeats=0"),
}


def variant(name: str) -> System:
    """One of the variants above, or any system that `--system` takes."""
    return OWN.get(name) or system(name)
