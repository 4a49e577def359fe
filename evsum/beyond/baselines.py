"""Baselines that the papers do not use: the leads, LexRank and ICSISumm."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array, diags_array, vstack

from evsum.concepts.matrix import ConceptMatrix
from evsum.graph.pagerank import pagerank
from evsum.language import content_stems, idf, stems, stop_words, words
from evsum.sparse import incidence
from evsum.text import Cluster, Sentence

MOST_RANKED = 4000  # LexRank ranks this many of a larger cluster's earliest sentences
BLOCK = 500  # sentences whose cosines with all the others are held at once
LEAST_NORM = 1e-9  # so that a sentence of stop words is not divided by 0
Stemming = Callable[[list[str], str], list[str]]  # from words and their language


def lead(cluster: Cluster) -> ConceptMatrix:
    """News puts what matters first: take all first sentences, then all second ones."""
    earliness = (1 / (1 + sentence.position) for sentence in cluster.sentences)
    return ConceptMatrix.of_scores(cluster.sentences, earliness)


def lexrank(
    cluster: Cluster, threshold: float = 0.2, damping: float = 0.85
) -> ConceptMatrix:
    """Erkan & Radev 2004: PageRank over sentences, linked if their cosine is high."""
    sentences = sorted(cluster.sentences, key=lambda s: (s.position, s.text))
    vectors = unit_vectors(sentences[:MOST_RANKED], cluster.language)
    ranks = pagerank(similar(vectors, threshold), damping)
    unranked = np.zeros(len(sentences) - len(ranks))
    return ConceptMatrix.of_scores(sentences, np.append(ranks, unranked))


def unit_vectors(sentences: Sequence[Sentence], language: str) -> csr_array:
    """Each sentence's tf*idf of each stem, scaled to a length of 1."""
    held = [content_stems(sentence.text, language) for sentence in sentences]
    vocabulary = sorted({stem for found in held for stem in found})
    rarity = np.array([idf(stem, language) for stem in vocabulary])
    vectors = incidence(held, vocabulary) * rarity
    norms = np.sqrt((vectors * vectors).sum(axis=1)).clip(LEAST_NORM)
    return diags_array(1 / norms) @ vectors.tocsr()


def similar(vectors: csr_array, threshold: float) -> csr_array:
    """Ones where the cosine of two unit vectors is above the threshold."""
    blocks = []
    for start in range(0, vectors.shape[0], BLOCK):
        cosines = vectors[start : start + BLOCK] @ vectors.T
        # `cosines > threshold` would first sort the many that fall short.
        cosines.data = (cosines.data > threshold).astype(float)
        cosines.eliminate_zeros()
        blocks.append(cosines.sorted_indices())
    return vstack(blocks, "csr")


def bigrams(text: str, language: str, stem: Stemming = stems) -> set[str]:
    """The pairs of neighbouring stems, unless both are stop words."""
    found = words(text, language)
    stop = stop_words(language)
    pairs = pairwise(zip(found, stem(found, language), strict=True))
    return {
        f"{first_stem} {second_stem}"
        for (first, first_stem), (second, second_stem) in pairs
        if first not in stop or second not in stop
    }


def icsi(cluster: Cluster, least: int = 3, first: float = 1.0) -> ConceptMatrix:
    """Gillick & Favre 2009: a bigram weighs the number of articles that hold it.

    It needs `least` articles, and gains `first` for each first sentence that holds it.
    """
    held = [bigrams(sentence.text, cluster.language) for sentence in cluster.sentences]
    holders = list(zip(cluster.sentences, held, strict=True))
    by_article: dict[str, set[str]] = defaultdict(set)
    for sentence, pairs in holders:
        by_article[sentence.document] |= pairs
    articles = Counter(pair for pairs in by_article.values() for pair in pairs)
    leads = Counter(pair for s, pairs in holders if s.position == 0 for pair in pairs)
    weights = {
        pair: count + first * leads[pair]
        for pair, count in articles.items()
        if count >= least
    }
    if len(cluster.documents) < 2 * least or not weights:
        weights = weights_for_few(holders, articles)
    return ConceptMatrix.of(cluster.sentences, held, weights)


def weights_for_few(
    holders: list[tuple[Sentence, set[str]]], articles: Counter[str]
) -> dict[str, float]:
    """Few articles share few bigrams. So all count, at each mention, the early most."""
    weights: dict[str, float] = defaultdict(float)
    for sentence, pairs in sorted(holders, key=lambda holder: holder[0].position):
        for pair in pairs:
            weights[pair] += articles[pair] / (1 + sentence.position) ** 0.5
    return weights
