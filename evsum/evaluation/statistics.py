"""From an experiment's table to means with intervals, and paired comparisons."""

from collections.abc import Sequence

import pandas as pd

from evsum.errors import EvsumError
from evsum.evaluation.significance import Comparison, compare, interval


def one_condition(scores: pd.DataFrame) -> pd.DataFrame:
    """Refuse to mix scores from different protocols or limits."""
    if scores.duplicated(["system", "cluster"]).any():
        raise EvsumError(
            "the table has several scores for a system and cluster; "
            "select one protocol and limit"
        )
    return scores


def means(
    scores: pd.DataFrame, metrics: Sequence[str] = ("rouge-1", "rouge-2")
) -> pd.DataFrame:
    """For each system and metric, the mean over clusters and its 95% interval."""
    seed = scores.attrs.get("seed", 0)
    rows = [
        (system, metric, own[metric].mean(), *interval(own[metric], seed))
        for system, own in one_condition(scores).groupby("system", sort=False)
        for metric in metrics
    ]
    return pd.DataFrame(rows, columns=["system", "metric", "mean", "low", "high"])


def versus(
    scores: pd.DataFrame, first: str, second: str, metric: str = "rouge-1"
) -> Comparison:
    """One system against another, cluster by cluster."""
    by_cluster = one_condition(scores).pivot(
        index="cluster", columns="system", values=metric
    )
    return compare(by_cluster[first], by_cluster[second], scores.attrs.get("seed", 0))
