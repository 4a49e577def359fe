from companion.docs import RECORD
from companion.replication import record, story
from evsum import corpora


def test_merging_names_alone_leaves_one_node_for_the_company():
    graph = story.graph_of_names(corpora.load("sample")["wildfire"])
    names = [node.name for node in graph.nodes if node.name.startswith("Cascade")]
    assert names == ["Cascade Ridge Power Inc."]


def test_the_record_has_the_systems_that_the_experiment_runs():
    systems = set(story.experiment("sample").system)
    assert systems == {*story.LADDER, story.MMR}
    assert systems == set(record.read("story-duc2004", RECORD).system)
