"""Xu et al. §3.1: events as terms anchored on the entities beside them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from evsum.events.elements import Element


@dataclass(frozen=True, order=True)
class Event:
    """A triple (a term between two entities) or a couple (a term beside one)."""

    term: Element
    entities: tuple[Element, ...]
    n: int = field(default=1, compare=False)  # the terms that share those entities

    @property
    def elements(self) -> tuple[Element, ...]:
        """The term and its entities."""
        return (self.term, *self.entities)

    def __str__(self) -> str:
        return f"{self.term}({', '.join(map(str, self.entities))})"


def gaps(sentence: Sequence[Element]) -> Iterator[tuple[list[Element], list[Element]]]:
    """Each run of terms, with the entity next to it on each side that has one."""
    runs = [list(run) for _, run in groupby(sentence, key=lambda element: element.kind)]
    for before, run, after in zip([[], *runs], runs, [*runs[1:], []], strict=False):
        if run[0].kind == "term":
            yield run, before[-1:] + after[:1]


def event_terms(sentences: Sequence[Sequence[Element]]) -> set[Element]:
    """Step 3: an event term must stand between two entities at least once."""
    return {
        term
        for sentence in sentences
        for run, sides in gaps(sentence)
        if len(sides) == 2
        for term in run
    }


def anchored_events(sentences: Sequence[Sequence[Element]]) -> list[list[Event]]:
    """Step 4: scan again, and join each event term to its adjacent entities."""
    terms = event_terms(sentences)
    return [list(events_of(sentence, terms)) for sentence in sentences]


def events_of(sentence: Sequence[Element], terms: set[Element]) -> Iterator[Event]:
    """An event for each of these terms in a sentence, if an entity is adjacent."""
    kept = [e for e in sentence if e.kind == "entity" or e in terms]
    for run, sides in gaps(kept):
        if entities := tuple(dict.fromkeys(sides)):
            yield from (Event(term, entities, len(run)) for term in run)
