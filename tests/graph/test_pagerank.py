from itertools import islice

import networkx as nx
import numpy as np
import pytest

from evsum.errors import EvsumError
from evsum.graph.pagerank import iterations_as_printed, pagerank

PATH = np.array([[0, 1, 0], [1, 0, 1], [0, 1, 0.0]])


@pytest.mark.parametrize("d", [0, 0.5, 0.85, 0.9, 0.999])
def test_a_path_worked_by_hand(d):
    # end = (1 - d) + d * middle / 2, and middle = (1 - d) + 2 * d * end.
    end, middle = (1 + d / 2) / (1 + d), (1 + 2 * d) / (1 + d)
    assert pagerank(PATH, d) == pytest.approx([end, middle, end])


@pytest.mark.parametrize("seed", range(20))
def test_e3_holds_and_agrees_with_networkx(seed):
    random = np.random.default_rng(seed)
    n, d = random.integers(2, 15), random.uniform(0.1, 0.9)
    upper = np.triu(random.random((n, n)) * (random.random((n, n)) < 0.3), 1) + np.eye(
        n, k=1
    )
    weights = upper + upper.T
    ranks = pagerank(weights, d)
    for node in range(n):
        inflow = sum(ranks[i] * weights[i, node] / weights[i].sum() for i in range(n))
        assert ranks[node] == pytest.approx(1 - d + d * inflow, abs=1e-9)
    theirs = nx.pagerank(nx.from_numpy_array(weights), d, max_iter=5000, tol=1e-13)
    assert ranks / n == pytest.approx(list(theirs.values()))


def test_an_isolated_node_keeps_only_its_own_share():
    assert pagerank(np.array([[0, 2, 0], [2, 0, 0], [0, 0, 0.0]])) == pytest.approx(
        [1, 1, 0.15]
    )


def test_e3_as_printed_diverges_on_a_triangle():
    ranks = [ranks[0] for ranks in islice(iterations_as_printed(1 - np.eye(3)), 40)]
    assert ranks[:3] == pytest.approx([1, 1.85, 3.295])
    assert ranks[-1] > 1e8


@pytest.mark.parametrize("d", [-0.1, 1, 1.5, float("nan")])
def test_a_bad_damping_is_named(d):
    with pytest.raises(EvsumError, match=f"damping of {d}"):
        pagerank(PATH, d)


def test_a_restart_vector_is_networkxs_personalization():
    weights = np.array([[0, 2, 1, 0], [2, 0, 0, 0], [1, 0, 0, 3], [0, 0, 3, 0.0]])
    restart = [5, 0, 1, 2]
    theirs = nx.pagerank(
        nx.from_numpy_array(weights), 0.6, dict(enumerate(restart)), tol=1e-13
    )
    assert pagerank(weights, 0.6, restart) / 4 == pytest.approx(list(theirs.values()))


@pytest.mark.parametrize("restart", [[1], [0, 0], [-1, 2], [np.nan, 1]])
def test_a_bad_restart_vector_is_refused(restart):
    with pytest.raises(ValueError, match="a restart vector"):
        pagerank(np.ones((2, 2)), restart=restart)
