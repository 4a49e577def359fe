"""An experiment as a paper's table: means, intervals, the best, and paired tests."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

import numpy as np
import pandas as pd

from evsum.display import latex, markup, tables, tex
from evsum.errors import EvsumError, chosen
from evsum.evaluation import significance
from evsum.evaluation.facts import FACTS
from evsum.evaluation.protocols import (
    MEASURE_NAMES,
    MEASURES,
    PROTOCOLS,
    Protocol,
    measure_named,
)
from evsum.evaluation.statistics import one_condition

if TYPE_CHECKING:
    from matplotlib.figure import Figure

T = TypeVar("T")
USUAL_METRICS = ["rouge-1", "rouge-2", "rouge-l", FACTS]
MOST_METRICS = 4  # with more, a table shows the usual ones
LEVEL = 0.05
MARK = "†"
CEILINGS = ("oracle", "pyramid")  # they see the answers, so are never the best


class Cell(NamedTuple):
    """A mean, in percent. `interval` is empty for a single cluster."""

    mean: str
    interval: str
    is_best: bool
    mark: str

    def written(self, bold: str) -> str:
        """The cell as text. `bold` is a format, such as `**{}**`."""
        mean = bold.format(self.mean) if self.is_best else self.mean
        return mean + self.mark + self.interval

    def in_latex(self) -> list[tex.Word]:
        """The cell as words, between which a line may end."""
        mean, *rest = tex.words(self.written("{}"))
        bold = mean._replace(tex=rf"\textbf{{{self.mean}}}{self.mark} ")
        return [bold if self.is_best else mean, *rest]


def percent(share: float) -> str:
    """A score as papers print it."""
    return f"{100 * share:.2f}"


def counted(count: int, noun: str) -> str:
    """`1 test`, or `2 tests`."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def metric_title(metric: str) -> str:
    """A metric as papers spell it."""
    return "Facts" if metric == FACTS else metric.upper().replace("LSUM", "Lsum")


def metrics_in(scores: pd.DataFrame) -> list[str]:
    """The metrics that an experiment computed."""
    endings = tuple(filter(None, MEASURES.values()))
    names = scores.dropna(axis="columns", how="all").filter(regex=f"^rouge-|^{FACTS}$")
    return [name for name in names if not name.endswith(endings)]


def usual_metrics(metrics: Sequence[str]) -> list[str]:
    """Those of some metrics that a table has room for."""
    if len(metrics) <= MOST_METRICS:
        return list(metrics)
    return [metric for metric in metrics if metric in USUAL_METRICS]


@dataclass(frozen=True, eq=False)
class Table:
    """Systems by metrics. It shows itself in Jupyter, and prints as Markdown."""

    scores: pd.DataFrame
    measure: str
    metrics: list[str]
    baseline: str

    @cached_property
    def systems(self) -> list[str]:
        """The rows, in the experiment's order."""
        return list(self.scores["system"].unique())

    @cached_property
    def by_cluster(self) -> dict[str, pd.DataFrame]:
        """For each metric, the scores of clusters by systems."""
        wide = self.scores.pivot(index="cluster", columns="system")
        wide = wide.loc[self.scores["cluster"].unique()]
        ending = MEASURES[self.measure]
        return {
            metric: wide[metric if metric == FACTS else metric + ending]
            for metric in metrics_in(self.scores)
        }

    @property
    def ceilings(self) -> list[str]:
        """The systems that see the answers."""
        return [s for s in self.systems if str(s).partition(":")[0] in CEILINGS]

    @property
    def measured(self) -> str:
        """What the figures are, in words."""
        rouge = f"ROUGE {MEASURE_NAMES[self.measure]}"
        kinds = ("share of facts" if m == FACTS else rouge for m in self.metrics)
        return " and ".join(dict.fromkeys(kinds))

    @property
    def clusters(self) -> int:
        """How many clusters were scored."""
        return self.scores["cluster"].nunique()

    @property
    def size(self) -> str:
        """The same in words, and out of how many if some failed."""
        if part := re.search(rf"\|clusters:({self.clusters} of \d+)", self.signature):
            return f"only {part[1]} clusters"
        return counted(self.clusters, "cluster")

    @property
    def seed(self) -> int:
        """The experiment's seed."""
        return self.scores.attrs.get("seed", 0)

    @property
    def signature(self) -> str:
        """The experiment's signature, which scores saved as CSV have in a column."""
        saved = self.scores.get("signature", pd.Series([""])).iloc[0]
        return self.scores.attrs.get("signature", saved)

    def gaps(self, system: str, metric: str) -> np.ndarray:
        """A system's scores less the baseline's, cluster by cluster."""
        own = self.by_cluster[metric]
        return significance.differences(own[system], own[self.baseline])

    @cached_property
    def tests(self) -> pd.DataFrame:
        """Each other system against the baseline: `p`, and `holm` corrected for all."""
        others = [system for system in self.systems if system != self.baseline]
        pairs = pd.MultiIndex.from_product([others, self.metrics])
        p = [significance.permutation_p(self.gaps(*pair), self.seed) for pair in pairs]
        return pd.DataFrame({"p": p, "holm": significance.holm(p)}, pairs)

    def estimate(self, values: np.ndarray | pd.Series) -> tuple[float, float, float]:
        """A mean, and the ends of its 95% interval."""
        return values.mean(), *significance.interval(values, self.seed)

    def cell(self, system: str, metric: str) -> Cell:
        """One mean as it is printed. Means that print alike are equally good."""
        own = self.by_cluster[metric]
        mean, low, high = map(percent, self.estimate(own[system]))
        rivals = own.mean().drop(self.ceilings)
        is_best = len(rivals) > 1 and system in rivals and mean == percent(rivals.max())
        differs = self.tests["holm"].get((system, metric), 1) < LEVEL
        interval = f" [{low}, {high}]" if self.clusters > 1 else ""
        return Cell(mean, interval, is_best, MARK if differs else "")

    @cached_property
    def labels(self) -> dict[str, str]:
        """Each system's name, without its file where that leaves them all different."""
        names = list(map(str, self.systems))
        short = [name.rpartition(".py:")[2] for name in names]
        is_clear = len(set(short)) == len(short)
        return dict(zip(self.systems, short if is_clear else names, strict=True))

    @cached_property
    def rows(self) -> dict[str, list[Cell]]:
        """The cells, by the label of their row."""
        return {
            label: [self.cell(system, metric) for metric in self.metrics]
            for system, label in self.labels.items()
        }

    @property
    def header(self) -> list[str]:
        """The titles of the columns."""
        return ["System", *map(metric_title, self.metrics)]

    def written(
        self, text: Callable[[str], T], cell: Callable[[Cell], T]
    ) -> list[list[T]]:
        """The header and the rows, given a format's ways to write a text and a cell."""
        body = ([text(label), *map(cell, row)] for label, row in self.rows.items())
        return [list(map(text, self.header)), *body]

    @property
    def caption(self) -> str:
        """All that a reader needs to know of the table."""
        protocol, limit = self.scores[["protocol", "limit"]].iloc[0]
        sentences = [
            f"Mean {self.measured} in percent over {self.size}"
            + (", with 95% bootstrap intervals." if self.clusters > 1 else "."),
            f"Protocol: {protocol}; limit: {limit}.",
        ]
        if len(self.tests):
            ceilings = " and the ".join(self.ceilings)
            apart = f", the {ceilings} apart" if ceilings else ""
            sentences += [
                f"The best is in bold{apart}.",
                f"{MARK} differs from {self.labels[self.baseline]} at p < {LEVEL}, "
                "by a paired permutation test with Holm's correction "
                f"for {counted(len(self.tests), 'test')}.",
            ]
        return " ".join(sentences)

    def markdown(self) -> str:
        """A pipe table, with its caption and signature below it."""
        rows = self.written(markup.markdown_text, lambda cell: cell.written("**{}**"))
        notes = filter(None, [self.caption, self.signature])
        below = "".join(f"\n{markup.markdown_text(note)}\n" for note in notes)
        return tables.pipe_table(rows) + below

    def latex(self) -> str:
        """A LaTeX table with its caption. It needs no package, and can use booktabs."""
        rows = self.written(tex.words, Cell.in_latex)
        return latex.table(rows, "l" * len(rows[0]), [self.signature], self.caption)

    def figure(self, path: str | Path = "", differences: bool = False) -> "Figure":
        """The means or their `differences` from the baseline, with 95% intervals.

        Given a `path` that ends in .pdf, .svg or .png, it is also saved there.
        """
        from evsum.display import charts

        def estimate(system: str, metric: str) -> tuple[float, float, float]:
            own = self.by_cluster[metric][system]
            return self.estimate(
                100 * (self.gaps(system, metric) if differences else own)
            )

        panels = {
            metric_title(metric): [estimate(system, metric) for system in self.systems]
            for metric in self.metrics
        }
        less = f", less that of {self.labels[self.baseline]}," if differences else ""
        axis = f"Mean {self.measured} in percent{less} over {self.size}"
        axis += ", with 95% intervals" if self.clusters > 1 else ""
        figure = charts.intervals(list(self.labels.values()), panels, axis)
        for axes in figure.axes if differences else []:
            axes.axvline(0, color="0.2", linewidth=1)
        if path:
            charts.save_figure(figure, Path(path))
        return figure

    def _repr_html_(self) -> str:
        rows = self.written(markup.text, lambda cell: cell.written("<b>{}</b>"))
        small = markup.small(markup.text(self.signature))
        return f"{markup.grid(rows)}\n<p>{markup.text(self.caption)}<br>{small}</p>"

    def __repr__(self) -> str:
        return self.markdown()


def table(
    scores: pd.DataFrame,
    measure: str | None = None,
    metrics: Sequence[str] | None = None,
    baseline: str | None = None,
) -> Table:
    """What `evaluate` returned, for a paper: `.latex()`, `.markdown()` or `.figure()`.

    `measure` is `recall`, `precision` or `f`; by default, what the protocol's papers
    report. Each system is tested against `baseline`, by default the first.
    """
    if not {"system", "cluster", "protocol", "limit"} <= set(scores) or not len(scores):
        raise EvsumError("give the scores that evsum.evaluate returned")
    if len(scores[["protocol", "limit"]].drop_duplicates()) > 1:
        raise EvsumError("the scores mix protocols or limits; select the rows of one")
    systems = list(one_condition(scores)["system"].unique())
    if len(scores) < len(systems) * scores["cluster"].nunique():
        raise EvsumError("scores are missing; score all systems on the same clusters")
    protocol = PROTOCOLS.get(scores["protocol"].iloc[0], Protocol)
    computed = metrics_in(scores)
    metrics = [metrics] if isinstance(metrics, str) else metrics
    shown = [chosen("metric", m, computed) for m in metrics or usual_metrics(computed)]
    measure = measure_named(measure or protocol.measure)
    baseline = chosen("baseline", baseline or systems[0], systems)
    return Table(scores, measure, shown, baseline)
