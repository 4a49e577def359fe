"""The model-made labels in data/briefing/labels.tsv, joined to their sentences.

The file holds no text. A line names a story, its articles (`*` for all), a question
and a draft, and gives each sentence's answer as `hash:word+word`.
"""

import csv
import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from evsum import corpora
from evsum.corpora import duc
from evsum.corpora.rows import SEPARATOR
from evsum.text import Cluster, Sentence

LABELS = Path(__file__).parents[2] / "data" / "briefing" / "labels.tsv"
HASH_LENGTH = 6  # hexadecimal digits, enough to tell a story's sentences apart
LONGEST_FIELD = 10**7  # characters in a Multi-News record


class Question(NamedTuple):
    """What a reader said of some sentences, each of them after the same draft."""

    kind: str  # `sentence`, `opening`, `next` or `ending`
    cluster: Cluster
    draft: list[Sentence]
    answers: list[tuple[Sentence, set[str]]]


def fingerprint(sentence: Sentence) -> str:
    """A hash of a sentence and its article's id."""
    digest = hashlib.sha256(f"{sentence.document}\n{sentence.text}".encode())
    return digest.hexdigest()[:HASH_LENGTH]


def web_stories(path: Path) -> Iterator[Cluster]:
    """The clusters of a tab-separated sample of Multi-News, named by their places."""
    csv.field_size_limit(LONGEST_FIELD)
    with path.open(encoding="utf-8", newline="") as file:
        for place, row in enumerate(csv.DictReader(file, delimiter="\t")):
            texts = filter(None, map(str.strip, row["document"].split(SEPARATOR)))
            cluster = corpora.cluster({f"a{n}": text for n, text in enumerate(texts)})
            yield replace(cluster, id=f"web{place}")


def stories(folder: Path, web: Path) -> dict[str, Cluster]:
    """DUC's fitting clusters and the web clusters, by the names that labels use."""
    wires = {f"{c.name}/{each.id}": each for c in duc.fitting(folder) for each in c}
    return wires | {cluster.id: cluster for cluster in web_stories(web)}


def questions(known: Mapping[str, Cluster], path: Path = LABELS) -> Iterator[Question]:
    """The labels whose sentences are still read as they were when they were made."""
    for line in path.read_text("utf-8").splitlines()[1:]:
        story, articles, kind, draft, answers = line.split("\t")
        if story not in known:
            continue
        ids = articles.split(",")
        documents = (d for d in known[story].documents if ids == ["*"] or d.id in ids)
        cluster = replace(known[story], id=story, documents=tuple(documents))
        sentences = {fingerprint(each): each for each in reversed(cluster.sentences)}
        pairs = (answer.split(":") for answer in answers.split())
        found = [(sentences[k], set(v.split("+"))) for k, v in pairs if k in sentences]
        if found and sentences.keys() >= set(draft.split()):
            yield Question(kind, cluster, [sentences[k] for k in draft.split()], found)
