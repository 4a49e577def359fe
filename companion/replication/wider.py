"""The wider test: every testable claim, on the DUC clusters outside DUC 2001 test."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import pandas as pd

from companion.replication import filatova, overlap, record, xu
from companion.replication.record import WIDER, WIDER_LENGTH, Pair, Study, on_duc
from companion.replication.rule import Verdict, judge
from evsum.evaluation.significance import differences

Years = Mapping[str, pd.DataFrame]  # the scores on each corpus
ABOUT_LENGTH = "F10"  # the one claim that needs more than one length

EVENTS = partial(filatova.experiment, readings=list(filatova.VARIED.values()))
STUDIES: dict[str, Study] = {
    **{
        f"filatova-wider-{name}": on_duc(name, partial(EVENTS, lengths=lengths))
        for name, lengths in WIDER.items()
    },
    **{f"xu-wider-{name}": on_duc(name, xu.wider_experiment) for name in WIDER},
    "filatova-overlap": overlap.study,
}


def gaps(pair: Pair) -> pd.Series:
    """For each cluster, the mean gap in the claim's favour."""
    first, second = pair
    return pd.Series(differences(first, second).mean(axis=1), first.index)


def pooled(comparison: Callable[[pd.DataFrame], Pair], years: Years) -> pd.Series:
    """The gaps of all clusters, by corpus and id. Every cluster counts the same."""
    return pd.concat({name: gaps(comparison(own)) for name, own in years.items()})


def at_one_length(folder: str | Path) -> Years:
    """Filatova's systems at the length that all years have, with each overlap."""
    overlaps = record.read("filatova-overlap", folder)
    years = {name: record.read(f"filatova-wider-{name}", folder) for name in WIDER}
    return {
        name: overlap.added(own[own.limit == f"{WIDER_LENGTH} words"], overlaps, name)
        for name, own in years.items()
    }


def verdicts(folder: str | Path) -> dict[str, Verdict]:
    """The verdict on each testable claim, from the records in a folder."""
    graphs = {name: record.read(f"xu-wider-{name}", folder) for name in WIDER}
    several_lengths = {
        name: record.read(f"filatova-wider-{name}", folder)
        for name, lengths in WIDER.items()
        if len(lengths) > 1
    }
    evidence = (
        dict.fromkeys(filatova.COMPARISONS, at_one_length(folder))
        | {ABOUT_LENGTH: several_lengths}
        | dict.fromkeys(xu.COMPARISONS, graphs)
    )
    comparisons: dict[str, Mapping] = {**filatova.COMPARISONS, **xu.COMPARISONS}
    return judge(
        {
            id: {name: pooled(each, evidence[id]) for name, each in readings.items()}
            for id, readings in comparisons.items()
        }
    )
