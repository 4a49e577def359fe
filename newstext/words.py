"""The word lists in data/. NOTICE.md there says where each comes from."""

import re
from functools import cache
from pathlib import Path

import Stemmer

DATA = Path(__file__).parent / "data"
WORD = re.compile(r"[\u4e00-\u9fff]|[^\W_]+")  # each Chinese character counts as one


@cache
def table(name: str) -> dict[str, str]:
    """A file of tab-separated keys and values."""
    lines = (DATA / name).read_text("utf-8").splitlines()
    return dict(line.split("\t") for line in lines)


@cache
def stop_words(language: str = "en") -> frozenset[str]:
    """The words that say nothing of a text's subject."""
    return frozenset(table("stop_words.tsv")[language].split())


def stems(text: str, language: str = "en") -> set[str]:
    """A text's words, less stop words and English endings."""
    words = set(WORD.findall(text.lower())) - stop_words(language)
    return set(Stemmer.Stemmer("english").stemWords(words))


@cache
def known_stems() -> frozenset[str]:
    """The stems of the words that are usual in English news."""
    return frozenset((DATA / "stems.txt").read_text("utf-8").split())
