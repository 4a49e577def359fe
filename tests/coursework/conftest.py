import contextlib
import csv
import io
from unittest.mock import patch

import nbformat
import pytest
from IPython.display import JSON
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from nbgrader.utils import is_solution

from coursework import grading, sources
from coursework.kernel import Outcome
from coursework.marking import Marker
from coursework.submissions import plain

SOLUTION = "### BEGIN SOLUTION\nx = 1\n### END SOLUTION"
HIDDEN = (
    "# Hidden test: x.\n### BEGIN HIDDEN TESTS\nassert x == 1\n### END HIDDEN TESTS"
)
QUESTION = "## Why?\n\nExplain $x^2$.\n\n*Rubric: 5 points for a reason.*"
NEW_COLUMNS = ("to_confirm", "test_error", "student_key", "graded_as")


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


def tiny(prefix):
    """Ten points: 2 for a check, 3 for a hidden test, and 5 for a written answer."""

    def cell(make, name, source, tags=(), **role):
        metadata = {"tags": list(tags), "nbgrader": role}
        return nbformat.from_dict(
            make(source, id=prefix + name) | {"metadata": metadata}
        )

    return new_notebook(
        cells=[
            cell(new_code_cell, "setup", "import math", ["setup"]),
            cell(new_code_cell, "code", SOLUTION, solution=True),
            cell(new_code_cell, "check", "# Check.\nassert x", grade=True, points=2),
            cell(new_code_cell, "test", HIDDEN, grade=True, points=3),
            cell(new_markdown_cell, "question", QUESTION),
            cell(new_markdown_cell, "why", "So.", grade=True, solution=True, points=5),
        ]
    )


@pytest.fixture
def course(tmp_path, monkeypatch, here, answered, hand_in, read):
    """A term with two tiny assignments, 1-a and 2-b, and its instructor."""
    monkeypatch.setattr(sources, "SOURCES", tmp_path)
    nbformat.write(tiny(""), tmp_path / "1-a.ipynb")
    nbformat.write(tiny("b"), tmp_path / "2-b.ipynb")

    class Course:
        folder = tmp_path / "secA" / "week 9"

        def hand_in(self, student, name="1-a", **cells):
            hand_in(self.folder, student, answered(name, **cells))

        def grade(self, **options):
            """Each student's total and to_mark, which the feedback must agree with."""
            self.out = grading.grade(self.folder, tmp_path / "course", **options)
            self.path = self.out / "marks.csv"
            totals = read(self.out / "totals.csv")
            assert len(totals) == len(list(self.out.glob("feedback/*/*")))
            found = {}
            for row in totals:
                student = row["student"].removeprefix("'")
                page = self.page(student, row["assignment"])
                assert f"<b>{row['total']} of {row['out_of']} points" in page
                key = student if row["assignment"] == "1-a" else (student, "2-b")
                found[key] = f"{row['total']}/{row['out_of']}", int(row["to_mark"])
            return found

        def page(self, student, name="1-a"):
            return (self.out / "feedback" / student / f"{name}.html").read_text("utf-8")

        def rows(self):
            return read(self.path)

        def save(self, rows, encoding="utf-8-sig", delimiter=","):
            columns = dict.fromkeys(name for row in rows for name in row)
            options = {"encoding": encoding, "errors": "replace", "newline": ""}
            with self.path.open("w", **options) as file:
                writer = csv.DictWriter(file, columns, delimiter=delimiter)
                writer.writeheader()
                writer.writerows(rows)

        def row(self, student, task, rows=None):
            whose = (
                (r["student"].removeprefix("'"), r["task"], r)
                for r in rows or self.rows()
            )
            return next(r for *key, r in whose if key == [student, task])

        def type(self, student, task, /, **cells):
            rows = self.rows()
            self.row(student, task, rows).update(cells)
            self.save(rows)

        def rename(self, name, saved):
            rows = self.rows()
            for row in rows:
                row["student"] = saved if row["student"] == name else row["student"]
            self.save(rows)

        def as_released(self):
            """Leave only what evsum 1.0 wrote."""
            (self.out / "record.json").unlink()
            rows = self.rows()
            self.save([{k: r[k] for k in r if k not in NEW_COLUMNS} for r in rows])

    return Course()
