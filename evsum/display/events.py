"""Either paper's events: marked in the text, and listed with their scores."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from evsum.concepts.events import require_events
from evsum.display.network import network
from evsum.events import atomic
from evsum.events.elements import Forms, Mention, Nouns, elements
from evsum.markup import chip, small, text
from evsum.text import Cluster, Sentence

KEY = {
    "PERSON": "per",
    "ORGANISATION": "org",
    "LOCATION": "loc",
    "DATE": "date",
    "FREQUENT": "freq",
}
KEY |= {"VERB": "verb", "ACTION": "act"}


def mark_word(word: str, tag: str) -> str:
    """An entity in bold or a term in italics, with its tag, so that colour is not the only cue."""
    kind, style = ("term", "i") if tag in ("VERB", "ACTION") else ("entity", "b")
    return chip(
        f'<{style}>{text(word)}</{style}>&nbsp;<sub style="line-height:0">{KEY[tag]}</sub>',
        kind,
    )


def legend() -> str:
    """What the marks mean."""
    names = {"FREQUENT": "frequent noun", "ACTION": "action noun"}
    return f"<p>{small('Key: ' + ' '.join(mark_word(names.get(tag, tag.lower()), tag) for tag in KEY))}</p>"


def marked(sentences: Sequence[Sentence], mentions: Sequence[Sequence[Mention]]) -> str:
    """Sentences as HTML, article by article and numbered, with their entities and terms marked."""
    parts = []
    for document, own in groupby(
        zip(sentences, mentions, strict=True), key=lambda pair: pair[0].document
    ):
        lines = [f"<b>{text(document)}</b>"]
        for sentence, found in own:
            html, done = small(f"{sentence.position + 1}.") + " ", 0
            for _, tag, start, end in found:
                html += text(sentence.text[done:start]) + mark_word(
                    sentence.text[start:end], tag
                )
                done = end
            lines.append(html + text(sentence.text[done:]))
        parts.append(f'<p style="line-height:1.9">{"<br>".join(lines)}</p>')
    return "\n".join(parts)


def atomic_rows(
    cluster: Cluster, nouns: Nouns = "top", forms: Forms = "distinct"
) -> list[dict[str, Any]]:
    """Filatova §4: each atomic event, how many sentences hold it, and its scores; the highest first."""
    sentences = elements(cluster, nouns, forms)
    require_events(scores := atomic.scores(sentences))
    held = Counter(
        event for sentence in sentences for event in set(atomic.triplets(sentence))
    )
    return [
        {
            "first": event.first,
            "term": event.connector,
            "second": event.second,
            "sentences": held[event],
        }
        | {
            "relation": score.relation,
            "connector": score.connector,
            "score": score.event,
        }
        for event in atomic.highest_first(scores)
        for score in [scores[event]]
    ]


def anchored_rows(cluster: Cluster, **settings: Any) -> list[dict[str, Any]]:
    """Xu §3.1: each triple and couple, how many sentences hold it, and its PageRank among the events."""
    return [
        {
            "first": str(event.entities[0]),
            "term": str(event.term),
            "second": "".join(map(str, event.entities[1:])),
        }
        | {"sentences": len(node.sentences), "score": node.rank}
        for node in network(cluster, "event", **settings).nodes
        for event in [node.item]
    ]
