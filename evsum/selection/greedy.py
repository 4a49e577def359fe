"""Filatova & Hatzivassiloglou §5: three greedy ways to choose sentences."""

import numpy as np

from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.selection.steps import Selection, best


def static(matrix: ConceptMatrix, budget: Budget) -> Selection:
    """§5.1: weigh every sentence once, and take them heaviest first, however much they repeat."""
    summary = Selection(matrix, budget)
    weights = summary.gains()
    while (candidates := summary.candidates()).size:
        summary.add(best(candidates, weights))
    return summary


def adaptive(matrix: ConceptMatrix, budget: Budget) -> Selection:
    """§5.3: take the sentence that adds the most weight not yet covered, and weigh them all again."""
    summary = Selection(matrix, budget)
    while (candidates := summary.candidates()).size:
        summary.add(best(candidates, summary.gains()))
    return summary


def modified(matrix: ConceptMatrix, budget: Budget) -> Selection:
    """§5.4: like adaptive, but only among the sentences that hold the heaviest concept not yet covered."""
    summary = Selection(matrix, budget)
    while (candidates := summary.candidates()).size:
        # The paper leaves ties open: where several concepts are heaviest, all of their sentences compete.
        heaviest = (matrix.covers[candidates] * summary.uncovered).max(axis=1).toarray()
        summary.add(
            best(
                candidates[np.isclose(heaviest, heaviest.max(), atol=0, rtol=1e-9)],
                summary.gains(),
            )
        )
    return summary
