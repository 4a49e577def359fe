"""Events as people see them: each a source sentence, with its roles marked in it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from evsum.beyond.story.entities import Entity
from evsum.beyond.story.events import Event
from evsum.beyond.story.reports import Span
from evsum.beyond.story.stories import Story
from evsum.display import citing, markup
from evsum.display.markup import chip, small, text, unbroken, without_controls
from evsum.text import Document, Sentence

SHOWN = 10  # of a story's events, and of its entities
ROLES = ("who", "action", "whom")
# Each role's tint and HTML tag. The last three are those of the papers' events.
STYLES = {
    "who": ("entity", "b"),
    "action": ("term", "i"),
    "whom": ("event", "span"),
    "first": ("entity", "b"),
    "term": ("term", "i"),
    "second": ("event", "span"),
}
PLAIN = {"first": "first entity", "term": "verb or action", "second": "second entity"}
# The columns that go under a sentence, and what people are shown for their names.
NOTES = {"when": "when", "where": "where", "speaker": "according to"}
RAIL = "border-left:3px solid #007a59;padding-left:1em;margin:.2em 0 .8em .4em"


class Listed(NamedTuple):
    """An event of any system: its columns, the spans to mark, and their article."""

    row: dict[str, Any]
    spans: Mapping[str, Span]
    document: Document


def listed(event: Event) -> Listed:
    """An event under the columns that the papers' events have, and three more."""
    row = {
        "first": event.who or "",
        "term": event.action,
        "second": event.whom or "",
        "when": event.period or event.when or "",
        "where": event.where or "",
        "speaker": event.speaker or "",
        "sentences": len(event.sentences),
        "score": event.score,
        "sentence": event.sentence.text,
        "source": event.sentence.source,
    }
    spans = {role: event.spans[role] for role in ROLES if role in event.spans}
    return Listed(row, spans, event.reports[0].document)


def with_marks(
    each: Listed, plain: Callable[[str], str], mark: Callable[[str, Span], str]
) -> str:
    """An event's sentence, word for word, with `mark` around each span."""
    marks = ((s.start, s.end, mark(role, s)) for role, s in each.spans.items())
    return markup.spliced(each.row["sentence"], marks, plain)


def tinted(html: str, role: str) -> str:
    """Words on the tint of their role, with a cue beside colour."""
    kind, tag = STYLES[role]
    return chip(f"<{tag}>{html}</{tag}>", kind)


def html_mark(role: str, span: Span) -> str:
    """A span in its role's style. Pointing at a name shows its full form."""
    html = text(span.text)
    if span.entity and span.entity.name not in span.text:
        html = f'<abbr title="{markup.xml(span.entity.name)}">{html}</abbr>'
    return tinted(html, role)


def key(roles: Iterable[str]) -> str:
    """What the marks mean."""
    return markup.key(tinted(PLAIN.get(role, role), role) for role in roles)


def terminal_mark(role: str, span: Span) -> str:
    """A verb in bold, or another span underlined."""
    style = 1 if role in ("action", "term") else 4
    return f"\x1b[{style}m{without_controls(span.text)}\x1b[0m"


def on_terminal(each: Listed, styled: bool) -> str:
    """An event's sentence, with its marks if the terminal can show them."""
    if styled:
        return with_marks(each, without_controls, terminal_mark)
    return without_controls(each.row["sentence"])


def notes(each: Listed) -> list[str]:
    """Those of an event's further columns that are not blank, each after its name."""
    return [f"{NOTES[name]}: {each.row[name]}" for name in NOTES if each.row.get(name)]


def event_text(each: Listed, styled: bool = False) -> str:
    """A sentence for a terminal, and under it the event that it holds."""
    row = each.row
    roles = " | ".join(filter(None, [row["first"], row["term"], row["second"]]))
    under = "; ".join([roles, *notes(each), f"score: {row['score']:.4g}"])
    under += f" [{row['source']}]"
    return f"{on_terminal(each, styled)}\n    {without_controls(under)}"


def event_table(events: Sequence[Event | Listed]) -> str:
    """Each marked sentence with its time, its source and its score."""
    shown = [listed(each) if isinstance(each, Event) else each for each in events]
    rows = [["Event", "Score"]]
    for each in shown:
        under = " · ".join([*map(text, notes(each)), citing.in_html(each.document)])
        sentence = f"{with_marks(each, text, html_mark)}<br>{small(under)}"
        rows.append([sentence, f"{each.row['score']:.3g}"])
    roles = [role for role in STYLES if any(role in each.spans for each in shown)]
    return key(roles) + unbroken(markup.grid(rows))


def spellings(entity: Entity) -> str:
    """The ways that an entity is written, the commonest first."""
    counts = Counter(mention.text for mention in entity.mentions)
    return "; ".join(written for written, _ in counts.most_common())


def entity_table(entities: Sequence[Entity]) -> str:
    """Entities, with their kinds and how they are written."""
    rows = [
        [entity.name, entity.kind.lower(), len(entity.mentions), spellings(entity)]
        for entity in entities
    ]
    return markup.table(["name", "kind", "mentions", "written as"], rows)


def overview(story: Story) -> str:
    """A story's main events and its main entities."""

    def heading(name: str, count: int) -> str:
        return f"<p><b>{name}</b> {small(f'{min(SHOWN, count)} of {count:,}')}</p>"

    events = heading("Events", len(story.events)) + event_table(story.events[:SHOWN])
    entities = entity_table(story.entities[:SHOWN])
    return events + heading("Entities", len(story.entities)) + entities


def sources(event: Event) -> list[tuple[Sentence, Document]]:
    """The sentences that report an event, the earliest article first."""
    found = {report.sentence: report.document for report in event.reports}
    return sorted(found.items(), key=lambda pair: (str(pair[1].date), pair[0].source))


def places(event: Event) -> str:
    """Where an event's sentences stand, each as `document:number`."""
    return ", ".join(sentence.source for sentence, _ in sources(event))


def timeline_record(event: Event) -> dict[str, Any]:
    """An event as JSON's kind of data. Only `date` is its own date."""
    return {
        "date": event.period,
        "time": event.words("when"),
        "reported": event.reported and str(event.reported),
        "event": str(event),
        **{role: event.words(role) for role in (*ROLES, "where", "speaker")},
        "score": event.score,
        "sources": [
            citing.as_record(document)
            | {"sentence": sentence.position + 1, "text": sentence.text}
            for sentence, document in sources(event)
        ],
    }


def by_date(events: Sequence[Event]) -> Iterator[tuple[str, Iterator[Event]]]:
    """Each heading of a timeline, with its events."""

    def heading(event: Event) -> str:
        reported = (
            f"First reported on {event.reported}" if event.reported else "Undated"
        )
        return event.period or reported

    return groupby(events, heading)


def timeline_text(events: Sequence[Event], styled: bool = False) -> str:
    """A timeline for a terminal. Under a sentence is the action that the date is of."""
    lines = []
    for heading, own in by_date(events):
        lines.append(heading)
        for event in own:
            action = ", ".join(filter(None, [event.action, event.words("when")]))
            lines += [
                f"  {on_terminal(listed(event), styled)}",
                without_controls(f"    {action} [{places(event)}]"),
            ]
    return "\n".join(lines)


def timeline_entry(event: Event) -> str:
    """A marked sentence, which unfolds to show all the event's sources."""
    articles = len({report.document.id for report in event.reports})
    count = small(f"{articles}&nbsp;article{'s' * (articles > 1)}")
    html = f"<summary>{with_marks(listed(event), text, html_mark)} {count}</summary>"
    for sentence, document in sources(event):
        cited = small(citing.in_html(document))
        html += f"<blockquote>{text(sentence.text)}<br>{cited}</blockquote>"
    return f'<details style="margin:.3em 0;line-height:1.7">{unbroken(html)}</details>'


def timeline_html(events: Sequence[Event]) -> str:
    """A timeline for a page or a notebook."""
    return key(ROLES) + "\n".join(
        f'<b>{heading}</b><div style="{RAIL}">{"".join(map(timeline_entry, own))}</div>'
        for heading, own in by_date(events)
    )
