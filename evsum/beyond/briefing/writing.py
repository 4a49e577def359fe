"""The budget `fit`: from any concept matrix to a summary that a person could send."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from evsum.beyond.briefing import defects, figures, shortlist
from evsum.beyond.briefing.candidates import Candidates
from evsum.beyond.briefing.planning import LIKELY, Fines, Planner
from evsum.beyond.briefing.story import Story
from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.language import length
from evsum.selection.steps import Selection
from evsum.text import Cluster, Document

USUAL_LIMIT = 100  # words, at which the fines were set
SHORT_LIMIT = 75  # words, below which a sentence has little room to earn its fine
USUAL_SENTENCE = 25  # words
NEAR_DUPLICATE = 0.5  # the overlap at which two sentences never both appear
PADDING = 0.1  # what every word must earn
LENGTH_PRICE = 0.6  # the same, where a budget of sentences lets long ones in free
CERTAIN = 1.2  # the risk of debris at which it is dropped from a text that fits
EAGERNESS = 1e4  # a reward for each sentence, where a summary should not end early


class Briefing(NamedTuple):
    """The sentences in reading order, and the articles that are on other stories."""

    selection: Selection
    left_out: tuple[Document, ...]


def fines_for(fines: Fines, words: float) -> Fines:
    """Whoever asks for a long summary wants more facts, and minds jumps less."""
    lenient = fines.scaled(min(words / SHORT_LIMIT, 1, USUAL_LIMIT / words))
    return lenient._replace(debris=fines.debris, opening=fines.opening)


def brief(
    cluster: Cluster,
    matrix: ConceptMatrix,
    budget: Budget,
    fines: Fines,
    nominees: Collection[int] | None = None,
    model: defects.Model | None = None,
) -> Briefing:
    """Select and order sentences. `nominees` are rows to choose from, beside leads."""
    summary = Selection(matrix, budget)
    story = Story(cluster)
    lengths = np.array([length(s.text, budget.language) for s in matrix.sentences])
    counts_sentences = budget.unit == "sentences"
    words = budget.limit * USUAL_SENTENCE if counts_sentences else budget.words
    survey = shortlist.survey(summary, lengths, words)

    rows = shortlist.shortlist(summary, range(len(lengths)))
    if not rows:
        return Briefing(summary, ())
    all_fit = summary.costs.max() <= budget.limit >= summary.costs[rows].sum()
    if not all_fit:
        listed = {*(survey.rows if nominees is None else nominees)}
        rows = (
            shortlist.shortlist(summary, listed | shortlist.leads(summary, words))
            or rows
        )

    candidates = Candidates([matrix.sentences[row] for row in rows], story)
    reader = defects.Reader(candidates, model)
    covers = matrix.covers[rows]
    concepts = np.unique(covers.indices)
    prices = (LENGTH_PRICE if counts_sentences else PADDING) * lengths[rows]
    prices += fines.debris * reader.debris
    if all_fit or counts_sentences:
        prices -= EAGERNESS
    conflicts = figures.conflicts(candidates)
    planner = Planner(
        reader,
        fines_for(fines, words),
        covers=covers[:, concepts].toarray(),
        worth=matrix.weights[concepts] / survey.rate,
        costs=summary.costs[rows],
        prices=prices,
        barred=np.zeros(len(rows), bool),
        clashes=conflicts
        | (candidates.overlap >= NEAR_DUPLICATE)
        | np.eye(len(rows), dtype=bool),
    )

    opening = candidates.sentences[int(planner.openings().argmax())]
    strays = story.strays(opening.document)
    barred = np.array(
        [story.documents[s.document] in strays for s in candidates.sentences]
    )
    for flawed in (
        reader.debris > (CERTAIN if all_fit else LIKELY),
        figures.outdated(candidates, conflicts),
    ):
        if not (barred | flawed).all():
            barred |= flawed

    if all_fit and len(story.articles) == 1:
        order = tuple(np.flatnonzero(~barred).tolist())
    else:
        order = replace(planner, barred=barred).plan(budget.limit, words)
    for candidate in order:
        summary.add(rows[candidate])
    return Briefing(summary, strays)
