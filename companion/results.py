"""Compute every study on a DUC folder, and rewrite the record in data/duc.

Usage: python -m companion.results DUC [STUDY...]
"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import pandas as pd
from joblib.externals.loky import get_reusable_executor

from companion import docs
from companion.docs import RECORD
from companion.replication import beyond, filatova, record, xu
from evsum.corpora import duc
from evsum.errors import EvsumError

JOBS = 2
STUDIES = filatova.STUDIES | xu.STUDIES | beyond.STUDIES


def compute(
    folder: str, names: Iterable[str] = STUDIES
) -> Iterator[tuple[str, pd.DataFrame]]:
    """The fresh scores of each study that the folder allows."""
    if (
        not folder
        or not Path(folder).expanduser().is_dir()
        or not duc.names(Path(folder).expanduser())
    ):
        raise EvsumError(
            f"no DUC files in {folder!r}; get DUC from NIST (see data/README.md), and set DUC=DIR"
        )
    for name in names:
        print(f"{name} ...", file=sys.stderr)
        if (scores := STUDIES[name](Path(folder).expanduser(), JOBS)) is None:
            print(
                f"{name}: the folder lacks its files, so the record stands",
                file=sys.stderr,
            )
        else:
            yield name, scores
        get_reusable_executor().shutdown()  # or joblib's idle workers keep their taggers in memory


if __name__ == "__main__":
    try:
        for name, scores in dict(compute(sys.argv[1], sys.argv[2:] or STUDIES)).items():
            record.write(scores, name, RECORD)
        docs.update()
    except EvsumError as error:
        sys.exit(str(error))
