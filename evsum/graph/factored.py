"""A short cut for `Graph`, which changes no result and which a reader may skip.

The weights among nodes are M R Mᵀ without its diagonal, where M is nodes by elements
and R is elements by elements. For events and sentences that product is nearly dense,
though both factors are sparse. So a vector is multiplied by one factor at a time.
"""

import numpy as np
from scipy.sparse import csr_array

from evsum.sparse import incidence


class FactoredWeights:
    """M R Mᵀ without its diagonal, as something to multiply a vector by."""

    def __init__(self, members: csr_array, relevance: csr_array) -> None:
        self.members = members
        self.relevance = relevance
        self.transposed = members.T
        self.diagonal = diagonal(members, relevance)

    def __matmul__(self, values: np.ndarray) -> np.ndarray:
        product = self.members @ (self.relevance @ (self.transposed @ values))
        return product - self.diagonal * values


def diagonal(members: csr_array, relevance: csr_array) -> np.ndarray:
    """The diagonal of M R Mᵀ: for each node, the links among its own elements."""
    nodes = members.shape[0]
    if not members.nnz:
        return np.zeros(nodes)
    cells = members.tocoo()
    node, element, count = cells.row, cells.col, cells.data
    in_node = incidence(([n] for n in node.tolist()), range(nodes))  # cells by nodes
    a, b = (in_node @ in_node.T).nonzero()  # each two cells of one node
    links = count[a] * count[b] * relevance[element[a], element[b]]
    return np.bincount(node[a], links, minlength=nodes)
