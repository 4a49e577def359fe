"""Finding and reading what the students handed in. Files are only ever read."""

import json
import logging
import lzma
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import nbformat
from nbformat import NotebookNode
from nbgrader.utils import compute_checksum

from coursework import downloads
from coursework.answers import Cell, answered
from coursework.downloads import File, Person
from coursework.sheet import storable
from coursework.sources import cell_name
from evsum.errors import EvsumError

MOST_BYTES = 10**9  # of a file, and of all the notebooks in a student's zip
# A notebook, under the endings that browsers and mail programs give it; or an archive.
ENDING = re.compile(r"\.ipynb.*|\.json$|\.zip$", re.IGNORECASE)
REPEAT = re.compile(r"-\d+$")  # what Canvas adds to a name that it has had before
FINAL = re.compile(r"final", re.IGNORECASE)
DRAFT = re.compile(r"draft|backup|(?<![a-z])old(?![a-z])", re.IGNORECASE)
MISSING = "missing: no readable notebook for"
LATE = "handed in late"
MOST_FAULTS = 5  # to name in a note: some students hand in their whole folder
# What a damaged or locked zip raises, and JSON that is not in the shape of a notebook.
BAD_ZIP = (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error, lzma.LZMAError)
CORRUPT = (*BAD_ZIP, LookupError, TypeError, AttributeError)
log = logging.getLogger("coursework")


@dataclass(frozen=True)
class Submission:
    """One file, by its path in the student's folder. A bad one has a `fault`."""

    name: str
    cells: tuple[Cell, ...] = ()
    seed: int | None = None
    fault: str = ""
    assignment: str = ""
    saved: tuple[float, ...] = ()
    late: bool = False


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


def notebook(name: str, data: bytes) -> Submission:
    """A notebook, however it strays from the schema, as long as it has cells."""
    try:
        saved = json.loads(data)
        cells = tuple(map(plain, saved["cells"]))
        seed = saved.get("metadata", {}).get("evsum", {}).get("seed")
    except CORRUPT:
        return Submission(name, fault=f"corrupt: {name} is not a readable notebook")
    return Submission(name, cells, seed if type(seed) is int else None)


def is_zip(file: File) -> bool:
    """Whether a file is named as a zip."""
    return file.name.lower().endswith(".zip")


def unpacked(file: File, data: bytes) -> list[Submission]:
    """The notebooks in a student's zip. Zips within it are left shut."""
    members = [
        member._replace(path=file.path + member.path, saved=file.saved + member.saved)
        for member in downloads.in_zip(ZipFile(BytesIO(data)))
        if ENDING.search(member.name) and not is_zip(member)
    ]
    if sum(member.size for member in members) > MOST_BYTES:
        return [Submission(file.name, fault=f"too large: {file.name} holds over 1 GB")]
    empty = Submission(file.name, fault=f"{file.name} holds no notebook")
    return [each for member in members for each in read(member)] or [empty]


def read(file: File) -> list[Submission]:
    """The notebooks that a file is or holds, or else what is wrong with it."""
    if not file.read:
        return []
    try:
        if not ENDING.search(file.path[-1]):
            fault = f"{file.name} is not a notebook"
        elif file.size > MOST_BYTES:
            fault = f"too large: {file.name} is over 1 GB"
        elif is_zip(file):
            return unpacked(file, file.read())
        else:
            return [replace(notebook(file.name, file.read()), saved=file.saved)]
    except OSError as error:
        fault = f"cannot read {file.name}: {error.strerror or error}"
    except BAD_ZIP:
        fault = f"corrupt: {file.name} is damaged, or locked"
    return [Submission(file.name, fault=fault)]


def is_stray(file: File) -> bool:
    """Whether a file that lies among the students' folders is no one's work."""
    if file.name.lower().endswith(".json"):
        return any(each.fault for each in read(file))
    return not ENDING.search(file.name)


def owned(files: list[File]) -> Iterator[tuple[Person, list[File]]]:
    """A student is one whom a platform names, or a folder, or a loose file."""
    for name, own in downloads.by_top(files).items():
        within = downloads.inside(own)
        if person := downloads.person_in(name):
            yield person, list(map(downloads.as_uploaded, own))
        elif within or not own[0].read:
            yield Person(name), within
        elif is_stray(own[0]):
            log.warning("skipped %s: it is neither a folder nor a notebook", name)
        else:
            yield Person(ENDING.sub("", name)), own


def listing(path: Path) -> list[File]:
    """The files of a class. A zip of a whole folder stands for that folder."""
    if path.is_dir():
        return list(downloads.in_folder(path))
    try:
        files = list(downloads.in_zip(ZipFile(path)))
    except (FileNotFoundError, *BAD_ZIP):
        raise EvsumError(
            f"{path} is not a folder or a readable zip; give a download from Canvas "
            "or Moodle, or one that holds a folder for each student"
        ) from None
    tops = list(downloads.by_top(files))
    is_wrapped = len(tops) == 1 and not downloads.person_in(tops[0])
    return (is_wrapped and downloads.inside(files)) or files


def stem(submission: Submission) -> str:
    """A file's name, without its folders, its ending, or the number of a repeat."""
    return REPEAT.sub("", ENDING.sub("", Path(submission.name).name))


def assignment_of(submission: Submission, blanks: Mapping[str, NotebookNode]) -> str:
    """The one assignment of which a notebook has most cells, or else has the name."""
    names = {cell.name for cell in submission.cells}

    def likeness(assignment: str) -> tuple[int, bool]:
        shared = names.intersection(map(cell_name, blanks[assignment].cells))
        return len(shared), stem(submission) == assignment

    likeliest = max(blanks, key=likeness)
    return likeliest if any(likeness(likeliest)) else ""


def people_in(own: list[Submission]) -> Iterator[Person]:
    """All whom a platform has named in these notebooks' paths."""
    parts = (part for each in own if each.cells for part in each.name.split("/"))
    return filter(None, map(downloads.person_in, parts))


def collect(
    path: Path, blanks: Mapping[str, NotebookNode]
) -> dict[Person, list[Submission]]:
    """Each student's files, in a folder or a zip."""
    students: dict[Person, list[Submission]] = defaultdict(list)
    for person, files in owned(listing(path)):
        students[person] += [
            replace(each, assignment=assignment_of(each, blanks), late=file.late)
            for file in files
            for each in read(file)
        ]
    for person, own in students.items():
        if not person.id and len(set(people_in(own))) > 1:
            raise EvsumError(
                f"{person.name} in {path} holds the work of several students; "
                "give that download itself as SUBMISSIONS"
            )
    return dict(students)


def finality(submission: Submission) -> int:
    """1 if its name says that it is final, -1 if it is a draft, and otherwise 0."""
    return bool(FINAL.search(submission.name)) - bool(DRAFT.search(submission.name))


def best(found: list[Submission], blank: NotebookNode) -> tuple[Submission, str]:
    """Of several notebooks for one assignment, the one to grade, and why."""
    rules: dict[str, Callable[[Submission], Any]] = {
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


def why_missing(handed_in: list[Submission], assignment: str) -> list[str]:
    """Notes on the files of a student who has no notebook for an assignment."""
    faults = [each.fault for each in handed_in if each.fault]
    misnamed = [
        f"{each.name} holds another assignment"
        for each in handed_in
        if each.cells and stem(each) == assignment
    ]
    late = [LATE] if any(each.late for each in handed_in) else []
    return [f"{MISSING} {assignment}.ipynb", *faults[:MOST_FAULTS], *misnamed, *late]


def choose(
    handed_in: list[Submission], blank: NotebookNode
) -> tuple[Submission | None, list[str]]:
    """A student's notebook for an assignment, and what to note about the choice."""
    assignment = blank.metadata.evsum.assignment
    own = [each for each in handed_in if each.assignment == assignment]
    found = [each for each in own if each.cells]
    if not found:
        return None, why_missing(handed_in, assignment)
    chosen, why = best(found, blank)
    notes = [LATE] if chosen.late else []
    notes += [each.fault for each in own if each.fault]
    if others := [each.name for each in found if each.cells != chosen.cells]:
        notes.append(f"graded {chosen.name}, not {', '.join(others)}: {why}")
    elif stem(chosen) != assignment:
        notes.append(f"renamed: graded {chosen.name} as {assignment}.ipynb")
    seed = blank.metadata.evsum.seed
    if chosen.seed not in (None, seed):
        notes.append(
            f"this notebook has seed {chosen.seed}; "
            f"it was graded with the term's, {seed}"
        )
    return chosen, notes
