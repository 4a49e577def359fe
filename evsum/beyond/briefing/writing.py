"""The budget `fit`: from any concept matrix to a summary that a person could send."""

import math
from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from evsum.beyond.briefing import figures, shortlist
from evsum.beyond.briefing.candidates import Candidates
from evsum.beyond.briefing.defects import Critic
from evsum.beyond.briefing.evidence import WEEK
from evsum.beyond.briefing.planning import Fines, Planner
from evsum.beyond.briefing.profile import Profile
from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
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
        lighter = fines.scaled(words / short)
        return lighter._replace(opening=fines.opening, dangling=fines.dangling)
    share = min(1, long / words)
    return fines._replace(
        dangling=share * fines.dangling,
        repeat=math.sqrt(share) * fines.repeat,
        filler=share**2 * fines.filler,
        order=share**2 * fines.order,
    )


def clashes(critic: Critic, conflicts: np.ndarray) -> np.ndarray:
    """The pairs that never both appear, whatever they would add.

    They are near duplicates, disagree on a figure, or name weekdays of two weeks.
    """
    candidates = critic.candidates
    weekday = critic.traits.get("grammar: holds weekday", np.zeros(len(candidates))) > 0
    two_weeks = np.outer(weekday, weekday) & (abs(candidates.days) >= WEEK)
    itself = np.eye(len(candidates), dtype=bool)
    return itself | (candidates.overlap >= NEAR_DUPLICATE) | conflicts | two_weeks


def prices(
    candidates: Candidates, corrections: np.ndarray, budget: Budget, all_fit: bool
) -> np.ndarray:
    """What each candidate must earn to be worth its place. A reward lowers it."""
    price = np.where(corrections.any(axis=0), -CORRECTION, 0.0)
    if budget.unit == "sentences":
        price += LENGTH_PRICE * candidates.lengths
    if budget.unit == "sentences" or all_fit:
        price -= EAGERNESS
    return price


def barred_by(*flaws: np.ndarray) -> np.ndarray:
    """Bar the candidates with each flaw in turn, unless that would leave none."""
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
    survey = shortlist.survey(summary, words)
    heavy = survey.rows if nominees is None else nominees
    rows = shortlist.shortlist(summary, heavy, words)
    if not rows:
        return Briefing(summary, ())

    story = Profile(cluster)
    candidates = Candidates([matrix.sentences[row] for row in rows], story)
    critic = Critic(candidates)
    conflicts = figures.conflicts(candidates)
    corrections = figures.corrections(candidates, conflicts)
    all_fit = shortlist.all_fit(summary)
    covers = matrix.covers[rows]
    concepts = np.flatnonzero(np.bincount(covers.indices))
    planner = Planner(
        critic,
        fines_for(fines, words),
        covers=covers[:, concepts].toarray(),
        worth=matrix.weights[concepts] / survey.rate,
        costs=summary.costs[rows],
        prices=prices(candidates, corrections, budget, all_fit),
        clashes=clashes(critic, conflicts),
        limit=budget.limit,
        words=words,
    )

    # The best opening says which story this is.
    strays = story.strays(candidates.sentences[planner.best_opening()].document)
    stray_ids = {document.id for document in strays}
    is_stray = np.array([s.document in stray_ids for s in candidates.sentences])
    is_outdated = corrections.sum(axis=1) > 0
    if all_fit and len(story.articles) == 1:
        is_debris = critic.debris > CERTAIN
        is_prose = is_debris.mean() < 0.5  # or else it is a list, and all of it counts
        order = np.flatnonzero(~(is_debris & is_prose)).tolist()
    else:
        is_debris = critic.debris > (CERTAIN if all_fit else DOUBTFUL)
        barred = barred_by(is_stray, is_debris, critic.broken, is_outdated)
        order = planner.plan(barred)
    for candidate in order:
        summary.add(rows[candidate])
    return Briefing(summary, strays)
