"""The numbers in an English sentence, and what each of them counts."""

import re
from functools import lru_cache
from typing import NamedTuple

from evsum.language import stems, stop_words, words
from newstext import MONTHS, WEEKDAYS

UNITS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
SPELT = {word: n for n, word in enumerate(UNITS.split(), 1)}
SPELT |= {word: 10 * n for n, word in enumerate(TENS.split(), 2)}
MAGNITUDES = {"dozen": 12, "hundred": 1e2, "thousand": 1e3, "million": 1e6}
MAGNITUDES["billion"] = 1e9
# News reports each of these under many words, so the noun alone cannot match them.
TOLL_WORDS = {
    "dead": "kill dead die death toll bodies lives drown fatalit perish victims",
    "injured": "injur wound hurt",
    "missing": "missing unaccounted",
}
TOLL = {start: toll for toll, starts in TOLL_WORDS.items() for start in starts.split()}
TOLL_WORD = re.compile(rf"\b({'|'.join(TOLL)})(?:e?d|i?e?s|ing)?\b")
TOTALS = {"toll", "count", "total", "number", "rose", "risen", "now", "confirmed"}
OTHER_TIMES = {"ago", "year", "years", "month", "previous", "similar"}
NOT_COUNTS = {"year", "month", "week", "day", "hour", "minut", "percent", "p", "time"}
NO_NOUNS = {"people", *map(str.lower, WEEKDAYS)}  # "rose to 19 Sunday"
REACH = 10  # words between a number and the word that makes it a toll
CLOSE = 3  # as in `57 were confirmed dead`
MONTH = rf"(?:{'|'.join(name[:3] for name in MONTHS)})\w*\.?"
# News dates and ranks itself in these ways, so they do not make a count history.
OWN_TIME = re.compile(
    r"(?i)\b(?:this (?:year|month)|since \d{4}(?!,? when)"
    rf"|(?:\d\d? {MONTH}|{MONTH} \d\d?,) \d{{4}})\b"
)
GROUPED = re.compile(r"\b[1-9]\d{0,2}(?:[.\s]\d{3})+\b")  # 1.200, or 1 200
A_DOZEN = re.compile(r"\b[Aa](?= (?:dozen|hundred|thousand)\b)")
TOKEN = re.compile(r"[$£€]|\d+(?:[,.]\d+)*(?![\w-])|[\w-]+|[,;]")
YEAR = re.compile(r"1[89]\d\d|20\d\d")
NUMBER = re.compile(r"\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?")


class Count(NamedTuple):
    """A number, and its measure: `dead`, `injured`, `missing`, `$`, or else a noun."""

    value: float
    measure: str
    noun: str  # the stem after it, as in `3 children`; empty for people at large
    is_total: bool
    is_plain: bool = False  # the word that makes it a toll is close by


def number(token: str) -> float | None:
    """The value of a number in figures or in words."""
    parts = token.split("-")
    if all(part in SPELT for part in parts):  # twenty-one
        return sum(SPELT[part] for part in parts)
    return float(token.replace(",", "")) if NUMBER.fullmatch(token) else None


def nearest_toll(tokens: list[str], place: int, reach: int = REACH) -> str | None:
    """The toll that the closest word within the same clause names, if any."""
    found = []
    for side in (tokens[place + 1 :], tokens[:place][::-1]):
        for distance, token in enumerate(side[:reach]):
            if word := TOLL_WORD.fullmatch(token):
                found.append((distance, TOLL[word[1]]))
            if token in (",", ";", "and") or token[0].isdigit():
                break
    return min(found)[1] if found else None


def first_toll(tokens: list[str]) -> str | None:
    """The toll that a sentence names first, if any."""
    named = filter(None, map(TOLL_WORD.fullmatch, tokens))
    return next((TOLL[word[1]] for word in named), None)


def is_history(tokens: list[str], place: int) -> bool:
    """Whether a year or the like comes before a number, or later in its clause."""
    end = [*tokens, ","].index(",", place)
    around = tokens[:place] + tokens[place + 1 : end]
    return any(token in OTHER_TIMES or YEAR.fullmatch(token) for token in around)


def count_at(tokens: list[str], place: int, value: float) -> Count | None:
    """What a number counts: money, a toll, or the next noun."""
    following = [*tokens[place + 1 : place + 3], "", ""]
    if following[0] in MAGNITUDES:
        value *= MAGNITUDES[following.pop(0)]
    word = following[0]
    is_total = not TOTALS.isdisjoint(tokens[:place])
    if place and tokens[place - 1] in "$£€":
        return Count(value, tokens[place - 1], "", is_total)
    is_noun = word.isalpha() and word not in stop_words() and word not in NO_NOUNS
    noun = stems([word])[0] if is_noun and not TOLL_WORD.match(word) else ""
    is_year = YEAR.fullmatch(tokens[place]) and word != "people"
    if stems([word])[0] in NOT_COUNTS or word == "of" or is_year:  # "one of them"
        return None
    toll = nearest_toll(tokens, place)
    if not toll and not noun and is_total:  # the toll from the ... rose to 31
        toll = first_toll(tokens)
    measure = toll if toll and value % 1 == 0 else noun  # not "a 7.8 quake"
    if not measure or (is_history(tokens, place) and not is_total):
        return None
    is_plain = bool(nearest_toll(tokens, place, CLOSE))
    return Count(value, measure, noun, is_total, is_plain)


def is_no_count(written: list[str], place: int) -> bool:
    """Whether a number is part of a name, as in `May 3`, or is given up: `from 12`."""
    previous = written[place - 1] if place else ""
    is_name = place > 1 and previous.istitle() and previous not in WEEKDAYS
    counts_people = written[place + 1 : place + 2] == ["people"]
    return (is_name and not counts_people) or previous in ("from", "not")


def plain_toll(text: str) -> str:
    """A sentence on a toll, without its own date, and with its numbers as usual."""
    text = A_DOZEN.sub("one", OWN_TIME.sub("", text))
    return GROUPED.sub(lambda found: re.sub(r"\D", ",", found[0]), text)


@lru_cache(maxsize=1024)
def counts(text: str) -> list[Count]:
    """A sentence's counts, less those of other times."""
    if TOLL_WORD.search(text.lower()):
        text = plain_toll(text)
    if SPELT.keys().isdisjoint(words(text)) and not NUMBER.search(text):
        return []  # as most sentences are, and this is quicker
    written = TOKEN.findall(text)
    tokens = [token.lower() for token in written]
    found = (
        count_at(tokens, place, value)
        for place, token in enumerate(tokens)
        if token[0].isdigit() or token.partition("-")[0] in SPELT
        if (value := number(token)) and not is_no_count(written, place)
    )
    return [count for count in found if count]
