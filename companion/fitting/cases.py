"""The inputs that a model is fitted and checked on: DUC's stories, as users meet them.

Users give few articles as well as many, and some that are on another story. So each
cluster comes whole, in parts, as single articles and among strays, all under its id.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from evsum.corpora import duc
from evsum.corpora.reading import read_text
from evsum.errors import EvsumError
from evsum.text import Cluster, Reference

USUAL_WORDS = 100  # in an abstract, and in a reference of no stated length
PARTS = (1, 2, 3, 5)  # articles in a part of a cluster
FITTED_PARTS = (2, 5)  # the other parts are only checked
SINGLES = 5  # articles of a cluster that also come alone, at most
STRAYS = (2, 4, 8, 16, 32)  # articles on other stories, as a search might return
# An abstract and its article's id, as in <SUM DOCREF="AP88-1">A ferry sank.</SUM>
ABSTRACT = re.compile(r'DOCREF="\s*([^"]+?)\s*"[^>]*>(.*?)</SUM>', re.DOTALL)


class Case(NamedTuple):
    """One input. The kind of a whole cluster is the name of its corpus."""

    kind: str
    cluster: Cluster
    is_whole: bool = False
    is_fitted: bool = True


def abstracts(folder: Path) -> dict[str, tuple[Reference, ...]]:
    """The abstracts of single articles, which DUC keeps in files named `perdocs`."""
    paths = [place / file for place, files in duc.walk(folder) for file in files]
    found = defaultdict(set)
    for path in paths:
        if path.name.lower() == "perdocs":
            for article, text in ABSTRACT.findall(read_text(path)):
                found[article.upper()].add(" ".join(text.split()))
    return {
        article: tuple(Reference(text, USUAL_WORDS) for text in sorted(texts))
        for article, texts in found.items()
    }


def parts(cluster: Cluster, draw: random.Random) -> Iterator[Case]:
    """A few of a cluster's articles, with the references of the whole."""
    for size in PARTS:
        if size < len(cluster.documents):
            articles = tuple(draw.sample(cluster.documents, size))
            part = replace(cluster, documents=articles)
            yield Case(f"{size} of the articles", part, is_fitted=size in FITTED_PARTS)


def singles(cluster: Cluster, own: dict[str, tuple[Reference, ...]]) -> Iterator[Case]:
    """Articles alone, with their own abstracts."""
    abstracted = [article for article in cluster.documents if article.id in own]
    for article in abstracted[:SINGLES]:
        yield Case("an article alone", Cluster(cluster.id, (article,), own[article.id]))


def among_strays(cluster: Cluster, stories: list[Cluster], draw: random.Random) -> Case:
    """A cluster, with an article from each of some other stories."""
    others = [draw.choice(story.documents) for story in stories if story is not cluster]
    strays = draw.sample(others, min(len(others), draw.choice(STRAYS)))
    articles = {article.id: article for article in [*strays, *cluster.documents]}
    return Case("among strays", replace(cluster, documents=tuple(articles.values())))


def cases(folder: Path) -> Iterator[Case]:
    """Every case of the clusters that may be fitted on, the same on every run."""
    corpora = duc.fitting(folder)
    if not corpora:
        raise EvsumError(f"{folder} holds none of DUC 2001 training, 2002 and 2003")
    own = abstracts(folder)
    wholes = [
        Case(corpus.name, cluster, is_whole=True)
        for corpus in corpora
        for cluster in corpus
    ]
    stories = [whole.cluster for whole in wholes]
    for whole in wholes:
        draw = random.Random(whole.cluster.id)
        yield whole
        yield from parts(whole.cluster, draw)
        yield from singles(whole.cluster, own)
        yield among_strays(whole.cluster, stories, draw)
