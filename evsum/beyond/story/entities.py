"""One entity for a person, body or place, however its name is written.

Names with the same words make a form. A form that is short for no other starts an
entity. Each mention of a short form then joins the fuller name that its article used
last, so two people who share a surname stay two.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cached_property
from itertools import count
from typing import NamedTuple

from evsum.beyond import names
from evsum.beyond.story.mentions import OTHER, Name, capitalised_only, names_in
from evsum.tagging.parsing import Word
from evsum.text import Sentence

SEX_OF_TITLE = dict.fromkeys(["mr", "sir", "lord", "king", "prince"], "male")
SEX_OF_TITLE |= dict.fromkeys(["mrs", "ms", "miss", "lady", "princess"], "female")
SAME_SPELLING = 0.85  # how alike two spellings of one surname must be, by difflib
RARE = 6  # how many times rarer than its short form a company's full name may be
PLACE_PREPOSITIONS = ("in", "at", "near", "across")
# Bodies are named after people and places, and are not them: the Ford Foundation.
NAMED_AFTER = names.PLACE_WORDS | names.word_set("""
    administration center centre college commission committee council foundation fund
    hospital institute library museum office police school trust university
""")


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


@dataclass(eq=False)
class Form:
    """All the names in a story that have the same words."""

    key: tuple[str, ...]
    names: list[Name] = field(default_factory=list)
    documents: set[str] = field(default_factory=set)

    @cached_property
    def text(self) -> str:
        """Its commonest spelling."""
        counts = Counter(name.text for name in self.names)
        return min(counts, key=lambda text: (text.isupper(), -counts[text], text))

    @cached_property
    def kind(self) -> str:
        """The kind that most of its mentions seem to have. A title outvotes a label."""
        votes: Counter[str] = Counter()
        for name in self.names:
            is_sure = name.title or names.is_company(name.text)
            votes[name.kind] += 3 if is_sure else 1
            if name.kind == "PERSON" and not name.title and name.preposition == "in":
                votes["LOCATION"] += 2
        known = sorted(votes.keys() - {OTHER})
        if not known or 4 * votes[OTHER] > 3 * votes.total():
            return OTHER
        return max(known, key=lambda kind: (votes[kind], kind))

    @cached_property
    def is_place(self) -> bool:
        """Whether it is used as a place, and is not just a name labelled as one."""
        after_in = sum(name.preposition == "in" for name in self.names)
        is_often = after_in >= max(2, len(self.names) / 20)
        is_labelled = self.kind == "LOCATION" and any(map(stands_as_place, self.names))
        return is_labelled or (is_often and not self.is_generic)

    @property
    def is_generic(self) -> bool:
        """Whether it ends in a word such as `Navy` or `Bay`."""
        return names.is_body_or_place(self.key[-1:])

    @cached_property
    def is_company(self) -> bool:
        """Whether it ever has a company's suffix."""
        return any(names.is_company(name.text) for name in self.names)

    @cached_property
    def is_adjective(self) -> bool:
        """Whether it is ever taken for a people's or a party's, such as `Scottish`."""
        return any(name.is_adjective for name in self.names)

    @cached_property
    def marks(self) -> frozenset[str]:
        """The initials and suffixes that its mentions have."""
        return frozenset().union(*(names.marks(name.text) for name in self.names))


def stands_as_place(name: Name) -> bool:
    """Whether a name stands as a place does: `in Jackson`."""
    return name.kind == "LOCATION" and name.preposition in PLACE_PREPOSITIONS


def forms_of(sentences: Sequence[Sentence], found: list[list[Name]]) -> list[Form]:
    """A story's forms. Initials or a `Jr.` part names only where they disagree."""
    marks = defaultdict(set)
    for name in (name for own in found for name in own):
        if own_marks := names.marks(name.text):
            marks[name.key].add(own_marks)
    forms: dict[tuple, Form] = {}
    for sentence, own in zip(sentences, found, strict=True):
        for name in own:
            is_shared = len(marks[name.key]) > 1 or len(name.key) == 1
            mark = names.marks(name.text) if is_shared else frozenset()
            form = forms.setdefault((name.key, mark), Form(name.key))
            form.names.append(name)
            form.documents.add(sentence.document)
    return list(forms.values())


def has_nickname_of(one: Form, other: Form) -> bool:
    """Whether two forms differ as `Bill Hale` and `William Hale` do."""
    first, other_first = one.key[0], other.key[0]
    is_nickname = first != other_first and names.formal(first) == names.formal(
        other_first
    )
    return is_nickname and one.key[-1] == other.key[-1]


def is_variant(short: Form, long: Form) -> bool:
    """Whether two forms of equal length are one name: a nickname, or a spelling."""
    if short.key == long.key:
        return bool(long.marks) and not short.marks
    is_rarer = (len(short.names), short.key) < (len(long.names), long.key)
    if len(short.key) < 2 or not is_rarer or long.kind == "LOCATION":
        return False
    return has_nickname_of(short, long) or (
        short.key[0] == long.key[0]
        and short.documents.isdisjoint(long.documents)
        and all(
            SequenceMatcher(None, one, other).ratio() >= SAME_SPELLING and one.isalpha()
            for one, other in zip(short.key, long.key, strict=True)
        )
    )


def may_stand_for(short: Form, long: Form) -> bool:
    """Whether one form can mean another, given what kind of thing each names."""
    if len(short.key) == len(long.key):
        return is_variant(short, long)
    if names.is_acronym(short.text, long.text):
        return long.kind != "PERSON"
    if len(short.key) == 2 < len(long.key) and has_nickname_of(short, long):
        return True
    if not names.is_short_form(short.text, long.text) or short.is_adjective:
        return False
    if long.kind == "PERSON":
        return may_name_person(short, long)
    if long.kind == "LOCATION":
        return short.is_generic and len(short.key) == 1
    return may_name_body(short, long)


def is_chance_pairing(short: Form, long: Form) -> bool:
    """Whether a common name has just once run into another word: `the Oslo Norvex`."""
    is_established = long.is_company or long.is_generic or len(long.names) > 1
    return not is_established and len(short.names) > 2


def may_name_person(short: Form, long: Form) -> bool:
    """Whether some of a person's names mean that person, and the initials agree."""
    initials = {mark for mark in short.marks if len(mark) == 1}
    if len(short.key) == 1 and initials and long.key[0][0] not in initials:
        return False
    is_surname = short.key[-1] == long.key[-1]
    if is_surname:
        return not short.is_generic
    if len(short.key) > 1:
        return not (short.is_generic or is_chance_pairing(short, long))
    is_brand = short.kind != "PERSON" and len(short.names) > len(long.names)
    return not (short.is_generic or is_brand or short.kind == "LOCATION")


def may_name_body(short: Form, long: Form) -> bool:
    """Whether the first or last words of a body's name mean that body."""
    if is_chance_pairing(short, long):
        return False
    if short.is_place or any(name.title for name in short.names):
        return False
    if short.kind == "LOCATION" and not long.is_company:
        return False
    if long.key[: len(short.key)] == short.key:
        return short.is_generic or NAMED_AFTER.isdisjoint(long.key)
    after_link = long.key[-len(short.key) - 1] in names.LINKING_WORDS
    return long.key[-len(short.key) :] == short.key and not after_link


def fuller_forms(forms: list[Form]) -> dict[Form, list[Form]]:
    """For each form, those that it may stand for and that are short for no other."""
    index = defaultdict(list)
    for form in forms:
        for handle in {form.key[0], form.key[-1], *names.acronyms(form.text)}:
            index[handle].append(form)
    longer = {
        form: [
            other
            for other in dict.fromkeys(index[form.key[0]] + index[form.key[-1]])
            if other is not form and may_stand_for(form, other)
        ]
        for form in forms
    }
    for form in forms:
        longer[form] = preferred(form, longer[form])
    return {form: list(dict.fromkeys(fullest(form, longer))) for form in forms}


def preferred(short: Form, candidates: list[Form]) -> list[Form]:
    """Those of a short form's meanings that readers would think of."""
    spelt_out = [form for form in candidates if names.is_acronym(short.text, form.text)]
    people = [form for form in candidates if form.kind == "PERSON"]
    surnames = [form for form in people if form.key[-1] == short.key[-1]]
    bodies = [form for form in candidates if form not in people]
    bodies = [form for form in bodies if form.is_company] or bodies
    if len(bodies) > 1 and not short.is_generic:  # one brand, and its many ventures
        mentions = {form: len(form.names) for form in bodies}
        bodies = [form for form in bodies if is_dominant(form, mentions)]
    if short.kind == "PERSON":
        return spelt_out or surnames or people or bodies
    return spelt_out or bodies + (surnames or people)


def fullest(
    form: Form, longer: dict[Form, list[Form]], passed: tuple[Form, ...] = ()
) -> Iterator[Form]:
    """The ends of the chains from a form to ever fuller ones."""
    onward = [other for other in longer[form] if other not in passed]
    if not onward:
        yield form
    for other in onward:
        yield from fullest(other, longer, (*passed, form))


def is_dominant(form: Form, mentions: Mapping[Form, int]) -> bool:
    """Whether a form is named over twice as often as all of its rivals together."""
    return mentions[form] > 2 * (sum(mentions.values()) - mentions[form])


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
        for form in forms:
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
        if sex := names.SEX_OF_NAME.get(names.formal(meaning.key[0])):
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
        if form.is_place and not form.text.isupper():
            # Washington, although another article has a Denzel Washington
            likely = [each for each in likely if each.kind == "LOCATION"]
        if len(form.key) == 1:  # a first name means only someone who is named already
            likely = [
                each
                for each in likely
                if each.kind != "PERSON"
                or form.key[0] in each.key[1:]
                or each is form
                or document in self.documents[each]
            ]
        return likely or [form]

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
        is_first_name = meaning.kind == "PERSON" and name.key[-1] not in meaning.key[1:]
        is_guess = name.is_bare_title or (is_first_name and len(meaning.key) > 1)
        return meaning, len(candidates) == 1 and not is_guess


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
