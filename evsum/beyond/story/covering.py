"""The system `events`: Filatova's coverage of what Xu's graph ranks highly."""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from evsum.concepts.events import require_events
from evsum.concepts.matrix import ConceptMatrix
from evsum.language import roots, stop_words, words
from evsum.text import Cluster

LEAST_ARTICLES = 2  # an element or a pair that only one article has is a detail


class Concept(NamedTuple):
    """An element of the graph, a whole event, or a pair of neighbouring words."""

    name: str
    kind: str

    def __str__(self) -> str:
        return self.name


def word_pairs(text: str) -> list[Concept]:
    """The neighbouring stems in a text, unless both are stop words."""
    found, stop = words(text), stop_words("en")
    stemmed = pairwise(zip(found, roots(found), strict=True))
    return [
        Concept(f"{first_stem} {second_stem}", "pair")
        for (first, first_stem), (second, second_stem) in stemmed
        if first not in stop or second not in stop
    ]


def ranked_events(
    cluster: Cluster, damping: float = 0.5, pairs: float = 2.0
) -> ConceptMatrix:
    """The concepts are a story's events, their elements, and the wording it repeats.

    An element weighs its PageRank. An event weighs the articles that report it, the
    more the earlier; a pair of words weighs `pairs` times as much, by the same count.
    """
    # Imported here, since every run of every system imports this module.
    from evsum.beyond.story.ranking import prominence, ranks_of, support
    from evsum.beyond.story.telling import story

    told = story(cluster)
    sentences = cluster.sentences
    graph = told.graph()
    require_events(graph.nodes)
    elements = [[Concept(*element) for element in own] for own in graph.held]
    wording = [word_pairs(sentence.text) for sentence in sentences]
    least = LEAST_ARTICLES if len(cluster.documents) > LEAST_ARTICLES else 1

    weights: dict[Concept, float] = defaultdict(float)
    early = prominence(sentences, elements)
    for element, rank in zip(
        graph.nodes, ranks_of(graph, sentences, damping), strict=True
    ):
        if len(early[Concept(*element)]) >= least:
            weights[Concept(*element)] = rank
    for pair, articles in prominence(sentences, wording).items():
        if len(articles) >= least:
            weights[pair] = pairs * sum(articles)
    events = defaultdict(list)
    for event in told.unranked:
        concept = Concept(str(event), "event")
        weights[concept] += support(event)
        for sentence in event.sentences:
            events[sentence].append(concept)
    held = [
        [*own_elements, *own_pairs, *events[sentence]]
        for sentence, own_elements, own_pairs in zip(
            sentences, elements, wording, strict=True
        )
    ]
    return ConceptMatrix.of(sentences, held, weights)
