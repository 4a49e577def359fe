"""Finding and reading what the students handed in. Files are only ever read."""

import json
import logging
import os
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode
from nbgrader.utils import compute_checksum

from coursework.answers import Cell, answered
from coursework.sheet import storable
from coursework.sources import cell_name
from evsum.errors import EvsumError

MOST_BYTES = 10**9
# A notebook, under the endings that browsers and mail programs give it; or an archive.
ENDING = re.compile(r"\.ipynb.*|\.json$|\.zip$", re.IGNORECASE)
FINAL = re.compile(r"final", re.IGNORECASE)
DRAFT = re.compile(r"draft|backup|(?<![a-z])old(?![a-z])", re.IGNORECASE)
MISSING = "missing: no readable notebook for"
log = logging.getLogger("coursework")


@dataclass(frozen=True)
class Submission:
    """One file, by its path in the student's folder. A bad one has a `fault`."""

    name: str
    cells: tuple[Cell, ...] = ()
    seed: int | None = None
    saved: float = 0
    fault: str = ""


def is_intact(cell: dict[str, Any]) -> bool:
    """Whether a cell matches its own checksum."""
    try:
        node = nbformat.from_dict(cell | {"source": "".join(cell["source"])})
        return bool(node.metadata.nbgrader.checksum == compute_checksum(node))
    except (AttributeError, LookupError, TypeError, ValueError):
        return False


def plain(cell: dict[str, Any]) -> Cell:
    """A cell's name is nbgrader's or, where an editor has dropped that, Jupyter's."""
    role = cell.get("metadata", {}).get("nbgrader", {})
    name = str(role.get("grade_id") or cell.get("id"))
    source = storable("".join(cell["source"]))
    return Cell(name, cell["cell_type"] == "code", source, is_intact(cell))


def read(path: Path, folder: Path) -> Submission:
    """A notebook, however it strays from the schema, as long as it has cells."""
    name = storable(path.relative_to(folder).as_posix())
    if path.suffix.lower() == ".zip":
        return Submission(name, fault=f"packed: {name} is a zip file, and was not read")
    if path.stat().st_size > MOST_BYTES:
        return Submission(name, fault=f"too large: {name} is over 1 GB")
    try:
        notebook = json.loads(path.read_bytes())
        cells = tuple(map(plain, notebook["cells"]))
        seed = notebook.get("metadata", {}).get("evsum", {}).get("seed")
    except OSError as error:
        return Submission(name, fault=f"cannot read {name}: {error.strerror}")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return Submission(name, fault=f"corrupt: {name} is not a readable notebook")
    seed = seed if type(seed) is int else None
    return Submission(name, cells, seed, path.stat().st_mtime)


def is_leftover(name: str) -> bool:
    """Whether Jupyter, an archiver or the system left this behind."""
    return name.startswith(".") or name == "__MACOSX"


def is_candidate(path: Path) -> bool:
    """A file that may be a notebook. A link could lead to someone else's work."""
    return bool(ENDING.search(path.name)) and path.is_file() and not path.is_symlink()


def files(folder: Path) -> list[Path]:
    """The files below a folder that may be notebooks."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_leftover(name)]
        found += [Path(parent, name) for name in names if not is_leftover(name)]
    return sorted(filter(is_candidate, found))


def loose_notebook(path: Path) -> Submission | None:
    """A file that lies among the students' folders, unless it is no one's work."""
    if not is_candidate(path):
        return None
    found = read(path, path.parent)
    return None if found.fault and path.suffix.lower() == ".json" else found


def collect(folder: Path) -> dict[str, list[Submission]]:
    """Each student's files. A student is a folder, or a notebook that lies loose."""
    if not folder.is_dir():
        raise EvsumError(
            f"{folder} is not a folder; give one that holds a folder for each student"
        )
    students: dict[str, list[Submission]] = {}
    for path in sorted(folder.iterdir()):
        name = unicodedata.normalize("NFC", storable(path.name))
        if is_leftover(name):
            continue
        if path.is_symlink():
            log.warning("skipped %s: it is a link; copy the work itself there", name)
        elif path.is_dir():
            own = [read(file, path) for file in files(path)]
            students.setdefault(name, []).extend(own)
        elif loose := loose_notebook(path):
            students.setdefault(ENDING.sub("", name), []).append(loose)
        else:
            log.warning("skipped %s: it is neither a folder nor a notebook", name)
    return students


def is_named_for(submission: Submission, blank: NotebookNode) -> bool:
    """Whether a file has an assignment's name."""
    return ENDING.sub("", Path(submission.name).name) == blank.metadata.evsum.assignment


def belongs(submission: Submission, blank: NotebookNode) -> bool:
    """A notebook is known by its cells, whatever it is called, or else by its name."""
    names = {cell.name for cell in submission.cells}
    if names & set(map(cell_name, blank.cells)):
        return True
    known = any(cell.intact for cell in submission.cells)  # as another assignment
    return is_named_for(submission, blank) and not known


def finality(submission: Submission) -> int:
    """1 if its name says that it is final, -1 if it is a draft, and otherwise 0."""
    return bool(FINAL.search(submission.name)) - bool(DRAFT.search(submission.name))


def best(found: list[Submission], blank: NotebookNode) -> tuple[Submission, str]:
    """Of several notebooks for one assignment, the one to grade, and why."""
    rules = {
        "it has the most answers": lambda each: answered(each.cells, blank),
        "with as many answers, the names say that it is the final one": finality,
        "with as many answers, it was saved last": lambda each: each.saved,
    }
    for why, merit in rules.items():
        most = max(map(merit, found))
        found = [each for each in found if merit(each) == most]
        if len(found) == 1:
            return found[0], why
    return found[-1], "with as many answers, its name comes last"


def choose(
    handed_in: list[Submission], blank: NotebookNode
) -> tuple[Submission | None, list[str]]:
    """A student's notebook for an assignment, and what to note about the choice."""
    wanted = f"{blank.metadata.evsum.assignment}.ipynb"
    own = [each for each in handed_in if belongs(each, blank)]
    found = [each for each in own if each.cells]
    if not found:
        faults = [each.fault for each in handed_in if each.fault]
        misnamed = [
            f"{each.name} holds another assignment"
            for each in handed_in
            if each.cells and is_named_for(each, blank)
        ]
        return None, [f"{MISSING} {wanted}", *faults, *misnamed]
    notes = [each.fault for each in own if each.fault]
    chosen, why = best(found, blank)
    if others := [each.name for each in found if each.cells != chosen.cells]:
        notes.append(f"graded {chosen.name}, not {', '.join(others)}: {why}")
    elif Path(chosen.name).name != wanted:
        notes.append(f"renamed: graded {chosen.name} as {wanted}")
    seed = blank.metadata.evsum.seed
    if chosen.seed not in (None, seed):
        notes.append(
            f"this notebook has seed {chosen.seed}; "
            f"it was graded with the term's, {seed}"
        )
    return chosen, notes
