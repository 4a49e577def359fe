"""Maximal marginal relevance: the rival to coverage that Filatova §5.2 discusses."""

from typing import Any

import numpy as np

from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.selection.steps import Selection, best

RELEVANCE = 0.7  # λ: the share that relevance has in a choice. Novelty has the rest


def mmr(matrix: ConceptMatrix, budget: Budget, vectors: Any = None) -> Selection:
    """Carbonell & Goldstein 1998: take what is heavy, and unlike all chosen so far.

    Likeness is the cosine of two sentences' weighted concepts, or of their rows in
    `vectors`, which may be embeddings.
    """
    summary = Selection(matrix, budget)
    gains = summary.gains()
    relevance = gains / (gains.max(initial=0) or 1)
    if vectors is None:
        vectors = (matrix.covers * matrix.weights).tocsr()
    lengths = np.sqrt((vectors * vectors).sum(axis=1))
    lengths[lengths == 0] = 1
    likeness = np.zeros(len(relevance))  # to the nearest sentence in the summary
    while (candidates := summary.candidates()).size:
        row = best(candidates, RELEVANCE * relevance + (1 - RELEVANCE) * (1 - likeness))
        summary.add(row)
        products = (vectors @ vectors[[row]].T).sum(axis=1)
        likeness = np.maximum(likeness, products / lengths / lengths[row]).clip(max=1)
    return summary
