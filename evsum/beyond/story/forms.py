"""The forms of a story's names, and which may be short for which.

Names with the same words make one form, such as `Hale` or `Martin Hale`.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cached_property

from evsum.beyond import names
from evsum.beyond.story.mentions import OTHER, Name
from evsum.text import Sentence
from newstext.rules import word_set

SAME_SPELLING = 0.85  # how alike two spellings of one surname must be, by difflib
SURE_VOTES = 3  # for a kind, from a title or an "Inc.", where a label has one
PLACE_VOTES = 2  # for LOCATION, when a supposed person follows "in"
MOSTLY = 0.75  # the share of the votes that it takes to be of no known kind
PLACE_SHARE = 0.05  # a name is a place's if this share of its mentions follow "in"
PLACE_PREPOSITIONS = ("in", "at", "near", "across")
# Bodies are named after people and places, and are not them: the Ford Foundation.
NAMED_AFTER = names.PLACE_WORDS | word_set("""
    administration center centre college commission committee council foundation fund
    hospital institute library museum office panel police school subcommittee trust
    university
""")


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
            votes[name.kind] += SURE_VOTES if is_sure else 1
            if name.kind == "PERSON" and not name.title and name.preposition == "in":
                votes["LOCATION"] += PLACE_VOTES
        known = sorted(votes.keys() - {OTHER})
        if not known or votes[OTHER] > MOSTLY * votes.total():
            return OTHER
        return max(known, key=lambda kind: (votes[kind], kind))

    @cached_property
    def is_place(self) -> bool:
        """Whether it is used as a place, and is not just a name labelled as one."""
        after_in = sum(name.preposition == "in" for name in self.names)
        is_often = after_in > 1 and after_in >= PLACE_SHARE * len(self.names)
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
        is_head = short.is_generic and long.key[-1] not in NAMED_AFTER
        return is_head or NAMED_AFTER.isdisjoint(long.key)
    after_link = long.key[-len(short.key) - 1] in names.LINKING_WORDS
    return long.key[-len(short.key) :] == short.key and not after_link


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


def is_dominant(form: Form, mentions: Mapping[Form, int]) -> bool:
    """Whether a form is named over twice as often as all of its rivals together."""
    return mentions[form] > 2 * (sum(mentions.values()) - mentions[form])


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
