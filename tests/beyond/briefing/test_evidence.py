import math

import numpy as np
import pytest

from evsum.beyond.briefing import evidence, needs, traits
from evsum.beyond.briefing.candidates import Candidates
from evsum.beyond.briefing.figures import NUMBER, TOKEN, YEAR, disagreements, figures
from evsum.beyond.briefing.profile import Profile
from tests.helpers import cluster_of


@pytest.mark.parametrize(
    "pattern",
    [
        *traits.BLEMISHES.values(),
        YEAR,
        NUMBER,
        TOKEN,
        traits.PRONOUN,
        needs.NAME,
        needs.DEFINITE,
    ],
)
def test_each_pattern_is_in_its_example(pattern):
    assert pattern.search(pattern.example)


@pytest.mark.parametrize(
    ("earlier", "text", "need"),
    [
        ("Police held Captain Ada Lind.", "But Lind denied it.", ("lind", "person")),
        ("Norvex Bank made a bid.", "Shares in Norvex fell.", ("norvex", "short name")),
        (
            "The Port Safety Board (PSB) met.",
            "A PSB report followed.",
            ("psb", "short name"),
        ),
        (
            "A judge issued an order.",
            "Fishermen defied the order.",
            ("order", "thing mentioned"),
        ),
        (
            "The mill will close.",
            "Unions deplored the decision.",
            ("decis", "happening"),
        ),
        ("A ferry sank.", "Divers reached this wreck.", ("wreck", "this thing")),
        (
            "Mayor Oona Kestrel spoke.",
            "Oona Kestrel blamed fog.",
            ("kestrel", "person"),
        ),
    ],
)
def test_what_a_sentence_needs(earlier, text, need):
    cluster = cluster_of([earlier, text])
    assert need in needs.needs(cluster.sentences[1], Profile(cluster))


def test_a_sentence_that_introduces_its_subjects_needs_nothing():
    cluster = cluster_of(["A ferry sank.", "Police held Captain Ada Lind this week."])
    assert needs.needs(cluster.sentences[1], Profile(cluster)) == set()


def test_evidence_after_two_drafts():
    cluster = cluster_of(
        ["Captain Ada Lind lost a ferry.", "Fog hid a ferry.", "Lind blamed fog."]
    )
    candidates = Candidates(cluster.sentences, Profile(cluster))
    found = evidence.as_next(np.array([[0], [1]]), candidates, {})
    assert found["unmet: person"][:, 2].tolist() == [0, 1]
    assert found["continuity: follows"][:, 2].tolist() == [False, True]
    assert found["continuity: goes back"][:, 0].tolist() == [False, True]
    assert found["novelty: overlap"][1, 2] == pytest.approx(2 * 1 / (3 + 3))
    assert found["novelty: new stems"][1, 2] == pytest.approx(math.log(1 + 2))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A blast killed nine people and injured 40.", {"dead": {9}, "injured": {40}}),
        ("The death toll rose to 1,200 on Friday.", {"dead": {1200}}),
        ("The toll from the sinking of a ferry off Karsk rose to 31.", {"dead": {31}}),
        ("Twenty-one people are now known to have died.", {"dead": {21}}),
        ("A 7.8 quake killed 2000 people.", {"quak": {7.8}, "dead": {2000}}),
        ("The flood destroyed 300 homes.", {"home": {300}}),
        ("Norvex offered $4.5 billion.", {"$": {4.5e9}}),
        ("A 41-year-old man died after three days.", {}),
        ("A quake killed 400 people there in 1990.", {}),
    ],
)
def test_figures(text, expected):
    assert figures(text) == expected


def test_a_sentence_that_gives_both_figures_reconciles_them():
    early = "At least 12 people died."
    assert disagreements(early, "The toll rose to 31.") == ["dead"]
    assert disagreements(early, "The toll rose from 12 dead to 31 dead.") == []
