import json

import nbformat
import pandas as pd
import pytest
from nbformat.v4 import new_code_cell, new_notebook

import evsum
from companion.notebooks import METADATA, execute
from companion.teaching.details import tolerant
from companion.teaching.exhibits import Exhibits, Link
from companion.teaching.messages import for_a_notebook
from companion.teaching.notebook import read_story
from evsum.errors import EvsumError

STORIES = {"2001": "France sued Spain.", "fire": "A fire closed the port."}


@pytest.fixture
def corpus(tmp_path):
    """A folder of folders, without references."""
    for name, text in STORIES.items():
        (tmp_path / "news" / name).mkdir(parents=True)
        (tmp_path / "news" / name / "a.txt").write_text(text)
    return tmp_path / "news"


def texts(cluster):
    return [sentence.text for sentence in cluster.sentences]


@pytest.mark.parametrize(
    ("story", "name"), [(0, "2001"), (1, "fire"), ("fire", "fire"), (2001, "2001")]
)
def test_story_chooses_among_folders(corpus, story, name):
    assert texts(read_story(str(corpus), story)) == [STORIES[name]]


def test_articles_may_be_a_folder_a_file_a_list_or_a_table(corpus, monkeypatch):
    monkeypatch.setenv("HOME", str(corpus))
    table = corpus / "table.jsonl"
    table.write_text(json.dumps({"id": "x", "documents": [STORIES["fire"]]}))
    for articles in ["~/fire", "~/fire/a.txt", [STORIES["fire"]], table]:
        assert texts(read_story(articles)) == [STORIES["fire"]]


def test_a_folder_on_one_story_is_read_whatever_story_was_set(corpus):
    assert texts(read_story(corpus / "fire", 3)) == [STORIES["fire"]]


def test_a_story_that_is_not_there_names_those_that_are(corpus):
    with pytest.raises(EvsumError, match=r"no story 7; set `story` .* '2001', 'fire'"):
        read_story(corpus, 7)


def test_a_missing_folder_is_named_in_full(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(EvsumError) as error:
        read_story("mine")
    assert f"nothing is at {tmp_path / 'mine'};" in str(error.value)


@pytest.mark.parametrize(
    ("message", "reworded"),
    [
        ("a is Greek; translate it, or use --language el", "a is Greek; translate it"),
        ('a is Greek; translate it, or pass language="el"', "a is Greek; translate it"),
        (
            "no event; try the system `learned`",
            "no event; give longer articles, or choose another `story`",
        ),
        ("a--b is too long; split it", "a--b is too long; split it"),
    ],
)
def test_advice_is_what_a_notebook_allows(message, reworded):
    assert for_a_notebook(message) == reworded


@pytest.mark.parametrize(
    ("parameters", "ending"),
    [
        ({}, r"no event \(a verb between two entities\); give longer articles"),
        ({"corpus": "mine"}, r"`corpus`: nothing is at /.*/mine; set it"),
        ({"wrods": 50}, "no parameter 'wrods'; it has corpus$"),
    ],
)
def test_a_notebook_stops_with_a_message_for_its_user(tmp_path, parameters, ending):
    cells = [
        new_code_cell("corpus = 'sample'", metadata={"tags": ["parameters"]}),
        new_code_cell("from companion.teaching.notebook import setup\nsetup()"),
        new_code_cell("import evsum\nevsum.summarize('It rained.', system='filatova')"),
    ]
    nbformat.write(new_notebook(cells=cells, metadata=METADATA), tmp_path / "a.ipynb")
    with pytest.raises(EvsumError, match=ending):
        execute(tmp_path / "a.ipynb", **parameters)


def test_an_empty_folder_and_a_spanish_article_get_a_next_step(tmp_path):
    with pytest.raises(EvsumError, match="holds no text; give articles"):
        read_story(tmp_path)
    (tmp_path / "a.txt").write_text(
        "El ministro anunció el lunes que el gobierno subirá los impuestos de las "
        "empresas. La oposición dijo que la medida es un error y que no la apoyará."
    )
    with pytest.raises(EvsumError) as error:
        read_story(tmp_path)
    assert for_a_notebook(str(error.value)).endswith("; give English articles")


def test_a_corpus_without_references_gets_a_next_step(corpus):
    with pytest.raises(EvsumError, match=r"no reference .* `references`"):
        tolerant(lambda: evsum.evaluate("lead", corpus))


def test_one_table_is_shown_and_another_saved_in_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    shown = pd.DataFrame({"Claim": [Link("a*b", "1.ipynb#A"), Link("a*b", "2.ipynb")]})
    Exhibits("~/x").table("t", shown, "A table", csv=pd.DataFrame({"gap": [-0.5]}))
    saved = {f.suffix: f.read_text() for f in (tmp_path / "x" / "tables").iterdir()}
    assert saved[".csv"] == "gap\n-0.5\n"
    assert saved[".md"].splitlines()[2:] == [
        r"| [a\*b](../../notebooks/1.ipynb#A) |",
        r"| [a\*b](../../notebooks/2.ipynb) |",
    ]
    assert "ipynb" not in saved[".tex"]
    assert not (tmp_path / "~").exists()


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(EvsumError, match=r"cannot write /.*/file/a.*set `out`"):
        Exhibits(tmp_path / "file").keep("a", b"")
