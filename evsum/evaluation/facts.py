"""The metric `facts`: the weight that an extract states, over the most that one can."""

from functools import cached_property

import numpy as np

from evsum.beyond.exact import exact
from evsum.beyond.pyramid import pyramid
from evsum.budget import Budget
from evsum.errors import EvsumError
from evsum.evaluation.lcs import lcs_length
from evsum.evaluation.rouge import n_grams
from evsum.language import words
from evsum.text import Cluster

FACTS = "facts"
MOST = 0.8  # the share of a text's words that counts as the whole of it


def holds(summary: tuple[str, ...], sentence: tuple[str, ...]) -> bool:
    """Whether a summary has most of a sentence's words, in order."""
    return lcs_length(sentence, summary) >= MOST * len(sentence)


class FactScorer:
    """Scores the summaries of one story."""

    def __init__(self, cluster: Cluster) -> None:
        self.language = cluster.language
        self.matrix = pyramid(cluster)
        self.rows = {s.text: row for row, s in enumerate(self.matrix.sentences)}
        self.stating = np.flatnonzero(self.matrix.covers.sum(axis=1)).tolist()
        self.ceilings: dict[Budget, float] = {}

    @cached_property
    def stating_words(self) -> dict[int, tuple[str, ...]]:
        """The words of each sentence that states a fact."""
        texts = {row: self.matrix.sentences[row].text for row in self.stating}
        return {row: tuple(words(text, self.language)) for row, text in texts.items()}

    @cached_property
    def articles(self) -> str:
        """All of the story's text."""
        return " ".join(sentence.text for sentence in self.matrix.sentences)

    @cached_property
    def trigrams(self) -> set[tuple[str, ...]]:
        """Every run of three words in the story."""
        return set(n_grams(tuple(words(self.articles, self.language)), 3))

    def ceiling(self, limit: Budget) -> float:
        """The most weight that whole sentences can state within a limit."""
        if limit not in self.ceilings:
            candidates = self.matrix.rows(self.stating)
            best = exact(candidates, limit.under("fill")).value if self.stating else 0
            if not best:
                raise EvsumError(f"no sentence that states a fact fits in {limit}")
            self.ceilings[limit] = best
        return self.ceilings[limit]

    def is_extract(self, lines: list[str]) -> bool:
        """Whether most of a summary's runs of three words are the articles' own."""
        if all(line in self.rows or line in self.articles for line in lines):
            return True
        lines_words = (tuple(words(line, self.language)) for line in lines)
        runs = [run for line in lines_words for run in n_grams(line, 3)]
        return bool(runs) and sum(r in self.trigrams for r in runs) >= MOST * len(runs)

    def rows_in(self, lines: list[str]) -> list[int]:
        """The sentences that a summary holds: as its lines, or nearly so."""
        rows = [self.rows[line] for line in lines if line in self.rows]
        if others := " ".join(line for line in lines if line not in self.rows):
            rest = tuple(words(others, self.language))
            rows += [row for row, own in self.stating_words.items() if holds(rest, own)]
        return rows

    def score(self, summary: str, limit: Budget, name: str = "this") -> float:
        """The score of a summary, which is read only up to the limit."""
        lines = limit.clip([line for line in summary.splitlines() if line.strip()])
        if not self.is_extract(lines):
            raise EvsumError(
                f"the summary by {name} is not an extract, and `facts` scores only "
                "sentences of the articles; score it with ROUGE"
            )
        return self.matrix.value(self.rows_in(lines)) / self.ceiling(limit)
