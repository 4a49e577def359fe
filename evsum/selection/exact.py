"""Gillick & Favre 2009: the best summary, by integer programming."""

import numpy as np
from scipy.sparse import block_array, eye_array

from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.selection.search import complete, search
from evsum.selection.steps import Selection

NODES = 200
SECONDS = 60.0  # a last resort for huge inputs; unlike the limit on nodes, it is not repeatable


def exact(matrix: ConceptMatrix, budget: Budget, nodes: int = NODES, seconds: float = SECONDS) -> Selection:
    """Maximise Σ w c, where a concept c counts only if a chosen sentence s holds it, and the sentences fit."""
    from scipy.optimize import Bounds, LinearConstraint, milp

    quick = search(matrix, budget)
    rows = np.flatnonzero((quick.costs <= budget.limit) & (matrix.covers @ matrix.weights > 0))
    if not rows.size:
        return quick
    covers, weights = matrix.covers[rows], matrix.weights / matrix.weights.max()
    shared = (covers.sign().sum(axis=0) > 1) & (weights > 0)  # the other concepts simply add to their one sentence
    size = int(shared.sum())
    constraints = block_array([[-covers[:, shared].T, eye_array(size)], [quick.costs[None, rows], None]])
    result = milp(
        -np.concatenate([covers @ (weights * ~shared), weights[shared]]),
        integrality=np.arange(len(rows) + size) < len(rows),
        bounds=Bounds(0, 1),
        constraints=LinearConstraint(constraints, ub=np.append(np.zeros(size), budget.limit)),
        options={"node_limit": nodes, "time_limit": seconds, "mip_rel_gap": 0},
    )
    found = [] if result.x is None else list(rows[result.x[: len(rows)] > 0.5])
    summary = complete(matrix, budget, found)
    if quick.value >= summary.value * (1 - 1e-9):  # so that a tie does not depend on the solver
        summary = quick
    bound = min(-(result.get("mip_dual_bound") or -np.inf), weights.sum()) * matrix.weights.max()
    summary.gap = 0.0 if result.success else max(0.0, 1 - summary.value / bound)
    return summary
