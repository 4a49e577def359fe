"""Both papers' concepts: Filatova's atomic events, and the nodes of Xu's graph."""

from evsum.concepts.matrix import ConceptMatrix
from evsum.errors import EvsumError
from evsum.events import atomic
from evsum.events.anchored import anchored_events
from evsum.events.elements import Forms, Nouns, elements
from evsum.graph.build import Graph, Level, document_graph
from evsum.graph.pagerank import pagerank
from evsum.graph.weights import Links, Weights
from evsum.text import Cluster


def require_events(found: object, nouns: Nouns = "top") -> None:
    """Without events no sentence has weight, and any summary would be arbitrary."""
    if not found:
        advice = "try the system `learned`"
        if nouns != "top":
            advice += ', or nouns="top" (as in xu:nouns=top) for more entities'
        raise EvsumError(
            f"the text has no event (a verb between two entities); {advice}"
        )


def atomic_events(
    cluster: Cluster, nouns: Nouns = "top", forms: Forms = "distinct"
) -> ConceptMatrix:
    """Filatova §4: the concepts are atomic events, weighted by their scores."""
    sentences = elements(cluster, nouns, forms)
    weights = {event: score.event for event, score in atomic.scores(sentences).items()}
    require_events(weights)
    return ConceptMatrix.of(cluster.sentences, map(atomic.triplets, sentences), weights)


def story_graph(
    cluster: Cluster,
    level: Level = "element",
    weights: Weights = "split",
    links: Links = "term-entity",
    nouns: Nouns = "threshold",
) -> Graph:
    """Xu §3.1 and §3.2: extract a cluster's events, and join them into a graph."""
    events = anchored_events(elements(cluster, nouns))
    require_events(any(events), nouns)
    return document_graph(events, level, weights, links)


def ranked_nodes(
    cluster: Cluster,
    level: Level = "element",
    weights: Weights = "split",
    links: Links = "term-entity",
    nouns: Nouns = "threshold",
    damping: float = 0.85,
) -> ConceptMatrix:
    """Xu §3.3: the concepts are the graph's nodes, weighted by their PageRank."""
    graph = story_graph(cluster, level, weights, links, nouns)
    ranks = dict(zip(graph.nodes, pagerank(graph, damping), strict=True))
    if level == "sentence":
        scores = [ranks.get(number, 0) for number in range(len(cluster.sentences))]
        return ConceptMatrix.of_scores(cluster.sentences, scores)
    return ConceptMatrix.of(cluster.sentences, graph.held, ranks)
