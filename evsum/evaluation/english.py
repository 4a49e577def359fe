"""Whether texts that come with no language are English, as ROUGE's scorers assume.

They read ASCII letters only. In English that costs a name its accent, and we keep
the habit so that our scores equal theirs. In German, `Fähre` would match `Föhre`.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from evsum.evaluation.tokens import any_words
from evsum.language import (
    LANGUAGES,
    background,
    irregular_forms,
    language_code,
    stems,
    stop_words,
)

NOT_ASCII = re.compile(r"[^\x00-\x7f]")
LONGEST_FUNCTION_WORD = 4  # letters; the lists also hold words such as "mayor"
STOP_WORD_VOTE = 2  # "the" says more than a noun, which may be borrowed
UNKNOWN_VOTE = -0.5  # a word that no list has is more often foreign than rare English


def has_other_letters(text: str) -> bool:
    """Whether a text has letters or accents that ASCII lacks."""
    if text.isascii():
        return False
    categories = map(unicodedata.category, NOT_ASCII.findall(text))
    return any(category[0] in "LM" for category in categories)


def in_another_script(text: str) -> bool:
    """Whether most of a text's letters are not Latin ones, with or without accents."""
    if text.isascii():
        return False
    letters = [char for char in unicodedata.normalize("NFKD", text) if char.isalpha()]
    return 2 * sum(map(str.isascii, letters)) < len(letters)


@cache
def foreign_stop_words() -> frozenset[str]:
    """The articles and other short words of the other languages that evsum knows."""
    listed = (word for code in LANGUAGES if code != "en" for word in stop_words(code))
    return frozenset(word for word in listed if len(word) <= LONGEST_FUNCTION_WORD)


def could_be_english(word: str) -> bool:
    """Whether English news has this word, as it has `ferry`, `in` and `die`."""
    if word in stop_words("en") or word in irregular_forms():
        return True
    return len(word) > 2 and stems([word])[0] in background()  # not El Salvador's "el"


def could_be_foreign(word: str) -> bool:
    """Whether a word has an accent, or is among the commonest of another language."""
    return not word.isascii() or word in foreign_stop_words()


def vote(word: str) -> float:
    """Above 0 for an English word, and below 0 for a foreign one."""
    if not (could_be_english(word) or could_be_foreign(word)):
        return UNKNOWN_VOTE
    weight = STOP_WORD_VOTE if word in stop_words("en") else 1
    return weight * (could_be_english(word) - could_be_foreign(word))


def is_english(texts: Sequence[str]) -> bool:
    """Whether more of the words are English than foreign. Names may be either."""
    if not any(map(has_other_letters, texts)):
        return True
    if any(map(in_another_script, texts)):
        return False
    words = {word for word in any_words(" ".join(texts)) if not word[0].isdigit()}
    capitalised = {word.lower() for word in words if word[0].isupper()}
    names = capitalised - stop_words("en")
    common = {word.lower() for word in words} - names
    if votes := sum(map(vote, common)):
        return votes > 0
    # The common words do not tell, as in "Müller is in Zürich" and "Die Fähre in Kiel".
    articles = names & foreign_stop_words()
    if articles:
        return sum(map(could_be_english, names - articles)) > len(articles)
    return any(map(could_be_english, common | names))


def language_of(texts: Sequence[str], given: str) -> str | None:
    """The language to score in: the one given, or None if that is wrongly English."""
    language = language_code(given)
    return language if language != "en" or is_english(texts) else None
