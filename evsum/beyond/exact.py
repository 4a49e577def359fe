"""Gillick & Favre 2009: the best summary, by integer programming."""

import numpy as np
from scipy.sparse import block_array, eye_array

from evsum.beyond.search import complete, search
from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.selection.steps import Selection

NODES = 200
SECONDS = 60.0  # a last resort for huge inputs; unlike the limit on nodes, it is not repeatable
ROUNDS = 200  # of tightening the bound


def hopeful(quick: Selection) -> np.ndarray:
    """Fisher 1981: the rows that a summary as good as this one could hold. A Lagrangian bound rules out the rest.

    Let a concept pay a fee to every chosen sentence that holds it, and keep the rest of its weight. Whatever the
    fees, no summary is worth more than what the concepts keep, plus a budget's worth of the best-paid sentences.
    """
    covers, weights, costs, limit = (
        quick.matrix.covers,
        quick.matrix.weights,
        quick.costs,
        quick.budget.limit,
    )
    rows = np.flatnonzero((costs <= limit) & (covers @ weights > 0))
    within = np.array(quick.rows, int)[
        costs[quick.rows].cumsum() <= limit
    ]  # under `cut`, the last may not fit
    floor, fees = covers[within].sum(axis=0).clip(max=1) @ weights, weights
    for n in range(ROUNDS if rows.size and costs[rows].all() else 0):
        pay, cost = (covers @ fees)[rows], costs[rows]
        order = np.argsort(-pay / cost)
        taken = order[: np.searchsorted(cost[order].cumsum(), limit) + 1]
        price = pay[taken[-1]] / cost[taken[-1]]
        profit = pay - price * cost
        bound = (weights - fees).sum() + price * limit + profit.clip(0).sum()
        shares = ((limit - cost[taken].cumsum()) / cost[taken] + 1).clip(
            max=1
        )  # the last fits only in part
        excess = shares @ covers[rows[taken]] - 1
        fees = (fees - weights * excess.clip(max=2) / (n + 5)).clip(0, weights)
        rows = rows[bound + profit.clip(max=0) >= floor * (1 - 1e-9)]
    return rows


def exact(
    matrix: ConceptMatrix, budget: Budget, nodes: int = NODES, seconds: float = SECONDS
) -> Selection:
    """Maximise Σ w c, where a concept c counts only if a chosen sentence s holds it, and the sentences fit."""
    from scipy.optimize import Bounds, LinearConstraint, milp

    quick = search(matrix, budget)
    rows = hopeful(quick)
    if not rows.size:
        return quick
    covers, weights = matrix.covers[rows], matrix.weights / matrix.weights.max()
    shared = (covers.sign().sum(axis=0) > 1) & (
        weights > 0
    )  # the other concepts simply add to their one sentence
    size = int(shared.sum())
    constraints = block_array(
        [[-covers[:, shared].T, eye_array(size)], [quick.costs[None, rows], None]]
    )
    result = milp(
        -np.concatenate([covers @ (weights * ~shared), weights[shared]]),
        integrality=np.arange(len(rows) + size) < len(rows),
        bounds=Bounds(0, 1),
        constraints=LinearConstraint(
            constraints, ub=np.append(np.zeros(size), budget.limit)
        ),
        options={"node_limit": nodes, "time_limit": seconds, "mip_rel_gap": 0},
    )
    found = [] if result.x is None else list(rows[result.x[: len(rows)] > 0.5])
    summary = complete(matrix, budget, found)
    if quick.value >= summary.value * (
        1 - 1e-9
    ):  # so that a tie does not depend on the solver
        summary = quick
    bound = (
        min(-(result.get("mip_dual_bound") or -np.inf), weights.sum())
        * matrix.weights.max()
    )
    summary.gap = 0.0 if result.success else max(0.0, 1 - summary.value / bound)
    return summary
