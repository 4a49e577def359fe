"""Per-cluster scores on DUC, kept as CSV, so that the tables can be shown to those who lack the corpus."""

import io
import json
from collections.abc import Callable
from pathlib import Path

import pandas as pd

from evsum.errors import EvsumError
from evsum.saving import save

# From a DUC folder and a number of jobs to a table with a signature; None if the folder lacks what it needs.
Study = Callable[[Path, int], pd.DataFrame | None]
RECORDED = "Recorded on DUC, not computed in this run"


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
