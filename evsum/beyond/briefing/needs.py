"""What a sentence takes for granted: the names and things that it does not introduce.

A writer introduces `Captain Ada Lind` or `a ferry` once, and then writes `Lind` and
`the ferry`. So a sentence needs whatever its own article has mentioned before it.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from evsum.beyond.briefing.story import Story
from evsum.beyond.names import (
    TITLES,
    is_body_or_place,
    is_short_form,
    name_words,
    plain,
)
from evsum.corpora.cues import WEEKDAYS, is_opener, is_past_verb
from evsum.language import WORD, idf, stems, stop_words
from evsum.text import Sentence

CAPITALISED = r"(?:[A-ZÀ-ÞĀ-ŽΑ-ΩА-Я]\.)+|[A-ZÀ-ÞĀ-ŽΑ-ΩА-Я][\w-]*"
NAME = re.compile(rf"\b(?:{CAPITALISED})(?: (?:{CAPITALISED}))*")
DEFINITE = re.compile(r"\b([Tt]h(?:e|is|ese|ose))((?: [a-z][\w-]*){1,4})")
DESCRIBING = {"of", "that", "who", "which", "where", "between", "to", "for"}
TIMES = {"morning", "week", "weekend", "month", "year"}  # "this year" needs nothing
NOT_NAMES = TITLES | {day.lower() for day in WEEKDAYS}
RARE = 6.0  # the idf of a name that a reader of news may not know
KINDS = (
    "surname",  # Lind, after Ada Lind
    "short name",  # Norvex or NB, after Norvex Bank
    "full name",  # Ada Lind, after Captain Ada Lind
    "single name",  # Karsk, after Karsk
    "rare name",  # a name that is seldom in the news, after itself
    "strange name",  # one such word alone, which its article has not used before
    "subject",  # The ferry, at the start of a sentence
    "bare thing",  # the ferry, but not the old ferry
    "speaker",  # the captain said
    "thing mentioned",  # the ferry, after a ferry
    "thing described",  # the ferry that sank, after a ferry
    "thing in the news",  # the ferry, where most leads have one
    "thing implied",  # the disaster, after nothing of that name
    "this thing",  # this ferry
)


class Need(NamedTuple):
    """A stem that an earlier sentence of the summary must hold, and why."""

    stem: str
    kind: str


@lru_cache(maxsize=1024)
def names_in(text: str) -> list[str]:
    """The runs of capitalised words in a sentence."""
    runs = NAME.findall(text)
    if runs and is_opener(opener := runs[0].partition(" ")[0]):
        runs[0] = runs[0].removeprefix(opener).strip()
    return [run for run in runs if run and plain(run) not in NOT_NAMES]


def first_mention(word: str, earlier: list[str]) -> str | None:
    """The first of some sentences that holds a word."""
    return next((text for text in earlier if word in text), None)


def kind_of_name(name: str, introduction: str) -> str:
    """How a name stands to the sentence that first mentioned it."""
    short = name_words(name)
    if len(short) > 1:
        return "full name"
    for longer in names_in(introduction):
        if is_short_form(name, longer):
            full = name_words(longer)
            is_surname = full[-1:] == short and not is_body_or_place(full)
            return "surname" if is_surname else "short name"
    return "single name"


def needed_names(text: str, earlier: list[str], story: Story) -> Iterator[Need]:
    """The names in a sentence that its article has used before."""
    for name in names_in(text):
        last = WORD.findall(name)[-1]
        if len(last) == 1 or last.lower() in stop_words(story.language):
            continue
        [stem] = stems([last.lower()], story.language)
        is_rare = story.english and idf(stem) > RARE
        if introduction := first_mention(last, earlier):
            yield Need(stem, kind_of_name(name, introduction))
            if is_rare:
                yield Need(stem, "rare name")
        elif is_rare and name == last and not text.startswith(name):
            yield Need(stem, "strange name")


def noun_phrase(following: list[str]) -> list[str]:
    """Of the words after an article, those up to a function word or a past tense."""
    stop = stop_words("en")
    for place, word in enumerate(following):
        if place and (word in stop or is_past_verb(word)):
            return following[:place]
    return following


def needed_things(text: str, earlier: list[str], story: Story) -> Iterator[Need]:
    """The definite noun phrases of an English sentence, each by its likely head."""
    before = " ".join(earlier).lower()
    for match in DEFINITE.finditer(text):
        following = match[2].split()
        phrase = noun_phrase(following)
        is_described = not DESCRIBING.isdisjoint(following[len(phrase) :][:1])
        mentioned = [word for word in phrase if f" {word}" in before]
        head = WORD.findall((mentioned or phrase)[-1])[-1]
        if head in stop_words("en"):
            continue
        [stem] = stems([head])
        if match[1].lower() != "the":
            if head not in TIMES:
                yield Need(stem, "this thing")
        elif is_described:
            if mentioned:
                yield Need(stem, "thing described")
        elif story.in_leads[stem] > max(1, len(story.articles) / 2):
            yield Need(stem, "thing in the news")
        else:
            yield Need(stem, "thing mentioned" if mentioned else "thing implied")
            if match.start() == 0:
                yield Need(stem, "subject")
            if len(phrase) == 1:
                yield Need(stem, "bare thing")
            if "said" in following:
                yield Need(stem, "speaker")


def needs(sentence: Sentence, story: Story) -> set[Need]:
    """All that a sentence leaves to the sentences before it."""
    earlier = story.before(sentence)
    found = set(needed_names(sentence.text, earlier, story))
    if story.english:
        found.update(needed_things(sentence.text, earlier, story))
    return found
