import random
from collections import Counter

import pytest
from rouge_score.rouge_scorer import lcs_ind

from evsum.evaluation.lcs import lcs, union_hits


def pairs():
    rng = random.Random(0)
    for _ in range(1500):
        yield [
            tuple(rng.choices(letters, k=rng.randint(0, 14)))
            for letters in ("abcdxx", "abcdyy")
        ]


def test_plain_lcs_picks_the_words_that_rouge_score_picks():
    for reference, candidate in pairs():
        assert lcs(reference, candidate) == sum(
            1 << i for i in lcs_ind(reference, candidate)
        )


def full_table(x, y, weight):
    """Lin's dynamic programme, with no row or column left out, and a walk back through it."""
    worth, run = Counter(), Counter()
    for i in range(len(x)):
        for j in range(len(y)):
            if x[i] == y[j]:
                k = run[i - 1, j - 1]
                worth[i, j], run[i, j] = (
                    worth[i - 1, j - 1] + (k + 1) ** weight - k**weight,
                    k + 1,
                )
            else:
                worth[i, j] = max(worth[i - 1, j], worth[i, j - 1])
    i, j, found = len(x) - 1, len(y) - 1, 0
    while min(i, j) >= 0:
        if x[i] == y[j]:
            i, j, found = i - 1, j - 1, found + 2**i
        else:
            i, j = (i - 1, j) if worth[i - 1, j] >= worth[i, j - 1] else (i, j - 1)
    return found


@pytest.mark.parametrize("weight", [1.2, 2])
def test_leaving_out_unshared_words_changes_nothing(weight):
    for reference, candidate in pairs():
        assert lcs(reference, candidate, weight) == full_table(
            reference, candidate, weight
        )


def test_the_union_joins_what_each_sentence_finds():
    reference, summary = [tuple("abcde")], [tuple("abxy"), tuple("acze")]
    assert union_hits(reference, summary, Counter("abce"), 1) == 4
    assert union_hits(reference, summary, Counter("abce"), 2) == 3**2 + 1


def test_a_summary_word_counts_once():
    assert union_hits([tuple("ab"), tuple("ab")], [tuple("ab")], Counter("ab"), 1) == 2
