"""Xu et al. §3.2: the document graph, with elements, events or sentences for nodes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np
from scipy.sparse import csr_array

from evsum.events.anchored import Event
from evsum.events.elements import Element
from evsum.graph.factored import FactoredWeights
from evsum.graph.weights import Links, Weights, relevance
from evsum.sparse import incidence, without_diagonal

Level = Literal["element", "event", "sentence"]
Groups = dict[Any, Sequence[Element]]  # each node, and the elements that make it
Held = Sequence[Sequence[Any]]  # for each sentence, the nodes that it holds


@dataclass(frozen=True, eq=False)
class Graph:
    """A graph whose nodes are groups of elements. Both are known by their numbers."""

    nodes: Sequence[Any] = field(repr=False)
    held: Held = field(repr=False)
    groups: Sequence[Sequence[int]] = field(repr=False)  # each node's elements
    relevance: csr_array  # elements by elements

    def weight(self, a: int, b: int) -> float:
        """The link between two nodes weighs the sum of those between their elements."""
        if a == b:
            return 0
        return sum(self.relevance[x, y] for x in self.groups[a] for y in self.groups[b])

    def weights(self, nodes: Sequence[int] | slice = slice(None)) -> csr_array:
        """`weight` for each two of some nodes, or of all, as a product of matrices."""
        members = self.factors.members[nodes]
        return without_diagonal(members @ self.relevance @ members.T)

    @cached_property
    def factors(self) -> FactoredWeights:
        """The same weights, in a form that is quick to multiply by."""
        elements = range(self.relevance.shape[0])
        return FactoredWeights(incidence(self.groups, elements), self.relevance)

    @property
    def shape(self) -> tuple[int, int]:
        """Nodes by nodes."""
        return len(self.nodes), len(self.nodes)

    def __matmul__(self, values: np.ndarray) -> np.ndarray:
        """`weights() @ values`, which is all that PageRank asks of a graph."""
        return self.factors @ values


def elements_of(events: Sequence[Event]) -> list[Element]:
    """The terms and the entities of some events, with repeats."""
    return [element for event in events for element in event.elements]


def nodes_at(
    level: Level, sentences: Sequence[Sequence[Event]], elements: Sequence[Element]
) -> tuple[Groups, Held]:
    """A node is an element, an event, or the number of a sentence that has events."""
    if level == "element":
        held = [elements_of(events) for events in sentences]
        return {element: [element] for element in elements}, held
    if level == "event":
        distinct = sorted({event for events in sentences for event in events})
        return {event: event.elements for event in distinct}, sentences
    groups: Groups = {
        number: elements_of(events) for number, events in enumerate(sentences) if events
    }
    return groups, [[number] for number in range(len(sentences))]


def document_graph(
    sentences: Sequence[Sequence[Event]],
    level: Level = "element",
    weights: Weights = "split",
    links: Links = "term-entity",
) -> Graph:
    """The graph of each sentence's events, with the elements that `links` joins."""
    events = [event for sentence in sentences for event in sentence]
    elements, related = relevance(events, weights, links)
    groups, held = nodes_at(level, sentences, elements)
    number = {element: n for n, element in enumerate(elements)}
    return Graph(
        nodes=list(groups),
        held=[[node for node in dict.fromkeys(own) if node in groups] for own in held],
        groups=[[number[e] for e in own if e in number] for own in groups.values()],
        relevance=related,
    )
