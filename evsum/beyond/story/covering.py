"""The system `events`: Filatova's coverage of what Xu's graph ranks highly."""

from collections import defaultdict
from itertools import pairwise

from evsum.concepts.events import require_events
from evsum.concepts.matrix import ConceptMatrix
from evsum.language import roots, stop_words, words
from evsum.text import Cluster, Sentence

LEAST_ARTICLES = 2  # an element or a pair that only one article has is a detail


def word_pairs(text: str) -> list[str]:
    """The neighbouring stems in a text, unless both are stop words."""
    found, stop = words(text), stop_words("en")
    stemmed = pairwise(zip(found, roots(found), strict=True))
    return [
        f"{first_stem} {second_stem}"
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
    graph = told.graph()
    require_events(graph.nodes)
    sentences = cluster.sentences
    least = LEAST_ARTICLES if len(cluster.documents) > LEAST_ARTICLES else 1
    weights: dict[str, float] = defaultdict(float)
    held: dict[Sentence, list[str]] = defaultdict(list)

    for event in told.unranked:
        weights[str(event)] += support(event)
        for sentence in event.sentences:
            held[sentence].append(str(event))

    articles = prominence(sentences, graph.held)
    ranks = ranks_of(graph, sentences, damping)
    for element, rank in zip(graph.nodes, ranks, strict=True):
        if len(articles[element]) >= least:
            weights[element.name] += rank
    for sentence, elements in zip(sentences, graph.held, strict=True):
        held[sentence] += [element.name for element in elements]

    wording = [word_pairs(sentence.text) for sentence in sentences]
    for pair, early in prominence(sentences, wording).items():
        if len(early) >= least:
            weights[pair] += pairs * sum(early)
    for sentence, own_pairs in zip(sentences, wording, strict=True):
        held[sentence] += own_pairs

    return ConceptMatrix.of(sentences, (held[each] for each in sentences), weights)
