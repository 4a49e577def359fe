"""A story's events: marked in the text, and listed with their scores."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from evsum.beyond.story import ranking, telling
from evsum.beyond.story.showing import event_rows
from evsum.concepts.events import require_events
from evsum.display.network import network
from evsum.events import atomic
from evsum.events.elements import Element, Forms, Mention, Nouns, elements, mark
from evsum.markup import chip, small, text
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
PAPERS_TAGS = tuple(tag for tag in KEY if tag != "OTHER")
STORY_TAGS = ("PERSON", "ORGANISATION", "LOCATION", "OTHER", "VERB")


def mark_word(word: str, tag: str) -> str:
    """An entity in bold or a term in italics, with its tag as a cue beside colour."""
    is_term = tag in ("VERB", "ACTION")
    styled = f"<i>{text(word)}</i>" if is_term else f"<b>{text(word)}</b>"
    label = f'<sub style="line-height:0">{KEY[tag][0]}</sub>'
    return chip(f"{styled}&nbsp;{label}", "term" if is_term else "entity")


def legend(tags: Iterable[str] = PAPERS_TAGS) -> str:
    """What the marks mean."""
    examples = " ".join(mark_word(KEY[tag][1], tag) for tag in tags)
    return f"<p>{small(f'Key: {examples}')}</p>"


def marked_sentence(sentence: Sentence, mentions: Sequence[Mention]) -> str:
    """One sentence as HTML, after its number."""
    html = small(f"{sentence.position + 1}.") + " "
    done = 0
    for _, tag, start, end in mentions:
        html += text(sentence.text[done:start])
        html += mark_word(sentence.text[start:end], tag)
        done = end
    return html + text(sentence.text[done:])


def marked(sentences: Sequence[Sentence], mentions: Sequence[Sequence[Mention]]) -> str:
    """Sentences as HTML, article by article, with their entities and terms marked."""
    parts = []
    pairs = zip(sentences, mentions, strict=True)
    for document, own in groupby(pairs, key=lambda pair: pair[0].document):
        lines = [f"<b>{text(document)}</b>", *(marked_sentence(*pair) for pair in own)]
        parts.append(f'<p style="line-height:1.9">{"<br>".join(lines)}</p>')
    return "\n".join(parts)


def story_mentions(story: telling.Story) -> list[list[Mention]]:
    """Each sentence's names, and the verbs of its events."""
    found: dict[Sentence, dict[int, Mention]] = {s: {} for s in story.cluster.sentences}
    for event in story.unranked:
        for report in event.reports:
            start, end = report.verb_span
            found[report.sentence][start] = Mention(
                ranking.term(event), "VERB", start, end
            )
    for entity in story.entities:
        element = Element(entity.name, "entity")
        for each in entity.mentions:
            found[each.sentence][each.start] = Mention(
                element, entity.kind, each.start, each.end
            )
    return [[own[start] for start in sorted(own)] for own in found.values()]


def atomic_rows(
    cluster: Cluster, nouns: Nouns = "top", forms: Forms = "distinct"
) -> list[dict[str, Any]]:
    """Filatova §4: each atomic event with its sentences and scores, highest first."""
    sentences = elements(cluster, nouns, forms)
    scores = atomic.scores(sentences)
    require_events(scores)
    held = Counter(
        event for sentence in sentences for event in set(atomic.triplets(sentence))
    )
    return [
        {
            "first": event.first,
            "term": event.connector,
            "second": event.second,
            "sentences": held[event],
            "relation": scores[event].relation,
            "connector": scores[event].connector,
            "score": scores[event].event,
        }
        for event in atomic.highest_first(scores)
    ]


def anchored_rows(cluster: Cluster, **settings: Any) -> list[dict[str, Any]]:
    """Xu §3.1: each triple and couple with its sentences and its PageRank."""
    return [
        {
            "first": str(node.item.entities[0]),
            "term": str(node.item.term),
            "second": "".join(map(str, node.item.entities[1:])),
            "sentences": len(node.sentences),
            "score": node.rank,
        }
        for node in network(cluster, "event", **settings).nodes
    ]


class Listing(NamedTuple):
    """A system's events as rows, and a way to show where in the text they come from."""

    rows: list[dict[str, Any]]
    marked_text: Callable[[], list[str]]


def atomic_listing(
    cluster: Cluster, nouns: Nouns = "top", forms: Forms = "distinct"
) -> Listing:
    """Filatova's events."""
    return Listing(
        atomic_rows(cluster, nouns, forms),
        lambda: [legend(), marked(cluster.sentences, mark(cluster, nouns, forms))],
    )


def anchored_listing(
    cluster: Cluster, nouns: Nouns = "threshold", **settings: Any
) -> Listing:
    """Xu's events."""
    return Listing(
        anchored_rows(cluster, nouns=nouns, **settings),
        lambda: [legend(), marked(cluster.sentences, mark(cluster, nouns))],
    )


def story_listing(cluster: Cluster, damping: float = ranking.DAMPING) -> Listing:
    """The merged events."""
    story = telling.story(cluster)
    require_events(story.unranked)
    return Listing(
        event_rows(story.ranked(damping)),
        lambda: [legend(STORY_TAGS), marked(cluster.sentences, story_mentions(story))],
    )
