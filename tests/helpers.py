"""Small inputs whose answers a reader can work by hand, and a fresh interpreter."""

import subprocess
import sys

from evsum.concepts.matrix import ConceptMatrix
from evsum.events.elements import Element
from evsum.text import Cluster, Document, Sentence

HEAVY_MODULES = {
    "spacy",
    "nltk",
    "pandas",
    "joblib",
    "networkx",
    "matplotlib",
    "scipy.optimize",
}


def marked(*sentences):
    """Sentences of elements: a capital makes an entity, and all else is a term."""
    return [
        [Element(word, "entity" if word[0].isupper() else "term") for word in s.split()]
        for s in sentences
    ]


def matrix_of(rows, weights, lengths=None):
    """A matrix from rows such as "11011". Sentences count from t1, concepts from 0."""
    lengths = lengths or [1] * len(rows)
    sentences = [
        Sentence(" ".join([f"t{n + 1}"] * length), "d", n)
        for n, length in enumerate(lengths)
    ]
    held = [[column for column, cell in enumerate(row) if cell == "1"] for row in rows]
    return ConceptMatrix.of(sentences, held, dict(enumerate(weights)))


def cluster_of(*documents):
    """A cluster from lists of sentences."""
    made = [
        Document(
            f"d{n}",
            tuple(Sentence(text, f"d{n}", place) for place, text in enumerate(texts)),
        )
        for n, texts in enumerate(documents)
    ]
    return Cluster("c", tuple(made))


def words_printed_by(code):
    """What some code prints in a process of its own, which has imported nothing."""
    return subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
