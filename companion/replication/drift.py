"""Every system's scores on a few Reuters clusters, kept so that a test sees drift.

After a change that is meant to move scores: python -m companion.replication.drift
"""

from itertools import islice
from pathlib import Path

import pandas as pd

from companion.replication import record
from evsum import corpora
from evsum.api import evaluate
from evsum.running.systems import SYSTEMS
from evsum.text import Corpus

FOLDER = Path(__file__).parents[2] / "data"
CLUSTERS = 3
PROTOCOLS = ["hong2014", "filatova2004"]  # their budgets are `fill` and `cut`
# Between them, the papers' other selectors, concepts and graphs.
VARIANTS = [
    "filatova:selector=static",
    "filatova:selector=modified,forms=merged",
    "tfidf:tf=document,selector=modified",
    "xu:level=event,weights=count,links=all",
    "xu:level=sentence,weights=shared,links=entity-entity",
]


def experiment() -> pd.DataFrame:
    """Each system under `fill` and `cut`, and the default under `fit`."""
    entries = list(islice(corpora.load("reuters").entries(), CLUSTERS))
    corpus = Corpus("reuters", lambda: iter(entries), CLUSTERS)
    systems = [*SYSTEMS, *VARIANTS]
    metrics = ["rouge-1", "rouge-su4", "facts"]
    scores = evaluate(systems, corpus, [*PROTOCOLS], words=100, metrics=metrics)
    signed = scores.attrs
    default = evaluate("learned", corpus, budget="fit", metrics=metrics)
    scores = pd.concat(
        [scores, default.assign(system="learned, fit")], ignore_index=True
    )
    scores.attrs = signed
    return scores.filter(regex="(?<!-f)$")  # F follows from the other two


def update() -> None:
    """Rewrite data/drift.csv."""
    record.write(experiment(), "drift", FOLDER)


if __name__ == "__main__":
    update()
