"""Every notebook, on a story that is unlike the sample's, with other parameters."""

import json
import re
from itertools import dropwhile, takewhile

import nbformat
import papermill
import pytest

from companion.notebooks import NOTEBOOKS, execute

# Model-written. Only the last story has events.
STORIES = {
    "drizzle": {"a.txt": "It rained. It was dull.", "references/a.txt": "It rained."},
    "opera": {
        "first night.txt": """Ilse Kolbe conducted the Graz Opera on Saturday, and
        the audience cheered Kolbe for an hour. Tickets cost $5 or $90! Why so much?
        Paolo Neri, the tenor, praised Kolbe in Vienna. "She's <b>the</b> best," he
        said. Critics in Vienna attacked the Graz Opera over its *new* production.""",
        "review.txt": """Paolo Neri left the Graz Opera on Sunday after a quarrel with
        Kolbe. The Graz Opera hired Tomas Varga from Budapest. Varga thanked Kolbe.
        Nobody could explain it. Kolbe will take the production to Budapest in May.""",
        "references/a.txt": "Kolbe conducted in Graz. Neri left, and Varga was hired.",
    },
}
CHINESE = "张伟在北京会见了王芳。王芳感谢张伟，并且邀请张伟访问上海。上海欢迎张伟。"
NO_WIDTH = re.compile(r"\[([-+]?[\d.]+|nan), \1\]")  # an interval, as [0.3, 0.3]
GRAPH = {"level": "event", "links": "all", "nouns": "proper", "damping": 0.3}
OWN_PARAMETERS = {
    "01": {"system": "centroid", "budget": "cut"},
    "02": {"sentence": 99, "nouns": "none", "forms": "merged"},
    "03": {"selector": "modified", "concepts": "words", "step": 2},
    "04": GRAPH | {"dampings": [0, 0.42]},
    "05": {"system": "filatova", "summary": "$1 <b>the</b>", "stem": True},
    "06": {"tf": "cluster", "stop_words": "kept"},
    "08": GRAPH | {"articles": [CHINESE]},
    "10": {"top": 3, "damping": 0.9, "selector": "mmr"},
}


@pytest.fixture
def parameters(tmp_path):
    """Those that several notebooks have."""
    for story, files in STORIES.items():
        (tmp_path / "news" / story / "references").mkdir(parents=True)
        for name, text in files.items():
            (tmp_path / "news" / story / name).write_text(" ".join(text.split()))
    news = str(tmp_path / "news")
    return {
        "articles": news,
        "story": "opera",
        "corpus": news,
        "words": 250,
        "seed": 7,
        "interactive": True,
        "out": str(tmp_path / "out"),
    }


def run(path, parameters):
    known = papermill.inspect_notebook(path)
    return execute(path, **{k: v for k, v in parameters.items() if k in known})


def section(cells, heading):
    """The cells from a heading to the exercises, or to the end."""
    start = list(dropwhile(lambda cell: f"## {heading}" not in cell.source, cells))
    rest = takewhile(lambda cell: "## Exercises" not in cell.source, start[1:])
    return start[:1] + list(rest)


def shown(cells):
    """The words in some cells' outputs."""
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    data = [output.get("data") or {"text": output.text} for output in outputs]
    return " ".join(v for each in data for k, v in each.items() if k.startswith("text"))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_it_runs_to_its_end_and_keeps_the_readers_story_apart(path, parameters):
    cells = run(path, parameters | OWN_PARAMETERS.get(path.name[:2], {})).cells
    assert "stderr" not in [o.get("name") for c in cells for o in c.get("outputs", [])]
    assert "Nothing more to show" not in shown(cells)
    assert not NO_WIDTH.search(shown(cells))  # only one cluster has events
    assert "<b>the</b>" not in shown(cells)
    if own := section(cells, "Your story"):
        name = "张伟" if "chinese" in path.name else "Kolbe"
        assert name in shown(own)
        assert not any(word in shown(own) for word in ("ferry", "Norvex", "typhoon"))
        assert name not in shown(cells[: cells.index(own[0])])


def duc_files(n, articles, reference):
    """One cluster of DUC 2004, under NIST's names."""
    files = {f"models/2/D3000{n}.M.100.T.A": reference}
    for k, text in enumerate(articles):
        sgml = f"<DOC>\n<TEXT>\n{text}\n</TEXT>\n</DOC>"
        files[f"docs/d3000{n}t/APW1998102{n}.000{k}"] = sgml
    return files


def multiling_files(n, articles, reference):
    """One cluster of MultiLing 2011."""
    files = {f"Model Summaries/English/M00{n}.A.250": reference}
    for k, text in enumerate(articles):
        files[f"SourceTexts/M00{n}{k}.english"] = (
            f"News\n\nFriday, May 7, 2004\n\n{text}"
        )
    return files


@pytest.mark.parametrize(
    ("number", "layout", "name"),
    [("05", duc_files, "duc2004"), ("07", multiling_files, "multiling2011")],
)
def test_a_corpus_may_be_laid_out_as_it_is_released(
    number, layout, name, write, tmp_path
):
    *articles, reference = (" ".join(t.split()) for t in STORIES["opera"].values())
    for n, own in enumerate([articles, articles[1:]], 1):
        for file, text in layout(n, own, reference).items():
            write(file, text)
    (path,) = (path for path in NOTEBOOKS if path.name.startswith(number))
    cells = run(path, {"corpus": str(tmp_path)}).cells
    assert re.search(
        rf"Computed in this run. corpus:{name}#\w+\|clusters:2", shown(cells)
    )


@pytest.mark.parametrize("number", ["02", "04"])
def test_a_story_without_events_breaks_no_cell(number, parameters):
    (path,) = (path for path in NOTEBOOKS if path.name.startswith(number))
    cells = run(path, parameters | {"story": "drizzle"}).cells
    assert "has no event" in shown(section(cells, "Your story"))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_it_is_committed_with_exercises_that_ran_and_with_no_widget(path):
    notebook = nbformat.read(path, 4)
    exercises = section(notebook.cells, "Exercises")
    assert sum(bool(cell.get("outputs")) for cell in exercises) >= 2
    assert "jupyter.widget" not in json.dumps(notebook)


def test_a_lab_gives_the_same_bytes_twice():
    assert nbformat.writes(execute(NOTEBOOKS[2])) == nbformat.writes(
        execute(NOTEBOOKS[2])
    )
