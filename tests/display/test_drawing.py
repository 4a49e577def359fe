from itertools import combinations

import networkx as nx
import numpy as np
import pytest

from evsum import EvsumError
from evsum.display.drawing import backbone, drawing, wrapped
from evsum.display.network import network
from evsum.display.placing import crosses, place


@pytest.mark.parametrize(
    ("count", "density"), [(1, 0), (2, 0), (2, 1), (9, 0), (9, 1), (25, 0.1)]
)
def test_boxes_never_overlap(count, density):
    random = np.random.default_rng(count)
    sizes, links = (
        random.uniform((20, 15), (400, 90), (count, 2)),
        np.triu(random.random((count, count)) < density, 1),
    )
    centres = place(sizes, links | links.T)
    assert (centres - sizes / 2 > 0).all()
    for a, b in combinations(range(count), 2):
        assert (abs(centres[a] - centres[b]) > (sizes[a] + sizes[b]) / 2).any()


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        ((-5, 0), (5, 0), True),
        ((-5, 2), (5, 2), False),
        ((3, 0), (5, 0), False),
        ((0, 4), (4, 0), False),
    ],
)
def test_a_line_through_a_box(start, end, expected):
    assert (
        crosses(np.array(start), np.array(end), np.zeros(2), np.array([4, 2]))
        == expected
    )


def test_the_drawn_links_keep_a_weakly_tied_node_attached():
    weights = 5 * (1 - np.eye(12))
    weights[11, :] = weights[:, 11] = 0
    weights[11, 3] = weights[3, 11] = 0.1
    graph = nx.from_numpy_array(backbone(weights))
    assert nx.is_connected(graph) and graph.number_of_edges() == 20


def test_the_top_of_each_kind_is_drawn_sized_by_rank_and_counted(ferry):
    ranked = network(ferry)
    picture = drawing(ranked, top=10)
    for kind, name in [("entity", "entities"), ("term", "terms")]:
        own = [node for node in ranked.nodes if node.kind == kind]
        assert [node for node in picture.nodes if node.kind == kind] == own[:5]
        assert f"top 5 of {len(own)} {name}" in picture.caption
    assert (
        list(picture.fonts) == sorted(picture.fonts, reverse=True)
        and picture.fonts[0] > picture.fonts[-1]
    )


@pytest.mark.parametrize("top", [0, -1, 101])
def test_an_impossible_number_of_nodes_is_named(tiny, top):
    with pytest.raises(EvsumError, match=f"{top} nodes"):
        drawing(network(tiny), top)


def test_long_labels_are_cut_and_chinese_counts_double():
    assert wrapped("x" * 99, 2, 4) == ["xxxx", "xxxx…"]
    assert wrapped("东海建筑公司", 2, 6) == ["东海建", "筑公司"]
