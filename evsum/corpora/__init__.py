"""Reading articles into a cluster, and clusters into a corpus."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from evsum import resources
from evsum.corpora import (
    clusters,
    duc,
    facts,
    files,
    multiling,
    reading,
    records,
    reuters,
    rows,
)
from evsum.corpora.files import cluster
from evsum.errors import EvsumError
from evsum.language import LANGUAGES, language_code
from evsum.text import Cluster, Corpus

__all__ = ["cluster", "load"]
SAMPLE = resources.FOLDER / "sample"


def english(corpus: Corpus, language: str) -> Corpus:
    """A corpus that exists in English only."""
    if language != "en":
        raise EvsumError(
            f"{corpus.name} is English, not {LANGUAGES[language]}; use --language en"
        )
    return corpus


def sample_story(id: str) -> Cluster:
    """A story of the sample, with its pyramid."""
    story = files.read_folder(SAMPLE / id, id, "en")
    return facts.shipped(story, "sample")


def sample() -> Corpus:
    """The fictional stories that ship with the package."""
    ids = [folder.name for folder in SAMPLE.iterdir() if folder.is_dir()]
    corpus = clusters.corpus("sample", {id: partial(sample_story, id) for id in ids})
    # That story was written to make the methods fail, so it would skew a score.
    return replace(corpus, unscored=("wildfire",))


def load(name_or_path: Any, language: str | None = None) -> Corpus:
    """A corpus from its name or path, or from a table in memory.

    That is `sample`, `reuters`, a table's file, a DUC or MultiLing folder,
    `DIR:duc2004`, a folder of clusters, a DataFrame, or any iterable of dicts.
    """
    if isinstance(name_or_path, Corpus):
        return name_or_path
    language = language_code(language or "en")
    if not isinstance(name_or_path, str | os.PathLike):
        table = partial(rows.held, rows.held_values(name_or_path))
        return records.corpus("table", table, language)
    if name_or_path == "sample":
        return english(sample(), language)
    if name_or_path in ("reuters", "reuters:headlines"):
        return english(reuters.load(name_or_path), language)
    # Unlike pathlib's, these functions raise nothing on a text that is no path.
    name = os.path.expanduser(name_or_path)  # noqa: PTH111
    if name == "-" or os.path.exists(name):  # noqa: PTH110
        return load_path(Path(name), language)
    folder, _, year = name.rpartition(":")
    if folder and year.lower().startswith("duc"):
        return english(duc.load(folder, year.lower()), language)
    raise EvsumError(
        f"no corpus {name!r}; give sample, reuters, a folder, "
        "or a JSON Lines, CSV or Parquet file"
    )


def load_path(path: Path, language: str) -> Corpus:
    """The corpus in a file or a folder."""
    if path == reading.STDIN:
        return records.corpus("stdin", partial(rows.read, path, language), language)
    if not path.is_dir():
        table = partial(rows.read, path.absolute(), language)
        return records.corpus(Path(path.name.removesuffix(".gz")).stem, table, language)
    if years := duc.names(path):
        if len(years) > 1 and years != ["duc2001", "duc2001-training"]:
            raise EvsumError(
                f"{path} holds {', '.join(years)}; choose one, as in {path}:{years[-1]}"
            )
        return english(duc.load(path, years[0]), language)
    if multiling.documents(path):
        return multiling.load(path, language)
    return files.load(path, language)
