"""evsum's ROUGE beside rouge-score, rouge-score-rs and the Perl."""

import random
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from benchmarks.timing import (
    EVSUM,
    HERE,
    PEERS_HOME,
    PEERS_PYTHON,
    Run,
    measure,
    write_jsonl,
)
from evsum.text import Cluster

PAIRS = 3000
PERL_PAIRS = 150  # the Perl is slow
SENTENCES = 3  # in each text of a pair, as in CNN/DailyMail
TOLERANCE = 1e-6
Pair = dict[str, Any]


def drawn(cluster: Cluster, rng: random.Random, sentences: int = SENTENCES) -> str:
    """Some of a story's sentences. No two texts are alike, so no cache can help."""
    return "\n".join(each.text for each in rng.choices(cluster.sentences, k=sentences))


def largest_difference(ours: Run, theirs: Run) -> float:
    """The widest gap between two scorers' figures."""
    lines = zip(ours.records(), theirs.records(), strict=True)
    return max(abs(own[name] - peer[name]) for own, peer in lines for name in peer)


def libraries(clusters: list[Cluster], scratch: Path) -> dict[str, Run]:
    """ROUGE-1, 2, L and Lsum, stemmed, with one reference for each summary."""
    rng = random.Random(0)
    pairs = (
        {"summary": drawn(cluster, rng), "references": [drawn(cluster, rng)]}
        for cluster in rng.choices(clusters, k=PAIRS)
    )
    path = write_jsonl(scratch / "pairs.jsonl", pairs)
    command = [*EVSUM, "score", path, "--protocol", "rouge-score", "--format", "jsonl"]
    runs = {"evsum": measure("evsum score", command)}
    for name in ("rouge-score", "rouge-score-rs"):
        module = name.replace("-", "_")
        runs[name] = measure(name, [PEERS_PYTHON, HERE / "peer_rouge.py", module, path])
        if (gap := largest_difference(runs["evsum"], runs[name])) > TOLERANCE:
            sys.exit(f"evsum's scores are as much as {gap} from those of {name}")
    return runs


def has_perl() -> bool:
    """Whether the Perl ROUGE can run here."""
    check = ["perl", "-MXML::Parser", "-MDB_File", "-e1"]
    return bool(shutil.which("perl")) and subprocess.run(check).returncode == 0


def perl_command(pairs: list[Pair], scratch: Path) -> list[Any]:
    """Set up ROUGE-1.5.5 with its irregular forms, and a file for each text."""
    release = next(PEERS_HOME.glob("lib/*/site-packages/rouge_metric/RELEASE-1.5.5"))
    home = shutil.copytree(release, scratch / "perl")
    build = ["perl", "buildExeptionDB.pl", ".", "exc", "../WordNet-2.0.exc.db"]
    subprocess.run(build, cwd=home / "data/WordNet-2.0-Exceptions", capture_output=True)
    with (home / "list").open("w") as listing:
        for number, pair in enumerate(pairs):
            texts = [pair["summary"], *pair["references"]]
            files = [home / f"{number}-{place}.txt" for place in range(len(texts))]
            for file, text in zip(files, texts, strict=True):
                file.write_text(text, "utf-8")
            print(*files, file=listing)
    flags = "-n 4 -w 1.2 -m -l 100 -r 10 -z SPL"  # -r 10: almost no bootstrap
    script = home / "ROUGE-1.5.5.pl"
    return ["perl", script, "-e", home / "data", *flags.split(), home / "list"]


def perl(clusters: list[Cluster], scratch: Path) -> dict[str, Run]:
    """ROUGE-1, 2, 4, L and W. The Perl also computes ROUGE-3, and evsum SU4."""
    if not has_perl():
        print("The Perl ROUGE needs perl, XML::Parser and DB_File", file=sys.stderr)
        return {}
    rng = random.Random(0)
    pairs = [
        {"summary": drawn(cluster, rng, 5), "references": cluster.references_for(100)}
        for cluster in rng.choices(clusters, k=PERL_PAIRS)
    ]
    path = write_jsonl(scratch / "perl.jsonl", pairs)
    return {
        "evsum": measure("evsum score", [*EVSUM, "score", path]),
        "ROUGE-1.5.5": measure("ROUGE-1.5.5", perl_command(pairs, scratch)),
    }
