"""Noticing a text in another language, by its script and its stop words."""

import unicodedata
from collections.abc import Sequence
from statistics import mode

from newstext.rules import rule
from newstext.words import stop_words, table

SCRIPTS = {"el": "GREEK", "ru": "CYRILLIC", "zh": "CJK"}  # the others are LATIN
LETTERS = rule(r"[\u4e00-\u9fff]|[^\W\d_\u4e00-\u9fff]{2,}", "Łódź")  # or 港 alone
KANA = rule("[\u3041-\u30fa]", "が")
QUOTATION = rule(r'"[^"]*"|[“„][^“”]*[“”]|«[^«»]*»|»[^«»]*«', "He said: «Нет».")

FIRST_LOOK = 20  # sentences
MOST_CHARACTERS = 2000
FEWEST_LETTERS = 4
SURELY_ENGLISH = 1 / 4  # of the words are stop words
ORDINARY_PROSE = 1 / 5
HARDLY_ANY = 1 / 20
CLEAR_LEAD = 1.5  # times as many stop words as the expected language has
VARIOUS = 4  # different stop words; with accents as well, one fewer will do
SHORT_WORD = 3  # letters: words this short may be any language's
ACCENTED = 1 / 4  # of the words have accents, as in no English text
ENOUGH_WORDS = 50  # different ones, to miss the stop words among them
ENOUGH_ACCENTED_WORDS = 8
JAPANESE = 1 / 10  # kana, at least, to each Chinese character


def script(word: str) -> str:
    """The script that a word starts in."""
    return unicodedata.name(word[0], "").removeprefix("FULLWIDTH ").partition(" ")[0]


def stop_word_count(words: list[str], language: str) -> int:
    """How many of some words are a language's stop words."""
    return sum(map(stop_words(language).__contains__, words))


def is_surely_english(text: str) -> bool:
    """Whether a text holds more English stop words than another language could."""
    words = [word for word in text.lower().split() if len(word) > 1]
    return stop_word_count(words, "en") > SURELY_ENGLISH * len(words)


def is_clearly(words: list[str], common: set[str], other: str, expected: str) -> bool:
    """Whether prose has many and various stop words of another language."""
    found = stop_words(other).intersection(words)
    is_prose = any(len(word) > SHORT_WORD for word in common - found)
    is_various = len(found) >= (VARIOUS if "".join(words).isascii() else VARIOUS - 1)
    to_beat = max(
        ORDINARY_PROSE * len(words), CLEAR_LEAD * stop_word_count(words, expected) + 1
    )
    return is_prose and is_various and stop_word_count(words, other) > to_beat


def lacks_stop_words(common: set[str], language: str) -> bool:
    """Whether many words have hardly any among them. With accents, few words do."""
    has_accents = sum(not word.isascii() for word in common) > ACCENTED * len(common)
    is_long = len(common) >= (ENOUGH_ACCENTED_WORDS if has_accents else ENOUGH_WORDS)
    return is_long and len(stop_words(language) & common) < HARDLY_ANY * len(common)


def likely_language(sentences: Sequence[str], expected: str = "en") -> str | None:
    """The expected language, unless there is evidence of another. None is unknown."""
    start = " ".join(sentences[:FIRST_LOOK])[:MOST_CHARACTERS]
    if expected == "en" and is_surely_english(start):
        return expected  # the usual case, told quickly
    text = start.lower() if start.isupper() else start
    written = LETTERS.findall(QUOTATION.sub(" ", text)) or LETTERS.findall(text)
    if sum(map(len, written)) < FEWEST_LETTERS:
        return expected
    words = [word.lower() for word in written]
    common = set(filter(str.islower, written))  # names tell nothing of a language
    usual = mode(map(script, written))
    codes = [c for c in table("stop_words.tsv") if SCRIPTS.get(c, "LATIN") == usual]
    is_japanese = usual == "CJK" and len(KANA.findall(text)) > JAPANESE * len(words)
    if is_japanese or not codes:
        return None
    best = max(codes, key=lambda code: stop_word_count(words, code))
    if expected not in codes or is_clearly(words, common, best, expected):
        return best
    return None if usual == "LATIN" and lacks_stop_words(common, expected) else expected
