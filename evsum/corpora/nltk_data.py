"""Finding NLTK's corpora without importing NLTK, which is slow."""

import os
import sys
from pathlib import Path

from evsum.errors import EvsumError


def folder(name: str) -> Path:
    """Where one of NLTK's corpora is unpacked."""
    chosen = [
        Path(root) for root in os.environ.get("NLTK_DATA", "").split(os.pathsep) if root
    ]
    usual = [Path(sys.prefix, part, "nltk_data") for part in ("lib", "share", "")]
    places = [
        root / "corpora" / name for root in (*chosen, *usual, Path.home() / "nltk_data")
    ]
    for place in places:
        if place.is_dir():
            return place
    for place in places:
        if (packed := place.with_name(f"{name}.zip")).is_file():
            raise EvsumError(
                f"NLTK's {name} is still packed; "
                f"run: python -m zipfile -e {packed} {place.parent}"
            )
    raise EvsumError(
        f"NLTK's {name} is not installed; "
        f"run: python -m nltk.downloader {name}, or set NLTK_DATA"
    )
