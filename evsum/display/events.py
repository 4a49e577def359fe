"""Each system's events: marked in the text, and listed with their sentences."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby, product
from typing import Any, NamedTuple

from evsum.beyond.story import ranking, stories
from evsum.beyond.story.reports import Span
from evsum.concepts.events import require_events
from evsum.display.markup import chip, key, small, spliced, text
from evsum.display.network import network
from evsum.display.stories import Listed, listed
from evsum.events import atomic
from evsum.events.elements import Element, Forms, Mention, Nouns, mark
from evsum.text import Cluster, Sentence

# Each tag's abbreviation in the text, and its name in the key.
KEY = {
    "PERSON": ("per", "person"),
    "ORGANISATION": ("org", "organisation"),
    "LOCATION": ("loc", "location"),
    "DATE": ("date", "date"),
    "FREQUENT": ("freq", "frequent noun"),
    "VERB": ("verb", "verb"),
    "ACTION": ("act", "action noun"),
    "OTHER": ("name", "other name"),
}
COLUMNS = ("first", "term", "second")
PAPERS_TAGS = tuple(tag for tag in KEY if tag != "OTHER")
STORY_TAGS = ("PERSON", "ORGANISATION", "LOCATION", "OTHER", "VERB")
# The papers' events ignore `not` and `may`. A term is listed with those of its clause.
QUALIFIER = re.compile(
    r"[不没未无非否拒将]|可能|n['’]t\b|\b(?:n['’]|(?:not|cannot|never|no|nor|without|may|might"
    r"|could|would|will|ne|non|não|nunca|nicht|nie|kein\w*|niet|geen|ikke|inte|nu|ei"
    r"|не|δεν)\b)",
    re.IGNORECASE,
)
CLAUSE = re.compile(r"[^,;，；。]+")


def mark_word(word: str, tag: str) -> str:
    """An entity in bold or a term in italics, with its tag as a cue beside colour."""
    is_term = tag in ("VERB", "ACTION")
    styled = f"<i>{text(word)}</i>" if is_term else f"<b>{text(word)}</b>"
    label = f'<sub style="line-height:0">{KEY[tag][0]}</sub>'
    return chip(f"{styled}&nbsp;{label}", "term" if is_term else "entity")


def legend(tags: Iterable[str] = PAPERS_TAGS) -> str:
    """What the marks mean."""
    return key(mark_word(KEY[tag][1], tag) for tag in tags)


def marked_sentence(sentence: Sentence, mentions: Sequence[Mention]) -> str:
    """One sentence as HTML, after its number."""
    marks = (
        (start, end, mark_word(sentence.text[start:end], tag))
        for _, tag, start, end in mentions
    )
    return small(f"{sentence.position + 1}.") + " " + spliced(sentence.text, marks)


def marked(sentences: Sequence[Sentence], mentions: Sequence[Sequence[Mention]]) -> str:
    """Sentences as HTML, article by article, with their entities and terms marked."""
    parts = []
    pairs = zip(sentences, mentions, strict=True)
    for document, own in groupby(pairs, key=lambda pair: pair[0].document):
        lines = [f"<b>{text(document)}</b>", *(marked_sentence(*pair) for pair in own)]
        parts.append(f'<p style="line-height:1.9">{"<br>".join(lines)}</p>')
    return "\n".join(parts)


class Listing(NamedTuple):
    """A system's events, the highest score first; and what it marks in the text."""

    events: list[Listed]
    mentions: list[list[Mention]]
    tags: Sequence[str] = PAPERS_TAGS


def qualified(term: Span) -> str:
    """A term's words, out to any negation or modal verb in its clause: `not meet`."""
    sentence, ends = term.sentence.text, [term.start, term.end]
    for clause in CLAUSE.finditer(sentence):
        if clause.start() <= term.start < clause.end():
            rest = sentence[term.end : clause.end()].partition(" that ")[0]
            found = QUALIFIER.finditer(sentence, clause.start(), term.end + len(rest))
            ends += [end for each in found for end in each.span()]
    return sentence[min(ends) : max(ends)]


def closest(mentions: Sequence[Mention], names: Sequence[str]) -> tuple[Mention, ...]:
    """A mention of each name: in this order if possible, and then the nearest."""

    def spread(chosen: tuple[Mention, ...]) -> tuple[bool, int]:
        starts = [each.start for each in chosen]
        return starts != sorted(starts), max(starts) - min(starts)

    choices = [
        [each for each in mentions if each.element.name == name] for name in names
    ]
    return min(product(*choices), key=spread)


def papers_listing(
    cluster: Cluster,
    mentions: list[list[Mention]],
    found: Iterable[tuple[Sequence[str], Sequence[Sentence], dict[str, float]]],
) -> Listing:
    """Events, given as elements, sentences and scores, each in its first sentence."""
    marks = dict(zip(cluster.sentences, mentions, strict=True))
    documents = {document.id: document for document in cluster.documents}
    events = []
    for names, sentences, scores in found:
        sentence = sentences[0]
        spans = {
            role: Span(sentence, each.start, each.end)
            for role, each in zip(
                COLUMNS, closest(marks[sentence], names), strict=False
            )
        }
        row: dict[str, Any] = dict(zip(COLUMNS, [*names, ""], strict=False))
        if (term := qualified(spans["term"])) != spans["term"].text:
            row["term"] = term
        row |= {"sentences": len(sentences), **scores}
        row |= {"sentence": sentence.text, "source": sentence.source}
        events.append(Listed(row, spans, documents[sentence.document]))
    return Listing(events, mentions)


def atomic_listing(
    cluster: Cluster, nouns: Nouns = "top", forms: Forms = "distinct"
) -> Listing:
    """Filatova §4: each atomic event, with its scores."""
    mentions = mark(cluster, nouns, forms)
    elements = [[each.element for each in own] for own in mentions]
    scores = atomic.scores(elements)
    require_events(scores, nouns)
    held = defaultdict(list)
    for sentence, own in zip(cluster.sentences, elements, strict=True):
        for event in set(atomic.triplets(own)):
            held[event].append(sentence)
    found = (
        (event, held[event], scores[event]._asdict() | {"score": scores[event].event})
        for event in atomic.highest_first(scores)
    )
    return papers_listing(cluster, mentions, found)


def atomic_rows(cluster: Cluster, **settings: Any) -> list[dict[str, Any]]:
    """Those events' columns."""
    return [each.row for each in atomic_listing(cluster, **settings).events]


def anchored_listing(
    cluster: Cluster, nouns: Nouns = "threshold", **settings: Any
) -> Listing:
    """Xu §3.1: each triple and couple, with its PageRank."""
    found = []
    for node in network(cluster, "event", nouns, **settings).nodes:
        term, first, *second = map(str, node.item.elements)
        found.append(([first, term, *second], node.sentences, {"score": node.rank}))
    return papers_listing(cluster, mark(cluster, nouns), found)


def story_listing(cluster: Cluster, damping: float = ranking.DAMPING) -> Listing:
    """The merged events. The text has their actions marked, and all its names."""
    story = stories.story(cluster)
    found: dict[Sentence, dict[int, Mention]] = {s: {} for s in cluster.sentences}
    spans = [
        (report.spans["action"], "VERB")
        for event in story.unranked
        for report in event.reports
    ]
    names = [
        (each, entity.kind) for entity in story.entities for each in entity.mentions
    ]
    for span, tag in [*spans, *names]:
        element = Element(span.text, "term" if tag == "VERB" else "entity")
        found[span.sentence][span.start] = Mention(element, tag, span.start, span.end)
    mentions = [[own[start] for start in sorted(own)] for own in found.values()]
    return Listing(list(map(listed, story.ranked(damping))), mentions, STORY_TAGS)
