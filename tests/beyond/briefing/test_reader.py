import math

import numpy as np
import pytest

from evsum.beyond.briefing.candidates import Candidates
from evsum.beyond.briefing.needs import Need, needs
from evsum.beyond.briefing.reader import context
from evsum.beyond.briefing.traits import traits
from evsum.concepts.matrix import ConceptMatrix
from evsum.language import words
from tests.helpers import cluster_of


@pytest.mark.parametrize(
    ("earlier", "text", "need"),
    [
        ("Police held Captain Ada Lind.", "But Lind left.", ("lind", Need.SURNAME)),
        ("A ferry left Karsk.", "Fog hid Karsk.", ("karsk", Need.RARE_NAME)),
        ("A judge issued an order.", "Men defied the order.", ("order", Need.THING)),
        ("It will close.", "Men fear the decision.", ("decis", Need.IMPLIED_THING)),
    ],
)
def test_what_a_sentence_needs(earlier, text, need):
    assert need in needs(text, earlier, "en")


def test_a_sentence_that_introduces_its_subjects_needs_nothing():
    assert needs("Police held Captain Ada Lind.", "A ferry sank.", "en") == set()


@pytest.mark.parametrize(
    ("trait", "text"),
    [
        ("unfinished", "Police said that..."),
        ("broken", 'It sank," she said.'),
        ("page_mark", "Share | Print."),
        ("page_word", "Subscribe now."),
        ("label", "Above: a ferry in port."),
        ("caption", "Divers rest on May 3, 2024."),
        ("glued", "Ferry sinks The crew survived."),
        ("glued", "Ferry sinksPolice say so."),
        ("pointers", "But a ferry sank."),
        ("pointers", "Then he swam ashore."),
    ],
)
def test_each_trait_is_in_its_example_and_not_in_a_plain_sentence(trait, text):
    [article] = cluster_of([text, "A ferry sank off Karsk."]).documents
    odd, plain = (traits(s, words(s.text), article, "en") for s in article.sentences)
    assert getattr(odd, trait)
    assert not getattr(plain, trait)


def test_evidence_worked_by_hand():
    texts = ["Captain Ada Lind lost a ferry.", "Fog hid a ferry.", "Lind blamed fog."]
    cluster = cluster_of(texts)
    held = [["lind", "ferry"], ["fog", "ferry"], ["lind", "fog"]]
    weights = {"lind": 1, "ferry": 3, "fog": 1}
    matrix = ConceptMatrix.of(cluster.sentences, held, weights)
    candidates = Candidates(cluster, matrix, [0, 1, 2])
    assert candidates.debut == pytest.approx([1.02, 0.27, 0.02])
    found = context(np.array([[0], [1]]), candidates)
    assert found.surnames[:, 2].tolist() == [0, 1]
    assert found.follows[:, 2].tolist() == [False, True]
    assert found.goes_back[:, 0].tolist() == [False, True]
    assert found.old_share[1, 2] == pytest.approx(1 / 3)
    assert found.old_stems[1, 2] == pytest.approx(math.log(2))
