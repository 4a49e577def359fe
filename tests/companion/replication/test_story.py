from companion.docs import RECORD
from companion.notebooks import FOLDER, execute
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


def test_the_notebook_takes_another_story_and_keeps_its_examples(tmp_path):
    article = tmp_path / "match.txt"
    article.write_text("Porto beat Braga in Lisbon. Rui Costa scored two goals.")
    notebook = execute(
        FOLDER / "10-events-twenty-years-on.ipynb",
        articles=str(article),
        top=2,
        damping=0,
        words=250,
        selector="mmr",
    )
    outputs = str([cell.get("outputs") for cell in notebook.cells])
    assert "Rui Costa" in outputs and "Martin Hale" in outputs
    assert "Nothing more to show" not in outputs
