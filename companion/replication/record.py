"""Per-cluster scores on DUC, kept as CSV, so that the tables can be shown to those who lack the corpus."""

import io
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd

from evsum.api import evaluate
from evsum.corpora import duc
from evsum.errors import EvsumError
from evsum.evaluation.experiment import corpus_name
from evsum.saving import save
from evsum.text import Corpus

# From a DUC folder and a number of jobs to a table with a signature; None if the folder lacks what it needs.
Study = Callable[[Path, int], pd.DataFrame | None]
RECORDED = "Recorded on DUC, not computed in this run"


def on_duc(name: str, run: Callable[[Corpus, int], pd.DataFrame]) -> Study:
    """A study of one DUC corpus. It keeps recall alone, which is what the papers report."""

    def study(folder: Path, jobs: int) -> pd.DataFrame | None:
        if name not in duc.names(folder):
            return None
        return run(duc.load(folder, name), jobs).filter(regex="(?<!-precision)(?<!-f)$")

    return study


def on_released(**settings: Any) -> Study:
    """A study of the released outputs of 13 systems on DUC 2004."""

    def study(folder: Path, jobs: int) -> pd.DataFrame | None:
        ready = duc.released(folder)
        return (
            on_duc("duc2004", lambda corpus, _: evaluate(ready, corpus, **settings))(
                folder, jobs
            )
            if ready
            else None
        )

    return study


def write(scores: pd.DataFrame, name: str, folder: str | Path) -> None:
    """Save a study: its signature as a first line of JSON, and then its rows, to Perl ROUGE's five decimals."""
    rows = scores.round(5).to_csv(index=False, lineterminator="\n")
    save(Path(folder, f"{name}.csv"), f"# {json.dumps(scores.attrs)}\n{rows}".encode())


def read(name: str, folder: str | Path) -> pd.DataFrame:
    """A study's scores. `attrs["origin"]` says that they are recorded, unless this run wrote them."""
    if not (path := Path(folder, f"{name}.csv")).is_file():
        raise EvsumError(f"{path} is missing; run: make results DUC=DIR")
    head, _, rows = path.read_text("utf-8").partition("\n")
    scores = pd.read_csv(io.StringIO(rows))
    scores.attrs = {"origin": RECORDED} | json.loads(head.removeprefix("# "))
    return scores


def status(*experiments: pd.DataFrame) -> str:
    """Whether scores are recorded, or fresh, or some of each."""
    kinds = {
        "recorded" if scores.attrs.get("origin") == RECORDED else "computed now"
        for scores in experiments
    }
    return " or ".join(sorted(kinds))


def label(scores: pd.DataFrame) -> str:
    """The corpus of an experiment, and its status."""
    return f"{corpus_name(scores)}, {status(scores)}"


def agreement(fresh: pd.DataFrame, recorded: pd.DataFrame) -> str:
    """Whether a study that was computed again matches its record."""
    ours, theirs = (
        scores.select_dtypes("number").round(5) for scores in (fresh, recorded)
    )
    if ours.shape != theirs.shape or list(fresh.get("cluster", [])) != list(
        recorded.get("cluster", [])
    ):
        return "differs from the record in its clusters or systems"
    changed = int((abs(ours.to_numpy() - theirs.to_numpy()) > 1.5e-5).sum())
    return (
        f"differs from the record in {changed} of {ours.size} scores"
        if changed
        else "matches the record"
    )
