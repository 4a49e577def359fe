"""Two later papers that print mean scores of these methods, by their own formulas."""

from pathlib import Path

import numpy as np
import pandas as pd

from companion.replication import filatova, xu
from companion.replication.record import Study, on_duc
from evsum.api import evaluate
from evsum.budget import Budget
from evsum.concepts.events import atomic_events
from evsum.concepts.matrix import ConceptMatrix
from evsum.language import content_words, idf, stems
from evsum.running.systems import System
from evsum.selection import greedy
from evsum.selection.steps import Selection, best
from evsum.sparse import incidence
from evsum.text import Cluster, Corpus


def hachey_words(cluster: Cluster) -> ConceptMatrix:
    """Hachey 2009, (2): in a sentence, a word weighs sqrt((1 + log tf) * idf).

    The root of idf is the word's weight, and the rest is its cell in the matrix.
    """
    language = cluster.language
    held = [content_words(sentence.text, language) for sentence in cluster.sentences]
    words = sorted({word for sentence in held for word in sentence})
    cells = incidence(held, words)
    cells.data = np.sqrt(1 + np.log(cells.data))
    weights = np.sqrt([idf(stem, language) for stem in stems(words, language)])
    return ConceptMatrix(cluster.sentences, tuple(words), cells, weights)


def hachey_greedy(matrix: ConceptMatrix, budget: Budget) -> Selection:
    """Hachey 2009, Figure 2: modified greedy, which adds up each concept's column."""
    summary = Selection(matrix, budget)
    while (candidates := summary.candidates()).size:
        cells = matrix.covers[candidates] * summary.uncovered
        heaviest = cells.sum(axis=0).argmax()
        holders = candidates[matrix.covers[candidates, heaviest].toarray() > 0]
        summary.add(best(holders if holders.size else candidates, summary.gains()))
    return summary


HACHEY_SELECTORS = {"Hachey's": hachey_greedy, "Filatova's": greedy.modified}


def hachey(corpus: str | Path | Corpus, jobs: int = 1) -> pd.DataFrame:
    """Hachey's two kinds of concept, under both accounts of modified greedy."""
    systems = [
        System(f"{kind}, {whose}", concepts, selector, tagged=kind == "events")
        for kind, concepts in {"events": atomic_events, "tf*idf": hachey_words}.items()
        for whose, selector in HACHEY_SELECTORS.items()
    ]
    lengths = list(filatova.LENGTHS)
    return evaluate(
        systems, corpus, "filatova2004", words=lengths, metrics=["rouge-1"], jobs=jobs
    )


def li(corpus: str | Path | Corpus, jobs: int = 1) -> pd.DataFrame:
    """Li et al. 2006: each link set, with that paper's own weights."""
    systems = [xu.variant(weights="shared", links=links) for links in xu.LINKS]
    return evaluate(systems, corpus, "xu2006", metrics=xu.METRICS, jobs=jobs)


STUDIES: dict[str, Study] = {
    "hachey-duc2001": on_duc("duc2001", hachey),
    "li-duc2001": on_duc("duc2001", li),
}
