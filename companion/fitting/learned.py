"""Fit `learned` on DUC 2001 training, 2002 and 2003, and write its table.

Usage: python -m companion.fitting.learned DUC [--check]

The table is evsum/resources/learned.tsv. --check cross-validates, and writes nothing.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from companion.fitting.cases import USUAL_WORDS, Case, cases
from companion.fitting.network import Example, as_text, fit_network
from evsum.beyond.learned import concepts as learned
from evsum.beyond.learned.concepts import Analysis, Model
from evsum.beyond.learned.grams import grams
from evsum.beyond.learned.network import Features
from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.errors import EvsumError
from evsum.evaluation.protocols import protocol
from evsum.running.summary import summarizer
from evsum.running.systems import system
from evsum.saving import save
from evsum.text import Cluster

SHORTEST, LONGEST = 50, 200  # words in a reference that is fitted to
ENOUGH_REFERENCES = 4  # a cluster that has more is trusted no further
HEADLINE_WORDS = 10  # references of this length are not summaries
FOLDS = 4
METRICS = ["rouge-1", "rouge-2"]


class Targets:
    """What a cluster's references hold."""

    def __init__(self, cluster: Cluster) -> None:
        self.story = cluster.id
        references = [
            set(grams(reference.text, cluster.language))
            for reference in cluster.references
            if SHORTEST <= (reference.words or USUAL_WORDS) <= LONGEST
        ]
        self.references = len(references)
        self.holders = Counter(gram for held in references for gram in held)

    def example(self, names: list[str], features: Features) -> Example:
        """Some grams, with the share of the references that hold each."""
        shares = np.array([self.holders[name] for name in names]) / self.references
        trust = min(self.references, ENOUGH_REFERENCES) ** 0.5
        return Example(self.story, features, shares, names, trust)


def fit(
    clusters: Iterable[Cluster],
    analyse: Callable[[Cluster], Analysis] = learned.analysis,
    seed: int = 0,
) -> Model:
    """Fit the words' network, then the pairs'. Clusters with one id are one story."""
    stories = [(analyse(cluster), Targets(cluster)) for cluster in clusters]
    words = [
        targets.example(found.words.names, found.word_features)
        for found, targets in stories
    ]
    for_words = fit_network(words, seed=seed)
    pairs = []
    for found, targets in stories:
        logits = for_words.logits(found.word_features, found.words.names)
        pairs.append(targets.example(found.pairs.names, found.pair_inputs(logits)))
    return Model(for_words, fit_network(pairs, seed=seed))


def recalls(case: Case, model: Model) -> Iterator[tuple[str, int, str, str, float]]:
    """A case's recall in percent, by length, system and metric."""

    def concepts(cluster: Cluster) -> ConceptMatrix:
        return learned.weighed(learned.analysis(cluster), model)

    fitted = replace(system("learned"), concepts=concepts)
    systems = {
        "lead": system("lead"),
        "learned": fitted,
        "trimmed": replace(fitted, trim=True),
    }
    summarize = summarizer(case.cluster)
    lengths = {r.words or USUAL_WORDS for r in case.cluster.references}
    for words in lengths - {HEADLINE_WORDS} if case.is_whole else [USUAL_WORDS]:
        budget = Budget(words)
        references = case.cluster.references_for(words)
        for name, each in systems.items():
            text = summarize(each, budget).text
            scores = protocol("hong2014").score(text, references, budget, METRICS)
            for metric, score in scores.items():
                yield case.kind, words, name, metric, 100 * score.recall


def check(found: list[Case]) -> pd.DataFrame:
    """Mean recall, where each story is summarized by a model that never saw it."""
    stories = sorted({case.cluster.id for case in found})
    rows = []
    for fold in range(FOLDS):
        held_out = set(stories[fold::FOLDS])
        seen = [case for case in found if case.cluster.id not in held_out]
        unseen = [case for case in found if case.cluster.id in held_out]
        model = fit(case.cluster for case in seen if case.is_fitted)
        rows += [row for case in unseen for row in recalls(case, model)]
    table = pd.DataFrame(rows, columns=["input", "words", "system", "metric", "recall"])
    means = table.pivot_table("recall", ["input", "words"], ["system", "metric"])
    return means.round(1)


def main(folder: Path, target: Path = learned.COEFFICIENTS) -> None:
    """Fit on every story, and save the model."""
    model = fit(case.cluster for case in cases(folder) if case.is_fitted)
    save(target, as_text(model._asdict()).encode())


if __name__ == "__main__":
    try:
        with threadpool_limits(1):  # so that sums are taken in one order
            match sys.argv[1:]:
                case [folder, "--check"]:
                    print(check(list(cases(Path(folder)))).to_string())
                case [folder] if folder:
                    main(Path(folder))
                case _:
                    sys.exit("give the folder that holds DUC: make fit DUC=DIR")
    except EvsumError as error:
        sys.exit(str(error))
