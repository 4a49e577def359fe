"""The ceiling for extraction: a system that has seen the references."""

from collections import Counter
from itertools import pairwise

from evsum.beyond.search import search
from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.evaluation.tokens import tokens
from evsum.running.summary import select
from evsum.running.systems import System
from evsum.text import Cluster


def answers(cluster: Cluster, words: int = 100, unigrams: float = 0.7) -> ConceptMatrix:
    """What `learned` tries to predict: how many references hold each word and pair."""

    def held(text: str) -> set[tuple[str, ...]]:
        found = tokens(text, cluster.language, stem=True, remove_stop_words=False)
        return {(word,) for word in found} | set(pairwise(found))

    counts = Counter(
        gram for reference in cluster.references_for(words) for gram in held(reference)
    )
    weights = {
        gram: count * (unigrams if len(gram) == 1 else 1)
        for gram, count in counts.items()
    }
    return ConceptMatrix.of(
        cluster.sentences,
        (held(sentence.text) for sentence in cluster.sentences),
        weights,
    )


def oracle(cluster: Cluster, budget: Budget) -> str:
    """The whole sentences that cover the most of the references."""
    matrix = answers(cluster, budget.words)
    return select(cluster, matrix, System("oracle", answers, search), budget).text
