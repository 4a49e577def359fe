import itertools
import logging
from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from evsum.beyond.exact import exact, unpruned
from evsum.beyond.search import per_word, search
from evsum.budget import Budget
from evsum.running.summary import select
from evsum.running.systems import system
from tests.helpers import cluster_of, matrix_of


def random_matrix(seed, rows=9, columns=14, density=0.3):
    random = np.random.default_rng(seed)
    cells = [
        "".join(map(str, row))
        for row in (random.random((rows, columns)) < density).astype(int)
    ]
    return matrix_of(
        cells, 1 + random.random(columns), list(random.integers(2, 9, rows))
    )


def brute_force(matrix, limit):
    costs = [len(sentence.text.split()) for sentence in matrix.sentences]
    subsets = (
        rows
        for n in range(len(costs) + 1)
        for rows in itertools.combinations(range(len(costs)), n)
    )
    return max(
        matrix.value(rows)
        for rows in subsets
        if sum(costs[row] for row in rows) <= limit
    )


def test_per_word_prefers_two_short_sentences_to_one_long():
    assert per_word(
        matrix_of(["100", "010", "001"], [5, 3, 3], [4, 2, 2]), Budget(4)
    ).rows == [1, 2]


@pytest.mark.parametrize("selector", [search, exact])
def test_looks_past_the_best_rate(selector):
    matrix = matrix_of(["10", "01"], [2, 9], [1, 10])
    assert per_word(matrix, Budget(10)).value == 2
    assert selector(matrix, Budget(10)).value == 9


@pytest.mark.parametrize("seed", range(15))
def test_both_find_the_optimum_of_small_problems(seed):
    matrix = random_matrix(seed)
    for selector in (search, exact):
        summary = selector(matrix, Budget(14))
        assert summary.room >= 0
        assert summary.value == pytest.approx(brute_force(matrix, 14))
    assert summary.gap == 0


@pytest.mark.parametrize("seed", range(15))
def test_the_bound_rules_out_some_rows_but_never_the_optimum(seed):
    matrix = random_matrix(seed, 12, 30)
    rows = unpruned(per_word(matrix, Budget(14)))
    assert brute_force(matrix.rows(rows), 14) == pytest.approx(brute_force(matrix, 14))
    assert list(
        unpruned(search(matrix_of(["10", "01"], [9, 1], [4, 4]), Budget(4)))
    ) == [0]


@pytest.mark.parametrize("selector", [per_word, search, exact])
def test_edges(selector):
    assert selector(matrix_of(["1"], [1], [5]), Budget(4)).rows == []
    assert selector(matrix_of(["1"], [1], [5]), Budget(4, cut=True)).rows == [0]
    assert selector(
        matrix_of(["10", "01"], [2, 1], [3, 3]), Budget(4, cut=True)
    ).rows == [0, 1]
    assert selector(matrix_of(["1", "1"], [0]), Budget(1)).rows == [0]
    assert selector(matrix_of(["", ""], []), Budget(1)).rows == [0]


def test_a_solve_that_stops_early_reports_its_gap(caplog):
    matrix = random_matrix(0, 80, 160, 0.08)
    hasty = replace(system("icsi"), selector=partial(exact, nodes=1))
    with caplog.at_level(logging.WARNING, "evsum"):
        summary = select(cluster_of(["unused"]), matrix, hasty, Budget(40, cut=True))
    assert 0 < summary.gap < 0.5
    assert f"{summary.gap:.2%}" in caplog.text
