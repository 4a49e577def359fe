"""Gillick & Favre 2009: the best summary, by integer programming."""

from itertools import compress
from typing import NamedTuple

import numpy as np
from scipy.sparse import block_array, eye_array

from evsum.beyond.search import complete, search
from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.selection.steps import TOLERANCE, Selection

NODES = 200  # of branch and bound
SECONDS = 60.0  # a last resort for huge inputs: where it stops is not repeatable
ROUNDS = 200  # of the subgradient method
STEP_DELAY = 5  # its nth step has the size 1 / (n + STEP_DELAY)
STEEPEST = 2  # a larger subgradient is clipped to this


def exact(
    matrix: ConceptMatrix, budget: Budget, nodes: int = NODES, seconds: float = SECONDS
) -> Selection:
    """The summary that covers most weight, or the best found within the limits.

    Its `gap` is 0 if it is proved best. The beam's summary is the incumbent: it
    prunes the problem, and it wins a tie, so that ties do not depend on the solver.
    """
    incumbent = search(matrix, budget)
    rows = unpruned(incumbent)
    if not rows.size:  # no sentence that fits has any weight
        incumbent.gap = 0.0
        return incumbent
    costs = incumbent.costs[rows]
    solution = solve(matrix.rows(rows.tolist()), costs, budget.limit, nodes, seconds)
    summary = complete(Selection(matrix, budget), rows[solution.rows])
    if incumbent.value >= summary.value * (1 - TOLERANCE):
        summary = incumbent
    shortfall = max(0.0, 1 - summary.value / solution.upper_bound)
    summary.gap = 0.0 if solution.is_optimal else shortfall
    return summary


class Solution(NamedTuple):
    """The rows that the solver chose, and a value that no summary exceeds."""

    rows: np.ndarray
    upper_bound: float
    is_optimal: bool


def solve(
    matrix: ConceptMatrix, costs: np.ndarray, limit: int, nodes: int, seconds: float
) -> Solution:
    """Maximise Σ w c, where a concept c counts only if a chosen sentence s holds it.

    There is a variable s, 0 or 1, for each sentence, and then a variable c for each
    concept that several hold. Any other concept just adds to its one sentence.
    """
    from scipy.optimize import Bounds, LinearConstraint, milp

    covers = matrix.covers
    scale = matrix.weights.max()
    weights = matrix.weights / scale
    is_shared = (covers.sign().sum(axis=0) > 1) & (weights > 0)
    sentences = len(costs)
    concepts = int(is_shared.sum())

    objective = np.concatenate([covers @ (weights * ~is_shared), weights[is_shared]])
    coverage = [-covers[:, is_shared].T, eye_array(concepts)]  # c - Σ s ≤ 0
    length = [costs[None], None]  # Σ cost s ≤ limit
    right_sides = np.append(np.zeros(concepts), limit)
    result = milp(
        -objective,  # it minimises
        integrality=np.arange(sentences + concepts) < sentences,
        bounds=Bounds(0, 1),
        constraints=LinearConstraint(block_array([coverage, length]), ub=right_sides),
        options={"node_limit": nodes, "time_limit": seconds, "mip_rel_gap": 0},
    )
    chosen = np.zeros(sentences) if result.x is None else result.x[:sentences]
    dual_bound = -(result.get("mip_dual_bound") or -np.inf)
    upper_bound = min(dual_bound, weights.sum()) * scale
    return Solution(np.flatnonzero(chosen > 0.5), upper_bound, result.success)


def unpruned(incumbent: Selection) -> np.ndarray:
    """The rows that a summary as good as this one could hold.

    Lagrangian relaxation (Fisher 1981) gives each concept a multiplier in place of
    its constraint. A sentence is then worth the multipliers of its concepts, which
    leaves a knapsack problem, whose value bounds every summary's from above. A row
    is pruned if forcing it into the knapsack takes that bound below the incumbent.
    """
    covers = incumbent.matrix.covers
    weights = incumbent.matrix.weights
    limit = incumbent.budget.limit
    rows = np.flatnonzero((incumbent.costs <= limit) & (covers @ weights > 0))
    if not rows.size or not incumbent.costs[rows].all():  # no price fits a free row
        return rows
    lower_bound = feasible_value(incumbent) * (1 - TOLERANCE)
    multipliers = weights
    for n in range(ROUNDS):
        worth = (covers @ multipliers)[rows]
        costs = incumbent.costs[rows]
        taken, shares = fractional_knapsack(worth, costs, limit)
        price = worth[taken[-1]] / costs[taken[-1]]
        reduced_profits = worth - price * costs
        upper_bound = (
            (weights - multipliers).sum()
            + price * limit
            + reduced_profits.clip(0).sum()
        )
        subgradient = (shares @ covers[rows[taken]] - 1).clip(max=STEEPEST)
        step = weights * subgradient / (n + STEP_DELAY)
        multipliers = (multipliers - step).clip(0, weights)
        rows = rows[upper_bound + reduced_profits.clip(max=0) >= lower_bound]
    return rows


def feasible_value(summary: Selection) -> float:
    """The weight of the sentences that fit whole. Under `cut` the last may not."""
    fits = summary.costs[summary.rows].cumsum() <= summary.budget.limit
    return summary.matrix.value(compress(summary.rows, fits))


def fractional_knapsack(
    worth: np.ndarray, costs: np.ndarray, limit: int
) -> tuple[np.ndarray, np.ndarray]:
    """Dantzig's rule: the items worth most for their cost, and the share of each.

    Every share is 1 but the last, whose item may fit only in part.
    """
    order = np.argsort(-worth / costs)
    taken = order[: np.searchsorted(costs[order].cumsum(), limit) + 1]
    room_after = limit - costs[taken].cumsum()
    return taken, (room_after / costs[taken] + 1).clip(max=1)
