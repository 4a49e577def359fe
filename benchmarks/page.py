"""The measurements as the tables, sentences and picture of docs/speed.md."""

import platform
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import pandas as pd
import seaborn as sns
from joblib import cpu_count
from matplotlib.figure import Figure

from benchmarks import scale, scorers
from benchmarks.timing import PEERS_HOME, Run
from benchmarks.versus import FILLED, PEERS
from companion.tables import to_markdown

PACKAGES = ("lede", "pytextrank", "rouge_score", "rouge_score_rs", "summa", "sumy")
WORK = {
    "corpus": "corpus",
    "cluster": "one cluster",
    "pairs": f"{scorers.PAIRS:,} pairs",
    "perl": f"{scorers.PERL_PAIRS} pairs",
}


class Race(NamedTuple):
    """One of our runs, a peer's on the same work, and how many times as fast to be."""

    work: str
    ours: str
    peer: str
    target: int | None = None


RACES = [
    Race("corpus", "learned", "sumy SumBasic", 3),
    Race("corpus", "learned", "sumy LexRank", 15),
    Race("corpus", "learned", "lede"),
    Race("cluster", "learned", "summa", 2),
    Race("cluster", "learned", "lede"),
    Race("corpus", "events", "pytextrank", 2),
    Race("corpus", "xu", "pytextrank", 3),
    Race("corpus", "xu, OPENBLAS", "pytextrank", 3),
    Race("corpus", "xu, 2 cores", "pytextrank", 5),
    Race("corpus", "xu, 2 cores, OPENBLAS", "pytextrank", 5),
    Race("pairs", "evsum", "rouge-score", 10),
    Race("pairs", "evsum", "rouge-score-rs"),
    Race("perl", "evsum", "ROUGE-1.5.5", 5),
]


def speed_ups(
    runs: Mapping[str, Mapping[str, Run]], clock: str = "seconds"
) -> pd.DataFrame:
    """Each race that was run, beside its target."""
    rows = []
    for race in RACES:
        if race.ours in runs[race.work]:
            ours = getattr(runs[race.work][race.ours], clock)
            theirs = getattr(runs[race.work][race.peer], clock)
            ratio = f"{theirs / ours:.{1 if theirs > ours else 2}f}x"
            target = f"{race.target}x" if race.target else ""
            name = race.ours.replace("evsum", "score")
            rows.append((WORK[race.work], name, ours, race.peer, ratio, target))
    columns = ["Work", "evsum", "s", "Against", "Speed", "Target"]
    return pd.DataFrame(rows, columns=columns)


def markdown(table: pd.DataFrame) -> str:
    """A table with megabytes whole, and other numbers to two decimals."""
    written = {
        name: table[name].map(("{:.0f}" if name == "MB" else "{:.2f}").format)
        for name in table.select_dtypes("number")
    }
    return to_markdown(table.assign(**written))


def growth(table: pd.DataFrame) -> str:
    """The sentence on ten times the text."""
    default, events, xu = table.loc[["learned", "events", "xu"]].itertuples()
    return (
        f"Once loaded, `learned` takes {default.small:.2f} CPU seconds on "
        f"{scale.WORDS:,} words, and `events` {events.small:.2f}. {scale.GROWTH} times "
        f"the text takes them {default.growth:.1f} and {events.growth:.1f} times as "
        f"long, and `xu` {xu.growth:.1f}; the target is at most 15.\n"
    )


def headline(table: pd.DataFrame) -> str:
    """The README's sentences on speed."""
    seconds = table.set_index("System")["s"]
    rouge_2 = table.set_index("System")["ROUGE-2"]
    return (
        "On one core, `learned` summarizes DUC 2004's 50 clusters, "
        "as undated text, in "
        f"{seconds['learned']:.1f} s, or {seconds[FILLED]:.1f} s under `fill`. "
        "sumy's SumBasic takes "
        f"{seconds['sumy SumBasic']:.1f} s, its LexRank {seconds['sumy LexRank']:.0f} "
        f"s, and pytextrank {seconds['pytextrank']:.0f} s. lede takes "
        f"{seconds['lede']:.1f} s, at a ROUGE-2 of {rouge_2['lede']:.1f} against "
        f"{rouge_2['learned']:.1f} ([method](docs/speed.md)).\n"
    )


def machine() -> str:
    """The hardware, and the versions of the peers."""
    info = Path("/proc/cpuinfo")
    models = re.findall(
        r"model name\s*: (.*)", info.read_text() if info.exists() else ""
    )
    processor = models[0] if models else platform.processor()
    installed = sorted(path.stem for path in PEERS_HOME.glob("lib/*/*/*.dist-info"))
    peers = [
        f"{name.replace('_', '-')} {version}"
        for name, version in (each.split("-") for each in installed)
        if name in PACKAGES
    ]
    return (
        f"{processor}, {cpu_count()} cores; {platform.system()}; "
        f"Python {platform.python_version()}; {', '.join(peers)}.\n"
    )


def plot(table: pd.DataFrame, corpus: str) -> Figure:
    """Quality against speed, on one core with an empty cache."""
    maker = table["System"].isin(PEERS).map({True: "peer", False: "evsum"})
    figure = Figure(figsize=(8, 6), layout="constrained")
    with sns.axes_style("whitegrid"):
        ax = figure.subplots()
    sns.scatterplot(
        table,
        x="s",
        y="ROUGE-2",
        hue=maker,
        style=maker,
        hue_order=["evsum", "peer"],
        palette="colorblind",
        s=70,
        ax=ax,
    )
    for name, seconds, rouge_2 in table[["System", "s", "ROUGE-2"]].to_numpy():
        place = (seconds, rouge_2)
        shift = (0, 7) if name in PEERS else (0, -15)  # theirs above, and ours below
        ax.annotate(name, place, shift, textcoords="offset points", ha="center")
    ax.set(
        xscale="log",
        xlabel=f"seconds for {corpus}, one core",
        ylabel="ROUGE-2 recall, %",
        xlim=(table["s"].min() / 2, table["s"].max() * 2),
        ylim=(table["ROUGE-2"].min() - 1, table["ROUGE-2"].max() + 1),
    )
    ax.xaxis.set_major_formatter("{x:g}")
    ax.legend(title=None, loc="lower right")
    return figure
