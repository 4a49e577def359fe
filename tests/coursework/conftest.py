import contextlib
import io

import pytest
from nbgrader.utils import is_solution

from coursework import sources, submissions
from coursework.kernel import Outcome
from coursework.marking import Marker


@pytest.fixture(scope="session")
def answered():
    """A student's notebook with the model answers, except for the cells that are given."""

    def make(name, seed=0, **cells):
        source = sources.source(name, seed)
        notebook = sources.student_version(source)
        for model, cell in zip(source.cells, notebook.cells, strict=True):
            cell.source = cells.get(
                cell.id.replace("-", "_"),
                model.source if is_solution(cell) else cell.source,
            )
        return notebook

    return make


@pytest.fixture
def mark_here(monkeypatch):
    """Mark a notebook in this process, which spares a kernel's start and spaCy's."""
    monkeypatch.syspath_prepend(sources.STUDENTS)

    def mark(source, notebook):
        namespace = {}

        def run(code, keep=False):
            with contextlib.redirect_stdout(printed := io.StringIO()):
                try:
                    exec(code, namespace)
                except Exception as error:
                    return Outcome(
                        error=f"{type(error).__name__}: {error}".removesuffix(": ")
                    )
            return Outcome(printed.getvalue())

        marker = Marker(source, tuple(map(submissions.plain, notebook.cells)), [], run)
        marker.visible_part()
        return marker.hidden_part()

    return mark
