"""What a sentence takes for granted: the names and things that it does not introduce.

A writer introduces `Captain Ada Lind` or `a ferry` once, and then writes `Lind` and
`the ferry`. So a sentence needs whatever its own article has mentioned before it.
"""

import re
from collections.abc import Iterator
from enum import IntEnum

from evsum.language import idf, stems, stop_words
from newstext import MONTHS, WEEKDAYS

CAPITALISED = r"[A-ZÀ-ÞĀ-ŽΑ-ΩА-Я](?<!\w.)\w+"
NAME = re.compile(rf"{CAPITALISED}(?: {CAPITALISED})*")
WITHIN_SENTENCE = re.compile(rf"(?<=[\w,] ){CAPITALISED}")
DEFINITE = re.compile(r"he(?<=\b[Tt]he) ([a-z]+)(?: ([a-z]+))?")  # "the old ferry"
TIMES = {word.lower() for word in (*WEEKDAYS, *MONTHS)}
RARE = 6.0  # the idf of a name that a reader of news may not know


class Need(IntEnum):
    """Why an earlier sentence of the summary must hold some word."""

    SURNAME = 0  # Lind, after Ada Lind
    RARE_NAME = 1  # Ada Lind or Karsk, after itself
    THING = 2  # the ferry, after a ferry
    IMPLIED_THING = 3  # the disaster, after nothing of that name


def names(text: str) -> Iterator[str]:
    """The capitalised words within sentences, but for days and months."""
    found = (match[0] for match in WITHIN_SENTENCE.finditer(text))
    return (word for word in found if word.lower() not in TIMES)


def is_surname(word: str, earlier: str) -> bool:
    """Whether a word came first at the end of a longer name."""
    before, _, after = earlier.partition(word)
    previous = before.removesuffix(" ").rpartition(" ")[2]
    is_name = previous[:1].isupper() and previous.lower() not in stop_words()
    return is_name and previous[-1] != "," and not after[1:2].isupper()


def needed_names(text: str, earlier: str, language: str) -> Iterator[tuple[str, Need]]:
    """The stems of the names that a sentence's article has introduced before it."""
    stop = stop_words(language)
    for name in NAME.findall(text):
        *firsts, last = name.split()
        if last not in earlier or last.lower() in stop or last.lower() in TIMES:
            continue
        [stem] = stems([last.lower()], language)
        is_alone = all(word.lower() in stop for word in firsts)  # "But Lind"
        if is_alone and is_surname(last, earlier):
            yield stem, Need.SURNAME
        if idf(stem, language) > RARE:
            yield stem, Need.RARE_NAME


def needed_things(text: str, earlier: str) -> Iterator[tuple[str, Need]]:
    """The stems of the likely heads of an English sentence's definite noun phrases."""
    for phrase in DEFINITE.findall(text):
        content = [word for word in phrase if word and word not in stop_words()]
        if mentioned := [word for word in content if f" {word}" in earlier]:
            yield stems(mentioned)[-1], Need.THING
        elif content:
            yield stems(content)[0], Need.IMPLIED_THING


def needs(text: str, earlier: str, language: str) -> set[tuple[str, Need]]:
    """All that a sentence leaves to the `earlier` text of its article."""
    things = needed_things(text, earlier) if language == "en" else ()
    return {*needed_names(text, earlier, language), *things}
