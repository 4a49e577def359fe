import networkx as nx
import pytest

from evsum import EvsumError
from evsum.concepts.events import ranked_nodes
from evsum.display import network as module
from evsum.display.network import network


def named(graph):
    return nx.relabel_nodes(graph, dict(graph.nodes(data="label")))


def test_networkx_holds_the_weights_worked_by_hand(tiny):
    graph = named(network(tiny).to_networkx())
    assert dict(graph["sue"]) == {
        "Norvex Bank": {"weight": 2.5},
        "Lakeside Financial": {"weight": 1},
        "Laurier Trust": {"weight": 0.5},
    }
    assert graph.number_of_edges() == 7
    assert (graph.nodes["sue"]["kind"], graph.nodes["sue"]["sentences"]) == ("term", 3)


@pytest.mark.parametrize("level", ["element", "event", "sentence"])
def test_ranks_are_the_systems_own_and_neighbours_match_the_export(ferry, level):
    ranked = network(ferry, level)
    weights = sorted((w for w in ranked_nodes(ferry, level).weights if w), reverse=True)
    assert [node.rank for node in ranked.nodes] == pytest.approx(weights)
    graph = ranked.to_networkx()
    for place, node in enumerate(ranked.nodes):
        found = {
            ranked.nodes.index(other): weight
            for other, weight in ranked.neighbours(node)
        }
        assert found == pytest.approx(
            {other: link["weight"] for other, link in graph[place].items()}
        )


def test_a_dense_export_keeps_the_top_nodes_with_all_their_links(ferry, monkeypatch):
    ranked = network(ferry, "event")
    whole = ranked.to_networkx()
    monkeypatch.setattr(module, "LEAST_NODES", 5)
    monkeypatch.setattr(
        module, "MOST_LINKS", whole.subgraph(range(20)).number_of_edges()
    )
    part = ranked.to_networkx()
    assert len(part) == 20 < part.graph["nodes_in_all"] == len(whole)
    assert part.edges == whole.subgraph(range(20)).edges
    assert len(ranked.to_networkx(top=3)) == 3
    with pytest.raises(EvsumError, match="0 nodes"):
        ranked.to_networkx(top=0)
