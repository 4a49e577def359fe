"""Xu et al. §3.2: the document graph, with elements, events or sentences for nodes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np
from scipy.sparse import csr_array

from evsum.events.anchored import Event
from evsum.graph.weights import Links, Weights, relevance
from evsum.sparse import incidence, without_diagonal

Level = Literal["element", "event", "sentence"]


@dataclass(frozen=True, eq=False)
class Graph:
    """A graph whose nodes are groups of elements. A link weighs the sum of the links between them.

    `members` is nodes by elements, and `relevance` is elements by elements. Their product is nearly dense
    for events and sentences, so `graph @ vector` works through the two factors, and never forms it.
    """

    nodes: Sequence[Any] = field(repr=False)
    held: Sequence[Sequence[Any]] = field(
        repr=False
    )  # for each sentence, the nodes that it holds
    members: csr_array
    relevance: csr_array

    @property
    def shape(self) -> tuple[int, int]:
        """Nodes by nodes."""
        return len(self.nodes), len(self.nodes)

    def weights(self, nodes: Sequence[int] | slice = slice(None)) -> csr_array:
        """The weight of each link among some nodes, or among all of them."""
        return without_diagonal(
            self.members[nodes] @ self.relevance @ self.members[nodes].T
        )

    @cached_property
    def loops(self) -> np.ndarray:
        """The weight of the links among a node's own elements, which is no link of the graph."""
        node, element, count = (
            (cells := self.members.tocoo()).row,
            cells.col,
            cells.data,
        )
        same_node = incidence(node[:, None].tolist(), range(len(self.nodes)))
        a, b = (same_node @ same_node.T).nonzero()
        inner = (
            count[a] * count[b] * self.relevance[element[a], element[b]]
            if a.size
            else []
        )
        return np.bincount(node[a], inner, minlength=len(self.nodes))

    def __matmul__(self, values: np.ndarray) -> np.ndarray:
        """`weights() @ values`."""
        return (
            self.members @ (self.relevance @ (self.members.T @ values))
            - self.loops * values
        )


def document_graph(
    sentences: Sequence[Sequence[Event]],
    level: Level = "element",
    weights: Weights = "split",
    links: Links = "term-entity",
) -> Graph:
    """The graph of each sentence's events. A sentence's node is its number, if it holds any event."""
    events = [event for sentence in sentences for event in sentence]
    elements, related = relevance(events, weights, links)
    inside = [
        [element for event in sentence for element in event.elements]
        for sentence in sentences
    ]
    groups: dict[Any, Sequence[Any]]
    held: Sequence[Sequence[Any]]
    if level == "element":
        groups, held = {element: [element] for element in elements}, inside
    elif level == "event":
        groups, held = (
            {event: event.elements for event in sorted(set(events))},
            sentences,
        )
    else:
        groups, held = (
            {n: own for n, own in enumerate(inside) if own},
            [[n] for n in range(len(inside))],
        )
    held = [[node for node in dict.fromkeys(nodes) if node in groups] for nodes in held]
    return Graph(list(groups), held, incidence(groups.values(), elements), related)
