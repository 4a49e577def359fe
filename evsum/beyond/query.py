"""Steering any system toward a topic."""

import logging
from dataclasses import replace

import numpy as np

from evsum.concepts.matrix import ConceptMatrix
from evsum.language import content_words, roots, words
from evsum.sparse import incidence

OFF_TOPIC = 0.001  # the share of its weight that a concept keeps, so that spare room is still well used


def steered(matrix: ConceptMatrix, query: str, language: str = "en") -> ConceptMatrix:
    """Weigh each concept by how well the sentences that hold it match the query. Rare words match most."""
    terms = sorted(
        set(roots(content_words(query, language) or words(query, language), language))
    )
    matches = incidence(
        (roots(words(s.text, language), language) for s in matrix.sentences), terms
    ).sign()
    if not matches.nnz:
        logging.getLogger("evsum").warning(
            "no word of the query %r is in the text; the summary is general", query
        )
        return matrix
    match = matches @ np.log1p(len(matrix.sentences) / matches.sum(axis=0).clip(1))
    topical = (match / match.max()) @ matrix.covers / matrix.covers.sum(axis=0).clip(1)
    return replace(matrix, weights=matrix.weights * (OFF_TOPIC + topical**2))
