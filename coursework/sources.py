"""The instructor's notebooks, and the students' versions that nbgrader makes of them."""

from copy import deepcopy
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbgrader import preprocessors, utils

ROOT = Path(__file__).resolve().parent.parent
STUDENTS = ROOT / "notebooks" / "assignments"
SOURCES = STUDENTS / "instructor"
KIT = ROOT / "coursework" / "kit"
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
STEPS = (
    "LockCells",
    "ClearSolutions",
    "ClearHiddenTests",
    "ClearMarkScheme",
    "ClearOutput",
    "ComputeChecksums",
)


def names() -> list[str]:
    """The assignments, in order."""
    return sorted(path.stem for path in SOURCES.glob("[0-9]*.ipynb"))


def source(name: str, seed: int) -> NotebookNode:
    """An assignment with its solutions, for one term. Every cell is named, and all but the answers are locked."""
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
    """Without solutions, hidden tests, mark schemes and outputs. Checksums come last, so they reveal nothing."""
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
