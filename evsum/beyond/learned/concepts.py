"""A word, or a pair of words, weighs the chance that a person's summary holds it."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import hstack

from evsum import resources
from evsum.beyond.again import with_own_shares
from evsum.beyond.learned.features import describe, inherited
from evsum.beyond.learned.grams import Grams
from evsum.beyond.learned.mentions import Mentions
from evsum.beyond.learned.network import Features, Network, logistic, read_networks
from evsum.concepts.matrix import ConceptMatrix
from evsum.errors import EvsumError
from evsum.language import WORD
from evsum.text import Cluster, Document, Sentence

UNIGRAMS = 0.7  # these two were chosen by cross-validation
AGAIN = 0.3
COEFFICIENTS = resources.FOLDER / "learned.tsv"


class Analysis(NamedTuple):
    """A cluster's sentences, their words and pairs, and the features of those."""

    sentences: list[Sentence]
    words: Grams
    pairs: Grams
    word_features: Features
    pair_features: Features

    def pair_inputs(self, word_logits: np.ndarray) -> Features:
        """A pair's own features, and those that it takes from its two words."""
        taken = inherited(self.pairs, self.words, self.word_features, word_logits)
        return self.pair_features | taken


class Model(NamedTuple):
    """Two networks. The one for pairs is told what the one for words predicted."""

    word: Network
    pair: Network

    def chances(self, found: Analysis) -> np.ndarray:
        """The chance that a person's summary holds each word, and then each pair."""
        words = self.word.logits(found.word_features, found.words.names)
        pairs = self.pair.logits(found.pair_inputs(words), found.pairs.names)
        return logistic(np.append(words, pairs))


@cache
def shipped(path: Path = COEFFICIENTS) -> Model:
    """The model that `make fit` wrote."""
    return Model(**read_networks(path))


def distinct_articles(cluster: Cluster) -> list[Document]:
    """Each different article once, in an order that depends on the texts alone."""
    by_text: dict[tuple[str, ...], Document] = {}
    for article in sorted(cluster.documents, key=lambda article: article.id):
        by_text.setdefault(tuple(s.text for s in article.sentences), article)
    return [by_text[text] for text in sorted(by_text)]


def analysis(cluster: Cluster) -> Analysis:
    """Find a cluster's words and pairs, and describe them."""
    sentences = [s for article in distinct_articles(cluster) for s in article.sentences]
    if not any(WORD.search(sentence.text) for sentence in sentences):
        raise EvsumError(f"{cluster.id} holds no text to summarize")
    text = Mentions(sentences, cluster.language)
    words, pairs = Grams(text, 1), Grams(text, 2)
    return Analysis(sentences, words, pairs, *describe(words, pairs))


def learned(
    cluster: Cluster, unigrams: float = UNIGRAMS, again: float = AGAIN
) -> ConceptMatrix:
    """A cluster's words and pairs, weighed by the model that comes with the package."""
    return weighed(analysis(cluster), shipped(), unigrams, again)


def weighed(
    found: Analysis, model: Model, unigrams: float = UNIGRAMS, again: float = AGAIN
) -> ConceptMatrix:
    """A pair weighs its chance p, and a word `unigrams` times its chance.

    People repeat the likeliest grams, so a part of the chance, `again` p², is earned
    at every mention. A sentence holds those parts as one concept of its own.
    """
    counts = hstack([found.words.counts(), found.pairs.counts()], "csr")
    chance = model.chances(found)
    worth = np.repeat([unigrams, 1], [len(found.words), len(found.pairs)])
    every_time = again * chance**2
    gram_weights = worth * (chance - every_time)
    own_weights = counts @ (worth * every_time)

    names = tuple(found.words.names + found.pairs.names)
    once = ConceptMatrix(tuple(found.sentences), names, counts.sign(), gram_weights)
    return with_own_shares(once, own_weights)
