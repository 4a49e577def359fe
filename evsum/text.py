"""The vocabulary: sentences, documents, clusters of documents, and corpora."""

import datetime
import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import islice

from evsum.errors import EvsumError


@dataclass(frozen=True)
class Sentence:
    """One line of text, with its document's id and its place there, counted from 0."""

    text: str
    document: str = ""
    position: int = 0
    # If it is trimmed: each offset into `text`, and the words deleted there.
    cuts: tuple[tuple[int, str], ...] = ()

    @property
    def source(self) -> str:
        """Where it stands, as `document:number`, counted from 1."""
        return f"{self.document}:{self.position + 1}"

    @property
    def whole(self) -> str:
        """Its text, with the words that trimming deleted."""
        text = self.text
        for place, deleted in reversed(self.cuts):
            text = text[:place] + deleted + text[place:]
        return text


@dataclass(frozen=True)
class Document:
    """The body of one article, and whatever is known of where it comes from."""

    id: str
    sentences: tuple[Sentence, ...]
    title: str | None = None
    date: datetime.date | None = None
    source: str | None = None  # the publisher or the agency
    url: str | None = None
    date_is_utc: bool = False  # if so, the writer's own day may be one off


@dataclass(frozen=True)
class Reference:
    """A summary to score against, a sentence a line, and its intended length."""

    text: str
    words: int | None = None


@dataclass(frozen=True)
class Fact:
    """One fact of a story: how much it matters, and the sentences that state it."""

    weight: float
    sentences: tuple[str, ...]
    text: str = ""


@dataclass(frozen=True)
class Cluster:
    """Articles on one story. `model` names a spaCy pipeline, if not the usual one."""

    id: str
    documents: tuple[Document, ...] = field(repr=False)
    references: tuple[Reference, ...] = field(default=(), repr=False)
    language: str = "en"
    model: str | None = None
    facts: tuple[Fact, ...] = field(default=(), repr=False)

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        """Every sentence, document by document."""
        return tuple(
            sentence for document in self.documents for sentence in document.sentences
        )

    def references_for(self, words: int) -> list[str]:
        """The shortest references that reach `words`, or else the longest."""
        lengths = {reference.words or 0 for reference in self.references}
        length = min(
            (n for n in lengths if n >= words), default=max(lengths, default=0)
        )
        return [
            reference.text
            for reference in self.references
            if (reference.words or 0) == length
        ]

    def digest(self) -> str:
        """A hash of the articles and the references, in whatever order they come."""
        articles = ["\n".join(s.text for s in d.sentences) for d in self.documents]
        texts = sorted(articles) + sorted(each.text for each in self.references)
        return hashlib.sha256("\n".join(texts).encode()).hexdigest()


@dataclass(frozen=True)
class Entry:
    """A cluster not yet read, so that a worker can read it, and it can fail alone."""

    id: str
    read: Callable[[], Cluster]


@dataclass(frozen=True)
class Corpus:
    """Clusters, read one at a time. `words` is its own summary length, if any."""

    name: str
    entries: Callable[[], Iterator[Entry]] = field(repr=False)
    size: int | None = None
    words: int | None = None
    unscored: tuple[str, ...] = ()  # ids of clusters that are only for illustration

    def for_scoring(self) -> "Corpus":
        """The corpus without the clusters that are only for illustration."""
        if not self.unscored:
            return self
        kept = [entry for entry in self.entries() if entry.id not in self.unscored]
        return replace(self, entries=partial(iter, kept), size=len(kept), unscored=())

    def __iter__(self) -> Iterator[Cluster]:
        return (entry.read() for entry in self.entries())

    def __getitem__(self, key: int | str) -> Cluster:
        """The cluster with this id, or at this place."""
        for place, entry in enumerate(self.entries()):
            if key in (place, entry.id):
                return entry.read()
        first = ", ".join(entry.id for entry in islice(self.entries(), 3))
        raise EvsumError(f"{self.name} has no cluster {key!r}; its first are {first}")
