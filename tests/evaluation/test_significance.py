import tracemalloc

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from evsum.errors import EvsumError
from evsum.evaluation.significance import compare, holm, interval

FIRST, SECOND = np.random.default_rng(1).normal([[0.38], [0.36]], 0.04, (2, 50))


def test_the_interval_is_near_that_of_the_normal_curve():
    reach = 1.96 * FIRST.std() / len(FIRST) ** 0.5
    expected = FIRST.mean() - reach, FIRST.mean() + reach
    assert interval(FIRST) == approx(expected, abs=0.0006)


def test_p_agrees_with_scipys_exact_test():
    gaps = (FIRST - SECOND)[:12]
    expected = stats.permutation_test(
        [gaps], np.mean, permutation_type="samples", n_resamples=np.inf
    )
    assert compare(FIRST[:12], SECOND[:12]).p == approx(expected.pvalue, abs=0.015)


def test_a_comparison_worked_by_hand():
    result = compare([0.5, 0.4, 0.1, 0.1 + 0.2], [0.2, 0.2, 0.2, 0.3])
    assert (result.wins, result.losses, result.ties, result.n) == (0.5, 0.25, 0.25, 4)
    assert result.difference == approx(0.1)
    assert result.p == approx(4 / 8, abs=0.015)  # Of the sums ±3 ±2 ±1, four reach 4.
    assert result.low < result.difference < result.high


def test_the_seed_alone_decides():
    assert (
        compare(FIRST, SECOND)
        == compare(list(FIRST), list(SECOND))
        != compare(FIRST, SECOND, seed=1)
    )


def test_swapping_the_systems_mirrors_the_result():
    there, back = compare(FIRST, SECOND), compare(SECOND, FIRST)
    assert back[:6] == approx(
        (-there.difference, -there.high, -there.low, there.p, there.losses, there.wins)
    )


def test_one_cluster_proves_nothing():
    assert interval([0.4]) == (0.4, 0.4)
    assert compare([0.5], [0.25]) == (0.25, 0.25, 0.25, 1, 1, 0, 0, 1)


def test_equal_scores_tie():
    assert interval([0.1] * 7) == (0.1, 0.1)
    assert compare(FIRST, FIRST) == (0, 0, 0, 1, 0, 0, 1, 50)


def test_many_clusters_need_little_memory_and_p_is_never_zero():
    tracemalloc.start()
    result = compare(np.linspace(0.5, 1, 5000), np.zeros(5000))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert result.p == 1 / 10_001
    assert peak < 10e6


@pytest.mark.parametrize(
    ("first", "second", "seed", "message"),
    [
        ([], [], 0, "missing"),
        ([np.nan], [1], 0, "missing"),
        ([1, 2], [1], 0, "2 scores"),
        ([1], [1], -1, "-1"),
    ],
)
def test_bad_input_is_an_error(first, second, seed, message):
    with pytest.raises(EvsumError, match=message):
        compare(first, second, seed)


def test_holms_correction_worked_by_hand():
    # In rising order: 4 * 0.005, 3 * 0.01, 2 * 0.03, and 0.04 raised to the one before.
    assert holm([0.01, 0.04, 0.03, 0.005]) == approx([0.03, 0.06, 0.06, 0.02])
    assert list(holm([0.6, 0.7])) == [1, 1]
    assert list(holm([])) == []
