"""An experiment for a terminal: every metric's mean, and the tests in full."""

import pandas as pd

from evsum.display.results import Table
from evsum.display.tables import printed_p, with_interval
from evsum.evaluation.significance import compare


def mean_rows(table: Table) -> pd.DataFrame:
    """Each system's means, with intervals for the metrics that are tested."""

    def cell(system: str, metric: str) -> str:
        mean = table.by_cluster[metric][system].mean()
        if metric not in table.metrics or table.clusters == 1:
            return f"{mean:.4f}"
        return with_interval(mean, *table.interval(system, metric))

    cells = [[cell(s, metric) for metric in table.by_cluster] for s in table.systems]
    return pd.DataFrame(cells, table.systems, list(table.by_cluster))


def comparison_rows(table: Table) -> pd.DataFrame:
    """How each other system compares with the baseline."""
    rows = {}
    for (system, metric), holm in table.tests["holm"].items():
        own = table.by_cluster[metric]
        gap = compare(own[system], own[table.baseline], table.seed)
        rows[system, metric] = {
            "difference": with_interval(gap.difference, gap.low, gap.high, "+.4f"),
            "p": printed_p(gap.p),
            "p, Holm": printed_p(holm),
            "win/lose/tie": f"{gap.wins:.0%}/{gap.losses:.0%}/{gap.ties:.0%}",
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
