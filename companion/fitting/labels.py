"""The model-made labels in data/briefing/labels.tsv, joined to their sentences.

The file holds no text. A line names a story, its articles (`*` for all), a question
and a draft, and gives each sentence's answer as `hash:word+word`.
"""

import csv
import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from evsum import corpora
from evsum.corpora import duc, facts
from evsum.corpora.rows import SEPARATOR
from evsum.errors import EvsumError
from evsum.text import Cluster, Reference, Sentence

DATA = Path(__file__).parents[2] / "data"
LABELS = DATA / "briefing" / "labels.tsv"
FITTED_WEB = 70  # the other web stories are held out
HASH_LENGTH = 6  # hexadecimal digits, enough to tell a story's sentences apart
LONGEST_FIELD = 10**7  # characters in a Multi-News record


class Question(NamedTuple):
    """What a reader said of some sentences, each of them after the same draft."""

    kind: str  # `sentence`, `opening` or `next`
    cluster: Cluster
    draft: list[Sentence]
    answers: list[tuple[Sentence, set[str]]]


def fingerprint(sentence: Sentence) -> str:
    """A hash of a sentence and its article's id."""
    digest = hashlib.sha256(f"{sentence.document}\n{sentence.text}".encode())
    return digest.hexdigest()[:HASH_LENGTH]


def by_fingerprint(cluster: Cluster) -> dict[str, Sentence]:
    """A cluster's sentences. Of equal ones in an article, the first stands for all."""
    return {fingerprint(each): each for each in reversed(cluster.sentences)}


def web_stories(path: Path) -> Iterator[Cluster]:
    """The clusters of a tab-separated sample of Multi-News, named by their places."""
    if not path.is_file():
        raise EvsumError(f"no Multi-News sample in {str(path)!r}; see data/README.md")
    csv.field_size_limit(LONGEST_FIELD)
    with path.open(encoding="utf-8", newline="") as file:
        for place, row in enumerate(csv.DictReader(file, delimiter="\t")):
            texts = filter(None, map(str.strip, row["document"].split(SEPARATOR)))
            cluster = corpora.cluster({f"a{n}": text for n, text in enumerate(texts)})
            references = (Reference(row["summary"]),)
            named = replace(cluster, id=f"web{place}", references=references)
            yield facts.stored(named, DATA / "pyramids" / "web.tsv")


def stories(folder: Path, web: Path) -> dict[str, Cluster]:
    """The stories that may be fitted on, by the names that labels use."""
    wires = {f"{c.name}/{each.id}": each for c in duc.fitting(folder) for each in c}
    return wires | {each.id: each for each in islice(web_stories(web), FITTED_WEB)}


def questions(known: Mapping[str, Cluster], path: Path = LABELS) -> Iterator[Question]:
    """The labels whose sentences are still read as they were when they were made."""
    for line in path.read_text("utf-8").splitlines()[1:]:
        story, articles, kind, draft, answers = line.split("\t")
        if story not in known:
            continue
        ids = articles.split(",")
        documents = (d for d in known[story].documents if ids == ["*"] or d.id in ids)
        cluster = replace(known[story], id=story, documents=tuple(documents))
        sentences = by_fingerprint(cluster)
        pairs = (answer.split(":") for answer in answers.split())
        found = [(sentences[k], set(v.split("+"))) for k, v in pairs if k in sentences]
        if found and sentences.keys() >= set(draft.split()):
            yield Question(kind, cluster, [sentences[k] for k in draft.split()], found)
