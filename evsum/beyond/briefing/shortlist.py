"""The sentences that are worth a closer look: heavy ones, and articles' leads."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from evsum.beyond.briefing.profile import LEAD
from evsum.beyond.search import highest
from evsum.language import length
from evsum.selection.steps import Selection

RIVALS = 8  # sentences listed at each greedy step
OVERHEAD = 5  # words added to each length, so that scraps do not look dense
WORDS_A_STEP = 10  # of the budget, for each further sentence down the articles
BEST_ARTICLES = 4  # these have their whole leads listed
MORE_ARTICLES = 12  # and these their first sentences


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


def leads(empty: Selection, words: float) -> set[int]:
    """The first rows of the articles whose leads weigh most."""
    sentences = empty.matrix.sentences
    heaviest_first = np.argsort(-empty.gains().round(9), kind="stable").tolist()
    early = [row for row in heaviest_first if sentences[row].position < LEAD]
    articles = list(dict.fromkeys(sentences[row].document for row in early))
    best, more = articles[:BEST_ARTICLES], articles[:MORE_ARTICLES]
    return {
        row
        for row, sentence in enumerate(sentences)
        if (sentence.document in best and sentence.position < depth(words, len(best)))
        or (sentence.position == 0 and sentence.document in more)
    }


def depth(words: float, articles: int) -> float:
    """How far down each article to look: further for few articles and many words."""
    return LEAD + words / WORDS_A_STEP / articles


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


def shortlist(empty: Selection, heavy: Iterable[int], words: float) -> list[int]:
    """Some heavy rows and the leads; or every row, if all fit or none of those does."""
    rows = [] if all_fit(empty) else usable(empty, {*heavy} | leads(empty, words))
    return rows or usable(empty, range(len(empty.costs)))
