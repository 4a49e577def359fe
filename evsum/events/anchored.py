"""Xu et al. §3.1: events as terms anchored on the entities beside them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from evsum.events.elements import Element


@dataclass(frozen=True, order=True)
class Event:
    """A triple (a term between two entities) or a couple (beside one). `n` terms share those entities."""

    term: Element
    entities: tuple[Element, ...]
    n: int = field(default=1, compare=False)

    @property
    def elements(self) -> tuple[Element, ...]:
        """The term and its entities."""
        return (self.term, *self.entities)

    def __str__(self) -> str:
        return f"{self.term}({', '.join(map(str, self.entities))})"


def gaps(sentence: Sequence[Element]) -> Iterator[tuple[list[Element], list[Element]]]:
    """Each run of verbs and action nouns, with the entities that stand on either side of it."""
    runs = [list(run) for _, run in groupby(sentence, key=lambda element: element.kind)]
    for before, run, after in zip([[], *runs], runs, [*runs[1:], []], strict=False):
        if run[0].kind == "term":
            yield run, before[-1:] + after[:1]


def event_terms(sentences: Sequence[Sequence[Element]]) -> set[Element]:
    """Step 3: a word is an event term only if it stands between two entities at least once."""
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
    kept = [
        [e for e in sentence if e.kind == "entity" or e in terms]
        for sentence in sentences
    ]
    return [
        [
            Event(term, tuple(dict.fromkeys(sides)), len(run))
            for run, sides in gaps(s)
            if sides
            for term in run
        ]
        for s in kept
    ]
