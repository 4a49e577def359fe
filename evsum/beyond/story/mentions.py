"""The names in a sentence: those that spaCy found, and those that it missed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from evsum.beyond.story import names
from evsum.beyond.story.dates import MONTH, WEEKDAY
from evsum.language import stop_words
from evsum.tagging import ENTITY_TAGS
from evsum.tagging.parsing import Word
from evsum.text import Sentence

OTHER = "OTHER"  # the kind of a name that is no person, body or place: a ship, a prize
KINDS = {label: kind for label, kind in ENTITY_TAGS.items() if kind != "DATE"}
KINDS |= dict.fromkeys(["NORP", "EVENT", "PRODUCT", "WORK_OF_ART"], OTHER)
CALENDAR = re.compile(f"{WEEKDAY}|{MONTH}|gmt|utc|[ecmp][sd]t")


@dataclass(frozen=True, eq=False)
class Name:
    """One name in one sentence, and the last word of the title before it."""

    sentence: Sentence
    words: Sequence[Word]
    title: str = ""

    @cached_property
    def text(self) -> str:
        """The name as it is written."""
        return self.sentence.text[self.words[0].start : self.words[-1].end]

    @cached_property
    def key(self) -> names.Key:
        """The words that identify it."""
        return names.name_words(self.text)

    @property
    def is_company(self) -> bool:
        """Whether it ends in a word such as `Inc.`"""
        last = names.plain(self.words[-1].text)
        return last in names.COMPANY_SUFFIXES and len(self.words) > 1

    @property
    def kind(self) -> str:
        """What it seems to name, going by this one place."""
        last = names.plain(self.words[-1].text)
        if self.title:
            return "PERSON"
        if self.is_company or last in names.BODY_WORDS:
            return "ORGANISATION"
        if last in names.PLACE_WORDS:
            return "LOCATION"
        kind = KINDS.get(self.words[-1].label, OTHER)
        return "PERSON" if kind == OTHER and self.key[0] in names.FORMAL_NAMES else kind

    @property
    def end(self) -> int:
        """The offset after it, and after its possessive if it has one."""
        last = self.words[-1]
        marks = (word for word in last.children if word.tag == "POS")
        return next((word.end for word in marks if word.start == last.end), last.end)


def capitalised_only(sentences: Sequence[Sequence[Word]]) -> set[str]:
    """The words that a story takes for proper nouns, and never writes in lower case."""
    words = [word for sentence in sentences for word in sentence]
    proper = {word.text for word in words if word.tag.startswith("NNP") and word.place}
    common = {word.text for word in words} | stop_words("en")
    return {text for text in proper if text.lower() not in common}


def is_in_name(word: Word, proper: set[str]) -> bool:
    """Whether a word is part of a name: by its label, its tag, or its use elsewhere."""
    if word.label in KINDS:  # Sam's Club is one name, and Chile's Pinochet is two
        return word.label == "ORG" or word.tag not in ("POS", "CC")
    if not word.text[0].isupper() or CALENDAR.fullmatch(word.text.lower()):
        return False
    return word.tag.startswith("NNP") or word.text in proper


def parts_names(before: Word, word: Word) -> bool:
    """Whether one name ends between two neighbouring words of a run."""
    if before.text == "," or names.plain(word.text) in names.SUFFIXES:
        return False
    is_office = (
        names.plain(word.text) in names.TITLES - {"general"} and word.label != "PERSON"
    )
    is_first_name = word.label == word.head.label == "PERSON" and word.dep == "compound"
    return is_office or (
        word.begins_entity and (before.label in KINDS or is_first_name)
    )


def pieces(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """A run, cut where one name ends, and each piece from capital to capital."""
    cuts = [n for n, pair in enumerate(pairwise(words), 1) if parts_names(*pair)]
    for start, end in pairwise([0, *cuts, len(words)]):
        edges = [n for n in range(start, end) if is_edge(words[n])]
        if edges:
            yield words[edges[0] : edges[-1] + 1]


def is_edge(word: Word) -> bool:
    """Whether a name can open or close with a word, as it cannot with `the` or `'s`."""
    return word.text[0].isalnum() and not word.text.islower() and word.tag != "DT"


def runs(words: Sequence[Word], proper: set[str]) -> Iterator[list[Word]]:
    """Each stretch of words that belong to names, as all of `Ann Li, MD` do."""
    inside = {word for word in words if is_in_name(word, proper)}
    for before, comma, after in zip(words, words[1:], words[2:], strict=False):
        if (
            before in inside
            and comma.text == ","
            and names.plain(after.text) in names.SUFFIXES
        ):
            inside |= {comma, after}
    return (
        list(run) for is_name, run in groupby(words, inside.__contains__) if is_name
    )


def names_in(
    sentence: Sentence, words: Sequence[Word], proper: set[str]
) -> Iterator[Name]:
    """A sentence's names. A title is no part of a name."""
    for run in runs(words, proper):
        plain = [names.plain(word.text) for word in run]
        length = names.title_length(plain)
        for piece in pieces(run[length:]):
            yield Name(sentence, piece, plain[length - 1] if length else "")
