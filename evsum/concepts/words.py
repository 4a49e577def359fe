"""The baselines that the two papers measure themselves against."""

from collections import Counter
from typing import Literal

import numpy as np

from evsum.concepts.matrix import ConceptMatrix
from evsum.events.elements import Forms
from evsum.language import content_stems, content_words, idf, stems
from evsum.sparse import incidence
from evsum.text import Cluster


def tfidf(
    cluster: Cluster,
    tf: Literal["cluster", "document", "sentence"] = "cluster",
    forms: Forms = "distinct",
) -> ConceptMatrix:
    """Filatova §6: the concepts are words. tf is a word's mean count in the units of text that hold it."""
    split = content_stems if forms == "merged" else content_words
    held = [split(sentence.text, cluster.language) for sentence in cluster.sentences]
    units = [
        {"cluster": "", "document": s.document, "sentence": s}[tf]
        for s in cluster.sentences
    ]
    count = Counter(word for words in held for word in words)
    spread = Counter(
        word
        for _, word in {
            (u, w) for u, words in zip(units, held, strict=True) for w in words
        }
    )
    roots = list(count) if forms == "merged" else stems(list(count), cluster.language)
    weights = {
        w: count[w] / spread[w] * idf(root, cluster.language)
        for w, root in zip(count, roots, strict=True)
    }
    return ConceptMatrix.of(cluster.sentences, held, weights)


def centroid(
    cluster: Cluster, position: float = 1.0, first: float = 1.0
) -> ConceptMatrix:
    """Radev et al. 2004: a sentence's centroid value, its position, and its overlap with the first."""
    words = tfidf(cluster, "cluster", "merged")
    counts = incidence(
        (content_stems(s.text, cluster.language) for s in cluster.sentences),
        words.concepts,
    )
    place = np.array([sentence.position for sentence in cluster.sentences])
    size = np.array(
        [
            len(document.sentences)
            for document in cluster.documents
            for _ in document.sentences
        ]
    )
    central = counts @ words.weights
    early = (size - place) / size
    overlap = (counts * counts[np.arange(len(place)) - place]).sum(axis=1)
    scores = (
        central / (central.max() or 1)
        + position * early
        + first * overlap / (overlap.max() or 1)
    )
    return ConceptMatrix.of_scores(cluster.sentences, scores)
