"""Noticing a text in another language, by its script and its stop words."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from newstext.rules import rule
from newstext.words import stop_words, table

SCRIPTS = {"el": "GREEK", "ru": "CYRILLIC", "zh": "CJK"}  # the others are LATIN
LETTERS = rule(r"[^\W\d_]+", "Łódź")
QUOTATION = rule(r'"[^"]*"|[“„][^“”]*[“”]|«[^«»]*»|»[^«»]*«', "He said: «Нет».")

FIRST_LOOK = 20  # sentences
MOST_CHARACTERS = 2000
FEWEST_LETTERS = 4
HAN_WEIGHT = 3  # letters: a Chinese character says as much as a short word
SURELY_ENGLISH = 1 / 4  # of the words are stop words
ORDINARY_PROSE = 1 / 5
HARDLY_ANY = 1 / 20
CLEAR_LEAD = 1.5  # times as many stop words as the chosen language has
VARIOUS = 4  # different stop words; with accents as well, one fewer will do
SHORT_WORD = 3  # letters: words this short may be any language's
ACCENTED = 1 / 4  # of the words have accents, as in no English text
ENOUGH_WORDS = 50  # different ones, to miss the stop words among them
ENOUGH_ACCENTED_WORDS = 8
KANA = 1 / 10  # of the Chinese characters, at least, in Japanese


def script(tokens: list[str]) -> str:
    """The script that most of a text is in."""
    counts: Counter[str] = Counter()
    for letter, count in Counter("".join(tokens)).items():
        name = unicodedata.name(letter, "").removeprefix("FULLWIDTH ").partition(" ")[0]
        counts[name] += count * (HAN_WEIGHT if name == "CJK" else 1)
    is_japanese = counts["HIRAGANA"] > KANA * counts["CJK"]
    return "JAPANESE" if is_japanese else counts.most_common(1)[0][0]


def stop_word_count(tokens: list[str], language: str) -> int:
    """How many of some words are a language's stop words."""
    return sum(map(stop_words(language).__contains__, map(str.lower, tokens)))


def is_surely_english(tokens: list[str]) -> bool:
    """Whether words hold more English stop words than another language could."""
    return stop_word_count(tokens, "en") > SURELY_ENGLISH * len(tokens)


def common_words(text: str) -> list[str]:
    """A text's words less its names, which tell nothing of its language."""
    in_capitals = text.isupper()
    return [word for word in LETTERS.findall(text) if in_capitals or word.islower()]


def is_clearly(text: str, tokens: list[str], other: str, chosen: str) -> bool:
    """Whether prose has many and various stop words of another language."""
    found = stop_words(other).intersection(map(str.lower, tokens))
    is_prose = any(
        len(w) > SHORT_WORD and w.lower() not in found for w in common_words(text)
    )
    is_various = len(found) >= (VARIOUS if text.isascii() else VARIOUS - 1)
    to_beat = max(
        ORDINARY_PROSE * len(tokens), CLEAR_LEAD * stop_word_count(tokens, chosen) + 1
    )
    return is_prose and is_various and stop_word_count(tokens, other) > to_beat


def lacks_stop_words(text: str, tokens: list[str], language: str) -> bool:
    """Whether several sentences have hardly any. With many accents, few words do."""
    common = common_words(text)
    has_accents = sum(not word.isascii() for word in common) > ACCENTED * len(common)
    enough = ENOUGH_ACCENTED_WORDS if has_accents else ENOUGH_WORDS
    is_long = len(set(common)) >= enough and text.count(". ") >= 2
    distinct = set(map(str.lower, tokens))
    return is_long and len(stop_words(language) & distinct) < HARDLY_ANY * len(distinct)


def language_of(text: str, chosen: str) -> str | None:
    """The chosen language, unless there is evidence of another. None is unknown."""
    runs = LETTERS.findall(text)
    tokens = [run for run in runs if len(run) > 1]
    if sum(map(len, tokens)) < FEWEST_LETTERS:
        return chosen
    written = script(runs)
    candidates = [
        code
        for code in table("stop_words.tsv")
        if SCRIPTS.get(code, "LATIN") == written
    ]
    best = max(candidates, key=lambda code: stop_word_count(tokens, code), default=None)
    if (
        best is None
        or chosen not in candidates
        or is_clearly(text, tokens, best, chosen)
    ):
        return best
    return (
        None
        if written == "LATIN" and lacks_stop_words(text, tokens, chosen)
        else chosen
    )


def likely_language(sentences: Sequence[str], expected: str = "en") -> str | None:
    """The expected language, unless there is evidence of another. None is unknown."""
    start = " ".join(sentences[:FIRST_LOOK])[:MOST_CHARACTERS]
    if expected == "en" and is_surely_english([w for w in start.split() if w[1:]]):
        return expected  # the usual case, told quickly
    unquoted = QUOTATION.sub(" ", start)
    return language_of(unquoted if LETTERS.search(unquoted) else start, expected)
