from math import log, sqrt

from pytest import approx

from companion.replication.later import hachey_greedy, hachey_words
from evsum import corpora
from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.language import idf
from evsum.selection import greedy
from evsum.text import Sentence


def test_hachey_counts_a_word_within_each_sentence():
    text = "The ship hit a ship. It was a ship."
    matrix = hachey_words(corpora.cluster({"a": text}, id="story"))
    cells = (matrix.covers * matrix.weights).toarray()
    expected = [sqrt((1 + log(2)) * idf("ship")), sqrt(idf("ship"))]
    assert cells[:, matrix.concepts.index("ship")] == approx(expected)


def test_hachey_goes_for_the_heaviest_column_and_filatova_for_the_heaviest_concept():
    sentences = [Sentence(word, "a", n) for n, word in enumerate("xyz")]
    matrix = ConceptMatrix.of(sentences, ["a", "b", "b"], {"a": 3, "b": 2})
    assert hachey_greedy(matrix, Budget(3)).rows == [1, 0, 2]
    assert greedy.modified(matrix, Budget(3)).rows == [0, 1, 2]
