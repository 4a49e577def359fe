import itertools

import numpy as np
import pytest

from evsum import corpora
from evsum.beyond.briefing import planning
from evsum.beyond.briefing.candidates import Candidates
from evsum.beyond.briefing.reader import Reader
from evsum.beyond.learned.concepts import learned

STORY = corpora.load("sample")["wildfire"]
SIZE = 6


def score(planner, order):
    """The plain definition: what each sentence is worth after those before it."""
    return sum(
        planner.gains(np.array([order[:n]], int))[0, sentence]
        for n, sentence in enumerate(order)
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_wide_beam_finds_what_brute_force_does(seed, monkeypatch):
    monkeypatch.setattr(planning, "WIDTH", 200)
    random = np.random.default_rng(seed)
    planner = planning.Planner(
        Reader(Candidates(STORY, learned(STORY), random.permutation(20)[:SIZE])),
        planning.Penalties(),
        covers=(random.random((SIZE, 30)) < 0.3) * 1.0,
        worth=10 * random.random(30),
        costs=np.ones(SIZE, int),
        prices=np.zeros(SIZE),
        clashes=np.eye(SIZE, dtype=bool),
        hope=0,
    )
    best = max(score(planner, o) for o in itertools.permutations(range(SIZE), 3))
    found = planner.plan(np.zeros(SIZE, bool), limit=3, spare=0)
    assert found.score == pytest.approx(best) == score(planner, found.order)
