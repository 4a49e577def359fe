"""evsum's systems beside their peers, on a corpus and on one cluster."""

from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import pandas as pd

import evsum
from benchmarks.timing import (
    BLAS_VARIABLES,
    EVSUM,
    HERE,
    PEERS_PYTHON,
    Run,
    measure,
    text_of,
    write_folder,
    write_jsonl,
)
from evsum.text import Cluster, Corpus

PEERS = ["lede", "sumy SumBasic", "summa", "sumy LexRank", "pytextrank"]
SYSTEMS = ["learned", "icsi", "lexrank", "events", "xu"]
FILLED = "learned, fill"


def peer(name: str, corpus: Path) -> list[Any]:
    """The command that runs a peer on a corpus."""
    spec: Any = find_spec("en_core_web_sm")
    model = next(Path(spec.origin).parent.glob("en_core_web_sm-*"))
    return [PEERS_PYTHON, HERE / "peer.py", name, corpus, model]


def as_record(cluster: Cluster) -> dict[str, Any]:
    """A cluster as a line of the corpus that every summarizer reads."""
    return {"id": cluster.id, "documents": list(map(text_of, cluster.documents))}


def whole_corpus(clusters: list[Cluster], scratch: Path) -> dict[str, Run]:
    """Every summarizer on every cluster, with evsum under its defaults."""
    path = write_jsonl(scratch / "corpus.jsonl", map(as_record, clusters))
    runs = {name: measure(name, peer(name, path)) for name in PEERS}
    command = [*EVSUM, "summarize", "--corpus", path, "--format", "jsonl", "--system"]
    for system in SYSTEMS:
        runs[system] = measure(system, [*command, system])
    runs[FILLED] = measure(FILLED, [*command, "learned", "--budget", "fill"])
    one_core = [*command, "xu"]
    two_cores = [*one_core, "--jobs", 2]
    runs["xu, 2 cores"] = measure("xu, 2 cores", two_cores, cores=2)
    if BLAS_VARIABLES:
        for name, xu, cores in [("xu", one_core, 1), ("xu, 2 cores", two_cores, 2)]:
            runs[f"{name}, OPENBLAS"] = measure(name, xu, cores, BLAS_VARIABLES)
    return runs


def quality(runs: Mapping[str, Run], corpus: Corpus) -> pd.DataFrame:
    """Time, memory and ROUGE for each summarizer on one core, fastest first."""
    summaries = {
        name: {line["id"]: line["summary"] for line in runs[name].records()}
        for name in [*PEERS, *SYSTEMS, FILLED]
    }
    metrics = ["rouge-1", "rouge-2"]
    scores = evsum.evaluate(summaries, corpus, words=100, metrics=metrics)
    means = 100 * scores.groupby("system")[metrics].mean()
    rows = [
        (name, runs[name].seconds, runs[name].megabytes, *means.loc[name])
        for name in summaries
    ]
    table = pd.DataFrame(rows, columns=["System", "s", "MB", "ROUGE-1", "ROUGE-2"])
    return table.sort_values("s")


def one_cluster(clusters: list[Cluster], scratch: Path) -> dict[str, Run]:
    """The cluster of median length, from start-up to exit."""
    by_length = sorted(clusters, key=lambda cluster: len(cluster.sentences))
    middle = by_length[len(clusters) // 2]
    path = write_jsonl(scratch / "one.jsonl", [as_record(middle)])
    folder = write_folder(scratch / "one", middle.documents)
    commands = {name: peer(name, path) for name in ("lede", "summa")}
    commands["learned"] = [*EVSUM, "summarize", folder]
    return {name: measure(f"{name}, one cluster", commands[name]) for name in commands}
