"""What other readers make of `reuters`. All of them are one model, in separate runs."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pandas as pd

from companion.replication import why
from evsum import corpora
from evsum.api import evaluate
from evsum.beyond.pyramid import pyramid
from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.corpora.clusters import corpus as corpus_of
from evsum.corpora.facts import Places, lines_by_story, stored
from evsum.evaluation.facts import FactScorer
from evsum.running.systems import PYRAMID, varied
from evsum.text import Cluster, Corpus

LIMIT = Budget(why.WORDS, fill=True)


def in_memory(name: str, clusters: list[Cluster]) -> Corpus:
    """A corpus of clusters that have been read."""
    return corpus_of(name, {each.id: partial(replace, each) for each in clusters})


def rescored(scores: pd.DataFrame, corpus: Corpus | str, metric: str) -> pd.DataFrame:
    """The same summaries, against other references or other facts."""
    rows = scores[scores.words == why.WORDS].groupby("system", sort=False)
    ready = {name: own.set_index("cluster").summary.to_dict() for name, own in rows}
    return evaluate(ready, corpus, metrics=[metric])


def by_headlines(scores: pd.DataFrame) -> pd.DataFrame:
    """ROUGE-1 against the editors' headlines."""
    return rescored(scores, corpora.load("reuters:headlines"), "rouge-1")


def by_second_reader(scores: pd.DataFrame, corpus: Corpus, data: Path) -> pd.DataFrame:
    """Facts by a second pyramid, which was labelled from the same references."""
    table = data / "pyramids" / f"{corpus.name}-second.tsv"
    clusters = [stored(cluster, table) for cluster in corpus]
    return rescored(scores, in_memory(corpus.name, clusters), "facts")


def listed_facts(cluster: Cluster, data: Path) -> ConceptMatrix:
    """The facts that a model listed from the articles, with no reference to see."""
    return pyramid(stored(cluster, data / "pyramids" / "reuters-listed.tsv"))


def with_listed_facts(reuters: Corpus, data: Path) -> pd.DataFrame:
    """Two selectors on those facts, scored by the true ones."""
    listed = replace(PYRAMID, concepts=partial(listed_facts, data=data))
    systems = [varied(listed, {"selector": s}, s) for s in ("adaptive", "exact")]
    return evaluate(systems, reuters, metrics=["facts"])


def judged(cluster: Cluster, data: Path) -> list[why.Row]:
    """The summaries in which a blind judge looked for each fact.

    `facts` is the score by that reading, and `linked` the usual one, for an extract.
    """
    scorer, places = FactScorer(cluster), Places(cluster)
    table = lines_by_story(data / "pyramids" / "reuters-judged.tsv")
    references = cluster.references_for(why.WORDS)
    rows = []
    for name, stated, extract, abstract in table[cluster.id]:
        weight = sum(cluster.facts[int(n) - 1].weight for n in stated.split())
        text = abstract or "\n".join(filter(None, map(places.text_at, extract.split())))
        rouge = why.PROTOCOL.score(text, references, LIMIT, why.ROUGES)
        row = {
            "system": name,
            "facts": weight / scorer.ceiling(LIMIT),
            "kept": weight / scorer.matrix.weights.sum(),
            "linked": scorer.score(text, LIMIT) if extract else float("nan"),
        }
        rows.append(row | {metric: score.recall for metric, score in rouge.items()})
    return rows
