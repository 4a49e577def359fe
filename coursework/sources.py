"""The instructor's notebooks, and the students' versions that nbgrader makes."""

from copy import deepcopy
from itertools import pairwise, takewhile
from pathlib import Path
from typing import NamedTuple

import nbformat
from nbformat import NotebookNode
from nbgrader import preprocessors, utils

from evsum.corpora import nltk_data

ROOT = Path(__file__).resolve().parent.parent
STUDENTS = ROOT / "notebooks" / "assignments"
SOURCES = STUDENTS / "instructor"
KIT = ROOT / "coursework" / "kit"
TEMPLATES = ROOT / "coursework" / "templates"
PACKAGE = ROOT / "evsum"
CODE = (KIT, PACKAGE, ROOT / "newstext")  # all that a student's notebook can import
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
STEPS = (
    "LockCells",
    "ClearSolutions",
    "ClearHiddenTests",
    "ClearMarkScheme",
    "ClearOutput",
    "ComputeChecksums",
)


class Task(NamedTuple):
    """A graded cell, as the students know it. Only a written one has a `question`."""

    about: str
    out_of: float
    question: str | None = None


def reuters_folder() -> Path:
    """Where the Reuters articles are."""
    return nltk_data.folder("reuters").absolute()


def names() -> list[str]:
    """The assignments, in order."""
    return sorted(path.stem for path in SOURCES.glob("[0-9]*.ipynb"))


def source(name: str, seed: int) -> NotebookNode:
    """A term's assignment with its solutions. All cells but the answers are locked."""
    notebook = nbformat.read(SOURCES / f"{name}.ipynb", as_version=4)
    notebook.metadata = nbformat.from_dict(
        {"kernelspec": KERNEL, "evsum": {"assignment": name, "seed": seed}}
    )
    for cell in notebook.cells:
        usual = {
            "grade": False,
            "solution": False,
            "task": False,
            "grade_id": cell.id,
            "schema_version": 3,
        }
        role = (
            usual
            | cell.metadata.get("nbgrader", {})
            | {"locked": not utils.is_solution(cell)}
        )
        cell.metadata = nbformat.from_dict(
            {"nbgrader": role, "tags": cell.metadata.get("tags", [])}
        )
        if "parameters" in cell.metadata.tags:
            cell.source = f"seed = {seed}  # this term's data; grading uses this value"
    return preprocessors.CheckCellMetadata().preprocess(notebook, {})[0]


def student_version(notebook: NotebookNode) -> NotebookNode:
    """Without solutions, hidden tests, mark schemes and outputs.

    The checksums come last, so they reveal nothing.
    """
    notebook = deepcopy(notebook)
    for step in STEPS:
        notebook, _ = getattr(preprocessors, step)().preprocess(notebook, {})
    return notebook


def cell_name(cell: NotebookNode) -> str:
    """What a cell is called in the marks."""
    return cell.metadata.nbgrader.grade_id


def is_written(cell: NotebookNode) -> bool:
    """Whether the instructor marks this cell."""
    return utils.is_grade(cell) and utils.is_solution(cell)


def is_hidden(cell: NotebookNode) -> bool:
    """Whether this cell of a source holds a hidden test."""
    return "BEGIN HIDDEN TESTS" in cell.source


def is_entry(cell: NotebookNode) -> bool:
    """Whether this answer is the student's entry in the bake-off."""
    return "bake-off" in cell.metadata.tags


def opening_comment(code: str) -> str:
    """The comment that a test starts with, as one line."""
    lines = takewhile(lambda line: line.startswith("#"), code.splitlines())
    return " ".join(line.lstrip("# ") for line in lines)


def tasks(blank: NotebookNode) -> dict[str, Task]:
    """The graded cells of a students' version. A question is the cell just above."""
    found = {}
    for above, cell in pairwise(blank.cells):
        if not utils.is_grade(cell):
            continue
        points = cell.metadata.nbgrader.points
        if is_written(cell):
            found[cell_name(cell)] = Task("Written answer", points, above.source)
        else:
            found[cell_name(cell)] = Task(opening_comment(cell.source), points)
    return found
