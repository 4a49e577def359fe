"""The papers' own tables, with our scores set beside the published ones."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import pandas as pd

from companion.replication import filatova, record, reproduced, xu
from companion.replication.filatova import Reading
from companion.replication.published import filatova_tables, published, xu_figures
from companion.replication.reproduced import percent
from evsum.errors import EvsumError
from evsum.evaluation.experiment import IncompleteError
from evsum.evaluation.significance import differences

PUBLISHED = "duc2001, published"
ALL = "all lengths"
# The two sides of each of Filatova's tables.
SIDES = {
    2: ("events", "tf*idf"),
    3: ("events", "tf*idf"),
    4: ("static", "adaptive"),
    5: ("static", "adaptive"),
    6: ("static", "modified"),
    7: ("static", "modified"),
    8: ("events", "tf*idf"),
}
SECOND_IS_BETTER = (4, 6, 7)  # by the paper's account
Row = dict[str, str]


def tolerant(experiment: Callable[[], pd.DataFrame]) -> tuple[pd.DataFrame, str]:
    """An experiment's scores, and a sentence on any clusters that were left out."""
    try:
        return experiment(), ""
    except IncompleteError as error:
        first = str(error.failures[0])
        if error.scores.empty:
            raise EvsumError(f"no cluster could be scored; {first}") from None
        count = len(error.failures)
        why = first.partition(";")[0]
        return error.scores, f"Clusters left out for every system: {count} ({why})."


def with_mean(shares: pd.DataFrame) -> pd.DataFrame:
    """Shares at each length, and under them their mean."""
    named = shares.rename(index="{} words".format)
    return pd.concat([named, shares.mean().to_frame(ALL).T])


def our_shares(scores: pd.DataFrame, number: int, reading: Reading) -> pd.DataFrame:
    """One of Tables 2-8: the clusters that its first system wins, loses and ties."""
    first, second = filatova.sides(scores, reading, number)
    gaps = pd.DataFrame(differences(first, second), columns=first.columns)
    outcomes = {"wins": gaps > 0, "losses": gaps < 0, "ties": gaps == 0}
    return with_mean(pd.DataFrame({k: each.mean() for k, each in outcomes.items()}))


def their_shares(data: str | Path, number: int) -> pd.DataFrame:
    """The same table, as published."""
    return with_mean(filatova_tables(data).loc[number])


def grid_row(shares: pd.DataFrame) -> Row:
    """Each length's shares in the form `57 / 30 / 13`."""
    return {
        length: " / ".join(str(percent(share)) for share in row)
        for length, row in shares.iterrows()
    }


def filatova_table(
    number: int, data: str | Path, experiments: Sequence[pd.DataFrame], reading: Reading
) -> pd.DataFrame:
    """One of Tables 2-8, with an interval for the lead of the side that she favours."""
    upset = number in SECOND_IS_BETTER
    sides = filatova.upset if upset else filatova.sides
    favoured = SIDES[number][1 if upset else 0]
    rows = [{"Scores": PUBLISHED} | grid_row(their_shares(data, number))]
    for scores in experiments:
        shares = grid_row(our_shares(scores, number, reading))
        rows.append({"Scores": record.label(scores)} | shares)
        lead = reproduced.lead(sides(scores, reading, number))
        rows[-1][f"Lead of {favoured}, 95% interval"] = reproduced.points(*lead)
    return pd.DataFrame(rows)


def xu_counts(data: str | Path, experiments: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """Figure 6 in numbers: the clusters that the graph wins."""
    printed = xu_figures(data)
    rivals = {
        "Centroid, word weights alone": ("X1", "main"),
        "Centroid in full, with position": ("X1", "position in Centroid"),
        "itself without frequent nouns": ("X2", "main"),
    }
    rows = []
    for rival, (id, reading) in rivals.items():
        versus = xu.COMPARISONS[id][reading]
        ours = {
            record.label(scores): reproduced.count(versus(scores)).text
            for scores in experiments
        }
        theirs = printed[id] if reading == "main" else ""
        rows.append({"The graph against": rival, PUBLISHED: theirs} | ours)
    return pd.DataFrame(rows)


def means_row(means: Mapping[str, float], source: str = PUBLISHED) -> Row:
    """Mean recall by Xu's three metrics, to five decimals as the paper prints it."""
    return {"Scores": source} | {m.upper(): f"{means[m]:.5f}" for m in xu.METRICS}


def our_means(scores: pd.DataFrame, system: str) -> Row:
    """That row for one of our systems."""
    means = {m: xu.recall(scores, system, m).mean() for m in xu.METRICS}
    return means_row(means, record.label(scores))


def xu_table_1(data: str | Path, experiments: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """Table 1, with what split weights gain in ROUGE-1."""
    gain = "Gain in ROUGE-1"
    versus = xu.against_unsplit("term-entity")
    rows: list[Row] = []
    for corpus, own in published("xu2006", data).query("table == 1").groupby("corpus"):
        printed = own.set_index("weights")
        for weights, name in xu.WEIGHTS.items():
            means = means_row(printed.loc[weights], f"{corpus}, published")
            rows.append({"Weights": name} | means)
        rows[-1][gain] = "{:+.4f}".format(printed["rouge-1"].diff()["split"])
    for scores in experiments:
        for weights, name in xu.WEIGHTS.items():
            means = our_means(scores, xu.variant(weights=weights))
            rows.append({"Weights": name} | means)
        rows[-1][gain] = reproduced.mean_gap(versus(scores)).text
    return pd.DataFrame(rows)


def xu_table_2(data: str | Path, experiments: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """Table 2, with co-occurrence weights, and the lead of elements in ROUGE-1."""
    lead = "Lead of elements in ROUGE-1"
    claims = {"event": "X4", "sentence": "X5"}
    printed = published("xu2006", data).query("table == 2").set_index("level")
    rows: list[Row] = []
    for level, row in printed.iterrows():
        rows.append({"Nodes": level} | means_row(row))
        if level in claims:
            rows[-1][lead] = xu_figures(data)[claims[level]]
    for scores in experiments:
        for level in printed.index:
            means = our_means(scores, xu.variant(level, "count"))
            rows.append({"Nodes": level} | means)
            if level in claims:
                versus = xu.COMPARISONS[claims[level]]["main"]
                rows[-1][lead] = reproduced.mean_gap(versus(scores)).text
    return pd.DataFrame(rows)
