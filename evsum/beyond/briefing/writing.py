"""The budget `fit`: from any concept matrix to a summary that a person could send."""

import math
from collections.abc import Collection, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from evsum.beyond.briefing import figures, shortlist
from evsum.beyond.briefing.candidates import Candidates
from evsum.beyond.briefing.planning import HOPE, Penalties, Planner
from evsum.beyond.briefing.reader import Reader
from evsum.beyond.briefing.strays import strays
from evsum.beyond.briefing.traits import CLASSES
from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.selection.steps import Selection
from evsum.text import Cluster, Document

USUAL_SENTENCE = 25  # words
USUAL_LIMIT = 100  # words: the penalties were fitted to summaries of this length
SPARE = 0.2  # the share of a limit in words that may go unused, up to that length
NEAR_DUPLICATE = 0.5  # the overlap at which two sentences never both appear
WEEK = 7  # days
LIKELY = math.log(2)  # the risk of a defect that is as likely as not


class Briefing(NamedTuple):
    """The sentences in reading order, and the articles that are on other stories."""

    selection: Selection
    left_out: tuple[Document, ...]


def mixed_times(c: Candidates) -> np.ndarray:
    """The pairs whose words for days would mislead, since they count from other days.

    Those are `yesterday` beside `today`, and weekdays of two different weeks.
    """
    nearby = np.array([not CLASSES["nearby day"].isdisjoint(own) for own in c.words])
    any_day = nearby | (c.traits.weekday > 0)
    other_days = np.outer(nearby, nearby) & (c.days != 0)  # or days that are unknown
    return other_days | (np.outer(any_day, any_day) & (abs(c.days) >= WEEK))


def barred(reader: Reader, is_stray: np.ndarray, is_outdated: np.ndarray) -> np.ndarray:
    """The candidates that stay out for each flaw in turn, unless none would be left."""
    traits = reader.candidates.traits
    is_broken = np.logical_or(traits.unfinished, traits.broken)
    found = np.zeros_like(is_stray)
    for flawed in (is_stray, is_outdated, reader.debris > LIKELY, is_broken):
        if not (found | flawed).all():
            found |= flawed
    return found


def whole_article(reader: Reader) -> Sequence[int]:
    """All the candidates but debris. If most look like debris, the text is a list."""
    is_debris = reader.debris > LIKELY
    is_prose = is_debris.mean() < 0.5
    return np.flatnonzero(~(is_debris & is_prose)).tolist()


def planner(
    reader: Reader,
    empty: Selection,
    penalties: Penalties,
    rate: float,
    clashes: np.ndarray,
) -> Planner:
    """The search, where `rate` is the weight that a word usually earns."""
    c = reader.candidates
    covers = empty.matrix.covers[c.rows]
    concepts = np.flatnonzero(np.bincount(covers.indices))
    by_sentences = empty.budget.unit == "sentences"  # then words must pay their way
    return Planner(
        reader,
        penalties,
        covers=covers[:, concepts].toarray(),
        worth=empty.matrix.weights[concepts] / rate,
        costs=empty.costs[c.rows],
        prices=HOPE * c.lengths * by_sentences,
        clashes=clashes | np.eye(len(c), dtype=bool),
        hope=HOPE * (not by_sentences),
    )


def brief(
    cluster: Cluster,
    matrix: ConceptMatrix,
    budget: Budget,
    penalties: Penalties,
    nominees: Collection[int] | None = None,
) -> Briefing:
    """Select and order sentences. `nominees` are rows to choose from, beside leads."""
    summary = Selection(matrix, budget)
    by_sentences = budget.unit == "sentences"
    words = budget.limit * USUAL_SENTENCE if by_sentences else budget.words
    survey = shortlist.survey(summary, words)
    rows = shortlist.shortlist(summary, survey.rows if nominees is None else nominees)
    if not rows:
        return Briefing(summary, ())

    c = Candidates(cluster, matrix, rows)
    reader = Reader(c)
    heaviest_article = int(np.bincount(c.article, c.weight).argmax())
    is_stray = strays(cluster, c.keywords, heaviest_article)
    if c.same_article.all() and shortlist.all_fit(summary):
        order = whole_article(reader)
    else:
        is_outdated, conflicts = figures.check(c)
        clashes = (c.overlap >= NEAR_DUPLICATE) | conflicts | mixed_times(c)
        # Whoever asks for a long summary wants lesser facts too, and bears their flaws.
        share = min(1, USUAL_LIMIT / words)
        search = planner(reader, summary, penalties.scaled(share), survey.rate, clashes)
        spare = 0 if by_sentences else SPARE * share * budget.limit
        flawed = barred(reader, is_stray[c.article], is_outdated)
        order = search.plan(flawed, budget.limit, spare).order
    for candidate in order:
        summary.add(rows[candidate])
    left_out = sorted(compress(cluster.documents, is_stray), key=lambda each: each.id)
    return Briefing(summary, tuple(left_out))
