"""One entity for a person, body or place, however its name is written.

A form that is short for no other starts an entity. Each mention of a short form then
joins a fuller name that its own article has used, so two people who share a surname
stay two. If the article has used both, it means the story's main one, or else the last.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from evsum.beyond import names
from evsum.beyond.story.forms import (
    Form,
    forms_of,
    fuller_forms,
    is_dominant,
    stands_as_place,
)
from evsum.beyond.story.mentions import Name, capitalised_only, names_in
from evsum.tagging.parsing import Word
from evsum.text import Sentence

SEX_OF_TITLE = dict.fromkeys(["mr", "sir", "lord", "king", "prince"], "male")
SEX_OF_TITLE |= dict.fromkeys(["mrs", "ms", "miss", "lady", "princess"], "female")
RARE = 6  # how many times rarer than its short form a company's full name may be


@dataclass(frozen=True)
class Mention:
    """Where a name stands, with any possessive: `sentence.text[start:end]`."""

    sentence: Sentence
    start: int
    end: int

    @property
    def text(self) -> str:
        """The name as it is written here."""
        return self.sentence.text[self.start : self.end]


@dataclass(frozen=True, eq=False)
class Entity:
    """A PERSON, ORGANISATION, LOCATION or OTHER named thing, under its full name."""

    name: str
    kind: str
    mentions: list[Mention] = field(default_factory=list, repr=False)

    def __str__(self) -> str:
        return self.name


class Naming(NamedTuple):
    """A name, its entity, and whether the text leaves no doubt which one it means."""

    name: Name
    entity: Entity
    certain: bool

    @property
    def is_fuller(self) -> bool:
        """Whether this name has more words than the entity's usual one."""
        return len(self.name.key) > len(names.name_words(self.entity.name))


def is_first_name(key: tuple[str, ...], meaning: Form) -> bool:
    """Whether some words call a person by something other than a surname."""
    surnames = meaning.key[1:]
    return meaning.kind == "PERSON" and bool(surnames) and key[-1] not in surnames


class Reader:
    """Reads a story's names in order, and remembers whom each article named last."""

    def __init__(self, forms: list[Form]) -> None:
        self.form = {name: form for form in forms for name in form.names}
        self.meanings = fuller_forms(forms)
        self.clock = count(1)
        self.local_titles: dict[tuple[str, Form], set[str]] = defaultdict(set)
        self.last_named: dict[tuple[str, Form], int] = {}
        # What the full names tell of each meaning, before any short one is read.
        self.mentions: Counter[Form] = Counter()
        self.documents: dict[Form, set[str]] = defaultdict(set)
        self.titles: dict[Form, set[str]] = defaultdict(set)
        self.holders: dict[str, set[Form]] = defaultdict(set)  # of each title
        self.openings: Counter[str] = Counter()  # of longer names, by their first word
        for form in forms:
            self.openings[form.key[0]] += len(form.names) * (len(form.key) > 1)
            meaning, *others = self.meanings[form]
            if not others and (len(form.key) > 1 or meaning is form):
                self.mentions[meaning] += len(form.names)
                self.documents[meaning] |= form.documents
                for title in (title for name in form.names for title in name.title):
                    self.titles[meaning].add(title)
                    self.holders[title].add(meaning)

    def fits(self, name: Name, meaning: Form, document: str) -> bool:
        """Whether this mention can mean it: `Mrs. Reyes` is not Mr. Tom Reyes."""
        if meaning.kind != "PERSON" or len(name.key) > 1:
            return True
        titles = self.titles[meaning].union(
            self.local_titles[document, meaning], name.title
        )
        sexes = {SEX_OF_TITLE[title] for title in titles if title in SEX_OF_TITLE}
        if sex := names.sex_of(meaning.key[0]):
            sexes.add(sex)
        return (len(sexes) < 2 or not name.title) and not stands_as_place(name)

    def candidates(self, name: Name, document: str) -> list[Form]:
        """What a mention may mean: by its title if possible, and in its own article."""
        form = self.form[name]
        if name.is_bare_title:
            holders = self.holders[name.key[0]]
            return [each for each in holders if (document, each) in self.last_named]
        fitting = [
            each for each in self.meanings[form] if self.fits(name, each, document)
        ]
        titled = [each for each in fitting if self.titles[each] & set(name.title)]
        likely = titled or fitting
        if named := [each for each in likely if (document, each) in self.last_named]:
            return named
        distant = [each for each in likely if self.carries(form, each, document)]
        return distant or [form]

    def carries(self, form: Form, meaning: Form, document: str) -> bool:
        """Whether a form can mean something that its article has not yet named."""
        is_acronym = form.text.isupper()
        if form.is_place and not is_acronym and meaning.kind != "LOCATION":
            return False  # Washington, though another article has Denzel Washington
        if len(form.key) == 1 and is_first_name(form.key, meaning):
            return document in self.documents[meaning]
        return True

    def has_namesake(self, name: Name, meaning: Form) -> bool:
        """Whether a lone surname more often opens another name: `Hale Telescope`."""
        is_surname = meaning.kind == "PERSON" and name.key == meaning.key[-1:]
        is_outnumbered = self.openings[name.key[0]] > self.mentions[meaning]
        return is_surname and is_outnumbered and not name.title

    def read(self, name: Name, document: str) -> tuple[Form | None, bool]:
        """The form that a mention means, and whether that is certain."""
        if not (candidates := self.candidates(name, document)):
            return None, False
        mentions = {each: self.mentions[each] or 1 for each in candidates}
        dominant = [each for each in candidates if is_dominant(each, mentions)]
        named = [each for each in candidates if (document, each) in self.last_named]
        later = [each for each in candidates if document in self.documents[each]]
        meaning = max(
            dominant or named or later or [self.form[name]],
            key=lambda each: (self.last_named.get((document, each), 0), each.key),
        )
        self.last_named[document, meaning] = next(self.clock)
        self.local_titles[document, meaning].update(name.title)
        is_guess = name.is_bare_title or is_first_name(name.key, meaning)
        is_alone = len(candidates) == 1 and not self.has_namesake(name, meaning)
        return meaning, is_alone and not is_guess


def usual_name(meaning: Form, forms: Counter[Form]) -> str:
    """The name to show: a person's commonest full one; a body's fullest, unless rare.

    A rare one may be another thing after all, as `Norvex Pay` is not `Norvex`.
    """
    spelt_out = [
        form for form in forms if not names.is_acronym(form.text, meaning.text)
    ]
    if meaning.kind == "PERSON":
        spelt_out = [form for form in forms if len(form.key) > 1]
    commonest = max(
        spelt_out or [meaning], key=lambda form: (forms[form], len(form.key), form.key)
    )
    allowance = RARE if meaning.is_company or meaning.is_generic else 1
    is_usual = allowance * forms[meaning] >= forms[commonest]
    return (meaning if is_usual and meaning.kind != "PERSON" else commonest).text


def find_entities(
    sentences: Sequence[Sentence], parses: Sequence[Sequence[Word]]
) -> tuple[list[Entity], dict[Word, Naming]]:
    """A story's entities, the most mentioned first; and what each word helps name."""
    proper = capitalised_only(parses)
    found = [
        names_in(sentence.text, words, proper)
        for sentence, words in zip(sentences, parses, strict=True)
    ]
    reader = Reader(forms_of(sentences, found))
    readings = defaultdict(list)
    for sentence, own in zip(sentences, found, strict=True):
        for name in own:
            meaning, certain = reader.read(name, sentence.document)
            if meaning:
                readings[meaning].append((sentence, name, certain))
    entities = []
    named: dict[Word, Naming] = {}
    for meaning, own_readings in readings.items():
        forms = Counter(reader.form[name] for _, name, _ in own_readings)
        entity = Entity(usual_name(meaning, forms), meaning.kind)
        for sentence, name, certain in own_readings:
            entity.mentions.append(Mention(sentence, name.words[0].start, name.end))
            named |= dict.fromkeys(name.words, Naming(name, entity, certain))
        entities.append(entity)
    entities.sort(key=lambda entity: (-len(entity.mentions), entity.name))
    return entities, named
