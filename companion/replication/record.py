"""Each cluster's scores on DUC, kept as CSV for those who lack the corpus."""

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

# From a DUC folder and a number of jobs to a table with a signature, or to None if the
# folder lacks what the study needs.
Study = Callable[[Path, int], pd.DataFrame | None]
# Two tables with a row for each cluster. A claim says that the first is the greater.
Pair = tuple[pd.DataFrame, pd.DataFrame]
# For each reading of a claim, the main one first, how to get its pair from the scores.
Readings = dict[str, Callable[[pd.DataFrame], Pair]]
RECORDED = "Recorded on DUC, not computed in this run"
ROUNDING = 1.5e-5  # records have five decimals, like the Perl ROUGE
# The corpora of the wider test, and the lengths at which each has references.
WIDER = {
    "duc2001-training": (50, 100, 200, 400),
    "duc2002": (50, 100, 200),
    "duc2003": (100,),
    "duc2004": (100,),
}
WIDER_LENGTH = 100  # the one that they all have


def corpora(folder: Path) -> dict[str, Corpus]:
    """A folder's test sets, and the clusters that share no article with them."""
    apart = {corpus.name: corpus for corpus in duc.fitting(folder)}
    tests = [name for name in duc.names(folder) if name not in apart]
    return apart | {name: duc.load(folder, name) for name in tests}


def on_duc(name: str, run: Callable[[Corpus, int], pd.DataFrame]) -> Study:
    """A study of one DUC corpus. It keeps recall alone, as the papers do."""

    def study(folder: Path, jobs: int) -> pd.DataFrame | None:
        corpus = corpora(folder).get(name)
        if corpus is None:
            return None
        return run(corpus, jobs).filter(regex="(?<!-precision)(?<!-f)$")

    return study


def on_released(**settings: Any) -> Study:
    """A study of the released outputs of 13 systems on DUC 2004."""

    def study(folder: Path, jobs: int) -> pd.DataFrame | None:
        ready = duc.released(folder)
        if not ready:
            return None
        score = on_duc("duc2004", lambda corpus, _: evaluate(ready, corpus, **settings))
        return score(folder, jobs)

    return study


def write(scores: pd.DataFrame, name: str, folder: str | Path) -> None:
    """Save a study: a line of JSON with its signature, then rows to five decimals."""
    rows = scores.round(5).to_csv(index=False, lineterminator="\n")
    save(Path(folder, f"{name}.csv"), f"# {json.dumps(scores.attrs)}\n{rows}".encode())


def read(name: str, folder: str | Path) -> pd.DataFrame:
    """A study's scores. `attrs["origin"]` says whether this run computed them."""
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
    keys = fresh.select_dtypes(exclude="number")
    same_rows = (
        keys.to_numpy().tolist() == recorded.filter(list(keys)).to_numpy().tolist()
    )
    if not same_rows or list(fresh) != list(recorded):
        return "differs from the record in its clusters or systems"
    ours, theirs = fresh.select_dtypes("number"), recorded.select_dtypes("number")
    changed = int((abs(ours.to_numpy() - theirs.to_numpy()) > ROUNDING).sum())
    if changed:
        return f"differs from the record in {changed} of {ours.size} scores"
    return "matches the record"
