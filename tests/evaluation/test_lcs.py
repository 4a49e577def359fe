import random
from collections import Counter

import pytest
from rouge_score.rouge_scorer import lcs_ind

from evsum.evaluation.lcs import lcs, lcs_length, union_hits, union_lcs


def pairs():
    rng = random.Random(0)
    for _ in range(1500):
        yield [
            tuple(rng.choices(letters, k=rng.randint(0, 14)))
            for letters in ("abcdxx", "abcdyy")
        ]


def test_plain_lcs_picks_the_words_that_rouge_score_picks():
    for reference, candidate in pairs():
        assert lcs(reference, candidate) == set(lcs_ind(reference, candidate))


def test_a_weight_prefers_a_run():
    reference, candidate = tuple("abxaxb"), tuple("aby")
    assert lcs(reference, candidate, weight=2) == {0, 1}


@pytest.mark.parametrize("weight", [1, 1.2, 2])
def test_the_fast_way_finds_the_same_words(weight):
    for reference, candidate in pairs():
        plain = lcs(reference, candidate, weight)
        assert union_lcs(reference, [candidate], weight) == plain


def test_the_fast_length_is_the_plain_one():
    for reference, candidate in pairs():
        assert lcs_length(reference, candidate) == len(lcs(reference, candidate))


def test_the_union_joins_what_each_sentence_finds():
    reference, summary = tuple("abcde"), [tuple("abxy"), tuple("acze")]
    union = union_lcs(reference, summary, 1)
    assert union == {0, 1, 2, 4}
    assert union_hits([reference], [union], Counter("abce"), 1) == 4
    assert union_hits([reference], [union], Counter("abce"), 2) == 3**2 + 1


def test_a_summary_word_counts_once():
    assert union_hits([tuple("ab")] * 2, [{0, 1}] * 2, Counter("ab"), 1) == 2
