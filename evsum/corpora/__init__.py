"""Reading articles into a cluster, and clusters into a corpus."""

import os
from pathlib import Path

from evsum import resources
from evsum.corpora import duc, files, multiling, reading, records, reuters
from evsum.corpora.files import cluster
from evsum.errors import EvsumError
from evsum.language import LANGUAGES, language_code
from evsum.text import Corpus

__all__ = ["cluster", "load"]


def english(corpus: Corpus, language: str) -> Corpus:
    """A corpus that exists in English only."""
    if language != "en":
        raise EvsumError(
            f"{corpus.name} is English, not {LANGUAGES[language]}; use --language en"
        )
    return corpus


def load(name_or_path: str | Path | Corpus, language: str | None = None) -> Corpus:
    """`sample`, `reuters`, a table, a DUC or MultiLing folder, `DIR:duc2004`, or a folder of clusters."""
    if isinstance(name_or_path, Corpus):
        return name_or_path
    if not isinstance(name_or_path, str | os.PathLike):
        raise EvsumError(
            f"a corpus must be a name or a path, not {type(name_or_path).__name__}; save it as JSON Lines"
        )
    language, name = language_code(language or "en"), os.path.expanduser(name_or_path)  # noqa: PTH111
    path, (folder, _, year) = Path(name), name.rpartition(":")
    if name_or_path == "sample":
        return english(files.load(resources.FOLDER / "sample", "en"), language)
    if name_or_path == "reuters":
        return english(reuters.load(), language)
    if name != "-" and not os.path.exists(name):  # noqa: PTH110
        if folder and year.lower().startswith("duc"):
            return english(duc.load(folder, year.lower()), language)
        raise EvsumError(
            f"no corpus {name!r}; give sample, reuters, a folder, or a JSON Lines or CSV file"
        )
    if path == reading.STDIN or not path.is_dir():
        return records.load(path, language)
    if years := duc.names(path):
        if len(years) > 1 and years != ["duc2001", "duc2001-training"]:
            raise EvsumError(
                f"{path} holds {', '.join(years)}; choose one, as in {path}:{years[-1]}"
            )
        return english(duc.load(path, years[0]), language)
    return (
        multiling.load(path, language)
        if multiling.documents(path)
        else files.load(path, language)
    )
