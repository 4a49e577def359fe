"""A story's entities and events as tables."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from evsum import markup
from evsum.beyond.names import POSSESSIVE
from evsum.beyond.story.entities import Entity
from evsum.beyond.story.events import Event

SHOWN = 10  # entities, and events


def event_rows(events: Sequence[Event]) -> list[dict[str, Any]]:
    """Events under the columns that the papers' events have, and three more."""
    return [
        {
            "first": event.who or "",
            "term": event.action,
            "second": event.whom or "",
            "when": event.period or event.when or "",
            "where": event.where or "",
            "speaker": event.speaker or "",
            "sentences": len(event.sentences),
            "score": event.score,
        }
        for event in events
    ]


def event_table(events: Sequence[Event]) -> str:
    """Who did what to whom, when, where, and on whose word."""
    header = ["who", "action", "whom", "when", "where", "according to", "sentences"]
    rows = [list(row.values())[: len(header)] for row in event_rows(events)]
    return markup.table(header, rows)


def spellings(entity: Entity) -> str:
    """The ways that an entity is written, the commonest first."""
    counts = Counter(POSSESSIVE.sub("", mention.text) for mention in entity.mentions)
    return "; ".join(text for text, _ in counts.most_common())


def entity_table(entities: Sequence[Entity]) -> str:
    """Entities, with their kinds and how they are written."""
    rows = [
        [entity.name, entity.kind.lower(), len(entity.mentions), spellings(entity)]
        for entity in entities
    ]
    return markup.table(["name", "kind", "mentions", "written as"], rows)


def heading(name: str, count: int) -> str:
    """What a table holds, and how much it leaves out."""
    share = f"the first {SHOWN} of {count:,}" if count > SHOWN else str(count)
    return f"<p><b>{name}</b> {markup.small(share)}</p>"


def overview(entities: Sequence[Entity], events: Sequence[Event]) -> str:
    """The main events and the main entities."""
    parts = [heading("Events", len(events)), event_table(events[:SHOWN])]
    parts += [heading("Entities", len(entities)), entity_table(entities[:SHOWN])]
    return "\n".join(parts)
