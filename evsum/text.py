"""The vocabulary: sentences make documents, documents make a cluster, and clusters make a corpus."""

import datetime
import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from evsum.errors import EvsumError


@dataclass(frozen=True)
class Sentence:
    """One line of text, with the id of its document and its place there, counted from 0."""

    text: str
    document: str = ""
    position: int = 0
    cuts: tuple[
        tuple[int, str], ...
    ] = ()  # if trimmed: each offset into `text`, and the words deleted there

    @property
    def source(self) -> str:
        """Where it stands, as `document:number`, counted from 1."""
        return f"{self.document}:{self.position + 1}"


@dataclass(frozen=True)
class Document:
    """The body of one article, and whatever is known of where it comes from."""

    id: str
    sentences: tuple[Sentence, ...]
    title: str | None = None
    date: datetime.date | None = None
    source: str | None = None  # the publisher or the agency
    url: str | None = None


@dataclass(frozen=True)
class Reference:
    """A summary to score against, one sentence a line, and the length that its writer was asked for."""

    text: str
    words: int | None = None


@dataclass(frozen=True)
class Cluster:
    """Articles on one story. `model` names a spaCy pipeline to tag them with, in place of the usual one."""

    id: str
    documents: tuple[Document, ...] = field(repr=False)
    references: tuple[Reference, ...] = field(default=(), repr=False)
    language: str = "en"
    model: str | None = None

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        """Every sentence, document by document."""
        return tuple(
            sentence for document in self.documents for sentence in document.sentences
        )

    def references_for(self, words: int) -> list[str]:
        """The references of the shortest length that reaches `words`, or else the longest there are."""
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
        """A hash of the sentences and the references."""
        texts = sorted(part.text for part in self.sentences) + sorted(
            part.text for part in self.references
        )
        return hashlib.sha256("\n".join(texts).encode()).hexdigest()


@dataclass(frozen=True)
class Entry:
    """A cluster that is not read yet, so that a worker can read it, and a bad one can fail alone."""

    id: str
    read: Callable[[], Cluster]


@dataclass(frozen=True)
class Corpus:
    """Clusters, read one at a time. `words` is the corpus's own summary length, where it has one."""

    name: str
    entries: Callable[[], Iterator[Entry]] = field(repr=False)
    size: int | None = None
    words: int | None = None

    def __iter__(self) -> Iterator[Cluster]:
        return (entry.read() for entry in self.entries())

    def __getitem__(self, key: int | str) -> Cluster:
        """The cluster with this id, or at this place."""
        for place, entry in enumerate(self.entries()):
            if key in (place, entry.id):
                return entry.read()
        first = ", ".join(entry.id for entry in islice(self.entries(), 3))
        raise EvsumError(f"{self.name} has no cluster {key!r}; its first are {first}")
