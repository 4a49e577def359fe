"""MultiLing Pilot 2011: ten Wikinews stories of ten articles, in several languages."""

import re
from functools import partial
from pathlib import Path

from evsum.corpora import clusters
from evsum.corpora.reading import read_text
from evsum.errors import EvsumError
from evsum.language import LANGUAGES
from evsum.text import Cluster, Corpus
from newstext import Article, parse

WORDS = 250
DOCUMENT = re.compile(  # "M0001.french"
    r"(M\d{3})\d\.(?:arabic|czech|english|french|greek|hebrew|hindi)"
)
PARTS = re.compile(  # "2005/01/08 Ferry sinks\nSaturday, January 8, 2005", and the text
    r"(?ms)\A(?:\W*(?:[\d/]{10} )?(?P<title>.{0,400}?)"
    r"^(?P<date>\w+,? (?:\w+ )?\d\d?[\w, ]{1,15}20\d\d))?(?P<text>.*)"
)


def article(path: Path, language: str) -> Article:
    """One article, which may start with its title and its date."""
    [(title, date, text)] = PARTS.findall(read_text(path))
    return parse(text, language, Article.of(title, date, "Wikinews"))


def documents(folder: Path) -> list[Path]:
    """The source texts below a folder, in all languages."""
    return sorted(
        path for path in folder.absolute().rglob("M0*") if DOCUMENT.fullmatch(path.name)
    )


def read(id: str, sources: list[Path], models: list[Path], language: str) -> Cluster:
    """One story, from the texts and the summaries of all."""
    references = [
        clusters.reference(read_text(path), WORDS, language)
        for path in models
        if path.name.startswith(id)
    ]
    own = (path for path in sources if path.name.startswith(id))
    articles = [(path.stem, article(path, language)) for path in own]
    return clusters.build(id, articles, references, language)


def load(folder: Path, language: str) -> Corpus:
    """The stories in one language."""
    wanted = LANGUAGES[language].lower()
    sources = [path for path in documents(folder) if path.suffix == f".{wanted}"]
    if not sources:
        raise EvsumError(
            f"{folder} has no MultiLing texts in {wanted.title()}; "
            "choose from en, fr, el"
        )
    summaries = sorted(folder.absolute().rglob("M0*.250"))
    models = [path for path in summaries if path.parent.name.lower() == wanted]
    ids = {path.name[: len("M000")] for path in sources}
    readers = {id: partial(read, id, sources, models, language) for id in ids}
    return clusters.corpus("multiling2011", readers, WORDS)
