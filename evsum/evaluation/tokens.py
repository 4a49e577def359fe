"""The words that ROUGE compares: its scorers' own in English, and ours otherwise."""

import re
import unicodedata
from functools import cache, lru_cache

from evsum import resources
from evsum.evaluation.porter import nltk_stem, perl_stem
from evsum.language import (
    LONGEST_UNSTEMMED,
    WORDS_REMEMBERED,
    ascii_words,
    irregular_forms,
    stems,
    stop_words,
    words,
)

Words = tuple[str, ...]

# Thai, Lao, Burmese, Khmer, kana and Chinese characters have no spaces between words.
UNSPACED = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
    "\U00020000-\U0003ffff]"
)
# Our irregular forms are WordNet 3.0's. ROUGE-1.5.5 has those of 2.0, without these.
NEWER_FORMS = {"ashes", "cognosenti", "halfpence", "lisente", "morses", "staretsy"}


@cache
def spaced_out(char: str) -> str:
    """What a character becomes so that white space parts the words of any script."""
    category = unicodedata.category(char)
    if category == "Cf" and char != "\N{ZERO WIDTH SPACE}":  # such as a soft hyphen
        return ""
    if category[0] not in "LMN":  # letters, marks such as Hindi's vowels, and numbers
        return " "
    return f" {char} " if UNSPACED.match(char) else char


def any_words(text: str) -> list[str]:
    """The words of a text in any language. In Chinese or Thai, each character."""
    return "".join(map(spaced_out, unicodedata.normalize("NFKC", text))).split()


def tokens(
    text: str, language: str | None, stem: bool, remove_stop_words: bool
) -> Words:
    """A text's words, less the stop words, then stemmed.

    An unknown language, None, has neither stop words nor stems.
    """
    if language is None:
        return tuple(any_words(text.lower()))
    english = language == "en"
    found = ascii_words(text) if english else words(text, language)
    if remove_stop_words:
        stop = smart_stop_words() if english else stop_words(language)
        found = [word for word in found if word not in stop]
    if not stem:
        return tuple(found)
    return tuple(map(english_stem, found) if english else stems(found, language))


def rouge_score_tokens(text: str, language: str | None) -> Words:
    """A text's stems, as the library rouge-score finds them in English."""
    if language != "en":
        return tokens(text, language, stem=True, remove_stop_words=False)
    return tuple(map(rouge_score_stem, ascii_words(text.lower())))


@cache
def smart_stop_words() -> frozenset[str]:
    """The stop list of the SMART retrieval system, as ROUGE-1.5.5 amends it."""
    listed = (resources.FOLDER / "smart_stop_words.txt").read_text("utf-8")
    return frozenset(listed.split())


@lru_cache(WORDS_REMEMBERED)
def english_stem(word: str) -> str:
    """ROUGE-1.5.5 keeps short words, looks up irregular ones, and stems the rest."""
    if len(word) <= LONGEST_UNSTEMMED:
        return word
    if word in irregular_forms() and word not in NEWER_FORMS:
        return irregular_forms()[word]
    return perl_stem(word)


@lru_cache(WORDS_REMEMBERED)
def rouge_score_stem(word: str) -> str:
    """rouge-score keeps short words, and stems the rest."""
    return word if len(word) <= LONGEST_UNSTEMMED else nltk_stem(word)
