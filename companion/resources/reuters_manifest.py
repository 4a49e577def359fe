"""Write evsum/resources/reuters.tsv: the file ids of 30 stories in Reuters-21578.

Articles are clustered by average link on tf*idf. A model read the headlines of each
cluster, named those that tell one story, and left out the recurring columns. `--all`
lists every cluster with its headlines.
"""

import sys
from collections import Counter

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse import csr_array
from scipy.spatial.distance import squareform

from evsum import resources
from evsum.corpora import nltk_data, reuters
from evsum.language import content_stems, idf, words

SHORTEST = 130  # words in an article
MOST_FIGURES = 0.1  # the share of its words that may be numbers
LINKED = 0.3  # the cosine down to which clusters join
DUPLICATE = 0.8  # the cosine at which an article is an update of another
FEWEST = 7  # articles in a story
MOST = 12
STORIES = {  # each story's name, and one of its articles
    "aegean-crisis": "training/835",
    "american-express": "training/110",
    "baker-hughes": "training/1920",
    "borg-warner": "training/9075",
    "brazil-strikes": "training/2326",
    "caesars-world": "training/3023",
    "chrysler-amc": "training/3056",
    "cocoa-pact": "training/5258",
    "coffee-quotas": "training/232",
    "cyclops": "training/4303",
    "dome-petroleum": "training/2596",
    "ec-sugar": "training/3492",
    "ecuador-earthquake": "training/2973",
    "fairchild": "training/4055",
    "farm-payments": "training/1590",
    "gencorp": "training/6410",
    "gulf-missiles": "training/5154",
    "harper-row": "training/3336",
    "japan-chips": "training/894",
    "japan-telecom": "training/6428",
    "kuwait-tankers": "training/13320",
    "louvre-accord": "test/20071",
    "oil-platform-raid": "test/19684",
    "purolator": "training/372",
    "rotterdam-port": "training/518",
    "rubber-pact": "training/3155",
    "soviet-wheat": "training/180",
    "taft": "training/2638",
    "trade-bill": "training/4026",
    "usair": "training/1735",
}


def is_prose(body: str) -> bool:
    """Whether an article is long enough, and not mostly figures."""
    tokens = body.split()
    return (
        len(tokens) >= SHORTEST
        and sum(token[0].isdigit() for token in tokens) / len(tokens) < MOST_FIGURES
    )


def cosines(texts: list[str]) -> np.ndarray:
    """The cosine of each two texts' tf*idf."""
    columns: dict[str, int] = {}
    cells = [
        (row, columns.setdefault(stem, len(columns)), count * idf(stem))
        for row, text in enumerate(texts)
        for stem, count in Counter(content_stems(text)).items()
    ]
    rows, cols, weights = zip(*cells, strict=True)
    vectors = csr_array((weights, (rows, cols)))
    products = (vectors @ vectors.T).toarray()
    lengths = np.sqrt(products.diagonal())
    return products / np.outer(lengths, lengths)


def groups(articles: dict[str, tuple[str, str]]) -> list[list[str]]:
    """The ids of each cluster's most central articles, less the updates of others."""
    ids = list(articles)
    similar = cosines([body for _, body in articles.values()])
    tree = linkage(squareform((1 - similar).clip(0), checks=False), "average")
    labels = fcluster(tree, 1 - LINKED, "distance")
    found = []
    for label in dict.fromkeys(labels):
        members = np.flatnonzero(labels == label).tolist()
        kept: list[int] = []
        for n in sorted(members, key=lambda n: -round(similar[n, members].sum(), 6)):
            headline = words(articles[ids[n]][0])
            if all(
                similar[n, k] < DUPLICATE and words(articles[ids[k]][0]) != headline
                for k in kept
            ):
                kept.append(n)
        if len(kept) >= FEWEST:
            found.append([ids[n] for n in sorted(kept[:MOST])])
    return found


def prose() -> dict[str, tuple[str, str]]:
    """The headline and body of every article of prose, by file id, oldest first."""
    paths = sorted(
        nltk_data.folder("reuters").glob("*/*"), key=lambda path: int(path.name)
    )
    articles = {
        f"{path.parent.name}/{path.name}": reuters.article(path) for path in paths
    }
    return {
        id: (headline, body)
        for id, (headline, body) in articles.items()
        if is_prose(body)
    }


def manifest(found: list[list[str]]) -> str:
    """A line for each named story."""
    home = {id: group for group in found for id in group}
    return "".join(
        f"{name}\t{' '.join(home[id])}\n" for name, id in sorted(STORIES.items())
    )


if __name__ == "__main__":
    articles = prose()
    if "--all" in sys.argv:
        for group in groups(articles):
            print(*(f"{id}\t{articles[id][0]}" for id in group), "", sep="\n")
    else:
        (resources.FOLDER / "reuters.tsv").write_text(
            manifest(groups(articles)), "utf-8"
        )
