"""Past the greedy algorithms: two selectors that mind what a sentence costs."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.selection.steps import Selection, best
from evsum.sparse import columns_of

WIDTH = 32  # drafts in the beam
ORDERS = 4  # extensions looked at for each place in the beam, since many are the same
RUNNERS_UP = 40  # sentences that join the shortlist at each greedy step
WORK = 4e8  # the beam narrows to stay within about this many multiplications
ROW_WORK = 10  # ranking one extension takes about as long as this many of them


def per_word(matrix: ConceptMatrix, budget: Budget) -> Selection:
    """Khuller et al. 1999: take the sentence that adds most for its length."""
    summary = Selection(matrix, budget)
    while (candidates := summary.candidates()).size:
        summary.add(best(candidates, summary.gains() / summary.costs.clip(1)))
    return summary


def search(matrix: ConceptMatrix, budget: Budget) -> Selection:
    """Beam search: grow many drafts a sentence at a time, and return the best."""
    summary = Selection(matrix, budget)
    pool = shortlist(matrix, summary.costs.clip(1), budget.limit)
    winner = Draft(frozenset(), 0.0, budget.limit, pool.weights)
    beam = [winner]
    while (options := extensions(beam, pool)).row.size:
        heaviest = int(options.value.argmax())
        if options.value[heaviest] > winner.value:
            winner = options.draft(heaviest, pool)
        beam = most_promising(options, pool)
    return complete(summary, pool.rows[list(winner.rows)])


class Draft(NamedTuple):
    """Some rows of a shortlist, the weight that they cover, and what is left."""

    rows: frozenset[int]
    value: float
    room: int
    uncovered: np.ndarray


@dataclass(frozen=True)
class Shortlist:
    """The part of a matrix that is worth searching, and what a greedy run found."""

    rows: np.ndarray  # of the whole matrix
    covers: csr_array
    weights: np.ndarray
    costs: np.ndarray
    price: float  # the gain per word of the last greedy step
    steps: int  # how many sentences the greedy run took

    @property
    def beam_width(self) -> int:
        """How many drafts to keep: fewer for a long summary of a large cluster."""
        work_per_draft = self.steps * (self.covers.nnz + ROW_WORK * len(self.rows))
        return max(1, min(WIDTH, int(WORK / (1 + work_per_draft))))


@dataclass(frozen=True)
class Extensions:
    """Ways to add a sentence to a draft. Each array has an item for each way."""

    beam: list[Draft]
    parent: np.ndarray  # the draft's place in the beam
    row: np.ndarray  # the sentence to add
    value: np.ndarray  # the weight covered then
    room: np.ndarray  # the budget left then

    def rows(self, n: int) -> frozenset[int]:
        """The sentences of the nth extension."""
        return self.beam[self.parent[n]].rows | {int(self.row[n])}

    def draft(self, n: int, pool: Shortlist) -> Draft:
        """The nth extension, as a draft that can grow in its turn."""
        uncovered = self.beam[self.parent[n]].uncovered.copy()
        uncovered[columns_of(pool.covers, self.row[n])] = 0
        return Draft(self.rows(n), self.value[n], self.room[n], uncovered)


def shortlist(matrix: ConceptMatrix, costs: np.ndarray, room: int) -> Shortlist:
    """Run the greedy algorithm, and keep the sentences that nearly win a step."""
    fitting = np.flatnonzero(costs <= room)
    listed = np.zeros(len(costs), bool)
    uncovered = matrix.weights.copy()
    price = 0.0
    steps = 0
    while room > 0 and (gains := (matrix.covers @ uncovered)[fitting]).any():
        rates = gains / costs[fitting]
        still_fits = costs[fitting] <= room
        for scores in (rates, gains, rates * still_fits):
            listed[fitting[highest(scores, RUNNERS_UP)]] = True
        row = fitting[rates.argmax()]
        uncovered[matrix.held(row)] = 0
        price = rates.max()
        room -= costs[row]
        steps += 1
    rows = np.flatnonzero(listed)
    covers = matrix.covers[rows]
    held = np.flatnonzero(np.bincount(covers.indices))
    return Shortlist(
        rows, covers[:, held], matrix.weights[held], costs[rows], price, steps
    )


def extensions(beam: list[Draft], pool: Shortlist) -> Extensions:
    """Every way to add to a draft one sentence that fits and that adds weight."""
    values = np.array([draft.value for draft in beam])
    rooms = np.array([draft.room for draft in beam])
    uncovered = np.array([draft.uncovered for draft in beam])
    gains = (pool.covers @ uncovered.T).T  # drafts by sentences
    parent, row = np.nonzero((gains > 0) & (pool.costs <= rooms[:, None]))
    value = values[parent] + gains[parent, row]
    room = rooms[parent] - pool.costs[row]
    return Extensions(beam, parent, row, value, room)


def most_promising(options: Extensions, pool: Shortlist) -> list[Draft]:
    """The next beam. A draft promises its value, and the price of its spare words."""
    can_grow = options.room >= pool.costs.min()
    promise = np.where(can_grow, options.value + pool.price * options.room, 0)
    width = pool.beam_width
    distinct: dict[frozenset[int], int] = {}  # the order of choosing does not matter
    for n in highest(promise, ORDERS * width).tolist():
        distinct.setdefault(options.rows(n), n)
        if len(distinct) == width:
            break
    return [options.draft(n, pool) for n in distinct.values()]


def complete(summary: Selection, rows: np.ndarray) -> Selection:
    """Add these rows, heaviest first, and then any others that still fit."""
    while waiting := sorted({*rows} - {*summary.rows}):
        summary.add(best(np.array(waiting), summary.gains()))
    while (candidates := summary.candidates()).size:
        summary.add(best(candidates, summary.gains()))
    return summary


def highest(scores: np.ndarray, n: int) -> np.ndarray:
    """The places of the n highest scores, best first. The first wins a tie."""
    n = min(n, len(scores))
    cutoff = np.partition(scores, -n)[-n]  # quicker than sorting them all
    places = np.flatnonzero(scores >= cutoff)
    return places[np.argsort(-scores[places], kind="stable")[:n]]
