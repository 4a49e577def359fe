import numpy as np

from evsum.beyond.mmr import mmr
from evsum.budget import Budget
from tests.helpers import matrix_of


def test_a_lighter_sentence_wins_if_the_heavier_is_a_repeat():
    # After t1: t2 scores 0.7 * 1 + 0.3 * 0, and t3 scores 0.7 * 0.6 + 0.3 * 1.
    assert mmr(matrix_of(["10", "10", "01"], [5, 3]), Budget(2)).rows == [0, 2]
    # With 0.5 for 0.6, the repeat wins.
    assert mmr(matrix_of(["10", "10", "01"], [6, 3]), Budget(2)).rows == [0, 1]


def test_likeness_may_come_from_embeddings():
    matrix = matrix_of(["100", "010", "001"], [5, 4, 3])
    vectors = np.array([[2, 0], [1, 0], [0, 1.0]])
    assert mmr(matrix, Budget(2)).rows == [0, 1]
    assert mmr(matrix, Budget(2), vectors).rows == [0, 2]


def test_sentences_without_concepts():
    assert mmr(matrix_of(["0", "0"], [1]), Budget(2)).rows == [0, 1]
