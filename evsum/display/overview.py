"""An experiment for a terminal: every metric's mean, and the tests in full."""

import pandas as pd

from evsum.display.results import Table
from evsum.display.tables import with_interval


def printed_p(p: float) -> str:
    """A p-value to four decimals, but never as 0."""
    return f"{p:.4f}" if p >= 0.0001 else "<0.0001"


def mean_rows(table: Table) -> pd.DataFrame:
    """Each system's means, with intervals for the metrics that are tested."""

    def cell(metric: str, system: str) -> str:
        own = table.by_cluster[metric][system]
        if metric in table.metrics and table.clusters > 1:
            return with_interval(*table.estimate(own))
        return f"{own.mean():.4f}"

    cells = [[cell(metric, s) for metric in table.by_cluster] for s in table.systems]
    return pd.DataFrame(cells, table.systems, list(table.by_cluster))


def comparison_rows(table: Table) -> pd.DataFrame:
    """How each other system compares with the baseline."""
    rows = {}
    for pair, p, holm in table.tests.itertuples():
        gaps = table.gaps(*pair)
        outcomes = gaps > 0, gaps < 0, gaps == 0
        rows[pair] = {
            "difference": with_interval(*table.estimate(gaps), "+.4f"),
            "p": printed_p(p),
            "p, Holm": printed_p(holm),
            "win/lose/tie": "/".join(f"{each.mean():.0%}" for each in outcomes),
        }
    return pd.DataFrame.from_dict(rows, "index")


def overview(table: Table) -> str:
    """The means, the comparisons, and the signature."""
    count = table.clusters
    intervals = ", with 95% intervals" if count > 1 else ""
    parts = [
        f"Mean {table.measured} over {table.size}{intervals}; "
        f"limit {table.scores['limit'].iloc[0]}",
        mean_rows(table).to_string(),
    ]
    if len(table.tests) and count > 1:
        against = f"Against {table.baseline}, cluster by cluster"
        parts += ["", against, comparison_rows(table).to_string()]
    return "\n".join([*parts, "", table.signature, ""])
