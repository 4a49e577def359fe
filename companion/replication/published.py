"""The numbers that the papers print."""

from pathlib import Path

import pandas as pd


def published(name: str, data: str | Path) -> pd.DataFrame:
    """One file of `data/published`. Its first line names its source."""
    return pd.read_csv(Path(data, "published", f"{name}.csv"), comment="#")
