"""Finding and reading what the students handed in. Files are only ever read."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from nbformat import NotebookNode
from nbgrader.utils import is_solution

from coursework.sources import cell_name
from evsum.corpora.reading import printable, read_bytes
from evsum.errors import EvsumError


class Cell(NamedTuple):
    """All that grading takes from a student's cell: not its outputs, its points or its locks."""

    name: str
    code: bool
    source: str


@dataclass(frozen=True)
class Submission:
    """One file. One that is not a readable notebook has no cells."""

    path: Path
    cells: tuple[Cell, ...] = ()
    seed: int | None = None


def plain(cell: dict[str, Any]) -> Cell:
    """A cell's name is nbgrader's or, where an editor has dropped that, Jupyter's."""
    name = cell.get("metadata", {}).get("nbgrader", {}).get("grade_id") or cell.get(
        "id"
    )
    return Cell(
        str(name), cell["cell_type"] == "code", printable("".join(cell["source"]))
    )


def read(path: Path) -> Submission:
    """A notebook, however it strays from the schema, as long as it has cells."""
    try:
        notebook = json.loads(read_bytes(path))
        seed = notebook.get("metadata", {}).get("evsum", {}).get("seed")
        return Submission(
            path,
            tuple(map(plain, notebook["cells"])),
            seed if type(seed) is int else None,
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return Submission(path)


def ordinary(path: Path) -> bool:
    """Not a checkpoint, an archiver's leftover, or a link, which could lead to someone else's work."""
    return (
        not path.name.startswith(".")
        and path.name != "__MACOSX"
        and not path.is_symlink()
    )


def files(folder: Path) -> list[Path]:
    """The notebooks and archives below a folder, and JSON or text that a browser may have made of a notebook."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if ordinary(Path(parent, name))]
        found += [
            Path(parent, n)
            for n in names
            if ".ipynb" in n.lower() or n.lower().endswith((".json", ".zip"))
        ]
    return sorted(path for path in found if ordinary(path) and path.is_file())


def collect(folder: Path) -> dict[str, list[Submission]]:
    """Each student's files. A student is a folder, or a notebook that lies loose."""
    if not folder.is_dir():
        raise EvsumError(
            f"{folder} is not a folder; give one that holds a folder for each student"
        )
    students: dict[str, list[Submission]] = {}
    for path in filter(ordinary, sorted(folder.iterdir())):
        if path.is_dir():
            students.setdefault(printable(path.name), []).extend(map(read, files(path)))
        elif path.suffix.lower() in (".ipynb", ".zip") and path.is_file():
            students.setdefault(printable(path.stem), []).append(read(path))
    return students


def belongs(submission: Submission, blank: NotebookNode) -> bool:
    """A notebook is known by its cells, whatever it is called, or else by its name."""
    names = {cell.name for cell in submission.cells}
    shared = names & set(map(cell_name, blank.cells))
    return bool(shared) or submission.path.stem == blank.metadata.evsum.assignment


def choose(
    handed_in: list[Submission], blank: NotebookNode
) -> tuple[Submission | None, list[str]]:
    """A student's notebook for an assignment, and what to note. Of several, take the one with most answers."""
    wanted = f"{blank.metadata.evsum.assignment}.ipynb"
    stubs = {cell_name(cell): cell.source for cell in blank.cells if is_solution(cell)}

    def merit(each: Submission) -> tuple[int, bool]:
        answered = {
            cell.name
            for cell in each.cells
            if cell.source != stubs.get(cell.name, cell.source)
        }
        return len(answered), each.path.name == wanted

    found = [each for each in handed_in if each.cells and belongs(each, blank)]
    corrupt = [
        each
        for each in handed_in
        if not each.cells and (not found or belongs(each, blank))
    ]
    notes = [
        f"corrupt: {each.path.name} is not a readable notebook" for each in corrupt
    ]
    if not found:
        return None, [f"missing: no readable notebook for {wanted}", *notes]
    chosen = max(found, key=merit)
    if len(found) > 1:
        notes.append(
            f"of {len(found)} notebooks, graded {chosen.path.name}, which has the most answers"
        )
    elif chosen.path.name != wanted:
        notes.append(f"renamed: graded {chosen.path.name} as {wanted}")
    if chosen.seed not in (None, seed := blank.metadata.evsum.seed):
        notes.append(
            f"this notebook has seed {chosen.seed}; it was graded with the term's, {seed}"
        )
    return chosen, notes
