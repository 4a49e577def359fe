"""spaCy's dependency parse, as plain data. The papers' systems do not use it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from evsum.errors import SetupError
from evsum.tagging import distinct_texts, model_for, through_cache
from evsum.text import Cluster

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

SHORT_SYLLABLE = re.compile("[^aeiou]+[aeiou][^aeiouwxy]")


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


def row(word: "Token") -> list:
    """The place of a word's head, and then the word's own fields."""
    lemma = base_form(word.text, word.lemma_)
    labels = word.tag_, word.dep_, word.ent_type_
    begins_entity = word.ent_iob_ == "B"
    return [word.head.i, word.i, word.text, lemma, *labels, begins_entity, word.idx]


def rows(doc: "Doc") -> list[list]:
    """A row for each word of a parsed sentence."""
    if not (doc.has_annotation("DEP") and doc.has_annotation("TAG")):
        raise SetupError(
            "a story needs a pipeline with a tagger and a parser, "
            "such as en_core_web_sm"
        )
    return [row(word) for word in doc]


def base_form(text: str, lemma: str) -> str:
    """A lemma in lower case. spaCy derives `fined` from `fin`, which would double."""
    base = (lemma or text).lower()
    is_undoubled = text in (f"{base}ed", f"{base}ing")
    return f"{base}e" if is_undoubled and SHORT_SYLLABLE.fullmatch(base) else base


def tree(sentence: list[list]) -> list[Word]:
    """A sentence's rows as words, each linked to its head and its children."""
    words = [Word(*fields) for _, *fields in sentence]
    for word, (head, *_) in zip(words, sentence, strict=True):
        word.sentence, word.head = words, words[head]
        if word.head is not word:
            word.head.children.append(word)
    return words


def parse(cluster: Cluster) -> list[list[Word]]:
    """The words of each of a cluster's sentences."""
    texts = distinct_texts(cluster)
    parsed = through_cache(texts, model_for(cluster), rows, parse=True)
    return [tree(parsed[sentence.text]) for sentence in cluster.sentences]
