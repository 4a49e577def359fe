"""Xu's graph over a story's events, and what its ranks say of each event."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import replace
from typing import TypeVar

import numpy as np

from evsum.beyond.story.events import Event, times_agree
from evsum.beyond.story.phrases import Parsed
from evsum.beyond.story.reports import is_content
from evsum.beyond.story.verbs import meaning, synonyms
from evsum.events import anchored
from evsum.events.elements import Element
from evsum.graph.build import Graph, Level, document_graph
from evsum.graph.pagerank import pagerank
from evsum.language import content_words, roots
from evsum.text import Sentence

Item = TypeVar("Item", bound=Hashable)

DAMPING = 0.5  # lower than the paper's 0.85, so that the restart vector counts
LEAST_RANK = 0.01  # for what is not in the graph
ELEMENTS_COUNTED = 4  # of an event's, so that a long one does not win by its length
CENTRALITY_POWER = 1.5  # above 1, so that it counts for more than support
RIVALS = 80  # the heaviest events, among which retellings are looked for
RETELLING = 0.75  # an event this like a higher one has nothing new to say
ONE_OCCASION = 0.45  # the least likeness of what one doer does at one time
LEAST_NOVELTY = 0.05  # so that retellings still have an order
DIGITS = 9  # of a weight: beyond them is rounding error
# What is left of an event's weight if it has one of these faults.
NOT_YET = 0.75  # it is under way, or still to come
HABIT = 0.45  # it is in the simple present
QUOTED = 0.85  # no article vouches for it
UNCLEAR = 0.55  # it is about "the firm" or "him", or is a bare verb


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
    return value * (1 if report.is_clear and says_something else UNCLEAR)


class Gist:
    """What an event says, in stems, for telling whether another says the same."""

    def __init__(self, event: Event) -> None:
        self.report = report = event.reports[0]
        self.time = event.time
        self.stems = stems_of(report.content)
        self.any_wording = stems_of(synonyms(report.verb)).union(
            *(stems_of(each.content) for each in event.reports)
        )
        self.context = set(roots(content_words(report.sentence.text)))

    def likeness(self, other: "Gist") -> float:
        """From 0 to 1: by their own words, their sentences, or one doer and verb."""
        shares = [
            share(self.stems, other.any_wording),
            share(other.stems, self.any_wording),
        ]
        found = [max(shares) * sum(shares) / 2]
        if self.report.sentence != other.report.sentence:
            found.append(share(*sorted([self.context, other.context], key=len)))
        if not set(self.report.names) <= other.any_wording | {self.report.where}:
            found = [value / 2 for value in found]  # it brings in someone new
        doers = {self.report.roles.who_key, other.report.roles.who_key} - {None}
        if len(doers) < 2 and other.report.verb in synonyms(self.report.verb):
            found.append(max(shares))
        if len(doers) < 2 and self.time and self.time == other.time:
            found.append(ONE_OCCASION)
        return max(found) if times_agree(self.time, other.time) else max(found) / 2


def stems_of(content: Iterable[str]) -> set[str]:
    """Lemmas as stems, so that `kidnapping` is `kidnap`. Names stay whole."""
    return {each if each[0].isupper() else roots([each])[0] for each in content}


def share(some: Set[str], others: Set[str]) -> float:
    """How much of one set is in another."""
    return len(some & others) / len(some) if some else 0


def scored(events: Iterable[Event], ranks: Mapping[Element, float]) -> list[Event]:
    """Events by what each adds: its weight, less as far as it retells a higher one."""
    weights = {event: round(weight(event, ranks), DIGITS) for event in events}
    by_weight = sorted(weights, key=lambda e: (-weights[e], str(e), str(e.when)))
    gists = {event: Gist(event) for event in by_weight[:RIVALS]}
    novelty = dict.fromkeys(by_weight, LEAST_NOVELTY) | dict.fromkeys(gists, 1.0)
    while gists:
        best = max(gists, key=lambda event: weights[event] * novelty[event])
        told = gists.pop(best)
        for event, gist in gists.items():
            new = 1 - gist.likeness(told) / RETELLING
            novelty[event] = min(novelty[event], max(new, LEAST_NOVELTY))
    ranked = [replace(e, score=weights[e] * novelty[e]) for e in by_weight]
    return sorted(ranked, key=lambda event: -event.score)
