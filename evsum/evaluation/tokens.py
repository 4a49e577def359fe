"""The words that ROUGE compares: ROUGE-1.5.5's own for English, and evsum's for other languages."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from evsum import resources
from evsum.language import stems, stop_words, words

ASCII_WORD = re.compile("[A-Za-z0-9]+")
IDEOGRAPH = re.compile("[\u4e00-\u9fff]")
STEP_4 = (
    re.compile("(able|al|ance|ant|ate|ement|ence|er|ible|ic|ism|iti|ive|ize|ou|ous)$"),
    re.compile("ment$"),
    re.compile("(ent|(?<=[st])ion)$"),
)


def tokens(
    text: str, language: str | None, stem: bool, remove_stop_words: bool
) -> tuple[str, ...]:
    """A text's words, less the stop words, then stemmed. An unknown language, None, has neither."""
    if language is None:
        return tuple(words(IDEOGRAPH.sub(r" \g<0> ", text)))
    found = (
        list(map(str.lower, ASCII_WORD.findall(text)))
        if language == "en"
        else words(text, language)
    )
    if remove_stop_words:
        stop = smart_stop_words() if language == "en" else stop_words(language)
        found = [word for word in found if word not in stop]
    if stem:
        return tuple(
            map(english_stem, found) if language == "en" else stems(found, language)
        )
    return tuple(found)


def could_be_english(text: str) -> bool:
    """Whether at least half of a text's letters are ASCII. ROUGE-1.5.5 is blind to the rest."""
    return (
        text.isascii()
        or sum(1 if c.isascii() else -1 for c in text if c.isalpha()) >= 0
    )


@cache
def smart_stop_words() -> frozenset[str]:
    """The stop list of the SMART retrieval system, as ROUGE-1.5.5 amends it."""
    return frozenset(
        (resources.FOLDER / "smart_stop_words.txt").read_text("utf-8").split()
    )


@cache
def irregular_forms() -> dict[str, str]:
    """WordNet's base for each form that no rule would find, such as `sink` for `sank`."""
    return resources.table("irregular_forms.tsv")


@lru_cache(100_000)
def english_stem(word: str) -> str:
    """ROUGE-1.5.5 leaves short words alone, looks up irregular ones, and gives the rest to Porter."""
    return word if len(word) <= 3 else irregular_forms().get(word) or porter()(word)


@cache
def porter() -> Callable[[str], str]:
    """Porter (1980), as ROUGE-1.5.5 has it: step 4 may strip an ending from each of three lists in turn."""
    from nltk.stem.porter import PorterStemmer

    class Stemmer(PorterStemmer):
        def _step4(self, word: str) -> str:
            for endings in STEP_4:
                if (ending := endings.search(word)) and self._measure(
                    word[: ending.start()]
                ) > 1:
                    word = word[: ending.start()]
            return word

    return Stemmer(PorterStemmer.MARTIN_EXTENSIONS).stem
