"""A story's ranked graph, with names to read, and its export to networkx."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import networkx as nx
import numpy as np
from scipy.sparse import csr_array

from evsum.beyond.story.ranking import DAMPING, ranks_of
from evsum.beyond.story.stories import Story
from evsum.concepts.events import require_events, story_graph
from evsum.display.markup import without_controls
from evsum.errors import EvsumError
from evsum.events.elements import Nouns
from evsum.graph.build import Graph, Level
from evsum.graph.pagerank import pagerank
from evsum.text import Cluster, Sentence

LEAST_NODES = 400  # in an export
MOST_LINKS = 100_000  # networkx and its GraphML take about 1 KB of memory a link
DIGITS = 9  # ranks and weights are rounded, so that every machine breaks ties alike


@dataclass(frozen=True)
class Node:
    """An element, an event or a sentence, with its rank and where it occurs."""

    item: Any
    kind: str
    rank: float
    number: int  # in the Graph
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
    restarted: bool = False  # if so, a node can rank highly with no link to the top

    def links(self, nodes: list[Node]) -> csr_array:
        """The weights among some nodes."""
        return self.graph.weights([node.number for node in nodes])

    def weights_to(self, nodes: list[Node]) -> np.ndarray:
        """For each node, by its number, the weight of its links to these."""
        is_among = np.zeros(len(self.nodes))
        is_among[[node.number for node in nodes]] = 1
        return (self.graph @ is_among).round(DIGITS)

    def neighbours(self, node: Node) -> list[tuple[Node, float]]:
        """All the nodes that one is linked to, the heaviest link first."""
        weights = self.weights_to([node])
        found = [
            (other, weights[other.number])
            for other in self.nodes
            if other is not node and weights[other.number]
        ]
        return sorted(found, key=lambda pair: -pair[1])

    def exportable(self, wanted: int) -> list[Node]:
        """The top nodes or, if their links are too many, the first 400, 800, 1600..."""
        count = min(LEAST_NODES, wanted)
        while count < wanted:
            more = min(2 * count, wanted)
            if self.links(self.nodes[:more]).nnz / 2 > MOST_LINKS:
                break
            count = more
        return self.nodes[:count]

    def to_networkx(self, top: int | None = None) -> nx.Graph:
        """The `top` nodes or all of them, as far as memory allows, with their links."""
        if top is not None and top < 1:
            raise EvsumError(f"cannot export {top} nodes; give 1 or more")
        nodes = self.exportable(top or len(self.nodes))
        graph = nx.from_scipy_sparse_array(self.links(nodes).sorted_indices())
        graph.graph.update(
            generator="evsum", level=self.level, nodes_in_all=len(self.nodes)
        )
        for place, node in enumerate(nodes):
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
    """Xu §3: the graph that the system `xu` ranks, under the same settings.

    `linking` takes that system's options `weights` and `links`.
    """
    graph = story_graph(cluster, level, nouns=nouns, **linking)
    return ranked_graph(graph, pagerank(graph, damping), level, cluster.sentences)


def story_network(
    story: Story, level: Level = "element", damping: float = DAMPING
) -> RankedGraph:
    """The graph that the system `events` ranks: Xu's, over merged names and events."""
    graph = story.graph(level)
    require_events(graph.nodes)
    sentences = story.cluster.sentences
    ranked = ranked_graph(graph, ranks_of(graph, sentences, damping), level, sentences)
    return replace(ranked, restarted=True)


def ranked_graph(
    graph: Graph, ranks: np.ndarray, level: Level, sentences: Sequence[Sentence]
) -> RankedGraph:
    """A graph's nodes in order of rank, each with the sentences that hold it."""
    where = defaultdict(list)
    for sentence, held in zip(sentences, graph.held, strict=True):
        for key in held:
            where[key].append(sentence)
    rounded = ranks.round(DIGITS).tolist()
    nodes = []
    for number, key in enumerate(graph.nodes):
        item = where[key][0] if level == "sentence" else key
        kind = key.kind if level == "element" else level
        nodes.append(Node(item, kind, rounded[number], number, where[key]))
    return RankedGraph(level, sorted(nodes, key=lambda node: -node.rank), graph)
