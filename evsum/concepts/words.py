"""The baselines that the two papers measure themselves against."""

from collections import Counter, defaultdict
from itertools import chain
from typing import Literal

import numpy as np

from evsum.concepts.matrix import ConceptMatrix
from evsum.events.elements import Forms
from evsum.language import content_stems, content_words, idf, stems
from evsum.sparse import incidence
from evsum.text import Cluster

Unit = Literal["cluster", "document", "sentence"]


def term_frequency(
    cluster: Cluster, held: list[list[str]], unit: Unit
) -> dict[str, float]:
    """Each word's mean count in the units of text that hold it."""
    units: dict[object, set[str]] = defaultdict(set)
    for sentence, words in zip(cluster.sentences, held, strict=True):
        place = {"cluster": "", "document": sentence.document, "sentence": sentence}
        units[place[unit]].update(words)
    count = Counter(chain.from_iterable(held))
    holders = Counter(chain.from_iterable(units.values()))
    return {word: count[word] / holders[word] for word in count}


def tfidf(
    cluster: Cluster, tf: Unit = "cluster", forms: Forms = "distinct"
) -> ConceptMatrix:
    """Filatova §6: the concepts are words, weighted by tf times idf."""
    language = cluster.language
    split = content_stems if forms == "merged" else content_words
    held = [split(sentence.text, language) for sentence in cluster.sentences]
    frequency = term_frequency(cluster, held, tf)
    words = list(frequency)
    stemmed = words if forms == "merged" else stems(words, language)
    weights = {
        word: frequency[word] * idf(stem, language)
        for word, stem in zip(words, stemmed, strict=True)
    }
    return ConceptMatrix.of(cluster.sentences, held, weights)


def scaled(values: np.ndarray) -> np.ndarray:
    """The values as shares of the greatest."""
    return values / (values.max() or 1)


def centroid(
    cluster: Cluster, position: float = 1.0, first: float = 1.0
) -> ConceptMatrix:
    """Radev et al. 2004: a sentence's words, its place, and its likeness to the first.

    `position` and `first` weigh the last two against the tf*idf of its words.
    """
    words = tfidf(cluster, "cluster", "merged")
    held = (content_stems(s.text, cluster.language) for s in cluster.sentences)
    counts = incidence(held, words.concepts)
    place = np.array([sentence.position for sentence in cluster.sentences])
    lengths = [len(document.sentences) for document in cluster.documents]
    article_length = np.repeat(lengths, lengths)
    first_row = np.arange(len(place)) - place

    central = counts @ words.weights
    early = (article_length - place) / article_length
    overlap = (counts * counts[first_row]).sum(axis=1)
    scores = scaled(central) + position * early + first * scaled(overlap)
    return ConceptMatrix.of_scores(cluster.sentences, scores)
