"""A story's ranked graph, with names for people to read, and its export to networkx and GraphML."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

import networkx as nx
import numpy as np
from scipy.sparse import csr_array

from evsum.concepts.events import story_graph
from evsum.errors import EvsumError
from evsum.events.elements import Nouns
from evsum.graph.build import Graph, Level
from evsum.graph.pagerank import pagerank
from evsum.markup import without_controls
from evsum.text import Cluster, Sentence

LEAST_NODES, MOST_LINKS = (
    400,
    100_000,
)  # in an export. networkx and its GraphML take about 1 KB of memory a link


@dataclass(frozen=True)
class Node:
    """An element, an event or a sentence; its kind and rank; its number in the Graph; and where it occurs."""

    item: Any
    kind: str
    rank: float
    number: int
    sentences: list[Sentence] = field(repr=False)

    @property
    def label(self) -> str:
        """The node in words."""
        return without_controls(
            self.item.text if self.kind == "sentence" else self.item
        )


@dataclass(frozen=True)
class RankedGraph:
    """A document graph, with its nodes in order of rank."""

    level: Level
    nodes: list[Node] = field(repr=False)
    graph: Graph = field(repr=False)

    def links(self, nodes: list[Node]) -> csr_array:
        """The weights among some nodes."""
        return self.graph.weights([node.number for node in nodes])

    def neighbours(self, node: Node) -> list[tuple[Node, float]]:
        """All the nodes that one is linked to, the heaviest link first."""
        weights = (self.graph @ np.eye(1, len(self.nodes), node.number)[0]).round(9)
        found = [
            (other, weights[other.number])
            for other in self.nodes
            if other is not node and weights[other.number]
        ]
        return sorted(found, key=lambda pair: -pair[1])

    def to_networkx(self, top: int | None = None) -> nx.Graph:
        """The `top` nodes or all of them, with their links. If those are too many: the first 400, 800, 1600..."""
        if top is not None and top < 1:
            raise EvsumError(f"cannot export {top} nodes; give 1 or more")
        wanted = top or len(self.nodes)
        count = min(LEAST_NODES, wanted)
        while (
            count < wanted
            and self.links(self.nodes[: (more := min(2 * count, wanted))]).nnz
            <= 2 * MOST_LINKS
        ):
            count = more
        graph = nx.from_scipy_sparse_array(
            self.links(self.nodes[:count]).sorted_indices()
        )
        graph.graph.update(
            generator="evsum", level=self.level, nodes_in_all=len(self.nodes)
        )
        for place, node in enumerate(self.nodes[:count]):
            graph.nodes[place].update(
                label=node.label,
                kind=node.kind,
                rank=node.rank,
                sentences=len(node.sentences),
            )
        return graph


def network(
    cluster: Cluster,
    level: Level = "element",
    nouns: Nouns = "threshold",
    damping: float = 0.85,
    **linking: Any,
) -> RankedGraph:
    """Xu §3: the graph that the system `xu` ranks, under the same settings. `linking` is `weights` and `links`."""
    graph = story_graph(cluster, level, nouns=nouns, **linking)
    where = defaultdict(list)
    for sentence, held in zip(cluster.sentences, graph.held, strict=True):
        for item in held:
            where[item].append(sentence)
    nodes = [
        Node(
            where[item][0] if level == "sentence" else item,
            getattr(item, "kind", level),
            rank,
            number,
            where[item],
        )
        for number, (item, rank) in enumerate(
            zip(graph.nodes, pagerank(graph, damping).round(9).tolist(), strict=True)
        )
    ]
    return RankedGraph(level, sorted(nodes, key=lambda node: -node.rank), graph)
