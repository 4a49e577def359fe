"""The names in a sentence: those that spaCy found, and those that it missed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from evsum.beyond import names
from evsum.beyond.story.dates import MONTH, WEEKDAY
from evsum.language import stop_words
from evsum.tagging import ENTITY_TAGS
from evsum.tagging.parsing import Word
from newstext.rules import word_set

OTHER = "OTHER"  # the kind of a name that is no person, body or place: a ship, a prize
KINDS = {label: kind for label, kind in ENTITY_TAGS.items() if kind != "DATE"}
KINDS |= dict.fromkeys(["NORP", "EVENT", "PRODUCT", "WORK_OF_ART"], OTHER)
QUANTITIES = word_set("DATE TIME MONEY PERCENT QUANTITY")
TIME_ZONES = "gmt|utc|bst|[ecmp][sd]t"
CALENDAR = re.compile(f"{WEEKDAY}|{MONTH}|{TIME_ZONES}")
SUFFIXES = names.COMPANY_SUFFIXES | names.PERSONAL_SUFFIXES
# These call for "in", and so "a stake in Norvex" does not make Norvex a place.
TAKES_IN = word_set("""
    invest investment investor believe belief result interest stake share stock holding
    faith confidence trust
""")
ARTICLES = ("the", "a", "an")


@dataclass(frozen=True, eq=False)
class Name:
    """One name in one sentence, and the plain words of the title before it."""

    words: Sequence[Word]
    text: str
    title: tuple[str, ...] = ()

    @cached_property
    def key(self) -> tuple[str, ...]:
        """The words that identify it."""
        return names.name_words(self.text)

    @property
    def kind(self) -> str:
        """What it seems to name, going by this one place."""
        if self.title:
            return "PERSON"
        if names.is_company(self.text) or self.key[-1] in names.BODY_WORDS:
            return "ORGANISATION"
        if {self.key[0], self.key[-1]} & names.PLACE_WORDS and len(self.key) > 1:
            return "LOCATION"
        labels = [word.label for word in self.words if word.label in KINDS]
        kind = KINDS[labels[-1]] if labels else OTHER
        has_first_name = len(self.key) > 1 and self.key[0] in names.FORMAL_NAMES
        return "PERSON" if kind == OTHER and has_first_name else kind

    @property
    def end(self) -> int:
        """The offset after it, and after its possessive if it has one."""
        last = self.words[-1]
        marks = (word for word in last.children if word.tag == "POS")
        return next((word.end for word in marks if word.start == last.end), last.end)

    @property
    def preposition(self) -> str | None:
        """The preposition before it, unless another word calls for that one."""
        last = self.words[-1]
        is_free = last.dep == "pobj" and last.head.head.lemma not in TAKES_IN
        return last.head.lemma if is_free else None

    @property
    def is_bare_title(self) -> bool:
        """Whether it is a word such as `President` alone, and nobody's surname."""
        is_title = len(self.key) == 1 and self.key[0] in names.TITLES
        return is_title and not self.title and self.words[0].label != "PERSON"

    @property
    def is_adjective(self) -> bool:
        """Whether it is a people's or a party's, such as `Scottish`."""
        return all(word.label == "NORP" for word in self.words)


def capitalised_only(sentences: Sequence[Sequence[Word]]) -> set[str]:
    """The words that a story takes for proper nouns, and never writes in lower case."""
    words = [word for sentence in sentences for word in sentence]
    written = {word.text for word in words}
    proper = {word.text for word in words if word.tag.startswith("NNP") and word.place}
    common = written | stop_words("en")
    return {text for text in proper if text.lower() not in common}


def is_in_name(word: Word, proper: set[str]) -> bool:
    """Whether a word is part of a name: by its label, its tag, or its use elsewhere."""
    if word.label in KINDS:
        is_article = word.begins_entity and word.lemma in ARTICLES
        is_verb = word.text.islower() and word.tag in ("VBD", "VBZ", "VBP")
        return not (is_article or is_verb)
    if not word.text[0].isupper() or CALENDAR.fullmatch(names.plain(word.text)):
        return False
    if word.label in QUANTITIES:
        return word.text in proper and word.tag != "CD"
    return word.tag.startswith("NNP") or word.text in proper


def parts_names(before: Word, word: Word) -> bool:
    """Whether one name ends between two neighbouring words of a run."""
    if before.tag == "POS" and before.label != "ORG":
        return True  # Chile's | Pinochet, but not Sam's Club
    if before.text == "," or names.plain(word.text) in SUFFIXES:
        return False
    if before.label in KINDS and word.begins_entity:
        return True
    if before.label == "NORP":
        return word.text.isupper()  # Catholic | IRA, but not Indian Navy
    is_first_name = word.head.place > word.place and word.head.label == "PERSON"
    return word.begins_entity and word.label == "PERSON" and is_first_name


def bridges(before: Word, mark: Word, after: Word) -> bool:
    """Whether a mark is inside a name: `Rolls-Royce`, `Halden, Inc.`, `Ann Li, MD`."""
    if mark.text == "-":
        return before.end + 1 == after.start and after.text[0].isupper()
    suffix = names.plain(after.text)
    is_personal = before.label == "PERSON" and suffix in names.PERSONAL_SUFFIXES
    return mark.text == "," and (is_personal or suffix in names.COMPANY_SUFFIXES)


def runs(sentence: Sequence[Word], proper: set[str]) -> Iterator[list[Word]]:
    """Each stretch of words that belong to names, with the marks inside them."""
    inside = [is_in_name(word, proper) for word in sentence]
    for before, mark, after in zip(sentence, sentence[1:], sentence[2:], strict=False):
        if inside[before.place] and bridges(before, mark, after):
            inside[mark.place] = inside[after.place] = True
    for is_name, words in groupby(sentence, lambda word: inside[word.place]):
        if is_name:
            yield list(words)


def pieces(words: list[Word]) -> Iterator[list[Word]]:
    """A run, cut where one name ends, and without the marks around each piece."""
    cuts = [n for n, pair in enumerate(pairwise(words), 1) if parts_names(*pair)]
    for start, end in pairwise([0, *cuts, len(words)]):
        piece = words[start:end]
        while piece and not is_name_edge(piece[0]):
            piece = piece[1:]
        while piece and (not is_name_edge(piece[-1]) or is_office(piece)):
            piece = piece[:-1]
        if any(word.text.lower() != word.text for word in piece):
            yield piece


def is_name_edge(word: Word) -> bool:
    """Whether a name can open or close with this word, as it cannot with `'s`."""
    is_common = word.text.islower() and word.tag != "NNP" and word.label != "PERSON"
    return word.text[0].isalnum() and word.tag != "POS" and not is_common


def is_office(words: list[Word]) -> bool:
    """Whether words are a body's name and then a title: `Norvex Chairman`."""
    is_title = names.plain(words[-1].text) in names.TITLES - {"general"}
    return is_title and len(words) > 1 and words[-1].label != "PERSON"


def title_before(words: list[Word], sentence: Sequence[Word]) -> tuple[str, ...]:
    """The title that stands just before a person's name, as in `coach Reyes`."""
    before = sentence[max(words[0].place - 1, 0) : words[0].place]
    plain = tuple(names.plain(word.text) for word in before)
    is_title = set(plain) & names.TITLES and before[0].dep in ("compound", "nmod")
    return plain if is_title and words[-1].label == "PERSON" else ()


def names_in(text: str, sentence: Sequence[Word], proper: set[str]) -> list[Name]:
    """A sentence's names. A title is no part of a name, but a name inside it counts."""

    def name(words: list[Word], title: tuple[str, ...] = ()) -> Name:
        return Name(words, text[words[0].start : words[-1].end], title)

    found = []
    for run in runs(sentence, proper):
        plain = [names.plain(word.text) for word in run]
        length = 0 if names.is_company(name(run).text) else names.title_length(plain)
        in_title = [word for word in run[:length] if word.label in KINDS]
        for piece in pieces(in_title):
            if names.plain(piece[-1].text) not in names.TITLES:
                found.append(name(piece))
        title = tuple(plain[:length][-1:])
        for piece in pieces(run[length:]):
            found.append(name(piece, title or title_before(piece, sentence)))
            title = ()
    return [each for each in found if each.key]
