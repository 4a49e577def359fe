"""Past the greedy algorithms: two selectors that mind what a sentence costs."""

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
    while beam:
        heaviest, beam = extended(beam, pool)
        winner = heaviest if heaviest.value > winner.value else winner
    return complete(summary, pool.rows[list(winner.rows)])


class Draft(NamedTuple):
    """Some rows of a shortlist, the weight that they cover, and what is left."""

    rows: frozenset[int]
    value: float
    room: int
    uncovered: np.ndarray


class Shortlist(NamedTuple):
    """The part of a matrix that is worth searching, and what a greedy run found."""

    rows: np.ndarray  # of the whole matrix
    covers: csr_array
    weights: np.ndarray
    costs: np.ndarray
    price: float  # the gain per word of the last greedy step
    width: int  # of the beam: less for a long summary of a large cluster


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
    work_per_draft = steps * (covers.nnz + ROW_WORK * len(rows))
    width = max(1, min(WIDTH, int(WORK / (1 + work_per_draft))))
    weights = matrix.weights[held]
    return Shortlist(rows, covers[:, held], weights, costs[rows], price, width)


def extended(beam: list[Draft], pool: Shortlist) -> tuple[Draft, list[Draft]]:
    """Add a sentence to each draft, in every way: the heaviest, and the next beam.

    The beam is the drafts that promise most: their value, and the price of their room.
    """
    _, values, rooms, uncovered = map(np.array, zip(*beam, strict=True))
    gains = (pool.covers @ uncovered.T).T  # drafts by sentences
    parent, row = np.nonzero((gains > 0) & (pool.costs <= rooms[:, None]))
    if not row.size:
        return beam[0], []
    value = values[parent] + gains[parent, row]
    room = rooms[parent] - pool.costs[row]

    def rows(n: int) -> frozenset[int]:
        return beam[parent[n]].rows | {int(row[n])}

    def draft(n: int) -> Draft:
        left = uncovered[parent[n]].copy()
        left[columns_of(pool.covers, row[n])] = 0
        return Draft(rows(n), value[n], room[n], left)

    promise = np.where(room >= pool.costs.min(), value + pool.price * room, 0)
    distinct: dict[frozenset[int], int] = {}  # the order of choosing does not matter
    for n in highest(promise, ORDERS * pool.width).tolist():
        distinct.setdefault(rows(n), n)
        if len(distinct) == pool.width:
            break
    return draft(int(value.argmax())), list(map(draft, distinct.values()))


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
