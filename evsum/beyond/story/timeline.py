"""A story's main events by date."""

from collections.abc import Sequence
from dataclasses import dataclass

from evsum.beyond.story.events import Event
from evsum.errors import EvsumError

USUAL_EVENTS = 15
DATED_FIRST = 2  # how many times its score an event counts for here, if it has a date


def place(event: Event) -> tuple[bool, str, bool]:
    """Where an event stands: at its own date, or else when it was first reported."""
    date = event.period or str(event.reported or "")
    return not date, date, not event.period


def main_events(events: Sequence[Event], top: int) -> list[Event]:
    """The `top` events in order of time, and no sentence twice."""
    if top < 1:
        raise EvsumError(f"cannot list {top} events; give 1 or more")
    best: dict[str, Event] = {}
    for event in sorted(
        events, key=lambda e: -e.score * (DATED_FIRST if e.period else 1)
    ):
        best.setdefault(str(event), event)
    return sorted(list(best.values())[:top], key=place)


@dataclass(frozen=True)
class Timeline:
    """Events in order. An article's own date is never taken for an event's."""

    events: Sequence[Event]

    def __str__(self) -> str:
        from evsum.display.stories import timeline_text

        return timeline_text(self.events)

    def _repr_html_(self) -> str:
        from evsum.display.stories import timeline_html

        return timeline_html(self.events)
