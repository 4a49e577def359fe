"""The concepts of `learned`: grams, which are stems and pairs of neighbouring stems."""

from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

from evsum.beyond.learned.arrays import firsts
from evsum.beyond.learned.mentions import Mentions
from evsum.language import roots, words


def grams(text: str, language: str) -> list[str]:
    """A text's stems, and each two neighbours.

    >>> grams("Ships sank.", "en")
    ['ship', 'sink', 'ship sink']
    """
    found = roots(words(text, language), language)
    return found + [f"{a} {b}" for a, b in pairwise(found)]


class Grams:
    """The different stems (n = 1) or pairs (n = 2) of a text, and where they occur.

    Occurrence i starts at the mention `start[i]`, and is of the gram `gram[i]`.
    The methods turn a value for each mention into a value for each gram.
    """

    def __init__(self, text: Mentions, n: int) -> None:
        self.text = text
        self.n = n
        if n == 1:
            self.start = np.arange(len(text))
            found, self.gram = np.unique(text.stem, return_inverse=True)
            self.names = [text.stems[stem] for stem in found.tolist()]
        else:
            self.start = np.flatnonzero(text.sentence[1:] == text.sentence[:-1])
            base = len(text.stems)
            keys = text.stem[self.start] * base + text.stem[self.start + 1]
            found, self.gram = np.unique(keys, return_inverse=True)
            lefts = np.array([f"{stem} " for stem in text.stems], object)
            rights = np.array(text.stems, object)
            self.names = (lefts[found // base] + rights[found % base]).tolist()
        self.occurrences = np.bincount(self.gram)

        # A debut is a gram's first occurrence in an article.
        in_article = text.article[self.start] * len(self) + self.gram
        self.debuts = firsts(in_article)
        self.articles = np.bincount(self.gram[self.debuts])

    def __len__(self) -> int:
        return len(self.names)

    def counts(self) -> csr_array:
        """How often each sentence holds each gram."""
        cells = self.text.sentence[self.start], self.gram
        shape = self.text.sentence_count, len(self)
        return csr_array((np.ones(len(self.gram)), cells), shape=shape)

    def total(self, values: np.ndarray) -> np.ndarray:
        """The sum over a gram's occurrences."""
        return np.bincount(self.gram, values[self.start])

    def mean(self, values: np.ndarray) -> np.ndarray:
        """The mean over a gram's occurrences."""
        return self.total(values) / self.occurrences

    def least(self, values: np.ndarray) -> np.ndarray:
        """The least of some whole numbers over a gram's occurrences."""
        least = np.full(len(self), values.max())
        np.minimum.at(least, self.gram, values[self.start])
        return least

    def mean_at_debut(self, values: np.ndarray) -> np.ndarray:
        """The mean over articles at a gram's debut. An article without it counts 0."""
        total = np.bincount(self.gram[self.debuts], values[self.start[self.debuts]])
        return total / self.text.article_count
