"""Filatova & Hatzivassiloglou §5: three greedy ways to choose sentences."""

from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.selection.steps import Selection, best, is_highest


def static(matrix: ConceptMatrix, budget: Budget) -> Selection:
    """§5.1: take the heaviest sentences, however much they repeat each other."""
    summary = Selection(matrix, budget)
    weights = summary.gains()
    while (candidates := summary.candidates()).size:
        summary.add(best(candidates, weights))
    return summary


def adaptive(matrix: ConceptMatrix, budget: Budget) -> Selection:
    """§5.3: at each step, take the sentence that adds most weight not yet covered."""
    summary = Selection(matrix, budget)
    while (candidates := summary.candidates()).size:
        summary.add(best(candidates, summary.gains()))
    return summary


def modified(matrix: ConceptMatrix, budget: Budget) -> Selection:
    """§5.4: like adaptive, but the sentence must hold the heaviest uncovered concept.

    The paper leaves ties open. Here the sentences of all the heaviest compete.
    """
    summary = Selection(matrix, budget)
    while (candidates := summary.candidates()).size:
        heaviest = (matrix.covers[candidates] * summary.uncovered).max(axis=1).toarray()
        summary.add(best(candidates[is_highest(heaviest)], summary.gains()))
    return summary
