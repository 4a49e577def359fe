"""The assignments' stories, which stay the same whatever changes in the package.

A seed must give the same data when a notebook is graded as when it was handed out. So
the files in recorded/ hold what evsum made of `sample` and `reuters` at that time:

- sentences.csv: where each sentence starts and ends in its article, in characters,
  once every run of white space is a single space;
- references.csv: model-written references, a sentence a row, for the sample and for
  the twelve shortest stories of Reuters;
- facts.csv: their model-labelled facts, with the sentences, by number, that state each;
- choices.csv: the sentences, by number, that each built-in system chose;
- scores.csv: the ROUGE-2 of three of them as entries in the bake-off.
"""

import csv
from functools import cache
from pathlib import Path

from evsum import resources
from evsum.corpora import nltk_data, reuters
from evsum.text import Cluster, Document, Reference, Sentence

RECORDED = Path(__file__).parent / "recorded"


@cache
def rows(name: str) -> list[dict[str, str]]:
    """One of the recorded tables."""
    return list(csv.DictReader((RECORDED / name).read_text("utf-8").splitlines()))


def document(name: str, body: str, spans: str) -> Document:
    """An article, cut into sentences at spans such as `0-80 81-150`."""
    text = " ".join(body.split())
    bounds = (map(int, span.split("-")) for span in spans.split())
    lines = [text[start:end] for start, end in bounds]
    sentences = (Sentence(line, name, place) for place, line in enumerate(lines))
    return Document(name, tuple(sentences))


def references(story: str) -> tuple[Reference, ...]:
    """A story's model-written references."""
    writers: dict[str, list[str]] = {}
    for row in rows("references.csv"):
        if row["story"] == story:
            writers.setdefault(row["writer"], []).append(row["sentence"])
    return tuple(Reference("\n".join(lines)) for lines in writers.values())


def sample_story(story: str, spans: dict[str, str]) -> Cluster:
    """A story of the sample, from the spans of each of its articles."""
    folder = resources.FOLDER / "sample" / story
    documents = tuple(
        document(name, (folder / name).read_text("utf-8"), spans[name])
        for name in spans
    )
    return Cluster(story, documents, references(story))


def reuters_story(story: str, spans: dict[str, str]) -> Cluster:
    """A story of Reuters. Its headlines are its reference."""
    folder = nltk_data.folder("reuters")
    headlines, documents = [], []
    for name in spans:
        headline, body = reuters.article(folder / name)
        headlines.append(headline)
        documents.append(document(name, body, spans[name]))
    return Cluster(story, tuple(documents), (Reference("\n".join(headlines)),))


@cache
def load(corpus: str) -> tuple[Cluster, ...]:
    """The stories of `sample` or of `reuters`."""
    read = {"sample": sample_story, "reuters": reuters_story}[corpus]
    stories: dict[str, dict[str, str]] = {}
    for row in rows("sentences.csv"):
        if row["corpus"] == corpus:
            stories.setdefault(row["story"], {})[row["article"]] = row["spans"]
    return tuple(read(story, spans) for story, spans in stories.items())


def choices(story: Cluster, words: int) -> dict[str, list[str]]:
    """The summary that each built-in system gave, if this length is recorded."""
    return {
        system: [story.sentences[int(number)].text for number in numbers.split()]
        for row in rows("choices.csv")
        if (row["story"], row["words"]) == (story.id, str(words))
        for system, numbers in row.items()
        if system not in ("story", "words")
    }
