"""Stories from Reuters-21578, Distribution 1.0."""

import html
import re
from functools import partial
from pathlib import Path

from evsum import resources
from evsum.corpora import clusters, facts, nltk_data
from evsum.text import Cluster, Corpus, Reference
from newstext import Article, parse

WRITERS = "abcd"
TICKER = re.compile(r" ?<[A-Z0-9.]{1,10}>")  # "Chrysler Corp <C>"
INDENT = re.compile(r"\n {4,}")  # which opens a paragraph
SIGN_OFF = re.compile(r"(?i)\sreuter\.*$")
# The wire put a capital after any full stop, and so wrote "the U.S. Has". Such a word
# is put in lower case, unless it opens a sentence or a name.
AFTER_INITIALS = r"(?<=\w\.\w\. )"
OPENER = r"(?:The|He|It|They|But|This|Navy|Treasury|Congress|Senate|House|Gulf)\b"
FUNCTION_WORD = r"(?:And|Or|In|On|To|For)\b"
LONE_CAPITAL = r"[A-Z][a-z]++(?! [A-Z]| of [A-Z]| and Exchange)"
FALSE_CAPITAL = re.compile(
    rf"{AFTER_INITIALS}(?!{OPENER})(?:{FUNCTION_WORD}|{LONE_CAPITAL})"
)


def plain(text: str) -> str:
    """A headline or a paragraph on one line, without ticker symbols and brackets."""
    line = " ".join(text.split())
    return re.sub("[<>]", "", TICKER.sub("", line))


def article(path: Path) -> tuple[str, str]:
    """An article's headline and body, without ticker symbols and false capitals."""
    headline, _, rest = html.unescape(path.read_text("latin-1")).partition("\n")
    paragraphs = map(plain, INDENT.split(rest))
    body = SIGN_OFF.sub("", "\n\n".join(paragraphs).strip())
    return plain(headline), FALSE_CAPITAL.sub(lambda word: word[0].lower(), body)


def abstracts(id: str) -> list[Reference]:
    """A story's four model-written references."""
    written = resources.table("reuters_references.tsv")
    texts = (written[f"{id} {writer}"] for writer in WRITERS)
    return [Reference(text.replace("\t", "\n"), 100) for text in texts]


def read(name: str, id: str, folder: Path, files: list[str]) -> Cluster:
    """One story. Its headlines may be its reference, and so it has no titles."""
    headlines, bodies = zip(*(article(folder / file) for file in files), strict=True)
    articles = [
        (file, parse(body, known=Article(source="Reuters")))
        for file, body in zip(files, bodies, strict=True)
    ]
    references = (
        abstracts(id) if name == "reuters" else [Reference("\n".join(headlines))]
    )
    return facts.shipped(clusters.build(id, articles, references), "reuters")


def load(name: str = "reuters") -> Corpus:
    """The stories that the manifest lists. `reuters:headlines` has other references."""
    folder = nltk_data.folder("reuters")
    manifest = resources.table("reuters.tsv")
    readers = {
        id: partial(read, name, id, folder, manifest[id].split()) for id in manifest
    }
    return clusters.corpus(name, readers)
