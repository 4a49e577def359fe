import json
import os
import re
import subprocess
import sys
import zipfile

import nbformat
import pytest
from nbgrader.utils import is_solution

from companion.notebooks import NOTEBOOKS
from coursework import handout, sources

SECRET = re.compile(r"(?s)BEGIN (?:SOLUTION|HIDDEN TESTS)\n(.*?)\n *#+ END")


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("far away")
    zipfile.ZipFile(handout.hand_out(41, folder, folder)).extractall(folder)
    return folder / "evsum-assignments"


def secrets():
    """The longer lines of solutions and hidden tests, unless a check has them too."""
    hidden, open_text = [], ""
    for cell in (
        cell for name in sources.names() for cell in sources.source(name, 0).cells
    ):
        written = sources.is_written(cell)
        hidden += [cell.source] if written else SECRET.findall(cell.source)
        open_text += "" if written else SECRET.sub("", cell.source)
    lines = {line.strip() for part in hidden for line in part.splitlines()}
    return {line for line in lines if len(line) > 40 and line not in open_text}


def test_no_secret_reaches_the_students_or_the_report(bundle):
    lines = secrets()
    assert len(lines) > 150
    reported = [
        *NOTEBOOKS,
        *(sources.ROOT / "report").rglob("*"),
        *(sources.ROOT / "docs").glob("*.md"),
    ]
    assert not any("assignments" in path.parts[-3:] for path in NOTEBOOKS)
    for path in [*bundle.rglob("*"), *sources.STUDENTS.glob("*.ipynb"), *reported]:
        if path.is_file() and path.suffix not in (".tsv", ".png"):
            text = path.read_text("utf-8", errors="replace")
            assert (
                not re.search("BEGIN (SOLUTION|HIDDEN)|hidden_test", text)
                or path.name == "teaching.md"
            ), path
            forms = (
                {json.dumps(line, ensure_ascii=False)[1:-1] for line in lines}
                if path.suffix == ".ipynb"
                else lines
            )
            assert [line for line in forms if line in text] == [], path


def test_every_answer_is_a_stub_and_nothing_has_run(bundle):
    for name in sources.names():
        notebook = nbformat.read(bundle / f"{name}.ipynb", as_version=4)
        nbformat.validate(notebook)
        assert "seed = 41 " in notebook.cells[1].source
        assert not any(cell.get("outputs") for cell in notebook.cells)
        assert all(
            c.source.endswith(("NotImplementedError()", "ANSWER HERE"))
            for c in notebook.cells
            if is_solution(c)
        )


def test_the_bundle_runs_on_its_own_files(bundle):
    code = """
import evsum, sys
from kit import checks, contest, coverage, graphs, news
coverage.story("sample", 1)
assert len(contest.stories(1).final) == 20 and "coursework" not in sys.modules
reuters = evsum.corpora.nltk_data.folder("reuters")
print(evsum.__file__, news.__file__, reuters, sep="\\n")"""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    found = subprocess.check_output(
        [sys.executable, "-B", "-c", code], cwd=bundle, env=env, text=True
    )
    assert [line.startswith(str(bundle)) for line in found.splitlines()] == [True] * 3
    assert {"README.md", "LICENSE", "environment.yml", "pyproject.toml"} < {
        path.name for path in bundle.iterdir()
    }


@pytest.mark.parametrize("name", sources.names())
def test_the_students_versions_are_up_to_date(name):
    if handout.worked_in(path := sources.STUDENTS / f"{name}.ipynb"):
        pytest.skip("someone is working through it")
    ours = nbformat.read(path, as_version=4)
    fresh = sources.student_version(sources.source(name, ours.metadata.evsum.seed))
    assert [cell.source for cell in ours.cells] == [
        cell.source for cell in fresh.cells
    ], "run: make assignments"


def test_handing_out_again_keeps_work_and_repeats_the_bundle(
    tmp_path, answered, caplog
):
    first = handout.hand_out(3, tmp_path, tmp_path).read_bytes()
    nbformat.write(answered("1-events"), mine := tmp_path / "1-events.ipynb")
    work = mine.read_bytes()
    handout.hand_out(4, tmp_path, tmp_path)
    assert "seed = 4 " in (tmp_path / "2-coverage.ipynb").read_text("utf-8")
    assert handout.hand_out(3, tmp_path, tmp_path).read_bytes() == first
    assert mine.read_bytes() == work
    assert "someone has worked in" in caplog.text


def test_the_students_environment_has_no_tools_of_the_instructors(bundle):
    assert "nbgrader" not in (bundle / "environment.yml").read_text("utf-8")
    assert "--editable .\n" in (bundle / "environment.yml").read_text("utf-8")


def test_make_lab_hides_the_instructors_menus():
    show = (
        "from jupyter_core.paths import jupyter_path;"
        "from jupyterlab_server.config import get_page_config;"
        "print(get_page_config(jupyter_path('labextensions'))['disabledExtensions'])"
    )
    command = ["make", "-s", "-o", ".conda/.built", "lab"]
    python = f'PYTHON={sys.executable} -c "{show}"'
    shown = subprocess.check_output([*command, python], cwd=sources.ROOT, text=True)
    assert "@jupyter/nbgrader" in shown
