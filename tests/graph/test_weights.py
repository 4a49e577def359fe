import numpy as np
from pytest import approx

from evsum.events.anchored import Event
from evsum.events.elements import Element
from evsum.graph.weights import relevance

A, B = Element("A", "entity"), Element("B", "entity")
MEET, SUE = Element("meet", "term"), Element("sue", "term")
EVENTS = [Event(SUE, (A, B)), Event(SUE, (A, B)), Event(MEET, (A, B))]


def test_li_counts_shared_neighbours_where_xu_takes_a_root_of_products():
    for links in ("entity-entity", "term-term"):
        _, shared = relevance(EVENTS, "shared", links)
        assert shared.toarray().tolist() == [[0, 2], [2, 0]]
    _, counted = relevance(EVENTS, "count", "entity-entity")
    assert counted[0, 1] == approx(np.sqrt(2 * 2 + 1 * 1))


def test_li_links_a_term_to_an_entity_by_their_count():
    elements, weights = relevance(EVENTS, "shared", "all")
    assert elements == [MEET, SUE, A, B]
    assert weights.toarray()[1].tolist() == [2, 0, 2, 2]
