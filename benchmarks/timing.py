"""Timing whole processes, and writing the inputs that they read."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from evsum.text import Document

HERE = Path(__file__).parent
EVSUM = [str(Path(sys.executable).with_name("evsum"))]


class Run(NamedTuple):
    """Wall-clock time, the peak memory of the largest process, and standard output."""

    seconds: float
    megabytes: float
    output: str


def once(command: list[Any], cores: int = 1, cache: Path | None = None) -> Run:
    """Run a command, with an empty cache unless one is given."""
    with tempfile.TemporaryDirectory() as scratch:
        settings = {
            "EVSUM_CACHE": str(cache or scratch),
            "NLTK_DATA": str(Path(sys.prefix, "lib", "nltk_data")),
        }
        watched = [
            sys.executable,
            "-S",
            HERE / "stopwatch.py",
            Path(scratch, "figures"),
            cores,
            *command,
        ]
        done = subprocess.run(
            list(map(str, watched)),
            env=os.environ | settings,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
        seconds, megabytes = map(float, Path(scratch, "figures").read_text().split())
    return Run(seconds, megabytes, done.stdout)


def measure(
    name: str, command: list[Any], cores: int = 1, cache: Path | None = None
) -> Run:
    """The best of three runs; but a run of over ten seconds is steady enough alone."""
    print(name, file=sys.stderr)
    first = once(command, cores, cache)
    return (
        first
        if first.seconds > 10
        else min(first, once(command, cores, cache), once(command, cores, cache))
    )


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
