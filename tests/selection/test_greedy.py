import math
from itertools import combinations

import numpy as np
import pytest

from evsum.budget import Budget
from evsum.selection.greedy import adaptive, modified, static
from tests.helpers import matrix_of

TABLE_1 = matrix_of(["11011", "10010", "01001", "10111"], [5, 4, 3, 2, 1])


def test_steps_on_filatovas_table_1():
    steps = adaptive(TABLE_1, Budget(2, "sentences")).steps
    assert [(s.sentence.text, s.score, s.gain, s.covered) for s in steps] == [
        ("t1", 12, 12, {0: 5, 1: 4, 3: 2, 4: 1}),
        ("t4", 11, 3, {2: 3}),
    ]


@pytest.mark.parametrize(
    ("selector", "rows"), [(static, [0, 1]), (adaptive, [0, 2]), (modified, [2, 0])]
)
def test_the_three_selectors_differ(selector, rows):
    matrix = matrix_of(["1110", "1100", "0001"], [3, 3, 1, 5])
    assert selector(matrix, Budget(2, "sentences")).rows == rows


def test_modified_takes_the_heaviest_sentence_that_holds_the_heaviest_concept():
    assert modified(
        matrix_of(["1000", "1100", "0111"], [5, 1, 4, 4]), Budget(1)
    ).rows == [1]


@pytest.mark.parametrize("selector", [static, adaptive, modified])
def test_fit_passes_over_a_long_sentence_and_cut_takes_it(selector):
    matrix = matrix_of(["10", "01"], [2, 1], lengths=[10, 4])
    assert selector(matrix, Budget(5)).rows == [1]
    assert selector(matrix, Budget(5, cut=True)).rows == [0]
    assert selector(matrix, Budget(11, cut=True)).rows == [0, 1]


def test_rounding_error_does_not_break_a_tie():
    assert static(matrix_of(["100", "011"], [0.3, 0.1, 0.2]), Budget(1)).rows == [0]


@pytest.mark.parametrize("seed", range(100))
def test_adaptive_reaches_1_minus_1_over_e_of_the_optimum(seed):
    random = np.random.default_rng(seed)
    cells, weights, k = (
        random.random((8, 12)) < 0.3,
        random.random(12),
        int(random.integers(1, 5)),
    )
    matrix = matrix_of(["".join(map(str, row)) for row in cells.astype(int)], weights)
    optimum = max(
        weights[cells[list(rows)].any(axis=0)].sum()
        for rows in combinations(range(8), k)
    )
    found = adaptive(matrix, Budget(k, "sentences"))
    assert (1 - 1 / math.e) * optimum <= found.value <= optimum + 1e-9
    assert sum(step.gain for step in found.steps) == pytest.approx(found.value)
