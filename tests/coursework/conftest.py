import contextlib
import csv
import io
from unittest.mock import patch

import nbformat
import pytest
from IPython.display import JSON
from nbgrader.utils import is_solution

from coursework import grading, sources
from coursework.kernel import Outcome
from coursework.marking import Marker
from coursework.submissions import plain


@pytest.fixture(scope="session")
def answered():
    """A student's notebook with the model answers, but for the cells that are given.

    Give a cell's new text, or a function that rewrites the model answer.
    """

    def make(name, seed=0, **cells):
        source = sources.source(name, seed)
        notebook = sources.student_version(source)
        for model, cell in zip(source.cells, notebook.cells, strict=True):
            usual = model.source if is_solution(cell) else cell.source
            given = cells.get(cell.id.replace("-", "_"), usual)
            cell.source = given(usual) if callable(given) else given
        return notebook

    return make


@pytest.fixture(scope="session")
def hand_in():
    def write(folder, student, notebook, name=None):
        name = name or notebook.metadata.evsum.assignment
        path = folder / student / f"{name}.ipynb"
        path.parent.mkdir(parents=True, exist_ok=True)
        nbformat.write(notebook, path)
        return path

    return write


@pytest.fixture(scope="session")
def read():
    def rows(path):
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    return rows


@contextlib.contextmanager
def session_here(limits=None, sandbox=None):
    """Run cells in this process, which spares a kernel's start and spaCy's."""
    from kit import names

    namespace = {}

    def run(code, keep=False):
        outcome = Outcome()

        def show(value):
            outcome.value = value.data if isinstance(value, JSON) else None

        printed = io.StringIO()
        with contextlib.redirect_stdout(printed), patch.object(names, "display", show):
            try:
                show(names.evaluate(code, namespace))
            except Exception as error:
                outcome.error = f"{type(error).__name__}: {error}".removesuffix(": ")
        outcome.output = printed.getvalue()
        return outcome

    yield run


@pytest.fixture
def here(monkeypatch):
    """Make grading run its cells in this process."""
    monkeypatch.syspath_prepend(sources.STUDENTS)
    monkeypatch.setattr(grading, "session", session_here)
    monkeypatch.setattr(grading.sandbox, "find", lambda *private: None)
    return session_here


@pytest.fixture
def mark_here(here):
    def mark(source, notebook):
        marker = Marker(source, tuple(map(plain, notebook.cells)), [])
        with here() as run:
            marker.visible_run(run)
        with here() as run:
            marker.hidden_run(run)
        return marker.script

    return mark
