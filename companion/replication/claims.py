"""Each empirical claim of the two papers, with its evidence from the DUC scores alone."""

from collections.abc import Callable
from pathlib import Path
from typing import get_args

import pandas as pd

from companion.replication import filatova, record, xu
from companion.replication.filatova import READINGS, TABLES, Reading
from companion.replication.published import published
from companion.replication.verdicts import SIGNS, Choices, Claim
from evsum.display.tables import with_interval
from evsum.graph.weights import Links

Pair = tuple[pd.Series, pd.Series]
MARGIN = 0.01  # "matches" means at most one point of ROUGE-1 below


def won(name: str, data: str | Path) -> str:
    """A count of clusters that a paper gives in its prose."""
    row = published("counts", data).set_index("comparison").loc[name]
    return f"wins {row.wins} of {row.clusters}" + (
        f"; +{row.gain:.0f}%" if pd.notna(row.gain) else ""
    )


def filatova_claims(folder: str | Path, data: str | Path) -> list[Claim]:
    """Filatova §6. A cluster's score is its mean ROUGE-1 over the four lengths."""
    scores, ours, released = (record.read(name, folder) for name in filatova.STUDIES)
    printed = (
        published("filatova2004", data).groupby("table")[["wins", "losses"]].mean()
    )

    def sides(number: int, reading: Reading) -> Pair:
        first, second = (
            filatova.recall(scores, reading, *side).mean(axis=1)
            for side in TABLES[number]
        )
        return first, second

    def lead(number: int, reading: Reading) -> pd.Series:
        return pd.Series.sub(*sides(number, reading))

    def overall(reading: Reading) -> Pair:
        first, second = zip(
            *(sides(number, reading) for number in (2, 3, 8)), strict=True
        )
        return sum(first) / 3, sum(second) / 3

    def at_100(reading: Reading) -> Pair:
        return filatova.recall(ours, reading, "events", "adaptive")[
            100
        ], filatova.median(released, reading)

    def each(pair: Callable[[Reading], Pair], tf: bool = True) -> dict[Choices, Pair]:
        """The evidence under every reading. Those of tf matter only where tf*idf takes part."""
        return {
            reading.choices[0 if tf else 1 :]: pair(reading) for reading in READINGS
        }

    def beats_static(number: int) -> Claim:
        _, (concepts, selector) = TABLES[number]
        shares = (
            f"wins {printed.losses[number]:.0f}%, loses {printed.wins[number]:.0f}%"
        )
        evidence = each(
            lambda reading: sides(number, reading)[::-1], tf=concepts == "tf*idf"
        )
        return Claim(
            f"{selector.title()} greedy beats static, on {concepts}",
            f"Filatova, Table {number}",
            shares,
            evidence,
        )

    wins, losses = printed.loc[[2, 3, 8]].mean()
    return [
        Claim(
            "Events beat tf*idf",
            "Filatova, Tables 2, 3, 8",
            f"wins {wins:.0f}%, loses {losses:.0f}%",
            each(overall),
        ),
        Claim(
            "Their gain grows when redundancy is avoided",
            "Filatova, Tables 2, 3",
            f"wins rise from {printed.wins[2]:.0f}% to {printed.wins[3]:.0f}%",
            each(lambda reading: (lead(3, reading), lead(2, reading))),
        ),
        *map(beats_static, (4, 6, 5, 7)),
        Claim(
            "Events match the median DUC system",
            "Filatova, §6.4",
            won("events vs median", data),
            each(at_100, tf=False),
            MARGIN,
        ),
    ]


def xu_claims(folder: str | Path, data: str | Path) -> list[Claim]:
    """Xu §4, by ROUGE-1. Split weights are tested on both years' clusters together."""
    duc2001, duc2004, released = (record.read(name, folder) for name in xu.STUDIES)
    median = (
        released.groupby(["protocol", "cluster"], as_index=False)["rouge-1"]
        .median()
        .assign(system="median")
    )
    printed = (
        published("xu2006", data)
        .set_index(["table", "level", "weights"])
        .sort_index()["rouge-1"]
    )
    table_1, table_2 = (
        printed[1, "element"].groupby("weights").mean(),
        printed[2].droplevel("weights"),
    )
    graph = xu.variant()

    def each(
        pairs: dict[str, tuple[str, str]], *experiments: pd.DataFrame
    ) -> dict[Choices, Pair]:
        """The evidence for each pair of systems, with ROUGE unstemmed and stemmed."""
        scores = pd.concat(experiments)
        return {
            (name, stems): (
                xu.recall(scores, a, stemmed=stems == "stemmed"),
                xu.recall(scores, b, stemmed=stems == "stemmed"),
            )
            for name, (a, b) in pairs.items()
            for stems in ("unstemmed", "stemmed")
        }

    def beats(level: str) -> Claim:
        pairs = {
            f"{w} weights": (xu.variant(weights=w), xu.variant(level, w))
            for w in ("count", "split")
        }
        gap = f"{table_2['element'] - table_2[level]:+.4f}"
        return Claim(
            f"Element nodes beat {level} nodes",
            "Xu, Table 2",
            gap,
            each(pairs, duc2001),
        )

    centroids = {
        f"Centroid with {name}": (graph, system)
        for name, system in xu.CENTROIDS.items()
    }
    nouns = {
        name: (xu.variant(nouns=option), xu.variant(nouns="none"))
        for name, option in xu.NOUNS.items()
    }
    links = {
        f"{k} links": (xu.variant(links=k), xu.variant(weights="count", links=k))
        for k in get_args(Links)
    }
    return [
        Claim(
            "The graph beats Centroid",
            "Xu, Figure 6",
            won("graph vs Centroid", data),
            each(centroids, duc2001),
        ),
        Claim(
            "Frequent nouns help",
            "Xu, Figure 6",
            won("frequent nouns vs none", data),
            each(nouns, duc2001),
        ),
        Claim(
            "Split weights help",
            "Xu, Table 1",
            f"{table_1['split'] - table_1['count']:+.4f}",
            each(links, duc2001, duc2004),
        ),
        *map(beats, ("event", "sentence")),
        Claim(
            "The graph matches the median DUC system",
            "Xu, §5",
            "“competitive”",
            each({"DUC 2004": (graph, "median")}, duc2004, median),
            MARGIN,
        ),
    ]


def claims(folder: str | Path, data: str | Path) -> list[Claim]:
    """Both papers' claims, from the DUC scores in `folder` and the published numbers in `data`."""
    return filatova_claims(folder, data) + xu_claims(folder, data)


def verdict_table(found: list[Claim]) -> pd.DataFrame:
    """A row for each claim. Our figures are those of the main reading."""
    return pd.DataFrame(
        {
            "": SIGNS[claim.verdict],
            "Claim": f"{claim.text} ({claim.source})",
            "Verdict": claim.verdict,
            "Published": claim.published,
            "Ours": f"wins {claim.main.wins:.0%}, loses {claim.main.losses:.0%}".replace(
                "s ", "s\u00a0"
            ),
            "ROUGE-1 gap [95% interval]": with_interval(
                *claim.main[:3], "+.3f"
            ).replace(", ", ",\u00a0"),
            "Readings in favour": claim.condition,
        }
        for claim in found
    )
