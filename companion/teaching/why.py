"""For "Why it works": estimates side by side, and answers that must rest on them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from operator import attrgetter
from typing import NamedTuple

import pandas as pd

from companion.replication import record, rule, why
from companion.teaching.notebook import say
from evsum.evaluation.experiment import corpus_name
from evsum.running.workers import each_cluster
from evsum.text import Corpus

MEASURES = {"facts": "facts", "rouge-1": "ROUGE-1", "kept": "share of all the weight"}
NO_ANSWER = "These figures give no clear answer."


class Estimate(NamedTuple):
    """A mean over clusters, with Student's 95% interval if the clusters differ."""

    mean: float
    low: float
    high: float

    @property
    def sign(self) -> int:
        """1 or -1 if the whole interval is on that side of zero, or else 0."""
        return int(self.low > 0) - int(self.high < 0)

    def __format__(self, form: str) -> str:
        if pd.isna(self.low):
            return f"{self.mean:{form}}"
        return f"{self.mean:{form}} [{self.low:{form}}, {self.high:{form}}]"


def estimate(values: pd.Series) -> Estimate:
    """The mean of the values that are there."""
    values = values.dropna()
    if values.nunique() < 2:
        return Estimate(values.mean(), float("nan"), float("nan"))
    found = rule.estimate(values)
    return Estimate(found.difference, found.low, found.high)


@dataclass(frozen=True)
class Panel:
    """One measure on one corpus, as a table of clusters by systems."""

    corpus: str
    status: str
    measure: str
    table: pd.DataFrame

    @property
    def title(self) -> str:
        """Where the scores come from."""
        return f"{self.corpus}, {len(self.table)} stories\n{self.status}"


def panel(scores: pd.DataFrame, metric: str = "facts", words: int = why.WORDS) -> Panel:
    """One metric of an experiment. Without systems, its columns are its measures."""
    if "words" in scores:
        scores = scores[scores.words == words]
    if "system" in scores:
        table = scores.pivot(index="cluster", columns="system", values=metric)
    else:
        table = scores.set_index("cluster")
    name = corpus_name(scores)
    corpus = "DUC" if name in why.POOLED else name
    return Panel(corpus, record.status(scores), MEASURES[metric], table)


@dataclass(frozen=True)
class Finding:
    """One quantity, estimated on each of some corpora."""

    estimates: Mapping[str, Estimate]

    @property
    def signs(self) -> set[int]:
        """The directions that some corpus clearly shows."""
        return {each.sign for each in self.estimates.values()} - {0}

    @property
    def is_positive(self) -> bool:
        """Whether some corpus shows it above zero, and none below."""
        return self.signs == {1}

    def told(
        self, up: str, down: str, neither: str = "makes no clear difference"
    ) -> str:
        """What each corpus shows, as in `helps on DUC, and hurts on reuters`."""
        corpora: dict[str, list[str]] = {up: [], down: [], neither: []}
        for corpus, each in self.estimates.items():
            corpora[{1: up, -1: down, 0: neither}[each.sign]].append(corpus)
        told = (f"{verb} on {' and '.join(on)}" for verb, on in corpora.items() if on)
        return ", and ".join(told)

    def __format__(self, form: str) -> str:
        """Each estimate. A signed form, such as `+.2f`, gives the intervals too."""
        return " and ".join(
            f"{each if form.startswith('+') else each.mean:{form}} on {corpus}"
            for corpus, each in self.estimates.items()
        )


def level(panels: Sequence[Panel], column: str) -> Finding:
    """The mean of a column."""
    return Finding({each.corpus: estimate(each.table[column]) for each in panels})


def gap(panels: Sequence[Panel], first: str, second: str) -> Finding:
    """By how much one column exceeds another, story by story."""
    return Finding(
        {p.corpus: estimate(p.table[first] - p.table[second]) for p in panels}
    )


def conclude(sentence: str, *evidence: bool) -> None:
    """Show a section's answer, but only if all the evidence for it is there."""
    say(f"**{' '.join(sentence.split()) if all(evidence) else NO_ANSWER}**")


def has_facts(corpus: Corpus) -> bool:
    """Whether any story of a corpus has facts."""
    found = each_cluster(attrgetter("facts"), corpus, 1)
    return any(isinstance(facts, tuple) and facts for facts in found)


def reversals(facts: Panel, rouge: Panel) -> list[tuple[str, str]]:
    """Each two systems where the first clearly wins by facts, and loses by ROUGE."""
    found = []
    for a, b in combinations(facts.table, 2):
        signs = [
            estimate(each.table[a] - each.table[b]).sign for each in (facts, rouge)
        ]
        if signs[0] * signs[1] < 0:
            found.append((a, b) if signs[0] > 0 else (b, a))
    return found


def places(each: Panel) -> pd.Series:
    """Each system's place, with the best first."""
    return each.table.mean().rank(ascending=False, method="min").astype(int)


def rank_correlation(first: Panel, second: Panel) -> float:
    """Spearman's correlation of two orders of the same systems."""
    return first.table.mean().corr(second.table.mean(), method="spearman")
