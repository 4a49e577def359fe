"""Reading articles into a cluster, and clusters into a corpus."""

from pathlib import Path

from evsum import resources
from evsum.corpora import duc, files, multiling, reuters
from evsum.corpora.files import cluster
from evsum.errors import EvsumError
from evsum.language import language_code
from evsum.text import Corpus

__all__ = ["cluster", "load"]


def load(name_or_path: str | Path | Corpus, language: str | None = None) -> Corpus:
    """`sample`, `reuters`, a DUC or MultiLing folder, `DIR:duc2004`, a table, or a folder of cluster folders."""
    if isinstance(name_or_path, Corpus):
        return name_or_path
    code, path = language_code(language or "en"), Path(name_or_path).expanduser()
    folder, _, year = str(name_or_path).rpartition(":")
    if name_or_path == "sample":
        return files.load(resources.FOLDER / "sample", code)
    if name_or_path == "reuters":
        return reuters.load()
    if folder and year.lower().startswith("duc") and not path.exists():
        return duc.load(folder, year.lower())
    if not name_or_path or not path.is_dir():
        raise EvsumError(
            f"no corpus {str(name_or_path)!r}; give sample, reuters, a folder, or a JSON Lines file"
        )
    if years := duc.names(path):
        if len(years) > 1 and years != ["duc2001", "duc2001-training"]:
            raise EvsumError(f"{path} holds {', '.join(years)}; choose one, as in {path}:{years[-1]}")
        return duc.load(path, years[0])
    return multiling.load(path, code) if multiling.documents(path) else files.load(path, code)
