"""From texts to a cluster, and from clusters to a corpus. Every reader ends here."""

import logging
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from evsum import layout, splitting
from evsum.corpora import foreign
from evsum.corpora.formats import check_size
from evsum.errors import EvsumError
from evsum.text import Cluster, Corpus, Document, Entry, Reference, Sentence

MOST_SENTENCES = 200_000
log = logging.getLogger("evsum")


def reference(text: str, words: int | None = None, language: str = "en") -> Reference:
    """A summary with all of its text, one sentence a line."""
    paragraphs = layout.paragraphs(text, language)
    return Reference("\n".join(line for part in paragraphs for line in splitting.sentences(part, language)), words)


def build(id: str, texts: Mapping[str, str], references: Iterable[Reference] = (), language: str = "en") -> Cluster:
    """A cluster of the texts, by document id, if they are in its language and within the limits."""
    check_size(sum(map(len, texts.values())), id)
    documents, room = [], MOST_SENTENCES
    for name, text in texts.items():
        lines = splitting.split(text, language)
        if (room := room - len(lines)) < 0:
            raise EvsumError(f"{id} is over the limit of {MOST_SENTENCES:,} sentences a cluster; split it into parts")
        if lines:
            foreign.check(name, " ".join(lines[:20])[:2000], language)
            documents.append(Document(name, tuple(Sentence(line, name, n) for n, line in enumerate(lines))))
    if not documents:
        raise EvsumError(f"{id} holds no text to summarize")
    for name in sorted(texts.keys() - {document.id for document in documents}):
        log.warning("skipped %s: it holds no text", name)
    return Cluster(id, tuple(documents), tuple(references), language)


def corpus(name: str, readers: Mapping[str, Callable[[], Cluster]], words: int | None = None) -> Corpus:
    """A corpus whose clusters are known by id before any is read."""
    entries = tuple(Entry(id, readers[id]) for id in sorted(readers))
    return Corpus(name, partial(iter, entries), len(entries), words)
