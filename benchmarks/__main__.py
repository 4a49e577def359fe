"""Run every benchmark, and print the tables. With --record, also put them in docs/speed.md."""

import platform
import re
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

import pandas as pd
import seaborn as sns
from joblib import cpu_count
from matplotlib.figure import Figure

from benchmarks import scale, versus
from benchmarks.agreement import agreement
from benchmarks.timing import HERE
from companion.docs import fill
from evsum import corpora
from evsum.corpora import duc
from evsum.display.tables import to_markdown
from evsum.errors import EvsumError

DOCS = HERE.parent / "docs"
# What is timed, what against, and how many times as fast it should be.
TARGETS = [
    ("corpus", "evsum learned", "sumy SumBasic", 2),
    ("corpus", "evsum learned", "sumy Luhn", 2),
    ("corpus", "evsum learned", "sumy LexRank", 10),
    ("cluster", "evsum learned", "sumy LexRank", 3),
    *(("corpus", f"evsum {system}", "pytextrank", 3) for system in ("filatova", "xu")),
    *(
        ("corpus", f"evsum {system}, two cores", "pytextrank", 5)
        for system in ("filatova", "xu")
    ),
    *(
        ("corpus", f"evsum {system}, from the cache", f"evsum {system}", 5)
        for system in ("filatova", "xu")
    ),
    ("rouge", "evsum score", "Perl ROUGE-1.5.5", 5),
]


def speed_ups(tables: dict[str, pd.DataFrame], names: list[str]) -> pd.DataFrame:
    """Each target beside what was measured on each corpus."""
    rows = []
    for kind, ours, theirs, target in TARGETS:
        row = {"Work": kind, "Run": ours, "Against": theirs, "Target": f"{target}x"}
        for name in names:
            seconds = tables[f"{name} {kind}"].set_index("Run")["s"]
            row[name] = (
                f"{seconds[theirs] / seconds[ours]:.1f}x" if theirs in seconds else ""
            )
        rows.append(row)
    return pd.DataFrame(rows)


def plot(table: pd.DataFrame, corpus: str) -> Figure:
    """Quality against speed, on one core with an empty cache."""
    table = table[~table.Run.str.contains(",")].assign(
        By=lambda t: t.Run.str.startswith("evsum").map({True: "evsum", False: "peer"})
    )
    with sns.axes_style("whitegrid"):
        ax = (figure := Figure(figsize=(8, 4.8), layout="constrained")).subplots()
    sns.scatterplot(
        table,
        x="s",
        y="ROUGE-2",
        hue="By",
        style="By",
        palette="colorblind",
        s=70,
        ax=ax,
    )
    for name, x, y in table[["Run", "s", "ROUGE-2"]].values:
        crowded = (
            ((table["ROUGE-2"] - y).abs() < 0.3) & (table.s / x).between(1.001, 2.5)
        ).any()
        offset, side = (-8, "right") if crowded else (8, "left")
        ax.annotate(
            name.removeprefix("evsum "),
            (x, y),
            (offset, 0),
            textcoords="offset points",
            ha=side,
            va="center",
        )
    ax.set(
        xscale="log",
        xlabel=f"seconds for {corpus}, one core",
        ylabel="ROUGE-2 recall, %",
        xlim=(table.s.min() / 2, table.s.max() * 3),
    )
    ax.xaxis.set_major_formatter("{x:g}")
    ax.legend(title=None)
    return figure


def headline(table: pd.DataFrame) -> str:
    """The README's sentence on speed."""
    s = table.set_index("Run")["s"]
    return (
        f"On one core, `learned` summarizes those 50 clusters in {s['evsum learned']:.1f} s. sumy's SumBasic takes"
        f" {s['sumy SumBasic']:.1f} s, its LexRank {s['sumy LexRank']:.0f} s, and pytextrank {s['pytextrank']:.0f} s"
        " ([method](docs/speed.md)).\n"
    )


def machine() -> str:
    """The hardware, and the versions of the peers."""
    cpu = (
        re.search(r"model name\s*: (.*)", info.read_text())
        if (info := Path("/proc/cpuinfo")).exists()
        else None
    )
    found = (
        path.name.removesuffix(".dist-info").split("-")
        for path in versus.PEERS_HOME.glob("lib/*/*/*.dist-info")
    )
    peers = ", ".join(
        sorted(
            f"{name} {version}"
            for name, version in found
            if name in ("sumy", "summa", "pytextrank")
        )
    )
    hardware = f"{cpu[1] if cpu else platform.processor()}, {cpu_count()} cores"
    return f"{hardware}; {platform.system()}; Python {platform.python_version()}; {peers}.\n"


def markdown(table: pd.DataFrame) -> str:
    """A table with megabytes whole, and other numbers to two decimals."""
    styles = {
        name: "{:.0f}" if "MB" in name else "{:.2f}"
        for name in table.select_dtypes("number")
    }
    return to_markdown(
        table.assign(
            **{name: table[name].map(style.format) for name, style in styles.items()}
        )
    )


def main(folder: str, record: bool) -> None:
    """Benchmark on Reuters, and on DUC 2004 if there is a folder for it."""
    if record and not folder:
        raise EvsumError("docs/speed.md has figures for DUC 2004; set DUC=DIR")
    reuters = corpora.load("reuters")
    found = (
        [duc.load(Path(folder).expanduser(), "duc2004"), reuters]
        if folder
        else [reuters]
    )
    tables = {}
    for corpus in found:
        with tempfile.TemporaryDirectory() as scratch:
            tables[f"{corpus.name} corpus"], summaries = versus.whole_corpus(
                corpus, Path(scratch)
            )
            tables[f"{corpus.name} cluster"] = versus.one_cluster(corpus, Path(scratch))
            released = corpus is not reuters and duc.released(Path(folder).expanduser())
            tables[f"{corpus.name} rouge"] = versus.rouge(
                corpus, released or summaries, Path(scratch)
            )
    with tempfile.TemporaryDirectory() as scratch:
        tables["systems"], tables["commands"] = scale.features(found[0], Path(scratch))
        tables["streaming"] = scale.streaming(reuters, Path(scratch))
    tables["targets"] = speed_ups(tables, [corpus.name for corpus in found])
    for name, table in tables.items():
        print(f"\n{name}\n{table.to_string(index=False, float_format='{:.2f}'.format)}")
    notes = {"agreement": agreement(found[0]), "machine": machine()}
    print("", *notes.values(), sep="\n", end="")
    if record:
        fill(
            DOCS / "speed.md",
            {name: markdown(table) for name, table in tables.items()} | notes,
        )
        fill(DOCS.parent / "README.md", {"speed": headline(tables["duc2004 corpus"])})
        plot(tables["duc2004 corpus"], "DUC 2004").savefig(
            DOCS / "speed.png", dpi=110, metadata={"Software": None}
        )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--duc", default="", dest="folder")
    parser.add_argument("--record", action="store_true")
    try:
        main(**vars(parser.parse_args()))
    except EvsumError as error:
        sys.exit(str(error))
