"""Stories from Reuters-21578, Distribution 1.0. Their headlines, taken out of the input, are the reference."""

import html
import re
from functools import partial
from pathlib import Path

from evsum import resources
from evsum.corpora import clusters, nltk_data
from evsum.language import stop_words
from evsum.text import Cluster, Corpus, Reference

TICKER = re.compile(r" ?<[A-Z0-9.]{1,10}>")
FALSE_CAPITAL = re.compile(r"(?<=[A-Z]\.[A-Z]\. )(?!(?:The|He|It|They|But|This)\b)[A-Z][a-z]+")


def article(path: Path) -> tuple[str, str]:
    """An article's headline and body, without ticker symbols, or the capital that the wire put after `U.S.`."""
    headline, _, body = html.unescape(path.read_text("latin-1")).partition("\n")
    parts = [" ".join(part.split()) for part in [headline, *re.split(r"\n {4,}", body)]]
    headline, *paragraphs = (re.sub("[<>]", "", TICKER.sub("", part)) for part in parts)
    common = stop_words() | set(re.findall(r"\b[a-z]+", body))
    body = "\n\n".join(paragraphs)
    return headline, FALSE_CAPITAL.sub(
        lambda word: low if (low := word[0].lower()) in common else word[0], body
    )


def read(id: str, folder: Path, files: list[str]) -> Cluster:
    """One story."""
    headlines, bodies = zip(*(article(folder / file) for file in files), strict=True)
    return clusters.build(id, dict(zip(files, bodies, strict=True)), [Reference("\n".join(headlines))])


def load() -> Corpus:
    """The stories that the manifest lists."""
    folder, manifest = nltk_data.folder("reuters"), resources.table("reuters.tsv")
    return clusters.corpus(
        "reuters", {id: partial(read, id, folder, ids.split()) for id, ids in manifest.items()}
    )
