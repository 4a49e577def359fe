"""What `learned` knows about each word and each pair of words. Everything is an array over all mentions."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import chain, pairwise

import numpy as np
from scipy.sparse import csr_array

from evsum.language import idf, roots, stems, stop_words, words
from evsum.text import Sentence

Features = dict[str, np.ndarray]
TOKEN = re.compile(r"[^\W_]+|``|''|--|[\"“”«»,;:(—]")
QUOTES = {"``", "''", '"', "“", "”", "«", "»"}
DAYS = {
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
    "today",
    "yesterday",
    "tomorrow",
    "tonight",
}
SPEECH = {"said", "says", "say", "told", "added"}
PERSONAL = {"i", "we", "you", "me", "my", "our", "us", "your"}


def grams(text: str, language: str) -> list[str]:
    """A text's stems, and each two neighbours."""
    found = roots(words(text, language), language)
    return found + [f"{a} {b}" for a, b in pairwise(found)]


def numbered(items: list[str]) -> tuple[list[str], np.ndarray]:
    """The different items in order, and each item's place among them."""
    places = {item: place for place, item in enumerate(sorted(set(items)))}
    return list(places), np.fromiter(map(places.__getitem__, items), int, len(items))


def offsets(groups: np.ndarray) -> np.ndarray:
    """How far each item is from the start of its group."""
    return np.arange(len(groups)) - np.searchsorted(groups, groups)


def variety(kinds: np.ndarray, values: np.ndarray) -> np.ndarray:
    """For each kind of item, how many different values its items have."""
    base = values.max(initial=0) + 1
    both = np.sort(kinds * base + values)
    return np.bincount(both[np.diff(both, prepend=-1) > 0] // base)


class Mentions:
    """Every word of some articles, in order: which stem it is, how it looks, and what surrounds it."""

    def __init__(self, sentences: Sequence[Sentence], language: str) -> None:
        texts = (unicodedata.normalize("NFKC", sentence.text) for sentence in sentences)
        lines = [
            words(text, language) if language == "zh" else TOKEN.findall(text)
            for text in texts
        ]
        forms, form = numbered(list(chain.from_iterable(lines)))
        lower, stop = [each.lower() for each in forms], stop_words(language)
        sentence = np.repeat(np.arange(len(lines)), [len(line) for line in lines])
        is_word, is_quote = np.array(
            [[f.isalnum() for f in forms], [f in QUOTES for f in forms]], bool
        )[:, form]
        quotes = np.cumsum(is_quote) - is_quote
        quoted = (quotes - quotes[np.searchsorted(sentence, sentence)])[is_word] % 2
        form, self.sentence, self.size = form[is_word], sentence[is_word], len(lines)
        self.stems, stem = numbered(roots(lower, language))
        self.stem, position = stem[form], np.array([s.position for s in sentences])
        self.position, self.article = (
            position[self.sentence],
            np.cumsum(position == 0)[self.sentence] - 1,
        )
        self.articles, self.offset = int((position == 0).sum()), offsets(self.article)
        self.length = np.bincount(self.article)[self.article]

        rarity = (
            [idf(s) for s in stems(lower)]
            if language == "en"
            else [2 if w in stop else 6 for w in lower]
        )
        self.looks: Features = {
            "stop word": np.array([w in stop for w in lower])[form],
            "idf": np.array(rarity)[form],
            "capital": np.array([f[0].isupper() for f in forms])[form]
            & (offsets(self.sentence) > 0),
            "number": np.array([w[0].isdigit() for w in lower])[form],
            "weekday": np.array([w in DAYS for w in lower])[form],
            "letters": np.log([len(w) for w in lower])[form],
        }
        content, in_lead = ~self.looks["stop word"], self.position == 0
        shared = (
            content * (variety(self.stem, self.article)[self.stem] - 1) / self.articles
        )
        leading = content * np.sqrt(
            (np.bincount(self.stem, in_lead)[self.stem] - in_lead) / self.articles
        )
        runs = (self.stem * len(self.stems) + np.roll(self.stem, -1)) * len(
            self.stems
        ) + np.roll(self.stem, -2)
        triple = np.unique(runs, return_inverse=True)[1]
        # A sentence that three articles copy from one wire is a third original, as is each run of three words in it.
        self.original = average(
            1 / variety(triple, self.article)[triple], self.sentence
        )
        self.context: Features = {
            "quoted": quoted,
            "before a comma": np.append(~is_word[1:], True)[is_word],
            "position": np.log1p(self.position),
            "place in sentence": offsets(self.sentence)
            / np.bincount(self.sentence)[self.sentence],
            "central neighbours": np.convolve(shared, [1, 1, 1, 0, 1, 1, 1])[3:-3] / 6,
            "central sentence": average(shared, self.sentence),
            "central article": (average(shared, self.article) + 0.01)
            / (shared.mean() + 0.01),
            "sentence like a lead": average(leading, self.sentence),
            "copied sentence": -np.log(self.original),
            "close-knit cluster": np.full(len(form), shared.mean()),
            "leads alike": np.full(len(form), leading.mean()),
            "reported speech": average(
                np.array([w in SPEECH for w in lower])[form], self.sentence
            )
            > 0,
            "first person": average(
                np.array([w in PERSONAL for w in lower])[form], self.sentence
            )
            > 0,
        }


def average(values: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """For each item, the mean value in its group."""
    return np.bincount(groups, values)[groups] / np.bincount(groups)[groups]


class Grams:
    """The different runs of n stems: their names, their count in each sentence, and their features."""

    def __init__(self, text: Mentions, n: int) -> None:
        at = (
            np.arange(len(text.stem))
            if n == 1
            else np.flatnonzero(text.sentence[1:] == text.sentence[:-1])
        )
        keys = text.stem[at] * len(text.stems) + text.stem[at + n - 1]
        _, self.gram, count = np.unique(keys, return_inverse=True, return_counts=True)
        self.first, size = np.full(len(count), len(text.stem)), len(count)
        np.minimum.at(self.first, self.gram, at)  # where each is first mentioned
        parts = (
            [text.stems[stem] for stem in text.stem[self.first + i].tolist()]
            for i in range(n)
        )
        self.names = list(map(" ".join, zip(*parts, strict=True)))
        self.counts = csr_array(
            (np.ones(len(at)), (text.sentence[at], self.gram)), shape=(text.size, size)
        )
        _, debuts = np.unique(text.article[at] * size + self.gram, return_index=True)

        def share(values: np.ndarray) -> np.ndarray:
            """The mean, over all articles, of the value at a gram's first mention there."""
            return (
                np.bincount(self.gram[debuts], values[at[debuts]], size) / text.articles
            )

        holders, earliest = (
            np.bincount(self.gram[debuts], minlength=size),
            np.full(size, np.inf),
        )
        np.minimum.at(earliest, self.gram, text.offset[at].astype(float))
        own = text.context | (text.looks if n == 1 else {})
        self.features: Features = {
            "articles": np.full(size, np.log(text.articles)),
            "words an article": np.full(size, np.log(len(text.stem) / text.articles)),
            "share of articles": holders / text.articles,
            "log share of articles": np.log(holders / text.articles),
            "share, copies apart": np.log(share(text.original)),
            "words before": np.log(variety(self.gram, np.roll(text.stem, 1)[at])),
            "words after": np.log(variety(self.gram, np.roll(text.stem, -n)[at])),
            "in one article": holders == 1,
            "mentions an article": np.log(count / text.articles),
            "mentions a holder": np.log(count / holders),
            "mentions a word": np.log(
                np.bincount(self.gram, 1 / text.length[at], size) / text.articles
            ),
            "in first sentences": np.sqrt(share(text.position == 0)),
            "in first three": np.sqrt(share(text.position < 3)),
            "earliness": np.log(share(1 / (1 + text.position))),
            "earliest word": np.log(10 + earliest),
        } | {
            name: np.bincount(self.gram, values[at], size) / count
            for name, values in own.items()
        }


def pair_features(pairs: Grams, singles: Grams, odds: np.ndarray) -> Features:
    """A pair's own features, and some of each of its words', among them the log odds that the model gave it."""
    wanted = (
        "stop word",
        "idf",
        "capital",
        "number",
        "weekday",
        "mentions an article",
        "share of articles",
    )
    passed = {name: singles.features[name] for name in wanted} | {"odds": odds}
    left, right = singles.gram[pairs.first], singles.gram[pairs.first + 1]
    return (
        pairs.features
        | {f"left {name}": values[left] for name, values in passed.items()}
        | {f"right {name}": values[right] for name, values in passed.items()}
        | {"lesser odds": np.minimum(odds[left], odds[right])}
    )
