"""WordNet, and which of its nouns name an action. evsum reads only tables of it."""

import shutil
import tempfile
import warnings
from functools import cache
from os.path import commonprefix
from typing import Any

from evsum.corpora import nltk_data

ACTIONS = ("event.n.01", "activity.n.01")
SENSES = 3  # rarer senses would make actions of "bank" and "house"


@cache
def wordnet() -> Any:
    """NLTK's reader of WordNet, on a plain copy: NLTK refuses conda's hard links."""
    import nltk
    from nltk.corpus.reader import WordNetCorpusReader

    copy = tempfile.TemporaryDirectory()
    shutil.copytree(nltk_data.folder("wordnet"), f"{copy.name}/corpora/wordnet")
    nltk.data.path.insert(0, copy.name)
    with warnings.catch_warnings(action="ignore"):  # that it has only English
        reader = WordNetCorpusReader(f"{copy.name}/corpora/wordnet", None)
    reader.copy = copy  # so that the copy lives as long as its reader
    return reader


def action_paths(noun: str) -> list[list[Any]]:
    """The ways down from `event` or `activity` to one of a noun's commonest senses."""
    senses = [lemma.synset() for lemma in wordnet().lemmas(noun, "n")[:SENSES]]
    paths = [path for sense in senses for path in sense.hypernym_paths()]
    return [
        path[n:]
        for path in paths
        for n, kind in enumerate(path)
        if kind.name() in ACTIONS
    ]


def verb_of(noun: str) -> str:
    """Of the verbs that WordNet relates to a noun, the most like it; or the noun."""
    related = [
        form
        for lemma in wordnet().lemmas(noun, "n")
        for form in lemma.derivationally_related_forms()
    ]
    verbs = sorted(
        {
            form.name().replace("_", " ")
            for form in related
            if form.synset().pos() == "v"
        },
        key=lambda v: (len(v), v),
    )
    return max(verbs, key=lambda verb: len(commonprefix([verb, noun])), default=noun)
