"""The option `again`: credit that a sentence earns however much is covered already."""

import numpy as np
from scipy.sparse import csr_array, eye_array, hstack

from evsum.concepts.matrix import ConceptMatrix


class OwnShare(str):
    """The name of a concept that only one sentence holds."""


def with_own_shares(matrix: ConceptMatrix, shares: np.ndarray) -> ConceptMatrix:
    """Give each sentence a concept of its own, which no other can cover."""
    names = (OwnShare(f"(mentions in sentence {n + 1})") for n in range(len(shares)))
    own = eye_array(len(shares), format="csr")
    return ConceptMatrix(
        matrix.sentences,
        (*matrix.concepts, *names),
        csr_array(hstack([matrix.covers, own], "csr")),
        np.append(matrix.weights, shares),
    )
