from itertools import permutations

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from companion.replication import filatova, overlap, rule, xu
from companion.replication.rule import DOUBTFUL, FAILS, HOLDS, OPEN, PLAUSIBLE, REVERSES
from evsum.corpora import load
from evsum.events.elements import Element

MIRROR = {HOLDS: FAILS, FAILS: HOLDS, PLAUSIBLE: DOUBTFUL}


def gaps(mean, error=0.01, seed=0):
    """A hundred gaps with exactly this mean and this standard error."""
    noise = pd.Series(np.random.default_rng(seed).normal(size=100))
    return mean + 10 * error * (noise - noise.mean()) / noise.std()


def verdict(*readings):
    return rule.judge({"claim": dict(enumerate(readings))})["claim"]


@pytest.mark.parametrize(
    ("readings", "word"),
    [
        ([gaps(0.03)], HOLDS),
        ([gaps(0.01)], OPEN),
        ([gaps(0.001, error=0.001)], OPEN),
        ([gaps(0.003, error=0.0005)], HOLDS),  # slight, but there
        ([gaps(0, error=0)], OPEN),
        ([gaps(0.03), gaps(0.08, seed=1)], HOLDS),
        ([gaps(0.03), gaps(-0.03, seed=1)], REVERSES),
        ([gaps(0.08), gaps(0, seed=1)], PLAUSIBLE),
        ([gaps(0), gaps(0.08, seed=1)], PLAUSIBLE),
        # One is significant and the other is not, but they hardly differ.
        ([gaps(0.021), gaps(0.019, seed=1)], HOLDS),
        ([gaps(0.019), gaps(0.021, seed=1)], OPEN),
    ],
)
def test_the_rule_treats_for_and_against_alike(readings, word):
    assert verdict(*readings).word == word
    assert verdict(*(-each for each in readings)).word == MIRROR.get(word, word)


def test_readings_that_disagree_do_so_in_any_order():
    for readings in permutations([gaps(0.08), gaps(0, seed=1), gaps(-0.08, seed=2)]):
        assert list(verdict(*readings).dissent) == [1, 2]


def test_a_claim_about_every_reading_holds_only_under_each():
    claims = {"claim": {"main": gaps(0.021), "one of them": gaps(0.019, seed=1)}}
    assert rule.judge(claims)["claim"].word == HOLDS
    named = rule.judge(claims, {"claim": ["one of them"]})["claim"]
    assert (named.word, named.dissent) == (PLAUSIBLE, {"one of them": OPEN})


def test_too_few_clusters_give_no_verdict():
    claims = {n: {"main": gaps(1)[:n]} for n in (9, 10)}
    assert list(rule.judge(claims)) == [10]


def test_an_estimate_worked_by_hand():
    # t = 2 on 99 degrees of freedom, whose 97.5th percentile is 1.984.
    result = rule.estimate(gaps(0.002, error=0.001))
    assert result[:3] == approx((0.002, 0.000016, 0.003984), abs=1e-6)
    assert result.p == approx(0.0482, abs=1e-4)
    assert result.p_within == approx(0.0017, abs=1e-4)  # t = 3, on one side


def test_a_narrow_pass_does_not_survive_many_claims():
    claims = {n: {"main": gaps(0, seed=n)} for n in range(1, 16)}
    alone = verdict(gaps(0.025))
    among = rule.judge(claims | {0: {"main": gaps(0.025)}})[0]
    assert (alone.word, among.word) == (HOLDS, OPEN)
    assert among.main.p == approx(16 * alone.main.p)


def test_what_was_fixed_before_the_wider_test_stays_fixed():
    assert (rule.ALPHA, rule.MARGIN) == (0.05, 0.005)
    assert tuple(filatova.MAIN) == ("document", "removed", "distinct")
    assert xu.COMPARISONS["X1"]["main"].rivals == ["centroid:position=0,first=0"]
    claims = filatova.COMPARISONS | xu.COMPARISONS
    sizes = [len(readings) for readings in claims.values()]
    assert sizes == [5, 5, 5, 3, 5, 3, 5, 7, 6, 5, 5, 4, 5, 7, 4, 4]
    assert {next(iter(readings)) for readings in claims.values()} == {"main"}


def test_the_contrast_averages_to_the_difference_between_the_halves():
    gains = pd.Series([1.0, 2, 3, 10, 20])
    values = overlap.contrast(gains, pd.Series([0.1, 0.2, 0.3, 0.4, 0.5]))
    assert values.mean() == approx(15 - 2)


def test_overlap_is_the_mean_share_of_names_that_two_articles_have(monkeypatch):
    cluster = load("sample")[0]
    first, second, *_ = (document.id for document in cluster.documents)
    names = {first: "AB", second: "BC"}
    marked = [
        [Element(name, "entity") for name in names.get(sentence.document, "")]
        + [Element("sink", "term")]
        for sentence in cluster.sentences
    ]
    monkeypatch.setattr(overlap, "elements", lambda *_, **__: marked)
    assert overlap.name_overlap(cluster) == approx(1 / 3 / 10)  # one pair of ten
