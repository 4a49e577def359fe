"""The wider test: every testable claim, on the DUC clusters outside DUC 2001 test.

The same test can be run on any other corpus.
"""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from companion.replication import filatova, overlap, record, xu
from companion.replication.record import WIDER, WIDER_LENGTH, Pair, Study, on_duc
from companion.replication.rule import Verdict, judge
from evsum.evaluation.facts import FACTS
from evsum.evaluation.significance import differences

Years = Mapping[str, pd.DataFrame]  # the scores on each corpus
ROUGE = "rouge-1"
METRICS = (ROUGE, FACTS)
ABOUT_LENGTH = "F10"  # the one claim that needs more than one length
ABOUT_ROUGE = ("stop words kept", "ROUGE stemmed")  # readings that facts do not have

EVENTS = partial(
    filatova.experiment,
    readings=list(filatova.VARIED.values()),
    metrics=METRICS,
    also=[filatova.WITHOUT_DUPLICATES],
)
GRAPHS = partial(xu.wider_experiment, metrics=METRICS)
STUDIES: dict[str, Study] = {
    **{
        f"filatova-wider-{name}": on_duc(name, partial(EVENTS, lengths=lengths))
        for name, lengths in WIDER.items()
    },
    **{f"xu-wider-{name}": on_duc(name, GRAPHS) for name in WIDER},
    "filatova-overlap": overlap.study,
}


class Evidence(NamedTuple):
    """The scores of Filatova's systems, with each cluster's overlap, and of Xu's."""

    events: Years
    graphs: Years

    @property
    def at_one_length(self) -> Years:
        """Filatova's systems at the length that all corpora have."""
        limit = f"{WIDER_LENGTH} words"
        return {name: own[own.limit == limit] for name, own in self.events.items()}

    def has(self, metric: str) -> bool:
        """Whether all of it was scored by a metric."""
        return all(metric in own for years in self for own in years.values())

    def by(self, metric: str) -> "Evidence":
        """The same, with a metric in the column that the claims compare."""
        events, graphs = (
            {name: own.assign(**{ROUGE: own[metric]}) for name, own in years.items()}
            for years in self
        )
        return Evidence(events, graphs)

    def on(self, id: str) -> Years:
        """The scores that test one claim."""
        if id == ABOUT_LENGTH:
            return {k: own for k, own in self.events.items() if own.limit.nunique() > 1}
        return self.at_one_length if id in filatova.COMPARISONS else self.graphs

    def verdicts(self, metric: str = ROUGE) -> dict[str, Verdict]:
        """The verdict by a metric, on each claim that has enough such scores."""
        if not self.has(metric):
            return {}
        scores = self.by(metric)
        comparisons: dict[str, Mapping] = {**filatova.COMPARISONS, **xu.COMPARISONS}
        claims = {
            id: {
                reading: pooled(comparison, scores.on(id))
                for reading, comparison in readings.items()
                if metric == ROUGE or reading not in ABOUT_ROUGE
            }
            for id, readings in comparisons.items()
        }
        return judge(claims, xu.NAMED)


def gaps(pair: Pair) -> pd.Series:
    """For each cluster that has one, the mean gap in the claim's favour."""
    first, second = pair
    return pd.Series(differences(first, second).mean(axis=1), first.index).dropna()


def pooled(comparison: Callable[[pd.DataFrame], Pair], years: Years) -> pd.Series:
    """The gaps of all clusters, by corpus and id. Every cluster counts the same."""
    return pd.concat({name: gaps(comparison(own)) for name, own in years.items()})


def recorded(folder: str | Path) -> Evidence:
    """The evidence on DUC, from the records in a folder."""
    overlaps = record.read("filatova-overlap", folder)
    events = {name: record.read(f"filatova-wider-{name}", folder) for name in WIDER}
    return Evidence(
        {name: overlap.added(own, overlaps, name) for name, own in events.items()},
        {name: record.read(f"xu-wider-{name}", folder) for name in WIDER},
    )


def verdicts(folder: str | Path) -> dict[str, Verdict]:
    """The verdicts by ROUGE-1, from the records in a folder."""
    return recorded(folder).verdicts()
