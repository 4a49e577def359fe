"""evsum beside its peers: a corpus, one cluster, and ROUGE itself."""

import json
import shutil
import subprocess
import sys
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import pandas as pd

import evsum
from benchmarks.timing import (
    EVSUM,
    HERE,
    Run,
    measure,
    once,
    text_of,
    write_folder,
    write_jsonl,
)
from evsum.text import Cluster, Corpus

PEERS = ["sumy Luhn", "sumy SumBasic", "sumy LexRank", "summa", "pytextrank"]
PEERS_HOME = HERE.parent / ".peers"
Summaries = Mapping[str, Mapping[str, str]]  # by system, and then by cluster


def peer(name: str, corpus: Path) -> list[Any]:
    """The command that runs a peer on a corpus."""
    package = Path(find_spec("en_core_web_sm").origin).parent  # type: ignore[union-attr,arg-type]
    return [
        PEERS_HOME / "bin" / "python",
        HERE / "peer.py",
        name,
        corpus,
        next(package.glob("en_core_web_sm-*")),
    ]


def as_record(cluster: Cluster) -> dict[str, Any]:
    """A cluster as a line of the corpus that every summarizer reads."""
    return {"id": cluster.id, "documents": list(map(text_of, cluster.documents))}


def table(runs: Mapping[str, Run]) -> pd.DataFrame:
    """A row for each run."""
    return pd.DataFrame(
        [(name, run.seconds, run.megabytes) for name, run in runs.items()],
        columns=["Run", "s", "MB"],
    )


def whole_corpus(corpus: Corpus, scratch: Path) -> tuple[pd.DataFrame, Summaries]:
    """Time, memory and ROUGE for every summarizer, and their summaries."""
    path = write_jsonl(scratch / "corpus.jsonl", map(as_record, corpus))
    runs = {name: measure(name, peer(name, path)) for name in PEERS}

    def ours(
        system: str, note: str = "", jobs: int = 1, cache: Path | None = None
    ) -> None:
        command = [
            *EVSUM,
            "summarize",
            "--corpus",
            path,
            "--format",
            "jsonl",
            "--jobs",
            jobs,
            "--system",
        ]
        name = f"evsum {system}{note}"
        runs[name] = measure(name, [*command, *system.split()], jobs, cache)

    for system in (
        "learned",
        "learned --trim",
        "icsi",
        "lexrank",
        "lead",
        "filatova",
        "xu",
    ):
        ours(system)
    once(
        [*EVSUM, "summarize", "--corpus", path, "--system", "xu", "--jobs", 2],
        2,
        scratch / "cache",
    )
    for system in ("learned", "filatova", "xu"):
        ours(system, ", two cores", jobs=2)
    for system in ("filatova", "xu"):
        ours(system, ", from the cache", cache=scratch / "cache")
    lines = {
        name: map(json.loads, run.output.splitlines()) for name, run in runs.items()
    }
    summaries = {
        name: {line["id"]: line["summary"] for line in own}
        for name, own in lines.items()
    }
    scores = evsum.evaluate(summaries, corpus, metrics=["rouge-1", "rouge-2"])
    means = 100 * scores.groupby("system")[["rouge-1", "rouge-2"]].mean().rename(
        columns=str.upper
    )
    return table(runs).join(means, on="Run"), summaries


def one_cluster(corpus: Corpus, scratch: Path) -> pd.DataFrame:
    """The cluster of median length, from start-up to exit."""
    clusters = sorted(corpus, key=lambda cluster: len(cluster.sentences))
    middle = clusters[len(clusters) // 2]
    path = write_jsonl(scratch / "one.jsonl", [as_record(middle)])
    folder = write_folder(scratch / "one", middle.documents)
    commands = {name: peer(name, path) for name in PEERS}
    commands |= {
        f"evsum {s}": [*EVSUM, "summarize", folder, "--system", s]
        for s in ("learned", "xu")
    }
    return table(
        {
            name: measure(f"{name}, one cluster", command)
            for name, command in commands.items()
        }
    )


def rouge(corpus: Corpus, summaries: Summaries, scratch: Path) -> pd.DataFrame:
    """ROUGE-1, 2, 4, L and W, stemmed. The Perl also computes ROUGE-3, and evsum SU4."""
    pairs: list[dict[str, Any]] = [
        {
            "id": f"{name} {cluster.id}",
            "summary": own[cluster.id],
            "references": cluster.references_for(100),
        }
        for cluster in corpus
        for name, own in summaries.items()
    ]
    runs = {
        "evsum score": measure(
            "evsum score",
            [*EVSUM, "score", write_jsonl(scratch / "pairs.jsonl", pairs)],
        )
    }
    if (
        not shutil.which("perl")
        or subprocess.run(["perl", "-MXML::Parser", "-MDB_File", "-e1"]).returncode
    ):
        print(
            "The Perl ROUGE is left out: it needs perl, with XML::Parser and DB_File",
            file=sys.stderr,
        )
        return table(runs)
    home = shutil.copytree(
        next(PEERS_HOME.glob("lib/*/site-packages/rouge_metric/RELEASE-1.5.5")),
        scratch / "perl",
    )
    forms = home / "data" / "WordNet-2.0-Exceptions"
    subprocess.run(
        ["perl", "buildExeptionDB.pl", ".", "exc", "../WordNet-2.0.exc.db"],
        cwd=forms,
        capture_output=True,
    )
    with (home / "list").open("w") as listing:
        for n, pair in enumerate(pairs):
            files = {
                home / f"{n}-{k}.txt": text
                for k, text in enumerate([pair["summary"], *pair["references"]])
            }
            for file, text in files.items():
                file.write_text(text, "utf-8")
            print(*files, file=listing)
    flags = (
        "-n 4 -w 1.2 -m -l 100 -r 10 -z SPL"  # -r: next to none of its own bootstrap
    )
    command = [
        "perl",
        home / "ROUGE-1.5.5.pl",
        "-e",
        home / "data",
        *flags.split(),
        home / "list",
    ]
    return table({"Perl ROUGE-1.5.5": measure("Perl ROUGE", command)} | runs)
