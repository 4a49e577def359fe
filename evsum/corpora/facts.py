"""A story's facts: those that a record gives, and the pyramids that we store.

A stored pyramid holds no text of the articles. Its table has a line for each fact:
the story, the weight, the places that state it, and the fact in other words, if any.
"""

import json
import math
import zlib
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import accumulate, chain
from numbers import Real
from pathlib import Path
from typing import Any

from evsum import resources
from evsum.errors import EvsumError
from evsum.language import letters
from evsum.text import Cluster, Fact

FORM = 'give a list such as [{"weight": 2, "sentences": ["A ferry sank."]}]'


def given_fact(record: Any, number: int) -> Fact:
    """The fact in a record of `weight`, `sentences` and perhaps `text`."""
    fields = record if isinstance(record, Mapping) else {}
    weight, sentences = fields.get("weight"), fields.get("sentences")
    if not isinstance(weight, Real) or not 0 <= float(weight) < math.inf:
        raise EvsumError(f"fact {number} has the weight {weight!r}; {FORM}")
    sentences = getattr(sentences, "tolist", lambda: sentences)()  # from Parquet
    if not isinstance(sentences, list) or any(type(s) is not str for s in sentences):
        raise EvsumError(f"fact {number} has no list of sentences; {FORM}")
    return Fact(float(weight), tuple(sentences), str(fields.get("text") or ""))


def given(cell: Any) -> tuple[Fact, ...]:
    """The facts in a cell, which in a CSV file is JSON. Plain texts are not ours."""
    if isinstance(cell, str) and "".join(cell.split()).startswith("[{"):
        try:
            cell = json.loads(cell)
        except ValueError:
            raise EvsumError(f"its facts are not JSON; {FORM}") from None
    if not isinstance(cell, list) or not any(isinstance(f, Mapping) for f in cell):
        return ()
    return tuple(given_fact(record, n) for n, record in enumerate(cell, 1))


class Places:
    """The places in a story's articles, such as `AP881:120:85:9f3c01d2`.

    A place is an article's id, then the start, length and checksum of a passage. Only
    letters and digits count, so it outlives a change in how sentences are split.
    """

    def __init__(self, cluster: Cluster) -> None:
        self.sentences = {each.id: each.sentences for each in cluster.documents}
        self.letters: dict[str, bytes] = {}
        self.starts: dict[str, list[int]] = {}  # of each sentence, in those letters
        for id, sentences in self.sentences.items():
            parts = [letters(sentence.text).encode() for sentence in sentences]
            self.letters[id] = b"".join(parts)
            self.starts[id] = [0, *accumulate(map(len, parts))]

    def of(self, document: str, position: int) -> str:
        """The place of a sentence."""
        start, end = self.starts[document][position : position + 2]
        checksum = zlib.crc32(self.letters[document][start:end])
        return f"{document}:{start}:{end - start}:{checksum:x}"

    def text_at(self, place: str) -> str | None:
        """The sentence at a place's middle. In another copy, the start may differ."""
        document, usual_start, size, checksum = place.rsplit(":", 3)
        text, length = self.letters.get(document, b""), int(size)
        for start in chain([int(usual_start)], range(len(text))):
            if zlib.crc32(text[start : start + length]) == int(checksum, 16):
                position = bisect_right(self.starts[document], start + length // 2) - 1
                return self.sentences[document][position].text
        return None


@cache
def lines_by_story(table: Path) -> dict[str, list[list[str]]]:
    """A stored table's lines."""
    found = defaultdict(list)
    for line in table.read_text("utf-8").splitlines()[1:]:
        story, *fields = line.split("\t")
        found[story].append(fields)
    return dict(found)


def stored(cluster: Cluster, table: Path) -> Cluster:
    """A cluster with its pyramid from a table, if that has one."""
    if not table.is_file() or cluster.id not in lines_by_story(table):
        return cluster
    text_at = cache(Places(cluster).text_at)
    facts = []
    for weight, places, text in lines_by_story(table)[cluster.id]:
        sentences = dict.fromkeys(filter(None, map(text_at, places.split())))
        facts.append(Fact(float(weight), tuple(sentences), text))
    return replace(cluster, facts=tuple(facts))


def shipped(cluster: Cluster, corpus: str) -> Cluster:
    """A cluster of a known corpus, with its model-labelled pyramid."""
    return stored(cluster, resources.FOLDER / "pyramids" / f"{corpus}.tsv")
