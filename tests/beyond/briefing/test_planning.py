import itertools

import numpy as np
import pytest

from evsum import corpora
from evsum.beyond.briefing import planning
from evsum.beyond.briefing.candidates import Candidates
from evsum.beyond.briefing.defects import Critic
from evsum.beyond.briefing.profile import Profile

STORY = corpora.load("sample")["flood"]
SIZE = 6


def score(planner, order):
    """The plain definition: what each sentence earns, less the fine for ending."""
    drafts = [np.array([order[:n]], int) for n in range(len(order))]
    earned = planner.openings()[order[0]]
    for draft, sentence in zip(drafts[1:], order[1:], strict=True):
        earned += planner.continuations(draft)[0, sentence]
    rooms = np.full((1, SIZE), planner.limit - len(order))
    return earned - planner.endings(drafts[-1], rooms)[0, order[-1]]


@pytest.mark.parametrize("seed", range(4))
def test_a_wide_beam_finds_what_brute_force_does(seed, monkeypatch):
    monkeypatch.setattr(planning, "WIDTH", 200)
    random = np.random.default_rng(seed)
    sentences = [STORY.sentences[n] for n in random.permutation(20)[:SIZE]]
    planner = planning.Planner(
        Critic(Candidates(sentences, Profile(STORY))),
        planning.Fines().scaled(0.1),
        covers=(random.random((SIZE, 30)) < 0.3) * 1.0,
        worth=10 * random.random(30),
        costs=np.ones(SIZE, int),
        prices=np.zeros(SIZE),
        clashes=np.eye(SIZE, dtype=bool),
        limit=3,
        words=75,
    )
    orders = (o for n in (1, 2, 3) for o in itertools.permutations(range(SIZE), n))
    best = max(score(planner, order) for order in orders)
    found = planner.plan(np.zeros(SIZE, bool))
    assert score(planner, found) == pytest.approx(best)
