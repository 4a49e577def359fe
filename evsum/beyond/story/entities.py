"""One entity for a person, body or place, however its name is written.

Names with the same words make one form, such as `Hale` or `Martin Hale`. A mention of a
short form joins a fuller one, if its title and its article leave only one to choose.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from evsum.beyond.story import names
from evsum.beyond.story.mentions import OTHER, Name, capitalised_only, names_in
from evsum.tagging.parsing import Word
from evsum.text import Sentence

# A body's name may go without these. But Ford is not the Ford Foundation.
TRADES = names.word_set("""
    air airlines airways bank communications company computer department electric energy
    financial foods group holdings industries lines motors power systems technologies
""")
MALE = names.word_set("mr sir lord king prince " + names.MEN.replace("/", " "))
FEMALE = names.word_set(
    "mrs ms miss lady queen princess " + names.WOMEN.replace("/", " ")
)


@dataclass(frozen=True)
class Mention:
    """Where a name stands, with any possessive: `sentence.text[start:end]`."""

    sentence: Sentence
    start: int
    end: int

    @property
    def text(self) -> str:
        """The words as they are written here."""
        return self.sentence.text[self.start : self.end]


@dataclass(frozen=True, eq=False)
class Entity:
    """A PERSON, ORGANISATION, LOCATION or OTHER named thing, under its full name."""

    name: str
    kind: str
    mentions: list[Mention] = field(repr=False)

    def __str__(self) -> str:
        return self.name


@dataclass(eq=False)
class Form:
    """All the names in a story that have the same words."""

    key: names.Key
    names: list[Name]

    @cached_property
    def is_acronym(self) -> bool:
        """Whether it is one word, and always in capitals."""
        return len(self.key) == 1 and all(name.text.isupper() for name in self.names)

    @cached_property
    def kind(self) -> str:
        """The kind that most of its mentions seem to have."""
        votes = Counter(name.kind for name in self.names)
        return max(votes, key=lambda kind: (kind != OTHER, votes[kind], kind))

    @cached_property
    def documents(self) -> set[str]:
        """The articles that use it."""
        return {name.sentence.document for name in self.names}

    @cached_property
    def signs(self) -> set[str]:
        """Its first name and its titles, which may say whether it is a man's."""
        return {self.key[0], *(name.title for name in self.names)}


def may_stand_for(short: Form, long: Form) -> bool:
    """Whether one form can mean another, given what kind of thing each names."""
    if short.is_acronym:
        return short.key[0] in names.acronyms(long.key) and long.kind != "PERSON"
    if not names.is_within(short.key, long.key):
        return False
    is_generic = names.is_body_or_place(short.key)
    if long.kind == "PERSON":
        is_first_name = short.key == long.key[:1] and short.kind == "PERSON"
        is_part = is_first_name or short.key[-1] == long.key[-1]
        return is_part and not is_generic
    if short.kind == "LOCATION" or short.names[0].words[-1].label == "NORP":
        return False  # neither Britain nor British is a company
    dropped = set(long.key) - set(short.key)
    if short.key[-1] != long.key[-1]:
        return dropped <= TRADES or long.names[0].is_company
    # The Chargers are the San Diego Chargers, but the House is not the White House.
    return not is_generic and dropped.isdisjoint(names.LINKING_WORDS)


def fuller_forms(forms: Collection[Form]) -> dict[Form, list[Form]]:
    """For each form, those that it may stand for."""
    index = defaultdict(list)
    for form in forms:
        for handle in {*form.key, *names.acronyms(form.key)}:
            index[handle].append(form)
    return {
        form: [other for other in index[form.key[-1]] if may_stand_for(form, other)]
        for form in forms
    }


def fits(name: Name, form: Form) -> bool:
    """Whether a title allows a meaning: `Mrs. Reyes` is not Tom Reyes."""
    if name.title == "mrs":  # she shares the surname of a man whom the story may name
        return not form.signs.isdisjoint(FEMALE)
    other_sex = FEMALE if name.title in MALE else MALE if name.title in FEMALE else ()
    return form.signs.isdisjoint(other_sex)


def meaning(name: Name, form: Form, fuller: dict[Form, list[Form]]) -> Form:
    """The fullest form that a name must mean. In doubt, that is its own."""
    fitting = [other for other in fuller[form] if fits(name, other)]
    local = [other for other in fitting if name.sentence.document in other.documents]
    counts: Counter[Form] = Counter()
    for other in local or fitting:
        counts[meaning(name, other, fuller)] += len(other.names)
    # One that is named over twice as often as all its rivals is the story's own.
    return next(
        (each for each in counts if counts[each] > 2 / 3 * counts.total()), form
    )


def usual_name(own: Sequence[Name]) -> str:
    """An entity's commonest spelling: with `Inc.` or a second word, if it has one."""
    full = [name for name in own if name.is_company] or own
    counts = Counter(name.text for name in full)
    return max(sorted(counts), key=lambda text: (" " in text, counts[text]))


def find_entities(
    sentences: Sequence[Sentence], parses: Sequence[Sequence[Word]]
) -> tuple[list[Entity], dict[Word, Entity]]:
    """A story's entities, the most mentioned first; and what each word helps name."""
    proper = capitalised_only(parses)
    found = [
        name
        for sentence, words in zip(sentences, parses, strict=True)
        for name in names_in(sentence, words, proper)
    ]
    forms: dict[names.Key, Form] = {}
    for name in found:
        forms.setdefault(name.key, Form(name.key, [])).names.append(name)
    fuller = fuller_forms(forms.values())
    groups = defaultdict(list)
    for name in found:
        groups[meaning(name, forms[name.key], fuller)].append(name)
    entities = []
    named: dict[Word, Entity] = {}
    for form, own in groups.items():
        mentions = [
            Mention(name.sentence, name.words[0].start, name.end) for name in own
        ]
        entities.append(Entity(usual_name(own), form.kind, mentions))
        named |= {word: entities[-1] for name in own for word in name.words}
    return sorted(entities, key=lambda e: (-len(e.mentions), e.name)), named
