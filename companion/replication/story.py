"""From Xu's system to `events`, one change at a time."""

from functools import lru_cache
from pathlib import Path

import pandas as pd

from companion.replication.record import Study, on_duc
from evsum.api import evaluate
from evsum.beyond.search import search
from evsum.beyond.story import stories
from evsum.beyond.story.ranking import ranks_of
from evsum.concepts.matrix import ConceptMatrix
from evsum.events.anchored import anchored_events
from evsum.events.elements import Element, mark
from evsum.graph.build import Graph, document_graph
from evsum.graph.pagerank import pagerank
from evsum.running.systems import System
from evsum.selection.greedy import static
from evsum.text import Cluster, Corpus

LADDER = {
    "xu": "Xu's system",
    "names": "One entity for each name",
    "parse": "Merged events from the parse",
    "restart": "PageRank restarts early",
    "coverage": "Coverage, by beam search",
    "events:pairs=0,again=0": "Whole events are concepts too",
    "events:again=0": "Repeated word pairs are concepts too",
    "events": "A second mention counts a little",
}
MMR = "events:selector=mmr"

story = lru_cache(maxsize=1)(stories.story)


def graph_of_names(cluster: Cluster) -> Graph:
    """Xu's graph as published, but with a story's entities for the tagger's."""
    placed: dict = {sentence: {} for sentence in cluster.sentences}
    for sentence, mentions in zip(cluster.sentences, mark(cluster), strict=True):
        for element, tag, start, _ in mentions:
            if tag in ("FREQUENT", "VERB", "ACTION"):
                placed[sentence][start] = element
    for entity in story(cluster).entities:
        for mention in entity.mentions:
            placed[mention.sentence][mention.start] = Element(entity.name, "entity")
    elements = [[own[start] for start in sorted(own)] for own in placed.values()]
    return document_graph(anchored_events(elements))


def ranked(cluster: Cluster, graph: Graph, restart: bool = False) -> ConceptMatrix:
    """A graph's nodes as concepts, ranked as in the paper or with a restart vector."""
    ranks = ranks_of(graph, cluster.sentences) if restart else pagerank(graph)
    weights = dict(zip(graph.nodes, ranks, strict=True))
    return ConceptMatrix.of(cluster.sentences, graph.held, weights)


def with_names(cluster: Cluster) -> ConceptMatrix:
    """The first change."""
    return ranked(cluster, graph_of_names(cluster))


def with_parse(cluster: Cluster) -> ConceptMatrix:
    """The second."""
    return ranked(cluster, story(cluster).graph())


def with_restart(cluster: Cluster) -> ConceptMatrix:
    """The third."""
    return ranked(cluster, story(cluster).graph(), restart=True)


def experiment(corpus: str | Path | Corpus, jobs: int = 1) -> pd.DataFrame:
    """Each step of the ladder, and MMR in the place of coverage."""
    steps = [
        System("names", with_names, static, tagged=True),
        System("parse", with_parse, static, tagged=True),
        System("restart", with_restart, static, tagged=True),
        System("coverage", with_restart, search, tagged=True),
    ]
    variants = [name for name in LADDER if name.startswith("events")]
    systems: list[str | System] = ["xu", *steps, *variants, MMR]
    return evaluate(systems, corpus, metrics=["rouge-1", "rouge-2"], jobs=jobs)


STUDIES: dict[str, Study] = {"story-duc2004": on_duc("duc2004", experiment)}
