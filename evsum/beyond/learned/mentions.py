"""Every word of some articles, in order, as arrays with an item for each mention."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import chain

import numpy as np

from evsum.beyond.learned.arrays import (
    count_distinct,
    group_means,
    group_starts,
    offsets,
    places,
)
from evsum.language import roots, stop_words, words
from evsum.text import Sentence

QUOTES = frozenset(["``", "''", '"', "“", "”", "«", "»"])
MARK = r"``|''|--|[\"“”«»,;:(—]"  # a quote or a pause
TOKEN = re.compile(rf"[^\W_]+|{MARK}")
ASCII_TOKEN = re.compile(rf"[A-Za-z0-9]+|{MARK}")  # the same in ASCII, and faster


def tokens(text: str, language: str) -> list[str]:
    """A sentence's words, with its quotation marks and the marks of a pause.

    >>> tokens("Yes, ``it sank''.", "en")
    ['Yes', ',', '``', 'it', 'sank', "''"]
    """
    if text.isascii() and language != "zh":
        return ASCII_TOKEN.findall(text)
    text = unicodedata.normalize("NFKC", text)
    return words(text, language) if language == "zh" else TOKEN.findall(text)


def within_quotes(is_quote: np.ndarray, sentence: np.ndarray) -> np.ndarray:
    """Whether an odd number of quotation marks precede each token in its sentence."""
    before = is_quote.cumsum() - is_quote
    return (before - before[group_starts(sentence)]) % 2 == 1


class Mentions:
    """Which word each mention is, and where it stands.

    A form is a token as it is written. `forms` and `stems` list the different ones,
    and `form` and `stem` give each mention's place in those lists.
    """

    def __init__(self, sentences: Sequence[Sentence], language: str) -> None:
        self.language = language
        lines = [tokens(sentence.text, language) for sentence in sentences]
        written = list(chain.from_iterable(lines))
        self.forms = list(dict.fromkeys(written))
        self.lower_forms = list(map(str.lower, self.forms))
        stemmed_forms = roots(self.lower_forms, language)
        self.stems = sorted(set(stemmed_forms))

        # Punctuation is noted here, and then left out.
        form = places(written, self.forms)
        sentence = np.repeat(np.arange(len(lines)), list(map(len, lines)))
        is_word = np.fromiter(map(str.isalnum, self.forms), bool)[form]
        is_quote = np.fromiter(map(QUOTES.__contains__, self.forms), bool)[form]
        self.is_quoted = within_quotes(is_quote, sentence)[is_word]
        self.is_before_mark = np.append(~is_word[1:], True)[is_word]
        self.form = form[is_word]
        self.stem = places(stemmed_forms, self.stems)[self.form]
        self.sentence = sentence[is_word]

        positions = np.array([sentence.position for sentence in sentences])
        opens_article = positions == 0
        self.position = positions[self.sentence]  # of its sentence in the article
        self.article = opens_article.cumsum()[self.sentence] - 1
        self.offset = offsets(self.article)  # the words before it in the article
        self.sentence_count = len(sentences)
        self.article_count = int(opens_article.sum())

    def __len__(self) -> int:
        return len(self.form)

    def each(self, measure: Callable[[str], float]) -> np.ndarray:
        """A measure of each mention's word in lower case, taken once for each form."""
        return np.fromiter(map(measure, self.lower_forms), float)[self.form]

    def among(self, listed: frozenset[str]) -> np.ndarray:
        """Whether each mention is one of these words."""
        return np.fromiter(map(listed.__contains__, self.lower_forms), bool)[self.form]

    @cached_property
    def is_stop_word(self) -> np.ndarray:
        """Whether each mention is a stop word."""
        return self.among(stop_words(self.language))

    @cached_property
    def originality(self) -> np.ndarray:
        """How far each mention's sentence is its article's own, from 0 to 1.

        A trigram that n articles hold is 1/n original, and a sentence takes the mean
        of its trigrams. So a wire sentence that three papers print scores a third.
        """
        base = len(self.stems)
        second, third = np.roll(self.stem, -1), np.roll(self.stem, -2)
        keys = (self.stem * base + second) * base + third
        _, trigram = np.unique(keys, return_inverse=True)
        articles = count_distinct(self.article, trigram)[trigram]
        return group_means(1 / articles, self.sentence)
