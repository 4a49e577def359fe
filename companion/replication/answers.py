"""Each claim's two answers: on the paper's own data, and on the wider clusters."""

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
    verdict: Verdict | None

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

    @property
    def wider(self) -> str:
        """The verdict of the wider test."""
        return self.verdict.word if self.verdict else NOT_TESTABLE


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


def answers(folder: str | Path, data: str | Path) -> dict[str, Answer]:
    """By id: from the DUC scores in `folder`, and the published numbers in `data`."""
    events, graph_2001, graph_2004 = (record.read(n, folder) for n in OWN_STUDIES)
    events = overlap.added(events, record.read("filatova-overlap", folder), "duc2001")
    printed = filatova_figures(data) | xu_figures(data)
    verdicts = wider.verdicts(folder)
    found = {}
    for claim in CLAIMS:
        if claim.id in filatova.COMPARISONS:
            readings, own_data = filatova.COMPARISONS[claim.id], [events]
        else:
            readings = own_readings(claim.id, graph_2001)
            own_data = [graph_2001, graph_2004] if claim.id == "X3" else [graph_2001]
        figure = printed.get(claim.id, "no figure")
        found[claim.id] = Answer(
            claim, figure, readings, own_data, verdicts.get(claim.id)
        )
    return found


def evidence(folder: str | Path, paper: str = "") -> list[pd.DataFrame]:
    """The records that the answers rest on: `filatova`'s, `xu`'s, or both."""
    names = [*OWN_STUDIES, *wider.STUDIES]
    return [record.read(name, folder) for name in names if name.startswith(paper)]
