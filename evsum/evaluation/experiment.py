"""Scoring systems on a corpus: a tidy table with a row per system and cluster, and its signature."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

import pandas as pd

from evsum.budget import Budget
from evsum.errors import EvsumError
from evsum.evaluation.entrants import Outsider
from evsum.evaluation.protocols import Protocol
from evsum.evaluation.rouge import Score
from evsum.evaluation.significance import check_seed
from evsum.parallel import each_cluster
from evsum.summary import summarizer
from evsum.systems import System
from evsum.tagging import model_for, pipelines
from evsum.text import Cluster, Corpus
from evsum.version import __version__


class Condition(NamedTuple):
    """What the systems may write, and how much of it ROUGE reads. The two differ only on request."""

    protocol: Protocol
    budget: Budget
    limit: Budget


def describe(conditions: Sequence[Condition]) -> str:
    """The part of a signature that names the protocols, limits and budgets."""
    fields = {
        "protocol": [protocol.name for protocol, _, _ in conditions],
        "limit": [str(limit) for _, _, limit in conditions],
        "budget": [
            b.mode + f" {b}" * (b.unit == "sentences") for _, b, _ in conditions
        ],
    }
    return "|".join(
        f"{name}:{','.join(dict.fromkeys(values))}" for name, values in fields.items()
    )


def corpus_name(scores: pd.DataFrame) -> str:
    """The corpus that an experiment's signature names."""
    return scores.attrs["signature"].removeprefix("corpus:").partition("#")[0]


class IncompleteError(EvsumError):
    """Some clusters failed. `failures` says why, and `scores` holds the others, for every system alike."""

    def __init__(self, failures: list[EvsumError], scores: pd.DataFrame) -> None:
        total = len(failures) + (scores["cluster"].nunique() if len(scores) else 0)
        super().__init__(
            f"{len(failures)} of {total} clusters could not be scored; the first is {failures[0]}"
        )
        self.failures, self.scores = failures, scores


def columns(scores: Mapping[str, Score]) -> dict[str, float]:
    """Recall under each metric's own name, as the papers report it; then precision, and F."""
    parts = {"recall": "", "precision": "-precision", "f": "-f"}
    return {
        metric + end: getattr(score, part)
        for part, end in parts.items()
        for metric, score in scores.items()
    }


@dataclass(frozen=True)
class Experiment:
    """Each system, under each condition."""

    systems: Mapping[str, System | Outsider]
    conditions: Sequence[Condition]
    metrics: Sequence[str]
    seed: int = 0

    def __post_init__(self) -> None:
        check_seed(self.seed)

    def steering(self) -> str:
        """The part of a signature for what changes all summaries, and shows in no system's name."""
        own = [system for system in self.systems.values() if isinstance(system, System)]
        trim = "|trim:yes" if own and all(system.trim for system in own) else ""
        return trim + "".join(
            dict.fromkeys(f"|query:{system.query}" for system in own if system.query)
        )

    def score(self, cluster: Cluster) -> tuple[list[dict[str, Any]], str, str]:
        """One cluster's rows, its hash, and the model that tagged it."""
        if not cluster.references:
            raise EvsumError("it has no reference summary to score against")
        summarize = cache(summarizer(cluster))
        rows = []
        for protocol, *budgets in self.conditions:
            budget, limit = (
                replace(each, language=cluster.language) for each in budgets
            )
            references = cluster.references_for(limit.words)
            for name, system in self.systems.items():
                text = (
                    summarize(system, budget).text
                    if isinstance(system, System)
                    else system.write(cluster, budget)
                )
                row = {
                    "system": name,
                    "cluster": cluster.id,
                    "protocol": protocol.name,
                    "limit": str(limit),
                }
                rows.append(
                    row | columns(protocol.score(text, references, limit, self.metrics))
                )
        tagged = any(
            isinstance(system, System) and system.tagged
            for system in self.systems.values()
        )
        return (
            rows,
            cluster.digest(),
            pipelines.describe(model_for(cluster)) if tagged else "none",
        )

    def run(
        self, corpus: Corpus, jobs: int = 1, scheduler: str | None = None
    ) -> pd.DataFrame:
        """Score every cluster. The table's `attrs["signature"]` says all that is needed to repeat it."""
        results = list(each_cluster(self.score, corpus, jobs, scheduler))
        failures = [result for result in results if isinstance(result, EvsumError)]
        done = [result for result in results if not isinstance(result, EvsumError)]
        table = pd.DataFrame([row for rows, _, _ in done for row in rows])
        digest = hashlib.sha256(
            "".join(sorted(digest for _, digest, _ in done)).encode()
        ).hexdigest()[:12]
        models = ",".join(sorted({model for _, _, model in done}))
        size = f"{len(done)} of {len(results)}" if failures else len(done)
        table.attrs["seed"] = self.seed
        table.attrs["signature"] = (
            f"corpus:{corpus.name}#{digest}|clusters:{size}|model:{models}"
            f"|{describe(self.conditions)}{self.steering()}|seed:{self.seed}|evsum:{__version__}"
        )
        if failures:
            raise IncompleteError(failures, table)
        return table
