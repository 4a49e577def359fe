"""Xu's graph over a story's events, and what its ranks say of each event."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from evsum.beyond.story.events import Event
from evsum.beyond.story.reports import Parsed
from evsum.events import anchored
from evsum.events.elements import Element
from evsum.graph.build import Graph, Level, document_graph
from evsum.graph.pagerank import pagerank
from evsum.language import content_words, roots
from evsum.text import Sentence

Item = TypeVar("Item")

DAMPING = 0.5  # lower than the paper's 0.85, so that the restart vector counts
# News keeps the present tense for background, and pages for captions and notices.
NOT_PAST = 0.5
RIVALS = 100  # the heaviest events, which the others are compared with
DIGITS = 9  # of a weight: beyond them is rounding error


def prominence(
    sentences: Iterable[Sentence], held: Iterable[Iterable[Item]]
) -> dict[Item, list[float]]:
    """For each item, a number for each article that has it: 1/√n, from sentence n."""
    earliest: dict[Item, dict[str, int]] = defaultdict(dict)
    for sentence, items in zip(sentences, held, strict=True):
        for item in items:
            place = earliest[item].get(sentence.document, sentence.position)
            earliest[item][sentence.document] = min(place, sentence.position)
    return {
        item: sorted((1 + place) ** -0.5 for place in places.values())
        for item, places in earliest.items()
    }


def anchored_event(event: Event) -> anchored.Event:
    """An event as Xu has it: a term, with its `not` or `may`, that joins entities."""
    report = event.reports[0]
    term = Element(f"{report.mood} {report.verb}".strip(), "term")
    return anchored.Event(term, tuple(Element(noun, "entity") for noun in report.nouns))


def elements_in(parsed: Parsed) -> Iterable[Element]:
    """Each word of a sentence as an element, whether it is in an event or not."""
    for word in parsed.words:
        is_verb = word.tag.startswith("VB") and word not in parsed.named
        yield Element(parsed.element(word), "term" if is_verb else "entity")


def event_graph(
    text: Sequence[Parsed], events: Iterable[Event], level: Level = "element"
) -> Graph:
    """Xu §3.2, on merged names and events. A sentence holds all that it mentions."""
    reported = defaultdict(list)
    for event in events:
        xus = anchored_event(event)
        if xus.entities and xus.term.name != "say":  # which would join all to all
            for sentence in event.sentences:
                reported[sentence].append(xus)
    graph = document_graph([reported[parsed.sentence] for parsed in text], level)
    if level != "element":
        return graph
    nodes = set(graph.nodes)
    held = [
        list(dict.fromkeys([*own, *filter(nodes.__contains__, elements_in(parsed))]))
        for own, parsed in zip(graph.held, text, strict=True)
    ]
    return replace(graph, held=held)


def ranks_of(
    graph: Graph, sentences: Sequence[Sentence], damping: float = DAMPING
) -> np.ndarray:
    """PageRank that restarts at what many articles mention early, and on that scale."""
    early = prominence(sentences, graph.held)
    restart = np.array([sum(early[node]) for node in graph.nodes])
    return pagerank(graph, damping, restart) * restart.mean()


def support(event: Event) -> float:
    """How many articles report an event, and how early."""
    return sum(prominence(event.sentences, [[event]] * len(event.sentences))[event])


def weight(event: Event, ranks: Mapping[Element, float]) -> float:
    """How much an event matters: its support, times the ranks of its elements."""
    centrality = sum(ranks.get(each, 0) for each in anchored_event(event).elements)
    tense = 1 if event.reports[0].is_past else NOT_PAST
    return round(support(event) * centrality * tense, DIGITS)


def scored(events: Sequence[Event], ranks: Mapping[Element, float]) -> list[Event]:
    """Events by their weight, less as far as their words repeat a heavier one's."""
    weights = {event: weight(event, ranks) for event in events}
    heavier: list[set[str]] = []
    found = []
    for event in sorted(events, key=lambda event: (-weights[event], str(event))):
        own = set(roots(content_words(str(event))))
        repeated = max((len(own & other) for other in heavier[:RIVALS]), default=0)
        novelty = 1 - repeated / (len(own) + 1)
        found.append(replace(event, score=weights[event] * novelty**2))
        heavier.append(own)
    return sorted(found, key=lambda event: -event.score)
