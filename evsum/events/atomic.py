"""Filatova & Hatzivassiloglou §4: atomic events."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from evsum.events.elements import Element

Relation = tuple[str, str]


class AtomicEvent(NamedTuple):
    """Two entities, in their order, and a verb or an action noun between them."""

    first: str
    connector: str
    second: str

    def __str__(self) -> str:
        return " – ".join(self)


class Score(NamedTuple):
    """An event's normalised relation score and its normalised connector score."""

    relation: float
    connector: float

    @property
    def event(self) -> float:
        """How important the triplet is overall."""
        return self.relation * self.connector


def relations(sentence: Sequence[Element]) -> Iterator[tuple[Relation, list[str]]]:
    """Steps 1 and 2: each two different entities, and the connectors between them."""
    entities = [
        place for place, element in enumerate(sentence) if element.kind == "entity"
    ]
    for i, j in combinations(entities, 2):
        if sentence[i] != sentence[j]:
            connectors = [e.name for e in sentence[i:j] if e.kind == "term"]
            yield (sentence[i].name, sentence[j].name), connectors


def triplets(sentence: Sequence[Element]) -> list[AtomicEvent]:
    """A triplet for each connector of each relation in a sentence."""
    return [
        AtomicEvent(first, connector, second)
        for (first, second), connectors in relations(sentence)
        for connector in connectors
    ]


def scores(sentences: Sequence[Sequence[Element]]) -> dict[AtomicEvent, Score]:
    """Steps 3 and 4: a relation's share of all, and a connector's share within it."""
    pairs = Counter(
        relation for sentence in sentences for relation, _ in relations(sentence)
    )
    events = Counter(event for sentence in sentences for event in triplets(sentence))
    connectors = Counter((event.first, event.second) for event in events.elements())
    total = pairs.total()
    return {
        event: Score(
            pairs[event.first, event.second] / total,
            count / connectors[event.first, event.second],
        )
        for event, count in events.items()
    }


def highest_first(found: dict[AtomicEvent, Score]) -> list[AtomicEvent]:
    """Events by their score, and ties by their words."""
    return sorted(found, key=lambda event: (-round(found[event].event, 12), event))
