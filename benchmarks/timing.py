"""Timing whole processes, and writing the inputs that they read."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from evsum.text import Document

HERE = Path(__file__).parent
EVSUM = [str(Path(sys.executable).with_name("evsum"))]
PEERS_HOME = HERE.parent / ".peers"
PEERS_PYTHON = PEERS_HOME / "bin" / "python"
PATIENCE = 2.5  # seconds to spend on repeating a command
MOST_REPEATS = 7

# Commands run as they would for a user, who has set none of these.
BLAS_VARIABLES = {
    name: value for name, value in os.environ.items() if name.startswith("OPENBLAS_")
}
UNSET = {
    *BLAS_VARIABLES,
    "OMP_NUM_THREADS",
    "PYTHONDONTWRITEBYTECODE",
    "PYTHONUNBUFFERED",
}


class Run(NamedTuple):
    """Wall and CPU time, the peak memory of the largest process, and the output."""

    seconds: float
    cpu_seconds: float
    megabytes: float
    output: str

    def records(self) -> list[dict[str, Any]]:
        """The output, if it is JSON Lines."""
        return [json.loads(line) for line in self.output.split("\n") if line]


def once(
    command: list[Any], cores: int = 1, variables: Mapping[str, str] | None = None
) -> Run:
    """Run a command with an empty cache."""
    environment = {name: os.environ[name] for name in os.environ.keys() - UNSET}
    environment["NLTK_DATA"] = str(Path(sys.prefix, "lib", "nltk_data"))
    environment.update(variables or {})
    with tempfile.TemporaryDirectory() as scratch:
        environment["EVSUM_CACHE"] = scratch
        figures = Path(scratch, "figures")
        watch = [sys.executable, "-S", HERE / "stopwatch.py", figures, cores]
        words = list(map(str, watch + command))
        done = subprocess.run(words, env=environment, capture_output=True, text=True)
        if done.returncode:
            sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
        seconds, cpu_seconds, megabytes = map(float, figures.read_text().split())
    return Run(seconds, cpu_seconds, megabytes, done.stdout)


def measure(
    name: str,
    command: list[Any],
    cores: int = 1,
    variables: Mapping[str, str] | None = None,
) -> Run:
    """The best of several runs. A slow command is steady enough in one."""
    print(name, file=sys.stderr)
    runs: list[Run] = []
    while len(runs) < MOST_REPEATS and sum(run.seconds for run in runs) < PATIENCE:
        runs.append(once(command, cores, variables))
    return min(runs)


def text_of(document: Document) -> str:
    """An article as clean running text, which every peer can read."""
    return " ".join(sentence.text for sentence in document.sentences)


def write_jsonl(path: Path, records: Iterable[dict[str, Any]]) -> Path:
    """A file of JSON Lines."""
    path.write_text("".join(json.dumps(record) + "\n" for record in records), "utf-8")
    return path


def write_folder(folder: Path, documents: Iterable[Document]) -> Path:
    """A folder with a text file for each article."""
    folder.mkdir()
    for number, document in enumerate(documents):
        (folder / f"{number:04}.txt").write_text(text_of(document), "utf-8")
    return folder
