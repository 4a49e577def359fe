"""Small helpers for scipy's sparse matrices."""

from collections.abc import Hashable, Iterable, Sequence

import numpy as np
from scipy.sparse import csr_array, diags_array


def incidence(
    groups: Iterable[Iterable[Hashable]], columns: Sequence[Hashable]
) -> csr_array:
    """How often each group holds each column's item. Other items are ignored."""
    place = {item: number for number, item in enumerate(columns)}
    cells: list[int] = []
    ends = [0]
    for group in groups:
        cells += [place[item] for item in group if item in place]
        ends.append(len(cells))
    shape = len(ends) - 1, len(columns)
    matrix = csr_array((np.ones(len(cells)), cells, ends), shape=shape)
    matrix.sum_duplicates()
    return matrix


def columns_of(matrix: csr_array, row: int) -> np.ndarray:
    """The columns in which a row has an entry."""
    return matrix.indices[matrix.indptr[row] : matrix.indptr[row + 1]]


def without_diagonal(matrix: csr_array) -> csr_array:
    """The same links, but none from a node to itself."""
    return csr_array(matrix - diags_array(matrix.diagonal()))
