"""Past the greedy algorithms: two selectors that mind what a sentence costs."""

import numpy as np

from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.selection.steps import Selection, best

WIDTH = 32  # summaries in the beam
RIVALS = 40  # sentences on the shortlist, for each greedy step
WORK = 4e8  # the beam narrows to stay within about this many multiplications


def per_word(matrix: ConceptMatrix, budget: Budget) -> Selection:
    """Khuller et al. 1999: take the sentence that adds the most weight for its length, and weigh them again."""
    summary = Selection(matrix, budget)
    while (candidates := summary.candidates()).size:
        summary.add(best(candidates, summary.gains() / summary.costs.clip(1)))
    return summary


def complete(matrix: ConceptMatrix, budget: Budget, rows: list[int]) -> Selection:
    """The selection of these rows, heaviest first, and then of any others that still fit."""
    summary = Selection(matrix, budget)
    while waiting := sorted({*rows} - {*summary.rows}):
        summary.add(best(np.array(waiting), summary.gains()))
    while (left := summary.candidates()).size:
        summary.add(best(left, summary.gains()))
    return summary


def leaders(scores: np.ndarray, n: int) -> np.ndarray:
    """The places of the n highest scores, best first, without sorting the rest."""
    places = np.flatnonzero(
        scores >= np.partition(scores, -min(n, len(scores)))[-min(n, len(scores))]
    )
    return places[np.argsort(-scores[places], kind="stable")[:n]]


def shortlist(
    matrix: ConceptMatrix, costs: np.ndarray, room: int
) -> tuple[np.ndarray, float, int]:
    """The sentences that come near to winning a greedy step; the last gain per word; and the number of steps."""
    uncovered, listed, price, steps = (
        matrix.weights.copy(),
        np.zeros(len(costs), bool),
        0.0,
        0,
    )
    fits = np.flatnonzero(costs <= room)
    while room > 0 and (gains := (matrix.covers @ uncovered)[fits]).any():
        rates = gains / costs[fits]
        for scores in (rates, gains, rates * (costs[fits] <= room)):
            listed[fits[leaders(scores, RIVALS)]] = True
        row, price = fits[rates.argmax()], rates.max()
        uncovered[matrix.held(row)] = 0
        room, steps = room - costs[row], steps + 1
    return np.flatnonzero(listed), price, steps


def search(matrix: ConceptMatrix, budget: Budget) -> Selection:
    """Beam search: grow many summaries a sentence at a time, keep the most promising, and return the best."""
    costs = Selection(matrix, budget).costs.clip(1)
    rows, price, steps = shortlist(matrix, costs, budget.limit)
    covers, costs = matrix.covers[rows], costs[rows]
    columns = np.flatnonzero(np.bincount(covers.indices))
    covers = covers[:, columns]
    width = int(np.clip(WORK / (1 + steps * (covers.nnz + 10 * len(rows))), 1, WIDTH))
    chosen, uncovered = np.zeros((1, 0), int), matrix.weights[None, columns]
    value, room, record, winner = (
        np.zeros(1),
        np.array([budget.limit]),
        0.0,
        list[int](),
    )
    while True:
        gains = (covers @ uncovered.T).T
        parent, row = np.nonzero((gains > 0) & (costs <= room[:, None]))
        if not parent.size:
            return complete(matrix, budget, list(rows[winner]))
        value, room = value[parent] + gains[parent, row], room[parent] - costs[row]
        if value[top := value.argmax()] > record:
            record, winner = value[top], [*chosen[parent[top]], row[top]]
        promise = np.where(
            room >= costs.min(), value + price * room, 0
        )  # words left are worth the going price
        keep = leaders(promise, 4 * width)
        chosen = np.sort(np.column_stack([chosen[parent[keep]], row[keep]]))
        distinct = np.sort(np.unique(chosen, axis=0, return_index=True)[1])[:width]
        chosen, keep = chosen[distinct], keep[distinct]
        value, room, uncovered = value[keep], room[keep], uncovered[parent[keep]]
        uncovered[covers[row[keep]].nonzero()] = 0
