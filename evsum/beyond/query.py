"""Steering any system toward a topic."""

import logging
from dataclasses import replace

import numpy as np

from evsum.concepts.matrix import ConceptMatrix
from evsum.language import content_words, roots, words
from evsum.sparse import incidence

OFF_TOPIC = 0.001  # the share of its weight that any concept keeps, to use spare room
log = logging.getLogger("evsum")


def relevance(matrix: ConceptMatrix, query: str, language: str) -> np.ndarray:
    """How well each sentence matches a query: the idf of the terms that it holds."""
    query_words = content_words(query, language) or words(query, language)
    terms = sorted(set(roots(query_words, language)))
    held = (roots(words(s.text, language), language) for s in matrix.sentences)
    has_term = incidence(held, terms).sign()
    holders = has_term.sum(axis=0).clip(1)
    return has_term @ np.log1p(len(matrix.sentences) / holders)


def steered(matrix: ConceptMatrix, query: str, language: str = "en") -> ConceptMatrix:
    """Scale each concept by the square of the mean relevance of its sentences."""
    match = relevance(matrix, query, language)
    if not match.any():
        log.warning(
            "no word of the query %r is in the text; the summary is general", query
        )
        return matrix
    holders = matrix.covers.sum(axis=0).clip(1)
    mean_match = (match / match.max()) @ matrix.covers / holders
    return replace(matrix, weights=matrix.weights * (OFF_TOPIC + mean_match**2))
