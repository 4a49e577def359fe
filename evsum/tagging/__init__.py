"""spaCy's parts of speech and named entities, as plain data."""

from collections.abc import Callable
from functools import lru_cache
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from evsum.tagging import pipelines, running
from evsum.tagging.cache import cached
from evsum.text import Cluster

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

# The papers' four kinds of entity, under the labels that spaCy's pipelines give them.
# Polish has labels such as persName, Swedish PRS and TME, and Romanian the longest.
LABELS = {
    "PERSON": "PERSON PER persName PRS",
    "ORGANISATION": "ORG orgName ORGANIZATION",
    "LOCATION": "GPE LOC FAC placeName geogName FACILITY",
    "DATE": "DATE date TME DATETIME PERIOD",
}
ENTITY_TAGS = {label: kind for kind in LABELS for label in LABELS[kind].split()}
STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


class Token(NamedTuple):
    """A word with its part of speech, or an entity with its kind; and its offset."""

    text: str
    lemma: str
    tag: str
    start: int


def bare(entity: "Span") -> "Span":
    """An entity without its article, its possessive and the punctuation around it."""
    while len(entity) and (
        entity[0].is_punct or entity[0].lower_ in ("the", "a", "an")
    ):
        entity = entity[1:]
    while len(entity) and (entity[-1].is_punct or entity[-1].lower_ == "'s"):
        entity = entity[:-1]
    return entity


def tokens(doc: "Doc | Span") -> list[Token]:
    """The words of a tagged sentence, with each entity as one token."""
    found = {
        word.i: Token(word.text, word.lemma_ or word.text, word.pos_, word.idx)
        for word in doc
    }
    for entity in doc.ents:
        if entity.label_ in ENTITY_TAGS and len(name := bare(entity)):
            for inner in range(name.start + 1, name.end):
                found.pop(inner, None)
            text = " ".join(name.text.split())
            found[name.start] = Token(
                text, text, ENTITY_TAGS[entity.label_], name.start_char
            )
    return list(found.values())


@lru_cache
def tagger_identity(model: str) -> list[object]:
    """All that tags depend on: spaCy, the pipeline's files, and the code here."""
    trained = sorted(file.stat().st_mtime_ns for file in Path(model).rglob("*"))
    sources = sorted(Path(__file__).parent.glob("*.py"))
    code = [file.read_text("utf-8") for file in sources]
    return [metadata.version("spacy"), pipelines.describe(model), trained, code]


def distinct_texts(cluster: Cluster) -> tuple[str, ...]:
    """A cluster's sentences, each once. By length, so that a batch's end together."""
    texts = {sentence.text for sentence in cluster.sentences}
    return tuple(sorted(texts, key=lambda text: (len(text), text)))


def through_cache(
    texts: tuple[str, ...], model: str, read: "Callable[[Doc], list]", parse: bool
) -> dict[str, list]:
    """What `read` takes from each text's Doc. The pipeline runs only on new texts."""
    plain = [text.translate(STRAIGHT_QUOTES) for text in texts]
    key = [tagger_identity(model), parse, plain]
    rows = cached(key, lambda: list(map(read, running.run(model, plain, parse))))
    return dict(zip(texts, rows, strict=True))


@lru_cache(maxsize=1)
def annotate(texts: tuple[str, ...], model: str) -> dict[str, list[Token]]:
    """Each text's tokens."""
    rows = through_cache(texts, model, tokens, parse=False)
    return {text: list(map(Token._make, row)) for text, row in rows.items()}


def model_for(cluster: Cluster) -> str:
    """The spaCy pipeline that tags a cluster."""
    return cluster.model or pipelines.usual_model(cluster.language)


def tag(cluster: Cluster) -> list[list[Token]]:
    """The tokens of each of a cluster's sentences."""
    tagged = annotate(distinct_texts(cluster), model_for(cluster))
    return [tagged[sentence.text] for sentence in cluster.sentences]
