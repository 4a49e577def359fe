"""Words, stems, stop words and background frequencies, in each of our languages."""

import math
import re
import string
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

import Stemmer

from evsum import resources
from evsum.errors import EvsumError, missing_pipeline
from newstext import stop_words

LANGUAGES = {
    "ca": "Catalan",
    "da": "Danish",
    "de": "German",
    "el": "Greek",
    "en": "English",
    "es": "Spanish",
    "fi": "Finnish",
    "fr": "French",
    "it": "Italian",
    "nl": "Dutch",
    "pl": "Polish",
    "pt": "Portuguese",
    "ro": "Romanian",
    "ru": "Russian",
    "sv": "Swedish",
    "zh": "Chinese",
}
WORD = re.compile(r"[^\W_]+")
ALPHANUMERIC = (string.ascii_letters + string.digits).encode()
SPACE_FOR_THE_REST = bytes(b if b in ALPHANUMERIC else ord(" ") for b in range(256))
WORDS_REMEMBERED = 100_000  # the next story has most of the same ones
CHINESE_PIPELINE = "zh_core_web_sm"
SPEECH_VERBS = frozenset({"said", "says", "say", "told", "added"})
LONGEST_UNSTEMMED = 3  # letters: ROUGE leaves such short words as they are


def language_code(language: str) -> str:
    """The code of a language that is given as `fr`, `fr-CA` or `French`."""
    wanted = re.split("[-_]", language.lower())[0]
    for code, name in LANGUAGES.items():
        if wanted in (code, name.lower()):
            return code
    raise EvsumError(
        f"unknown language {language!r}; choose from {', '.join(LANGUAGES)}"
    )


@cache
def chinese_segmenter() -> Any:
    """The part of spaCy's Chinese pipeline that finds the words of a text."""
    import spacy

    if not spacy.util.is_package(CHINESE_PIPELINE):
        raise missing_pipeline(CHINESE_PIPELINE)
    components = ["tok2vec", "tagger", "parser", "senter", "attribute_ruler", "ner"]
    return spacy.load(CHINESE_PIPELINE, exclude=components).tokenizer


def word_ends(text: str, language: str = "en") -> list[int]:
    """Where each word that a budget counts ends: at a space, or as spaCy says."""
    if language == "zh":
        tokens = chinese_segmenter()(text)
        return [token.idx + len(token) for token in tokens if WORD.search(token.text)]
    return [word.end() for word in re.finditer(r"\S+", text)]


def length(text: str, language: str = "en") -> int:
    """How many words a budget counts in a text."""
    return len(word_ends(text, language) if language == "zh" else text.split())


def ascii_words(text: str) -> list[str]:
    """Runs of ASCII letters and digits, in lower case: `Café` gives `caf`."""
    spaced = text.encode("ascii", errors="replace").translate(SPACE_FOR_THE_REST)
    return spaced.decode().lower().split()


def words(text: str, language: str = "en") -> list[str]:
    """The runs of letters and digits in a text, in lower case."""
    if language == "zh":
        ends = word_ends(text, language)
        text = " ".join(
            text[start:end] for start, end in zip([0, *ends], ends, strict=False)
        )
    if text.isascii():  # the same words, several times as fast
        return ascii_words(text)
    return WORD.findall(unicodedata.normalize("NFKC", text).lower())


def letters(text: str) -> str:
    """A text's letters and digits alone, in lower case."""
    return "".join(words(text))


@cache
def stemmer(language: str) -> Callable[[str], str]:
    """Snowball's stemmer for a language. Its own cache is slower than Python's."""
    snowball = Stemmer.Stemmer(LANGUAGES[language].lower(), 0)
    return lru_cache(WORDS_REMEMBERED)(snowball.stemWord)


def stems(tokens: list[str], language: str = "en") -> list[str]:
    """Words without their endings. Chinese has none."""
    return tokens if language == "zh" else list(map(stemmer(language), tokens))


@cache
def porter() -> Stemmer.Stemmer:
    """Porter's original stemmer for English."""
    return Stemmer.Stemmer("porter", 0)


@cache
def irregular_forms() -> dict[str, str]:
    """WordNet's irregular English forms, such as `sank`, each with its base form."""
    return resources.table("irregular_forms.tsv")


@lru_cache(WORDS_REMEMBERED)
def english_root(word: str) -> str:
    """Very nearly ROUGE's stem, so that `sank` is `sink`."""
    if len(word) <= LONGEST_UNSTEMMED:
        return word
    return irregular_forms().get(word) or porter().stemWord(word)


def roots(tokens: list[str], language: str = "en") -> list[str]:
    """Stems that in English are very nearly ROUGE's."""
    if language != "en":
        return stems(tokens, language)
    return list(map(english_root, tokens))


def content_words(text: str, language: str = "en") -> list[str]:
    """The words of a text that are not stop words."""
    stop = stop_words(language)
    return [word for word in words(text, language) if word not in stop]


def content_stems(text: str, language: str = "en") -> list[str]:
    """The stems of a text's content words."""
    return stems(content_words(text, language), language)


@cache
def background() -> dict[str, int]:
    """How many Reuters articles hold each stem. The empty stem counts them all."""
    return {
        stem: int(count) for stem, count in resources.table("background.tsv").items()
    }


@lru_cache(WORDS_REMEMBERED)
def idf(stem: str, language: str = "en") -> float:
    """log(N / df). The background is English; other stems are all equally rare."""
    counts = background()
    return math.log(counts[""] / (counts.get(stem, 1) if language == "en" else 1))
