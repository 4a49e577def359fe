"""What each article is about, and which of them tell another story."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from evsum.beyond.briefing.needs import names
from evsum.language import content_stems, idf
from evsum.text import Cluster, Document

TOP = 5  # sentences that are enough to tell what an article is about
RELATED = 0.08  # the cosine at which an article joins a story
FEWEST_KEYWORDS = 12  # an article with fewer says too little to be set apart


def top(article: Document, sentences: int = TOP) -> str:
    """An article's first sentences."""
    return " ".join(sentence.text for sentence in article.sentences[:sentences])


def keywords(articles: Sequence[Document], language: str) -> csr_array:
    """Articles by stems: the tf*idf of each article's top, scaled to length 1."""
    counts = [Counter(content_stems(top(each), language)) for each in articles]
    column = {stem: n for n, stem in enumerate(sorted(set().union(*counts)))}
    rarity = np.array([idf(stem, language) for stem in column])
    rows = np.repeat(np.arange(len(counts)), list(map(len, counts)))
    columns = np.array([column[stem] for own in counts for stem in own], int)
    weights = rarity[columns] * [count for own in counts for count in own.values()]
    weights /= np.sqrt(np.bincount(rows, weights**2))[rows]
    return csr_array((weights, (rows, columns)), shape=(len(counts), len(column)))


def share_no_name(first: str, second: str) -> bool:
    """Whether each of two texts has names, and none of the other's."""
    return all(
        any(names(one)) and not any(name in other for name in names(one))
        for one, other in [(first, second), (second, first)]
    )


def strays(cluster: Cluster, vectors: csr_array, main: int) -> np.ndarray:
    """Which articles no chain of similar ones connects with the main one.

    Two earthquakes are told in the same words, so an article must also share a name.
    """
    articles = cluster.documents
    says_enough = np.diff(vectors.indptr) >= FEWEST_KEYWORDS
    is_member = np.arange(len(articles)) == main
    texts = [top(article, len(article.sentences)) for article in articles]
    by_stem = vectors.T
    text = ""
    joining = [main]
    while joining:
        is_member[joining] = True
        text = " ".join([text, *(texts[n] for n in joining)])
        centroid = by_stem @ is_member
        is_near = vectors @ centroid >= RELATED * np.linalg.norm(centroid)
        near = np.flatnonzero(is_near & ~is_member).tolist()
        joining = [n for n in near if not share_no_name(texts[n], text)]
    return ~is_member & says_enough & says_enough[main]
