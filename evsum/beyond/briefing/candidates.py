"""Some sentences of a story, as arrays: what each holds, needs and shares."""

from bisect import bisect
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from evsum.beyond.briefing.needs import Need, needs
from evsum.beyond.briefing.strays import keywords
from evsum.beyond.briefing.traits import Traits, before, traits
from evsum.beyond.learned.arrays import firsts
from evsum.beyond.search import highest
from evsum.concepts.matrix import ConceptMatrix
from evsum.language import stems, stop_words, words
from evsum.text import Cluster

HEAVIEST = 5  # sentences whose mean weight is the yardstick for the others
TRACE = 0.02  # added to a share, so that it has a logarithm


class Candidates:
    """The rows of a matrix that a summary is chosen from, each known by its number."""

    def __init__(
        self, cluster: Cluster, matrix: ConceptMatrix, rows: Sequence[int]
    ) -> None:
        self.cluster = cluster
        self.matrix = matrix
        self.rows = rows
        self.sentences = [matrix.sentences[row] for row in rows]
        self.words = [words(each.text, cluster.language) for each in self.sentences]
        self.lengths = np.array([len(own) for own in self.words])
        self.positions = np.array([each.position for each in self.sentences])
        number = {article.id: n for n, article in enumerate(cluster.documents)}
        self.row_articles = np.array([number[s.document] for s in matrix.sentences])
        self.article = self.row_articles[rows]
        self.articles = [cluster.documents[n] for n in self.article]
        self.keywords = keywords(cluster.documents, cluster.language)
        self.holds, self.wants = self.held_and_wanted()

    def __len__(self) -> int:
        return len(self.rows)

    def held_and_wanted(self) -> tuple[np.ndarray, np.ndarray]:
        """Candidates by the stems that they hold; and so for each kind of need."""
        language = self.cluster.language
        stop = stop_words(language)
        column: dict[str, int] = {}
        held, wanted = [], []
        for n, sentence in enumerate(self.sentences):
            content = [word for word in self.words[n] if word not in stop]
            own = stems(content, language)
            held.append([column.setdefault(stem, len(column)) for stem in own])
            earlier = " ".join(before(sentence, self.articles[n]))
            found = needs(sentence.text, earlier, language)
            wanted += [(kind, n, column[stem]) for stem, kind in found if stem in own]
        holds = np.zeros((len(self), len(column)))
        wants = np.zeros((len(Need), *holds.shape))
        for n, columns in enumerate(held):
            holds[n, columns] = 1
        for cell in wanted:
            wants[cell] = 1
        return holds, wants

    @cached_property
    def traits(self) -> Traits:
        """Each trait, as an array over the candidates."""
        known = zip(self.sentences, self.words, self.articles, strict=True)
        each = [traits(*own, self.cluster.language) for own in known]
        return Traits(*np.array(each, float).T)

    @cached_property
    def weight(self) -> np.ndarray:
        """The weight of each candidate's concepts, beside the heaviest sentences'."""
        totals = self.matrix.covers @ self.matrix.weights
        yardstick = totals[highest(totals, HEAVIEST)].mean() or 1
        return totals[self.rows] / yardstick + TRACE

    @cached_property
    def debut(self) -> np.ndarray:
        """The share of each candidate's weight that its article has not mentioned yet.

        A writer states a fact where its words first appear, and later refers to it.
        """
        covers, weights = self.matrix.covers, self.matrix.weights
        rows = np.repeat(np.arange(covers.shape[0]), np.diff(covers.indptr))
        in_article = self.row_articles[rows] * len(weights) + covers.indices
        debuts = firsts(in_article)  # rows are by position
        new = np.bincount(
            rows[debuts], weights[covers.indices[debuts]], covers.shape[0]
        )
        totals = covers @ weights
        return (new / np.where(totals, totals, 1))[self.rows] + TRACE

    @cached_property
    def sizes(self) -> np.ndarray:
        """How many stems each candidate has."""
        return self.holds.sum(axis=1).clip(1)

    @cached_property
    def overlap(self) -> np.ndarray:
        """The share of each two candidates' stems that they have in common."""
        return 2 * (self.holds @ self.holds.T) / np.add.outer(self.sizes, self.sizes)

    @cached_property
    def same_article(self) -> np.ndarray:
        """Whether each two candidates are from one article."""
        return self.article == self.article[:, None]

    @cached_property
    def steps(self) -> np.ndarray:
        """How far down their article the column's sentence is from the row's, or 0."""
        return self.same_article * (self.positions - self.positions[:, None])

    @cached_property
    def kinship(self) -> np.ndarray:
        """The cosine between each two candidates' articles."""
        used, place = np.unique(self.article, return_inverse=True)
        vectors = self.keywords[used].toarray()
        return (vectors @ vectors.T)[np.ix_(place, place)]

    @cached_property
    def days(self) -> np.ndarray:
        """How many days later the column's article is than the row's, or NaN."""
        dates = [article.date for article in self.articles]
        ordinals = np.array([date.toordinal() if date else np.nan for date in dates])
        return np.where(self.same_article, 0, ordinals - ordinals[:, None])

    @cached_property
    def staleness(self) -> np.ndarray:
        """For each candidate, the share of the story's articles with a later date."""
        articles = self.cluster.documents
        dates = sorted(article.date for article in articles if article.date)
        later = [
            len(dates) - bisect(dates, a.date) if a.date else 0 for a in self.articles
        ]
        return np.array(later) / len(articles)
