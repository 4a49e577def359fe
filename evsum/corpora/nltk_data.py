"""Finding NLTK's corpora without importing NLTK, which is slow."""

import os
import sys
from pathlib import Path

from evsum.errors import EvsumError


def folder(name: str) -> Path:
    """Where one of NLTK's corpora is unpacked."""
    chosen = os.environ.get("NLTK_DATA", "").split(os.pathsep)
    usual = [Path(sys.prefix, part, "nltk_data") for part in ("lib", "share", "")]
    advice = f"run: python -m nltk.downloader {name}, or set NLTK_DATA"
    for root in (*map(Path, filter(None, chosen)), *usual, Path.home() / "nltk_data"):
        place = root / "corpora" / name
        if place.is_dir():
            return place
        if place.with_suffix(".zip").is_file():
            advice = f"unpack it: python -m zipfile -e {place}.zip {place.parent}"
    raise EvsumError(f"NLTK's {name} is not installed; {advice}")
