"""A class's folder of results, and what it remembers from one run to the next.

marks.csv is the one source of all points. record.json holds the rest: where the
submissions are, each notebook as it last ran, and the bake-off's scores. From these
two, every total and every page is written anew, for students who have left as well.
"""

import json
import logging
import os
import unicodedata
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from coursework import bakeoff, pages, roster, sheet
from coursework.kit import contest
from coursework.marking import Result, Script, Shown
from coursework.marks import Marks
from coursework.sources import Task
from evsum.errors import EvsumError
from evsum.saving import save

MARKS = "marks.csv"
RECORD = "record.json"
log = logging.getLogger("coursework")


@dataclass
class Record:
    """`origins` are the folders graded here; `asked` holds each ASSIGNMENT given."""

    origins: list[str] = field(default_factory=list)
    asked: list[str] = field(default_factory=list)
    scripts: dict[str, dict[str, Script]] = field(default_factory=dict)
    standings: dict[str, bakeoff.Standing] = field(default_factory=dict)


def script_from(saved: dict[str, Any]) -> Script:
    """A script, from its JSON."""
    results = {name: Result(**each) for name, each in saved["results"].items()}
    shown = [Shown(**each) for each in saved["shown"]]
    return Script(results, saved["notes"], saved["code"], shown)


def standings_from(path: Path) -> dict[str, bakeoff.Standing]:
    """The students in a bake-off.csv, which is all the record that evsum 1.0 kept."""
    rows = sheet.read(path).rows.values() if path.exists() else []
    return {
        row["entry"]: {name: row[name] for name in ("entry", "kind", "status")}
        | {name: sheet.number(row[name]) for name in bakeoff.SCORES if row.get(name)}
        for row in rows
        if row.get("kind") == "student"
    }


def read_record(out: Path) -> Record:
    """What a folder of results remembers."""
    if not (out / RECORD).exists():
        return Record(standings=standings_from(out / "bake-off.csv"))
    try:
        saved = json.loads((out / RECORD).read_bytes())
        saved["scripts"] = {
            assignment: {student: script_from(each) for student, each in own.items()}
            for assignment, own in saved["scripts"].items()
        }
        return Record(**saved)
    except (ValueError, LookupError, TypeError, AttributeError):
        raise EvsumError(
            f"{out / RECORD} is damaged; move it away, and grade again: "
            f"the marks are all in {MARKS}"
        ) from None


def is_same_class(out: Path, students: Set[str]) -> bool:
    """Whether half or more of the smaller group, there or here, is in the other too."""
    rows = sheet.read(out / MARKS).rows.values() if (out / MARKS).exists() else []
    saved = {row.get("student", "") for row in rows}
    shared = sum(any(roster.could_become(s, name) for name in saved) for s in students)
    return 2 * shared >= min(len(saved), len(students))


def owners(term: Path) -> dict[Path, list[Path]]:
    """A term's folders of results, newest first, each with its submissions' folders."""
    records = sorted(term.glob(f"*/{RECORD}"), key=os.path.getmtime, reverse=True)
    return {
        out: [(out / origin).resolve() for origin in read_record(out).origins]
        for out in (record.parent for record in records)
    }


def locate(submissions: Path, students: Set[str], term: Path) -> Path:
    """The results of a folder of submissions. Unless asked to, no two share theirs."""
    known = owners(term)
    for out, origins in known.items():
        if submissions in origins:
            return out
    for out, origins in known.items():
        gone = {origin.name for origin in origins if not origin.exists()}
        if submissions.name in gone and is_same_class(out, students):
            return out  # the submissions have been moved
    usual = term / f"marks-{submissions.name}"
    join = f'to add these to them, give RESULTS="{usual.name}"'
    if usual not in known:  # it is new, or evsum 1.0 wrote it
        if not is_same_class(usual, students):
            raise EvsumError(
                f"{usual} holds the marks of other students; {join}, "
                "or else give RESULTS another name"
            )
        return usual
    log.warning("%s holds the marks of %s; %s", usual.name, known[usual][-1], join)
    longer = f"marks-{submissions.parent.name}-{submissions.name}"
    names = (longer if n == 1 else f"{longer}-{n}" for n in count(1))
    return next(term / name for name in names if not (term / name).exists())


def is_file_name(name: str) -> bool:
    """Whether a name can stand in a path without leading elsewhere."""
    return Path(name).name == name != ".."


class Results:
    """The folder of results, for the students who are among the submissions now."""

    def __init__(
        self, out: Path, present: Set[str], tasks: Mapping[str, Mapping[str, Task]]
    ) -> None:
        self.out = out
        self.present = present
        self.tasks = tasks
        self.record = read_record(out)

    def marks(self) -> Marks:
        """marks.csv as it is at this moment."""
        book = Marks(self.tasks)
        if (self.out / MARKS).exists():
            folders = self.out.glob("feedback/*/")
            earlier = {unicodedata.normalize("NFC", each.name) for each in folders}
            earlier = earlier.union(*self.record.scripts.values())
            book.read(self.out / MARKS, self.present, earlier)
        return book

    def belong_to(self, submissions: Path, asked: str | None) -> None:
        """Remember whose results these are, and an assignment that was asked for."""
        origin = os.path.relpath(submissions, self.out)  # it survives moving both
        if origin not in self.record.origins:
            self.record.origins.append(origin)
        if asked and asked not in self.record.asked:
            self.record.asked.append(asked)

    def page(self, student: str, assignment: str) -> Path:
        """Where a student's feedback is."""
        return self.out / "feedback" / student / f"{assignment}.html"

    def forget(self, student: str, assignment: str) -> None:
        """Remove what is kept of a student who no longer has rows in marks.csv."""
        del self.record.scripts[assignment][student]
        page = self.page(student, assignment)
        page.unlink(missing_ok=True)
        with suppress(OSError):  # other pages are there
            page.parent.rmdir()

    def add(self, assignment: str, scripts: dict[str, Script]) -> Marks:
        """Put in an assignment's new results, and write all that follows from them."""
        book = self.marks()  # only now, as the instructor may have marked meanwhile
        recorded = self.record.scripts.setdefault(assignment, {})
        for student in recorded.keys() - scripts.keys():
            if student in self.present:
                book.withdraw_zero(student, assignment)
            if not book.of(student, assignment):
                self.forget(student, assignment)
        recorded |= scripts
        for student, script in recorded.items():
            book.update(student, assignment, script)
        book.note_earlier(assignment, but=scripts.keys())
        self.out.mkdir(parents=True, exist_ok=True)
        book.save(self.out / MARKS)
        save(self.out / RECORD, json.dumps(asdict(self.record), indent=1).encode())
        self.write_feedback(book)
        return book

    def write_feedback(self, book: Marks) -> None:
        """A page for each line of totals.csv, unless a typed name is no file's."""
        for (student, assignment), total in book.totals().items():
            if all(map(is_file_name, (student, assignment))):
                pages.feedback(
                    self.page(student, assignment),
                    f"{assignment}: {student}",
                    total,
                    self.tasks.get(assignment, {}),
                    self.record.scripts.get(assignment, {}).get(student),
                )

    def write_bake_off(
        self, graded: Set[str], systems: Iterable[str], seed: int
    ) -> None:
        """The table of all students who have marks, whenever they were graded."""
        standings = self.record.standings
        students = [standings[name] for name in sorted(graded & standings.keys())]
        rows = bakeoff.table(students, systems, seed)
        texts = [{name: str(value) for name, value in row.items()} for row in rows]
        sheet.write(self.out / "bake-off.csv", texts)
        pages.write(
            self.out / "bake-off.html",
            "bake-off.html",
            title="The bake-off",
            rows=rows,
            stories=len(contest.stories(seed).final),
            words=contest.WORDS,
            seed=seed,
        )
