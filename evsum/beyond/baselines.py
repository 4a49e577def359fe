"""Baselines that the papers do not use: the leads, LexRank and ICSISumm."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array, vstack
from scipy.sparse import diags_array as diagonal

from evsum.concepts.matrix import ConceptMatrix
from evsum.graph.pagerank import pagerank
from evsum.language import content_stems, idf, stems, stop_words, words
from evsum.sparse import incidence
from evsum.text import Cluster, Sentence

NEIGHBOURS = (
    4000  # in a larger cluster, only this many of the earliest sentences are ranked
)


def lead(cluster: Cluster) -> ConceptMatrix:
    """News puts what matters first: take every article's first sentence, then every second one, and so on."""
    return ConceptMatrix.of_scores(
        cluster.sentences, (1 / (1 + s.position) for s in cluster.sentences)
    )


def above(cosines: csr_array, threshold: float) -> csr_array:
    """Ones where `cosines > threshold`, without first sorting the many that fall short."""
    cosines.data = (cosines.data > threshold).astype(float)
    cosines.eliminate_zeros()
    return cosines.sorted_indices()


def lexrank(
    cluster: Cluster, threshold: float = 0.2, damping: float = 0.85
) -> ConceptMatrix:
    """Erkan & Radev 2004: PageRank over sentences, linked where the cosine of their tf*idf passes a threshold."""
    sentences = sorted(
        cluster.sentences, key=lambda sentence: (sentence.position, sentence.text)
    )
    held = [
        content_stems(sentence.text, cluster.language)
        for sentence in sentences[:NEIGHBOURS]
    ]
    vocabulary = sorted({stem for found in held for stem in found})
    vectors = incidence(held, vocabulary) * np.array(
        [idf(stem, cluster.language) for stem in vocabulary]
    )
    vectors = (
        diagonal(1 / np.sqrt((vectors * vectors).sum(axis=1)).clip(1e-9))
        @ vectors.tocsr()
    )
    blocks = [
        vectors[row : row + 500] for row in range(0, len(held), 500)
    ]  # so that few cosines are held at once
    ranks = pagerank(
        vstack([above(block @ vectors.T, threshold) for block in blocks], "csr"),
        damping,
    )
    return ConceptMatrix.of_scores(
        sentences, np.pad(ranks, (0, len(sentences) - len(ranks)))
    )


def bigrams(text: str, language: str) -> set[str]:
    """The pairs of neighbouring stems, unless both are stop words."""
    found, stop = words(text, language), stop_words(language)
    pairs = pairwise(zip(found, stems(found, language), strict=True))
    return {
        f"{a} {b}"
        for (first, a), (second, b) in pairs
        if first not in stop or second not in stop
    }


def icsi(
    cluster: Cluster,
    least: int = 3,
    first: float = 1.0,
    *,
    rivals: Sequence[Sentence] = (),
) -> ConceptMatrix:
    """Gillick & Favre 2009: a bigram weighs the articles that hold it, and `first` more for each first sentence."""
    sentences = [*cluster.sentences, *rivals]
    held = [bigrams(sentence.text, cluster.language) for sentence in sentences]
    places = [
        (s, pair)
        for s, pairs in zip(cluster.sentences, held, strict=False)
        for pair in pairs
    ]
    articles = Counter(pair for _, pair in {(s.document, pair) for s, pair in places})
    leads = Counter(pair for s, pair in places if s.position == 0)
    weights = {
        pair: n + first * leads[pair] for pair, n in articles.items() if n >= least
    }
    if len(cluster.documents) < 2 * least or not weights:
        # Few articles share too few bigrams. So keep them all, and let early and repeated ones count for more.
        weights = dict.fromkeys(articles, 0.0)
        for sentence, pair in sorted(places, key=lambda place: place[0].position):
            weights[pair] += articles[pair] / (1 + sentence.position) ** 0.5
    return ConceptMatrix.of(sentences, held, weights)
