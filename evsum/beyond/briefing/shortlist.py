"""The sentences that are worth a closer look: heavy ones, and articles' leads."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from evsum.beyond.search import highest
from evsum.language import length
from evsum.selection.steps import Selection

RIVALS = 10  # sentences listed at each greedy step
OVERHEAD = 5  # words added to each length, so that scraps do not look dense
LEAD = 3  # sentences in which an article gives its main news
LEAD_SENTENCES = 14  # the heaviest of those are listed


class Survey(NamedTuple):
    """The rows that come near to winning a greedy step, and what a word then gains."""

    rows: set[int]
    rate: float


def survey(empty: Selection, words: float) -> Survey:
    """Take so many words greedily, by gain per word, and note the runners-up."""
    matrix = empty.matrix
    lengths = empty.costs
    if empty.budget.unit != "words":
        language = empty.budget.language
        lengths = np.array([length(s.text, language) for s in matrix.sentences])
    uncovered = matrix.weights.copy()
    fits = empty.costs <= empty.room
    rows: set[int] = set()
    gained = used = 0.0
    while used < words and (gains := fits * (matrix.covers @ uncovered)).any():
        densest = highest(gains / (lengths + OVERHEAD), RIVALS).tolist()
        rows.update(densest)
        winner = densest[0]
        gained += gains[winner]
        used += lengths[winner]
        uncovered[matrix.held(winner)] = 0
    return Survey(rows, gained / used if used else 1)


def leads(empty: Selection) -> set[int]:
    """The heaviest sentences of the articles' leads; the earlier, the likelier."""
    positions = np.array([sentence.position for sentence in empty.matrix.sentences])
    early = np.flatnonzero(positions < LEAD)
    weights = empty.gains()[early].round(9) / (1 + positions[early])
    return (
        set(early[highest(weights, LEAD_SENTENCES)].tolist()) if early.size else set()
    )


def usable(empty: Selection, rows: Iterable[int]) -> list[int]:
    """Of some rows, those that fit the budget, and of equal texts only the first."""
    firsts: dict[str, int] = {}
    for row in sorted(rows):
        if empty.costs[row] <= empty.room:
            firsts.setdefault(empty.matrix.sentences[row].text, row)
    return list(firsts.values())


def all_fit(empty: Selection) -> bool:
    """Whether the budget has room for every different sentence."""
    texts = [sentence.text for sentence in empty.matrix.sentences]
    costs = dict(zip(texts, empty.costs.tolist(), strict=True))
    return sum(costs.values()) <= empty.room


def shortlist(empty: Selection, heavy: Iterable[int]) -> list[int]:
    """Some heavy rows and the leads; or every row, if all fit or none of those does."""
    rows = [] if all_fit(empty) else usable(empty, {*heavy} | leads(empty))
    return rows or usable(empty, range(len(empty.costs)))
