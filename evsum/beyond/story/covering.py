"""The system `events`: Filatova's coverage of what Xu's graph ranks highly."""

from collections import defaultdict

from evsum.beyond.again import with_own_shares
from evsum.beyond.baselines import bigrams
from evsum.concepts.events import require_events
from evsum.concepts.matrix import ConceptMatrix
from evsum.language import roots
from evsum.text import Cluster, Sentence

RANK_SHARE = 0.5  # of an element's rank, beside the weights of events and pairs
LEAST_ARTICLES = 2  # an element or a pair that only one article has is a detail


def ranked_events(
    cluster: Cluster, damping: float = 0.5, pairs: float = 1.0, again: float = 0.3
) -> ConceptMatrix:
    """The concepts are a story's events, their elements, and the wording it repeats.

    An event weighs the articles that report it, each the more the earlier. So does a
    pair of words, times `pairs`. An element weighs by its PageRank. Every mention of a
    concept, the second too, earns a further `again` of its weight.

    A concept is known by its words, so the noun and the verb `attack` are one.
    """
    # Imported here, since every run of every system imports this module.
    from evsum.beyond.story.ranking import anchored_event, prominence, ranks_of, support
    from evsum.beyond.story.stories import story

    found = story(cluster)
    graph = found.graph()
    require_events(graph.nodes)
    sentences = cluster.sentences
    least = LEAST_ARTICLES if len(cluster.documents) > LEAST_ARTICLES else 1
    weights: dict[str, float] = defaultdict(float)
    held: dict[Sentence, list[str]] = defaultdict(list)

    for event in found.unranked:
        name = str(anchored_event(event))
        weights[name] += support(event)
        for sentence in event.sentences:
            held[sentence].append(name)

    articles = prominence(sentences, graph.held)
    ranks = ranks_of(graph, sentences, damping)
    for element, rank in zip(graph.nodes, ranks, strict=True):
        if len(articles[element]) >= least:
            weights[element.name] += RANK_SHARE * rank
    for sentence, elements in zip(sentences, graph.held, strict=True):
        held[sentence] += [element.name for element in elements]

    wording = [bigrams(sentence.text, "en", roots) for sentence in sentences]
    for pair, early in prominence(sentences, wording).items():
        if len(early) >= least:
            weights[pair] += pairs * sum(early)
    for sentence, own_pairs in zip(sentences, wording, strict=True):
        held[sentence] += own_pairs

    matrix = ConceptMatrix.of(sentences, (held[each] for each in sentences), weights)
    return with_own_shares(matrix, again * matrix.covers @ matrix.weights)
