"""The MultiLing Pilot 2011 dataset: ten Wikinews stories of ten articles each, in several languages."""

import re
from collections import defaultdict
from functools import partial
from pathlib import Path

from evsum.corpora import clusters
from evsum.corpora.reading import read_text
from evsum.errors import EvsumError
from evsum.language import LANGUAGES
from evsum.text import Cluster, Corpus

WORDS = 250
DOCUMENT = re.compile(r"(M\d{3})\d\.(?:arabic|czech|english|french|greek|hebrew|hindi)")
HEAD = re.compile(
    r"(?ms)\A.{0,400}?^\w+,? (?:\w+ )?\d\d?[\w, ]{1,15}20\d\d"
)  # a title, then the date


def documents(folder: Path) -> list[Path]:
    """The source texts below a folder, in all languages."""
    return sorted(
        path for path in folder.absolute().rglob("M0*") if DOCUMENT.fullmatch(path.name)
    )


def read(id: str, sources: list[Path], models: list[Path], language: str) -> Cluster:
    """One story."""
    references = [
        clusters.reference(read_text(path), WORDS, language) for path in models
    ]
    texts = {path.stem: HEAD.sub("", read_text(path)) for path in sources}
    return clusters.build(id, texts, references, language)


def load(folder: Path, language: str) -> Corpus:
    """The stories in one language."""
    wanted, everything = LANGUAGES[language].lower(), documents(folder)
    sources = defaultdict(list)
    for path in everything:
        if path.suffix == f".{wanted}":
            sources[path.stem[:4]].append(path)
    if not sources:
        there = [
            code
            for code, name in LANGUAGES.items()
            if any(p.suffix[1:] == name.lower() for p in everything)
        ]
        raise EvsumError(
            f"{folder} has no MultiLing texts in {wanted.title()}; choose from {', '.join(there)}"
        )
    models = sorted(
        path
        for path in folder.absolute().rglob("M0*.250")
        if path.parent.name.lower() == wanted
    )
    readers = {
        id: partial(
            read,
            id,
            paths,
            [path for path in models if path.name.startswith(id)],
            language,
        )
        for id, paths in sources.items()
    }
    return clusters.corpus("multiling2011", readers, WORDS)
