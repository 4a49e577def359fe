"""The numbers that the papers print, and the figure that they give for each claim."""

from pathlib import Path

import pandas as pd

from companion.replication.reproduced import each_year, from_and_to, won_and_lost

CLUSTERS = 30  # in DUC 2001's test set


def published(name: str, data: str | Path) -> pd.DataFrame:
    """One file of `data/published`. Its first line names its source."""
    return pd.read_csv(Path(data, "published", f"{name}.csv"), comment="#")


def filatova_tables(data: str | Path) -> pd.DataFrame:
    """Tables 2-8 as exact shares of the clusters, by table and length."""
    printed = published("filatova2004", data).set_index(["table", "words"])
    clusters = (printed[["wins", "losses", "ties"]] * CLUSTERS / 100).round()
    return clusters / CLUSTERS


def filatova_figures(data: str | Path) -> dict[str, str]:
    """Filatova's figures. Shares are averaged over the four lengths."""
    tables = filatova_tables(data)
    means = tables.groupby("table").mean()
    wins, losses = means.wins, means.losses
    by_length = tables.loc[[2, 3, 8]].groupby("words").wins.mean()
    median = published("counts", data).set_index("comparison").loc["events vs median"]
    return {
        "F1": won_and_lost(wins[2], losses[2]),
        "F2": won_and_lost(wins[3], losses[3]),
        "F3": won_and_lost(wins[8], losses[8]),
        # Tables 4-7 put static greedy first, and only F5 is in its favour.
        "F4": won_and_lost(losses[4], wins[4]),
        "F5": won_and_lost(wins[5], losses[5]),
        "F6": won_and_lost(losses[6], wins[6]),
        "F7": won_and_lost(losses[7], wins[7]),
        "F9": from_and_to(wins[2], wins[3]),
        "F10": from_and_to(by_length[50], by_length[400]),
        "F11": "examples only",
        "F12": f"wins {median.wins} of {median.clusters}",
    }


def xu_figures(data: str | Path) -> dict[str, str]:
    """Xu's figures: clusters won, and gaps in ROUGE-1."""
    counts = published("counts", data).set_index("comparison")
    won = {name: f"wins {r.wins} of {r.clusters}" for name, r in counts.iterrows()}
    scores = published("xu2006", data)
    table_1 = scores[scores.table == 1].pivot_table("rouge-1", "corpus", "weights")
    table_2 = scores[scores.table == 2].set_index("level")["rouge-1"]
    split = table_1["split"] - table_1["count"]
    return {
        "X1": won["graph vs Centroid"],
        "X2": won["frequent nouns vs none"],
        "X3": each_year(split),
        "X4": f"{table_2['element'] - table_2['event']:+.4f}",
        "X5": f"{table_2['element'] - table_2['sentence']:+.4f}",
    }
