"""One graph, worked by hand. Its events are x(A, B) twice, y(A, B), y(B, C) and x(C).

Split weights:      A    B    C        Counted:   A  B  C
              x   1.5  1.5    1               x   2  2  1
              y   0.5  1.5    1               y   1  2  1
"""

from math import sqrt

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evsum.events.anchored import anchored_events
from evsum.graph.build import document_graph
from evsum.graph.pagerank import pagerank
from tests.helpers import marked

EVENTS = anchored_events(marked("A x y B", "A x B y C", "C x", "A B"))
SPLIT = {"x A": 1.5, "x B": 1.5, "x C": 1, "y A": 0.5, "y B": 1.5, "y C": 1}
E1 = {"x y": sqrt(1.5 * 0.5 + 1.5 * 1.5 + 1 * 1)}
E2 = {
    "A B": sqrt(1.5 * 1.5 + 0.5 * 1.5),
    "A C": sqrt(1.5 + 0.5),
    "B C": sqrt(1.5 + 1.5),
}


def edges(**options):
    graph = document_graph(EVENTS, **options)
    weights = graph.weights().toarray()
    assert weights == pytest.approx(weights.T)
    return {
        f"{graph.nodes[i]} {graph.nodes[j]}": weights[i, j]
        for i, j in np.argwhere(np.triu(weights))
    }


@pytest.mark.parametrize(
    ("links", "expected"),
    [
        ("term-entity", SPLIT),
        ("term-term", E1),
        ("entity-entity", E2),
        ("all", SPLIT | E1 | E2),
    ],
)
def test_the_four_link_sets(links, expected):
    assert edges(links=links) == pytest.approx(expected)


def test_counted_weights():
    assert edges(weights="count") == {
        "x A": 2,
        "x B": 2,
        "x C": 1,
        "y A": 1,
        "y B": 2,
        "y C": 1,
    }
    assert edges(weights="count", links="term-term") == pytest.approx(
        {"x y": sqrt(2 + 4 + 1)}
    )


def test_event_level():
    # Each weight is one event's term with the other's entities, both ways about.
    assert edges(level="event") == {
        "x(A, B) x(C)": 1 + 3,
        "x(A, B) y(A, B)": 3 + 2,
        "x(A, B) y(B, C)": 2.5 + 2,
        "x(C) y(A, B)": 3 + 1,
        "x(C) y(B, C)": 2.5 + 1,
        "y(A, B) y(B, C)": 2.5 + 2,
    }


def test_sentence_level():
    # Sentences 0 and 1 each report x(A, B), and those two reports weigh 3 + 3.
    # Sentence 3 has no event.
    assert edges(level="sentence") == {
        "0 1": 6 + 4.5 + 5 + 4.5,
        "0 2": 4 + 4,
        "1 2": 4 + 3.5,
    }


def test_a_sentence_holds_each_node_once():
    held = document_graph(EVENTS).held
    assert [sorted(map(str, nodes)) for nodes in held] == [
        list("ABxy"),
        list("ABCxy"),
        list("Cx"),
        [],
    ]


@settings(deadline=None, derandomize=True, max_examples=50)
@given(
    st.lists(
        st.lists(st.sampled_from("ABCDxyz"), max_size=7).map(" ".join), max_size=6
    ),
    st.sampled_from(["element", "event", "sentence"]),
    st.sampled_from(["split", "count"]),
    st.sampled_from(["term-entity", "term-term", "entity-entity", "all"]),
)
def test_the_product_and_the_factors_give_the_plain_weights(
    sentences, level, weights, links
):
    graph = document_graph(
        anchored_events(marked("A x B", *sentences)), level, weights, links
    )
    nodes = range(len(graph.nodes))
    plain = np.array([[graph.weight(a, b) for b in nodes] for a in nodes], float)
    assert graph.weights().toarray() == pytest.approx(plain)
    assert np.array([graph @ unit for unit in np.eye(len(nodes))]) == pytest.approx(
        plain
    )
    assert pagerank(graph) == pytest.approx(pagerank(plain))
