"""Price each flaw by what it costs in blind model readers' rankings, and print that.

Usage: python -m companion.fitting.penalties DUC WEB.tsv

A line of data/briefing/rankings.tsv is a story, and then its summaries, best first,
each as the hashes of its sentences.
"""

import sys
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from companion.fitting import labels
from companion.fitting.reader import candidates, matrix_of
from evsum.beyond.briefing import shortlist, writing
from evsum.beyond.briefing.planning import Penalties
from evsum.beyond.briefing.reader import Reader, context, risk
from evsum.budget import Budget
from evsum.selection.steps import Selection
from evsum.text import Cluster, Sentence

RANKINGS = labels.DATA / "briefing" / "rankings.tsv"


def totals(cluster: Cluster, summary: Sequence[Sentence]) -> np.ndarray:
    """What a summary earns, and then its flaws, as the search counts them."""
    empty = Selection(matrix_of(cluster), Budget())
    rate = shortlist.survey(empty, empty.budget.limit).rate
    c = candidates(cluster, summary)
    search = writing.planner(Reader(c), empty, Penalties(), rate, np.array(False))
    steps = []
    for n in range(len(c)):
        draft = np.array([range(n)], int)
        found = context(draft, c)
        flaws = search.reader.flaws(draft, found)
        steps.append([search.earnings(draft, found)[0, n], *flaws[0, :, n]])
    return np.sum(steps, axis=0)


def preferences(stories: Mapping[str, Cluster]) -> Iterator[np.ndarray]:
    """For each two summaries of a story, the totals of the better less the worse's."""
    for line in RANKINGS.read_text("utf-8").splitlines():
        name, *summaries = line.split("\t")
        story = stories[name]
        known = labels.by_fingerprint(story)
        hashes = (summary.split() for summary in summaries)
        readable = (own for own in hashes if known.keys() >= set(own))
        ranked = [totals(story, [known[each] for each in own]) for own in readable]
        yield from (better - worse for better, worse in combinations(ranked, 2))


def fit(differences: np.ndarray) -> Penalties:
    """Bradley & Terry's model of the rankings, with each weight in words earned."""

    def loss(weights: np.ndarray) -> float:
        return risk(-differences @ weights).sum()

    earned, *flaws = minimize(loss, np.zeros(differences.shape[1])).x
    return Penalties(*(round(-flaw / earned) for flaw in flaws))


if __name__ == "__main__":
    print(fit(np.array(list(preferences(labels.stories(*map(Path, sys.argv[1:])))))))
