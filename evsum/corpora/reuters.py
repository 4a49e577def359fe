"""Stories from Reuters-21578, Distribution 1.0. The headlines, cut from the input, are the reference."""

import html
import re
from functools import partial
from pathlib import Path

from evsum import resources
from evsum.corpora import clusters, nltk_data
from evsum.text import Cluster, Corpus, Reference

TICKER = re.compile(r" ?<[A-Z0-9.]{1,10}>")
FALSE_CAPITAL = re.compile(  # the wire wrote `the U.S. Has` for `the U.S. has`
    r"(?<=\w\.\w\. )(?!(?:The|He|It|They|But|This|Navy|Treasury|Congress|Senate|House|Gulf)\b)"
    r"(?:(?:And|Or|In|On|To|For)\b|[A-Z][a-z]++(?! [A-Z]| of [A-Z]| and Exchange))"
)


def article(path: Path) -> tuple[str, str]:
    """An article's headline and body, without ticker symbols and false capitals."""
    headline, _, body = html.unescape(path.read_text("latin-1")).partition("\n")
    parts = [" ".join(part.split()) for part in [headline, *re.split(r"\n {4,}", body)]]
    headline, *paragraphs = (re.sub("[<>]", "", TICKER.sub("", part)) for part in parts)
    body = re.sub(r"(?i)\sreuter\.*$", "", "\n\n".join(paragraphs).strip())
    return headline, FALSE_CAPITAL.sub(lambda word: word[0].lower(), body)


def read(id: str, folder: Path, files: list[str]) -> Cluster:
    """One story."""
    headlines, bodies = zip(*(article(folder / file) for file in files), strict=True)
    return clusters.build(
        id, dict(zip(files, bodies, strict=True)), [Reference("\n".join(headlines))]
    )


def load() -> Corpus:
    """The stories that the manifest lists."""
    folder, manifest = nltk_data.folder("reuters"), resources.table("reuters.tsv")
    return clusters.corpus(
        "reuters",
        {id: partial(read, id, folder, ids.split()) for id, ids in manifest.items()},
    )
