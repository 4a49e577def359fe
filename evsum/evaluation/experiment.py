"""Scoring systems on a corpus: a table with a row for each system and cluster."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

import pandas as pd

from evsum.budget import Budget
from evsum.errors import EvsumError
from evsum.evaluation.entrants import Entrant
from evsum.evaluation.facts import FACTS, FactScorer
from evsum.evaluation.protocols import Protocol, columns
from evsum.evaluation.rouge import check_metrics
from evsum.evaluation.signature import signature
from evsum.evaluation.significance import check_seed
from evsum.running.summary import summarizer
from evsum.running.systems import System
from evsum.running.workers import each_cluster
from evsum.tagging import model_for, pipelines
from evsum.text import Cluster, Corpus

NO_REFERENCES = (
    "it has no reference summary to score against; put some in its folder "
    "`references` or in a column `reference`, or else use `summarize`"
)


class Condition(NamedTuple):
    """What the systems may write, and how much of it ROUGE reads."""

    protocol: Protocol
    budget: Budget
    limit: Budget

    def limit_label(self) -> str:
        """The limit, as the table's column has it."""
        if self.protocol.limited:
            return str(self.limit)
        return f"none (budget {self.budget})"

    def budget_label(self) -> str:
        """The budget, less what the limit already says."""
        if self.budget.unit == "sentences":
            return f"{self.budget.mode} {self.budget}"
        return self.budget.mode


class Scored(NamedTuple):
    """One cluster's rows, its hash, and the model that tagged it."""

    rows: list[dict[str, Any]]
    digest: str
    model: str


def describe(conditions: Sequence[Condition]) -> str:
    """The part of a signature that names the protocols, limits and budgets."""
    fields = {
        "protocol": [each.protocol.name for each in conditions],
        "limit": [each.limit_label() for each in conditions],
        "budget": [each.budget_label() for each in conditions],
    }
    return "|".join(
        f"{name}:{','.join(dict.fromkeys(values))}" for name, values in fields.items()
    )


def corpus_name(scores: pd.DataFrame) -> str:
    """The corpus that an experiment's signature names."""
    return scores.attrs["signature"].removeprefix("corpus:").partition("#")[0]


class IncompleteError(EvsumError):
    """Some clusters failed. `failures` says why, and `scores` holds the others."""

    def __init__(self, failures: list[EvsumError], scores: pd.DataFrame) -> None:
        total = len(failures) + (scores["cluster"].nunique() if len(scores) else 0)
        super().__init__(
            f"{len(failures)} of {total} clusters could not be scored; "
            f"the first is {failures[0]}"
        )
        self.failures = failures
        self.scores = scores


@dataclass(frozen=True)
class Experiment:
    """Each system, under each condition. Without `metrics`, the protocol's ROUGE."""

    systems: Mapping[str, Entrant]
    conditions: Sequence[Condition]
    metrics: Sequence[str] | None = None
    seed: int = 0

    def __post_init__(self) -> None:
        check_seed(self.seed)
        for each in self.conditions:
            check_metrics(self.metrics or (), [*each.protocol.metrics, FACTS])

    def matrix_systems(self) -> list[System]:
        """The systems that select from a concept matrix."""
        return [each for each in self.systems.values() if isinstance(each, System)]

    def steering(self) -> str:
        """The part of a signature for what changes summaries, but no system's name."""
        systems = self.matrix_systems()
        trim = "|trim:yes" if systems and all(each.trim for each in systems) else ""
        queries = dict.fromkeys(each.query for each in systems if each.query)
        return trim + "".join(f"|query:{query}" for query in queries)

    def score(self, cluster: Cluster) -> Scored:
        """Every system's scores on one cluster."""
        wants_facts = FACTS in (self.metrics or ())
        rouges = [metric for metric in self.metrics or () if metric != FACTS]
        wants_rouge = bool(rouges) or not wants_facts
        if wants_rouge and not cluster.references:
            raise EvsumError(NO_REFERENCES)
        facts = FactScorer(cluster) if wants_facts else None
        summarize = cache(summarizer(cluster))
        rows = []
        for condition in self.conditions:
            budget = replace(condition.budget, language=cluster.language)
            limit = replace(condition.limit, language=cluster.language)
            references = cluster.references_for(limit.words)
            for name, system in self.systems.items():
                if isinstance(system, System):
                    text = summarize(system, budget).text
                else:
                    text = system.write(cluster, budget)
                row: dict[str, Any] = {
                    "system": name,
                    "cluster": cluster.id,
                    "protocol": condition.protocol.name,
                    "limit": condition.limit_label(),
                }
                if facts:
                    row[FACTS] = facts.score(text, limit, name)
                if wants_rouge:
                    scores = condition.protocol.score(text, references, limit, rouges)
                    row |= columns(scores)
                rows.append(row)
        tagged = any(system.tagged for system in self.matrix_systems())
        model = pipelines.describe(model_for(cluster)) if tagged else "none"
        digest = cluster.digest() + (str(cluster.facts) if facts else "")
        return Scored(rows, digest, model)

    def run(
        self, corpus: Corpus, jobs: int = 1, scheduler: str | None = None
    ) -> pd.DataFrame:
        """Score every cluster. `attrs["signature"]` says how to repeat the run."""
        results = list(each_cluster(self.score, corpus, jobs, scheduler))
        failures = [result for result in results if isinstance(result, EvsumError)]
        done = [result for result in results if isinstance(result, Scored)]
        table = pd.DataFrame([row for result in done for row in result.rows])
        table.attrs["seed"] = self.seed
        table.attrs["signature"] = signature(
            corpus.name,
            [result.digest for result in done],
            [result.model for result in done],
            describe(self.conditions) + self.steering(),
            self.seed,
            failed=len(failures),
        )
        if failures:
            raise IncompleteError(failures, table)
        return table
