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
from companion.replication import (
    beyond,
    drift,
    filatova,
    later,
    record,
    story,
    why,
    wider,
    xu,
)
from evsum.corpora import duc
from evsum.errors import EvsumError

JOBS = 2
STUDIES = filatova.STUDIES | xu.STUDIES | later.STUDIES | wider.STUDIES
STUDIES |= beyond.STUDIES | story.STUDIES | why.STUDIES


def compute(
    folder: str, names: Iterable[str] = STUDIES
) -> Iterator[tuple[str, pd.DataFrame]]:
    """The fresh scores of each study that the folder allows."""
    path = Path(folder).expanduser()
    if not folder or not path.is_dir() or not duc.names(path):
        raise EvsumError(
            f"no DUC files in {folder!r}; "
            "get DUC from NIST (see data/README.md), and set DUC=DIR"
        )
    for name in names:
        print(f"{name} ...", file=sys.stderr)
        scores = STUDIES[name](path, JOBS)
        if scores is None:
            message = f"{name}: the folder lacks its files, so the record stands"
            print(message, file=sys.stderr)
        else:
            yield name, scores
        # Idle workers would keep their taggers in memory.
        get_reusable_executor().shutdown()


def main(folder: str = "", *names: str) -> None:
    """Rewrite the named records, or all of them, once every study has succeeded."""
    for name in names:
        if name not in STUDIES:
            raise EvsumError(f"no study {name!r}; choose from {', '.join(STUDIES)}")
    fresh = dict(compute(folder, names or STUDIES))
    for name, scores in fresh.items():
        record.write(scores, name, RECORD)
    if not names:
        drift.update()
    docs.update()


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except EvsumError as error:
        sys.exit(str(error))
