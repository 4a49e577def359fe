"""Problems and yardsticks for the assignment on coverage."""

from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np

from evsum.beyond import search
from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.concepts.words import tfidf
from evsum.language import content_stems
from evsum.selection import greedy
from evsum.text import Sentence

from . import frozen


class Story(NamedTuple):
    """Sentences, their lengths in words, their counts of each stem, and its weight."""

    texts: list[str]
    costs: list[int]
    counts: np.ndarray
    weights: np.ndarray


def story(corpus: str, seed: int) -> Story:
    """The story that a seed picks, with stems for concepts and tf*idf for weights."""
    cluster = Random(f"story {seed}").choice(frozen.load(corpus))
    matrix = tfidf(cluster, forms="merged")
    texts = [sentence.text for sentence in cluster.sentences]
    counts = np.array(
        [
            [stems.count(concept) for concept in matrix.concepts]
            for stems in map(content_stems, texts)
        ]
    )
    return Story(texts, [len(text.split()) for text in texts], counts, matrix.weights)


class Counted:
    """A value function that counts its calls."""

    def __init__(self, value: Callable[[list[int]], float]) -> None:
        self.value = value
        self.calls = 0

    def __call__(self, rows: list[int]) -> float:
        self.calls += 1
        return self.value(rows)


def all_or_nothing(
    sentences: Sequence[Sequence[str]], weights: dict[str, float]
) -> Callable[[list[int]], float]:
    """The paper's value function: each concept counts once, in full."""
    return lambda rows: sum(
        weights[concept] for concept in {c for row in rows for c in sentences[row]}
    )


def share_of_best(
    rule: str,
    sentences: Sequence[Sequence[str]],
    weights: dict[str, float],
    costs: Sequence[int],
    budget: int,
) -> float:
    """What the rule `modified` or `guarded` covers, as a share of the best value."""
    assert 1 <= len(sentences) <= 12, (
        "Use from 1 to 12 sentences, so that every subset can be tried."
    )
    assert len(costs) == len(sentences), "Give one cost for each sentence."
    assert all(cost == int(cost) and 1 <= cost <= budget for cost in costs), (
        "A cost is a whole number, 1 to budget."
    )
    assert all(weights.get(c, 0) > 0 for held in sentences for c in held), (
        "Each concept needs a positive weight."
    )
    rows = range(len(sentences))
    value = all_or_nothing(sentences, weights)
    limit = Budget(budget).under("fill")
    texts = [
        Sentence("word " * int(cost), position=row) for row, cost in enumerate(costs)
    ]
    matrix = ConceptMatrix.of(texts, sentences, weights)
    if rule == "modified":
        assert len({len(set(held)) for held in sentences}) == 1, (
            "All sentences must hold equally many concepts."
        )
        assert set(weights.values()) <= {1, 2}, "Every weight must be 1 or 2."
        reached = greedy.modified(matrix, limit).value
    else:
        reached = max(
            search.per_word(matrix, limit).value,
            *(value([row]) for row in rows),
        )
    subsets = (list(subset) for size in rows for subset in combinations(rows, size + 1))
    return reached / max(
        value(subset)
        for subset in subsets
        if sum(costs[row] for row in subset) <= budget
    )
