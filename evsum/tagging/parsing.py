"""spaCy's dependency parse, as plain data. The papers' systems do not use it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from evsum.errors import SetupError
from evsum.tagging import distinct_texts, model_for, through_cache
from evsum.text import Cluster

if TYPE_CHECKING:
    from spacy.tokens import Doc

STRINGS: list[int | str] = ["ORTH", "LEMMA", "TAG", "DEP", "ENT_TYPE"]
SHORT_SYLLABLE = re.compile("[^aeiou]+[aeiou][^aeiouwxy]")
BEGINS = 3  # spaCy's code for the first word of an entity


@dataclass(eq=False, slots=True)
class Word:
    """A word in its sentence's tree."""

    place: int  # in the sentence, counted from 0
    text: str
    lemma: str  # in lower case
    tag: str  # the Penn Treebank's, such as VBD
    dep: str  # what it is to its head, such as nsubj
    label: str  # of the entity that it is in, such as GPE
    begins_entity: bool
    start: int  # the offset of its first letter
    sentence: "list[Word]" = field(init=False, repr=False)
    head: "Word" = field(init=False, repr=False)  # the root is its own head
    children: "list[Word]" = field(default_factory=list, repr=False)

    @property
    def end(self) -> int:
        """The offset after its last letter."""
        return self.start + len(self.text)

    @property
    def is_finite(self) -> bool:
        """Whether it is a verb with a tense, as `sinking` is not."""
        return self.tag in ("VBD", "VBZ", "VBP", "MD")

    @property
    def previous(self) -> "Word":
        """The word before it. The first word is its own."""
        return self.sentence[max(self.place - 1, 0)]

    @property
    def following(self) -> "list[Word]":
        """The words after it."""
        return self.sentence[self.place + 1 :]

    @property
    def opener(self) -> "Word":
        """The first of it and all the words below it."""
        return self.subtree()[0]

    def through(self, last: "Word") -> "list[Word]":
        """The words from it to a later one."""
        return self.sentence[self.place : last.place + 1]

    def dependents(self, *deps: str) -> "list[Word]":
        """Its children that have one of these relations to it."""
        return [child for child in self.children if child.dep in deps]

    def dependent(self, *deps: str) -> "Word | None":
        """The first of those."""
        for child in self.children:
            if child.dep in deps:
                return child
        return None

    def subtree(self) -> "list[Word]":
        """The word and all below it, in the sentence's order."""
        words = [self]
        for word in words:
            words += word.children
        return sorted(words, key=lambda word: word.place)

    def ancestors(self) -> "Iterator[Word]":
        """Its head, its head's head, and so on to the root."""
        word = self
        while word.head is not word:
            word = word.head
            yield word


def rows(doc: "Doc") -> list[list]:
    """Each word's strings, whether it begins an entity, its offset, and its head."""
    if not (doc.has_annotation("DEP") and doc.has_annotation("TAG")):
        raise SetupError(
            "a story needs a pipeline with a tagger and a parser, "
            "such as en_core_web_sm"
        )
    strings = doc.vocab.strings
    named = doc.to_array(STRINGS).tolist()
    numbers = doc.to_array(["ENT_IOB", "IDX", "HEAD"]).astype("int64").tolist()
    return [
        [*(strings[key] for key in keys), iob == BEGINS, start, to_head]
        for keys, (iob, start, to_head) in zip(named, numbers, strict=True)
    ]


def base_form(text: str, lemma: str) -> str:
    """A lemma in lower case. spaCy derives `fined` from `fin`, which would double."""
    base = (lemma or text).lower()
    is_undoubled = text in (f"{base}ed", f"{base}ing")
    return f"{base}e" if is_undoubled and SHORT_SYLLABLE.fullmatch(base) else base


def tree(sentence: list[list]) -> list[Word]:
    """A sentence's rows as words, each linked to its head and its children."""
    words = [
        Word(place, text, base_form(text, lemma), tag, dep, label, begins, start)
        for place, (text, lemma, tag, dep, label, begins, start, _) in enumerate(
            sentence
        )
    ]
    for word, row in zip(words, sentence, strict=True):
        word.sentence, word.head = words, words[word.place + row[-1]]
        if word.head is not word:
            word.head.children.append(word)
    return words


def parse(cluster: Cluster) -> list[list[Word]]:
    """The words of each of a cluster's sentences."""
    texts = distinct_texts(cluster)
    parsed = through_cache(texts, model_for(cluster), rows, parse=True)
    return [tree(parsed[sentence.text]) for sentence in cluster.sentences]
