"""Xu's graph over a story's events, and what its ranks say of each event."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from evsum.beyond.briefing.candidates import Candidates
from evsum.beyond.briefing.defects import Critic
from evsum.beyond.briefing.profile import Profile
from evsum.beyond.story.events import Event
from evsum.beyond.story.phrases import Parsed
from evsum.beyond.story.reports import is_content
from evsum.beyond.story.retelling import RIVALS, Gist
from evsum.beyond.story.verbs import meaning
from evsum.events import anchored
from evsum.events.elements import Element
from evsum.graph.build import Graph, Level, document_graph
from evsum.graph.pagerank import pagerank
from evsum.text import Cluster, Sentence

Item = TypeVar("Item", bound=Hashable)

DAMPING = 0.5  # lower than the paper's 0.85, so that the restart vector counts
LEAST_RANK = 0.01  # for what is not in the graph
ELEMENTS_COUNTED = 4  # of an event's, so that a long one does not win by its length
CENTRALITY_POWER = 1.5  # above 1, so that it counts for more than support
LEAST_NOVELTY = 0.02  # so that retellings still have an order
DIGITS = 9  # of a weight: beyond them is rounding error
# What is left of an event's weight if it has one of these faults.
NOT_YET = 0.75  # it is under way, or still to come
HABIT = 0.45  # it is in the simple present
QUOTED = 0.85  # no article vouches for it
BARE = 0.3  # its verb has no object, time or place
STRAY = 0.2  # its article tells another story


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


def term(event: Event) -> Element:
    """An event's node: the verb of its plainest report, with its `not` or `may`."""
    report = event.reports[0]
    return Element(f"{report.mood} {report.verb}".strip().replace("_", " "), "term")


def anchored_event(event: Event, nouns: Iterable[str]) -> anchored.Event:
    """An event as Xu has it: a term, and the entities that it joins."""
    return anchored.Event(term(event), tuple(Element(noun, "entity") for noun in nouns))


def elements_in(parsed: Parsed) -> list[Element]:
    """The names, nouns and verbs that a sentence mentions, in an event or not."""
    return [
        Element(meaning(word).replace("_", " "), "term")
        if word.tag.startswith("VB") and word not in parsed.named
        else Element(parsed.element(word), "entity")
        for word in parsed.words
        if is_content(word) or word in parsed.named
    ]


def event_graph(
    text: Sequence[Parsed], events: Iterable[Event], level: Level = "element"
) -> Graph:
    """Xu §3.2, on merged names and events. A sentence holds all that it mentions."""
    reported = defaultdict(list)
    for event in events:
        for report in event.reports:
            nouns = event.reports[0].nouns if level == "event" else report.nouns
            if nouns and report.verb != "say":  # which would join everyone to everyone
                reported[report.sentence].append(anchored_event(event, nouns))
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
    [early] = prominence(event.sentences, [[event]] * len(event.sentences)).values()
    return sum(early)


def weight(event: Event, ranks: Mapping[Element, float]) -> float:
    """How much an event matters: its support, times the ranks of its elements."""
    report = event.reports[0]
    elements = anchored_event(event, report.nouns).elements
    highest = sorted((ranks.get(each, LEAST_RANK) for each in elements), reverse=True)
    # Square roots, or every event of the main person would outweigh all the others.
    centrality = sum(math.sqrt(rank) for rank in highest[:ELEMENTS_COUNTED])
    value = support(event) * centrality**CENTRALITY_POWER
    if not report.is_past:
        value *= HABIT if report.is_habit else NOT_YET
    value *= QUOTED if report.is_quoted else 1
    has_setting = report.is_past and (event.when or event.where)
    says_something = report.roles.whom or has_setting
    return value * report.clarity * (1 if says_something else BARE)


def soundness(events: Sequence[Event], cluster: Cluster) -> dict[Event, float]:
    """The chance that each event's sentence is no debris; less, in a stray article.

    The first event that is probably no debris says which story this is.
    """
    profile = Profile(cluster)
    sentences = [event.reports[0].sentence for event in events]
    chances = np.exp(-Critic(Candidates(sentences, profile)).debris)
    strays = profile.strays(sentences[np.argmax(chances > 0.5)].document)
    stray_ids = {document.id for document in strays}
    chances[[sentence.document in stray_ids for sentence in sentences]] *= STRAY
    return dict(zip(events, chances.tolist(), strict=True))


def scored(
    events: Sequence[Event], ranks: Mapping[Element, float], cluster: Cluster
) -> list[Event]:
    """Events by what each adds: its weight, less as far as it retells a higher one."""
    if not events:
        return []
    weights = {event: round(weight(event, ranks), DIGITS) for event in events}
    by_weight = sorted(weights, key=lambda e: (-weights[e], str(e), str(e.when)))
    gists = {event: Gist(event) for event in by_weight[:RIVALS]}
    for event, chance in soundness(list(gists), cluster).items():
        weights[event] = round(weights[event] * chance, DIGITS)
    novelty = dict.fromkeys(by_weight, LEAST_NOVELTY) | dict.fromkeys(gists, 1.0)
    while gists:
        best = max(gists, key=lambda event: weights[event] * novelty[event])
        told = gists.pop(best)
        for event, gist in gists.items():
            novelty[event] = min(novelty[event], max(gist.novelty(told), LEAST_NOVELTY))
    ranked = [replace(e, score=weights[e] * novelty[e]) for e in by_weight]
    return sorted(ranked, key=lambda event: -event.score)
