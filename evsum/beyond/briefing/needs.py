"""What a sentence takes for granted: the names and things that it does not introduce.

A writer introduces `Captain Ada Lind` or `a ferry` once, and then writes `Lind` and
`the ferry`. So a sentence needs whatever its own article has mentioned before it.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from evsum.beyond.briefing.profile import Profile
from evsum.beyond.names import TITLES, is_body_or_place, is_short_form, name_words
from evsum.events.elements import action_nouns
from evsum.language import WORD, idf, stems, stop_words
from evsum.text import Sentence
from newstext import WEEKDAYS
from newstext.cues import is_opener, is_past_verb
from newstext.rules import rule, word_set

CAPITALISED = r"[A-ZÀ-ÞĀ-ŽΑ-ΩА-Я](?<!\w.)(?:\.(?:[A-Z]\.)*|[\w-]*)"
NAME = rule(rf"{CAPITALISED}(?: {CAPITALISED})*", "said Ada J. Lind")
DEFINITE = rule(r"([Tt]h(?<!\w..)(?:e|is|ese|ose))((?: [a-z][\w-]*){1,4})", "the bid")
DESCRIBING = word_set("of that who which where between to for")  # "the ferry that"
TIMES = word_set("morning week weekend month year")  # "this year" needs nothing
BEFORE_ACTORS = word_set("and but that when after by with")
DESCRIPTIONS = (", the ", ", a ", ", an ", ", who ")
NEARBY = 25  # characters before a surname, enough for a title and a first name
NOT_NAMES = TITLES | {day.lower() for day in WEEKDAYS}
RARE = 6.0  # the idf of a name that a reader of news may not know
REMEMBERED = 4096  # results that a function keeps

# One mention may be of several kinds. How much each matters is fitted.
KINDS = (
    "person",  # Lind or Ada Lind, after Captain Ada Lind
    "short name",  # Norvex or NB, after Norvex Bank
    "full name",  # Norvex Bank, after itself
    "single name",  # Karsk, after Karsk
    "rare name",  # any of those, if it is seldom in the news
    "strange name",  # a rare name of one word, which its article has not used before
    "this thing",  # this ferry
    "thing described",  # the ferry that sank, after a ferry
    "thing in the news",  # the ferry, where most leads have one
    "thing mentioned",  # the ferry, after a ferry
    "thing implied",  # the disaster, after nothing of that name
    "bare thing",  # the ferry, but not the old ferry
    "happening",  # the rescue: a noun for an action
    "subject",  # The ferry, at the start of a sentence
    "speaker",  # the captain said
)


class Need(NamedTuple):
    """A stem that an earlier sentence of the summary must hold, and why."""

    stem: str
    kind: str


@lru_cache(maxsize=REMEMBERED)
def names_in(text: str) -> list[str]:
    """The runs of capitalised words in a sentence, less an opening `The` or `But`."""
    first, _, rest = text.partition(" ")
    runs = NAME.findall(rest if first and is_opener(first) else text)
    return [run for run in runs if run.lower() not in NOT_NAMES]


@lru_cache(maxsize=REMEMBERED)
def kind_of_name(name: str, introduction: str) -> str:
    """How a name stands to the sentence that first mentioned it."""
    short = name_words(name)
    if len(short) > 1:
        return "full name"
    for longer in names_in(introduction):
        may_shorten = " " in longer and (name.isupper() or name.split()[-1] in longer)
        if may_shorten and is_short_form(name, longer):
            full = name_words(longer)
            is_surname = full[-1:] == short and not is_body_or_place(full)
            return "person" if is_surname else "short name"
    return "single name"


def has_a_role(name: str, story: Profile) -> bool:
    """Whether any article puts a title before this person, or a description after."""
    first, *_, surname = name.split()
    for before, after in pairwise(story.text.split(surname)):
        nearby = WORD.findall(before[-NEARBY:].lower())
        is_described = TITLES.intersection(nearby) or after.startswith(DESCRIPTIONS)
        if first.lower() in nearby and is_described:
            return True
    return False


def lacks_its_role(name: str, text: str, story: Profile) -> bool:
    """Whether a sentence gives only the name of someone whom the articles describe."""
    parts = name.lower().split()
    if len(parts) not in (2, 3) or is_body_or_place(parts) or TITLES & {*parts}:
        return False
    before, _, after = text.partition(name)
    previous = before.rstrip().rpartition(" ")[2].lower()
    acts = not previous or previous in BEFORE_ACTORS or is_past_verb(previous)
    is_bare = not after.startswith((",", " of ", " ("))
    return acts and is_bare and has_a_role(name, story)


def mentions(text: str, word: str) -> bool:
    """Whether a text holds a whole word. Most texts fail the first, quick test."""
    return word in text and word in WORD.findall(text)


def needed_names(text: str, earlier: list[str], story: Profile) -> Iterator[Need]:
    """The names in a sentence that a reader may not know."""
    names = names_in(text)
    lasts = [WORD.findall(name)[-1] for name in names]
    stemmed = stems([last.lower() for last in lasts], story.language)
    for name, last, stem in zip(names, lasts, stemmed, strict=True):
        if len(last) == 1 or last.lower() in stop_words(story.language):
            continue
        is_rare = story.english and idf(stem) > RARE
        introduction = next((each for each in earlier if mentions(each, last)), None)
        if introduction:
            yield Need(stem, kind_of_name(name, introduction))
        if is_rare and introduction:
            yield Need(stem, "rare name")
        elif is_rare and name == last:
            yield Need(stem, "strange name")
        spelt_out = f"({name})"  # as in: the Port Safety Board (PSB)
        if name.isupper() and spelt_out not in text and spelt_out in story.text:
            yield Need(stem, "short name")
        if story.english and lacks_its_role(name, text, story):
            yield Need(stem, "person")


def noun_phrase(following: list[str]) -> list[str]:
    """Of the words after an article, those up to a function word or a past tense."""
    stop = stop_words("en")
    for place, word in enumerate(following[1:], 1):
        if word in stop or is_past_verb(word):
            return following[:place]
    return following


def needed_things(text: str, earlier: list[str], story: Profile) -> Iterator[Need]:
    """The definite noun phrases of an English sentence, each by its likely head."""
    before = " ".join(earlier).lower()
    for match in DEFINITE.finditer(text):
        article, following = match[1], match[2].split()
        phrase = noun_phrase(following)
        mentioned = [word for word in phrase if f" {word}" in before]
        head = WORD.findall((mentioned or phrase)[-1])[-1]
        if head in stop_words("en") or head in TIMES:
            continue
        [stem] = stems([head])
        if article.lower() != "the":
            kinds = {"this thing": True}
        elif DESCRIBING.intersection(following[len(phrase) :][:1]):
            kinds = {"thing described": bool(mentioned)}
        else:
            in_the_news = story.in_leads[stem] > max(1, len(story.articles) / 2)
            kinds = {
                "thing in the news": in_the_news,
                "thing mentioned": bool(mentioned),
                "thing implied": not mentioned,
                "bare thing": len(phrase) == 1,
                "happening": head.removesuffix("s") in action_nouns(),
                "subject": match.start() == 0,
                "speaker": "said" in following,
            }
        yield from (Need(stem, kind) for kind, holds in kinds.items() if holds)


def needs(sentence: Sentence, story: Profile) -> set[Need]:
    """All that a sentence leaves to the sentences before it."""
    earlier = story.before(sentence)
    found = set(needed_names(sentence.text, earlier, story))
    if story.english:
        found.update(needed_things(sentence.text, earlier, story))
    return found
