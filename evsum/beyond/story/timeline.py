"""A story's main events by date, each with its sources."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from evsum.beyond.story.events import Event
from evsum.beyond.story.retelling import RIVALS, Gist
from evsum.display import citing
from evsum.errors import EvsumError
from evsum.markup import small, text, without_controls
from evsum.text import Document, Sentence

USUAL_EVENTS = 15
DATED_FIRST = 2  # how many times its score an event counts for here, if it has a date
UNDATED = "Undated"


def dated_if_possible(events: Sequence[Event]) -> list[Event]:
    """Events, where one that has a date takes the place of its undated retellings."""
    gists = {event: Gist(event) for event in events[:RIVALS]}
    dated = [event for event in gists if event.period]
    twins = {
        event: twin
        for event, gist in gists.items()
        for twin in reversed(dated)
        if not event.period and gist.retells(gists[twin])
    }
    return list(dict.fromkeys(twins.get(event, event) for event in events))


def main_events(events: Sequence[Event], top: int) -> list[Event]:
    """The `top` events by date, and then the undated ones by score."""
    if top < 1:
        raise EvsumError(f"cannot list {top} events; give 1 or more")
    ranked = sorted(events, key=lambda e: -e.score * (DATED_FIRST if e.period else 1))
    chosen = dated_if_possible(ranked)[:top]
    return sorted(chosen, key=lambda event: (not event.period, event.period))


def headline(event: Event) -> str:
    """An event in words, with its time as written if no date could be made of it."""
    return f"{event} ({event.when})" if event.when and not event.period else str(event)


@dataclass(frozen=True)
class Timeline:
    """Events in order. An article's own date is never taken for an event's."""

    events: Sequence[Event]
    documents: Sequence[Document]

    def by_date(self) -> Iterator[tuple[str, Iterator[Event]]]:
        """Each day, month or year, with its events."""
        return groupby(self.events, lambda event: event.period or UNDATED)

    def sources(self, event: Event) -> list[tuple[Sentence, Document]]:
        """The sentences that report an event, in the order of their articles."""
        return [
            (sentence, document)
            for document in self.documents
            for sentence in event.sentences
            if sentence.document == document.id
        ]

    def records(self) -> list[dict[str, Any]]:
        """Each event as JSON's kind of data. An undated one has the date None."""
        return [
            {
                "date": event.period,
                "time": event.time.words if event.time else None,
                "event": str(event),
                "who": event.who,
                "action": event.action,
                "whom": event.whom,
                "where": event.where,
                "speaker": event.speaker,
                "score": event.score,
                "sources": [
                    citing.as_record(document)
                    | {"sentence": sentence.position + 1, "text": sentence.text}
                    for sentence, document in self.sources(event)
                ],
            }
            for event in self.events
        ]

    def places(self, event: Event) -> str:
        """Where an event's sentences stand, each as `document:number`."""
        return ", ".join(sentence.source for sentence, _ in self.sources(event))

    def __str__(self) -> str:
        lines = []
        for date, events in self.by_date():
            lines.append(date)
            for event in events:
                lines += [f"  {headline(event)}", f"    [{self.places(event)}]"]
        return "\n".join(map(without_controls, lines))

    def entry(self, event: Event) -> str:
        """An event in HTML, which unfolds to show its sentences."""
        sources = self.sources(event)
        articles = len({document.id for _, document in sources})
        count = small(f"{articles} article{'s' * (articles > 1)}")
        quoted = "".join(
            f"<blockquote>{text(sentence.text)}<br>{small(citing.in_html(document))}"
            "</blockquote>"
            for sentence, document in sources
        )
        summary = f"<summary>{text(headline(event))} {count}</summary>"
        return f'<details style="margin:.3em 0">{summary}{quoted}</details>'

    def _repr_html_(self) -> str:
        rail = "border-left:3px solid #007a59;padding-left:1em;margin:.2em 0 .8em .4em"
        return "\n".join(
            f'<b>{date}</b><div style="{rail}">{"".join(map(self.entry, events))}</div>'
            for date, events in self.by_date()
        )
