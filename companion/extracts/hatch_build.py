"""Fill the wheel with the parts of conda packages that pyproject.toml names.

pip installs a wheel's shared data under the environment's prefix, so each file lands
where conda would have put it. The rest of the package is never unpacked.
"""

import hashlib
import json
import shutil
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PATIENCE = 180  # seconds of silence, before a download fails


def channel(prefix: Path) -> str:
    """Where an environment got spaCy's models: conda-forge, or the user's mirror."""
    record = next(prefix.glob("conda-meta/spacy-model-*.json"))
    package_url = json.loads(record.read_bytes())["url"]
    return package_url.rsplit("/", 2)[0]


def extract(url: str, sha256: str, parts: list[str], folder: Path) -> None:
    """Download an archive, check it, and unpack the files that start like a part."""
    with tempfile.TemporaryFile() as download:
        with urlopen(url, timeout=PATIENCE) as response:
            shutil.copyfileobj(response, download)
        download.seek(0)
        if hashlib.file_digest(download, "sha256").hexdigest() != sha256:
            sys.exit(f"the download of {Path(url).name} is damaged; try again")
        download.seek(0)
        with tarfile.open(fileobj=download) as archive:
            wanted = (file for file in archive if file.name.startswith(tuple(parts)))
            archive.extractall(folder, wanted, filter="data")


class Extracts(BuildHookInterface):
    """The step that hatchling runs before it packs the wheel."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        folder = Path(self.scratch.name)
        for archive in self.config["archives"]:
            url = f"{channel(Path(sys.prefix))}/{archive['file']}"
            extract(url, archive["sha256"], archive["parts"], folder)
        for file in filter(Path.is_file, folder.rglob("*")):
            build_data["shared_data"][str(file)] = str(file.relative_to(folder))

    def finalize(self, version: str, build_data: dict[str, Any], wheel: str) -> None:
        self.scratch.cleanup()
