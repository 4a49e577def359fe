"""Each claim's answers: on the paper's own data, and on the wider clusters."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pandas as pd

from companion.replication import filatova, overlap, record, wider, xu
from companion.replication.claims import CLAIMS, Claim
from companion.replication.published import filatova_figures, xu_figures
from companion.replication.record import Readings
from companion.replication.reproduced import Figure
from companion.replication.rule import NOT_TESTABLE, Verdict

OWN_STUDIES = ["filatova-duc2001", "xu-duc2001", "xu-duc2004"]


@dataclass(frozen=True)
class Answer:
    """A claim, the paper's figure for it, and our evidence, if it can be tested."""

    claim: Claim
    published: str
    readings: Readings  # those that the paper's own data was scored under
    own_data: list[pd.DataFrame]
    verdict: Verdict | None  # on the wider clusters, by ROUGE-1
    by_facts: Verdict | None
    caveat: str

    @cached_property
    def figures(self) -> dict[str, Figure]:
        """The paper's statistic on its own data, under each reading."""
        if self.claim.statistic is None:
            return {}
        return {
            reading: self.claim.statistic(*map(pair, self.own_data))
            for reading, pair in self.readings.items()
        }

    @property
    def ours(self) -> Figure:
        """That statistic under the main reading."""
        return self.figures.get("main", Figure("", NOT_TESTABLE))


def own_readings(id: str, scores: pd.DataFrame) -> Readings:
    """The readings of one of Xu's claims that these scores allow."""
    scored = set(scores.system)
    readings: Readings = {
        name: versus
        for name, versus in xu.COMPARISONS.get(id, {}).items()
        if scored.issuperset(versus.systems + versus.rivals)
    }
    if id == "X3":  # Table 1 has one link set, where the claim speaks of all
        readings["main"] = readings.pop("term-entity links")
        del readings["ROUGE stemmed"]
    return readings


def on_redundancy(scores: wider.Evidence, verdict: Verdict) -> str:
    """F4: how the gain varies by year, and how much of it is duplicate sentences."""
    years = verdict.gaps["main"].groupby(level=0).mean()
    remark = (
        f" The years differ: the gain in ROUGE-1 runs from {years.min():+.3f} "
        f"({years.idxmin()}) to {years.max():+.3f} ({years.idxmax()})."
    )
    events = scores.at_one_length
    if all(filatova.WITHOUT_DUPLICATES in set(own.system) for own in events.values()):
        gain = wider.pooled(filatova.without_duplicates, events).mean()
        share = gain / verdict.main.difference
        remark += f" Static greedy gets {share:.0%} of it by just skipping duplicates."
    return remark


def answers(folder: str | Path, data: str | Path) -> dict[str, Answer]:
    """By id: from the DUC scores in `folder`, and the published numbers in `data`."""
    events, graph_2001, graph_2004 = (record.read(n, folder) for n in OWN_STUDIES)
    events = overlap.added(events, record.read("filatova-overlap", folder), "duc2001")
    printed = filatova_figures(data) | xu_figures(data)
    scores = wider.recorded(folder)
    by_rouge, by_facts = (scores.verdicts(metric) for metric in wider.METRICS)
    remarks = {"F4": on_redundancy(scores, by_rouge["F4"])}
    found = {}
    for claim in CLAIMS:
        if claim.id in filatova.COMPARISONS:
            readings, own_data = filatova.COMPARISONS[claim.id], [events]
        else:
            readings = own_readings(claim.id, graph_2001)
            own_data = [graph_2001, graph_2004] if claim.id == "X3" else [graph_2001]
        found[claim.id] = Answer(
            claim,
            printed.get(claim.id, "no figure"),
            readings,
            own_data,
            by_rouge.get(claim.id),
            by_facts.get(claim.id),
            claim.caveat + remarks.get(claim.id, ""),
        )
    return found


def evidence(folder: str | Path, paper: str = "") -> list[pd.DataFrame]:
    """The records that the answers rest on: `filatova`'s, `xu`'s, or both."""
    names = [*OWN_STUDIES, *wider.STUDIES]
    return [record.read(name, folder) for name in names if name.startswith(paper)]
