"""The budget `fit`: from any concept matrix to a summary that a person could send."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from evsum.beyond.briefing import figures, shortlist
from evsum.beyond.briefing.candidates import Candidates
from evsum.beyond.briefing.defects import Reader
from evsum.beyond.briefing.evidence import WEEK
from evsum.beyond.briefing.planning import Fines, Planner
from evsum.beyond.briefing.story import Story
from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.language import length
from evsum.selection.steps import Selection
from evsum.text import Cluster, Document

USUAL_LIMITS = (75, 100)  # words, between which the fines apply in full
USUAL_SENTENCE = 25  # words
NEAR_DUPLICATE = 0.5  # the overlap at which two sentences never both appear
LENGTH_PRICE = 0.6  # what a word must earn, where a budget of sentences lets it in free
CORRECTION = 10  # a reward for the latest value of a figure that has changed
EAGERNESS = 1e4  # a reward for each sentence, where a summary should not end early
# The risk of debris at which a sentence is passed over; and at which it is dropped
# even from a text that would fit whole.
DOUBTFUL = 0.35
CERTAIN = 1.2


class Briefing(NamedTuple):
    """The sentences in reading order, and the articles that are on other stories."""

    selection: Selection
    left_out: tuple[Document, ...]


def expected_words(budget: Budget) -> int:
    """About how many words a budget holds."""
    return budget.limit * USUAL_SENTENCE if budget.unit == "sentences" else budget.words


def fines_for(fines: Fines, words: int) -> Fines:
    """The fines for a summary of so many words.

    In a very short one, no second sentence could earn a full fine. Whoever asks for a
    long one wants lesser facts too, and the jumps that they bring.
    """
    short, long = USUAL_LIMITS
    if words < short:
        return fines.scaled(words / short)._replace(opening=fines.opening)
    share = min(1, long / words)
    return fines._replace(
        dangling=share * fines.dangling,
        filler=share**2 * fines.filler,
        order=share**2 * fines.order,
    )


def clashes(reader: Reader, conflicts: np.ndarray) -> np.ndarray:
    """The pairs that never both appear, whatever they would add.

    They are near duplicates, disagree on a figure, or name weekdays of two weeks.
    """
    candidates = reader.candidates
    weekday = reader.traits.get("grammar: holds weekday", np.zeros(len(candidates))) > 0
    two_weeks = np.outer(weekday, weekday) & (abs(candidates.days) >= WEEK)
    itself = np.eye(len(candidates), dtype=bool)
    return itself | (candidates.overlap >= NEAR_DUPLICATE) | conflicts | two_weeks


def union_short_of_all(*flaws: np.ndarray) -> np.ndarray:
    """The candidates that have any of these flaws. One that bars all is overlooked."""
    barred = np.zeros_like(flaws[0])
    for flawed in flaws:
        if not (barred | flawed).all():
            barred |= flawed
    return barred


def brief(
    cluster: Cluster,
    matrix: ConceptMatrix,
    budget: Budget,
    fines: Fines,
    nominees: Collection[int] | None = None,
) -> Briefing:
    """Select and order sentences. `nominees` are rows to choose from, beside leads."""
    summary = Selection(matrix, budget)
    words = expected_words(budget)
    lengths = np.array([length(s.text, budget.language) for s in matrix.sentences])
    survey = shortlist.survey(summary, lengths, words)
    all_fit = shortlist.all_fit(summary)
    rows = shortlist.shortlist(
        summary, survey.rows if nominees is None else nominees, words
    )
    if not rows:
        return Briefing(summary, ())

    story = Story(cluster)
    candidates = Candidates([matrix.sentences[row] for row in rows], story)
    reader = Reader(candidates)
    conflicts = figures.conflicts(candidates)
    corrections = figures.corrections(candidates, conflicts)
    covers = matrix.covers[rows]
    concepts = np.flatnonzero(np.bincount(covers.indices))
    counts_sentences = budget.unit == "sentences"
    prices = counts_sentences * LENGTH_PRICE * lengths[rows]
    prices -= CORRECTION * corrections.any(axis=0)
    planner = Planner(
        reader,
        fines_for(fines, words),
        covers=covers[:, concepts].toarray(),
        worth=matrix.weights[concepts] / survey.rate,
        costs=summary.costs[rows],
        prices=prices - EAGERNESS * (all_fit or counts_sentences),
        clashes=clashes(reader, conflicts),
    )

    # The best opening says which story this is.
    strays = story.strays(candidates.sentences[planner.best_opening()].document)
    stray_ids = {document.id for document in strays}
    barred = union_short_of_all(
        np.array([sentence.document in stray_ids for sentence in candidates.sentences]),
        reader.debris > (CERTAIN if all_fit else DOUBTFUL),
        reader.cut_off & (not all_fit),
        corrections.any(axis=1),
    )
    if all_fit and len(story.articles) == 1:
        order = np.flatnonzero(~barred).tolist()
    else:
        order = planner.plan(barred, budget.limit, words)
    for candidate in order:
        summary.add(rows[candidate])
    return Briefing(summary, strays)
