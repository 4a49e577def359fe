"""A class's folder of results, and what it remembers from one run to the next.

marks.csv is the one source of all points. record.json holds the rest: where the
submissions are, each notebook as it last ran, and the bake-off's scores. From these
two, every total and every page is written anew, for students who have left as well.
"""

import json
import logging
import os
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Set
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from coursework import bakeoff, downloads, pages, roster, sheet
from coursework.downloads import Person
from coursework.kit import contest
from coursework.marking import Result, Script, Shown
from coursework.marks import Marks
from coursework.sources import Task
from coursework.submissions import MISSING
from evsum.errors import EvsumError
from evsum.saving import save

MARKS = "marks.csv"
RECORD = "record.json"
T = TypeVar("T")
log = logging.getLogger("coursework")


@dataclass
class Record:
    """`origins` are the folders graded here; `asked` holds each ASSIGNMENT given.

    `people` are those whom a platform named, under their names in the marks.
    """

    origins: list[str] = field(default_factory=list)
    asked: list[str] = field(default_factory=list)
    scripts: dict[str, dict[str, Script]] = field(default_factory=dict)
    standings: dict[str, bakeoff.Standing] = field(default_factory=dict)
    people: dict[str, Person] = field(default_factory=dict)

    def person(self, student: str) -> Person | None:
        """Who has this name in the marks. Earlier releases used a file's whole name."""
        return self.people.get(student) or downloads.person_in(student)

    def rename(self, names: Mapping[str, str]) -> None:
        """Move all to the students' new names. Of several, the newest work stays."""

        def moved(kept: dict[str, T], is_work: Callable[[T], bool]) -> dict[str, T]:
            order = sorted(kept, key=lambda old: (is_work(kept[old]), old))
            return {names.get(old, old): kept[old] for old in order}

        self.standings = moved(self.standings, lambda row: MISSING not in row["status"])
        for assignment, own in self.scripts.items():
            self.scripts[assignment] = moved(own, lambda each: each.code is not None)


def script_from(saved: dict[str, Any]) -> Script:
    """A script, from its JSON."""
    results = {name: Result(**each) for name, each in saved["results"].items()}
    shown = [Shown(**each) for each in saved["shown"]]
    return Script(results, saved["notes"], saved["code"], shown)


def saved_rows(path: Path) -> list[sheet.Row]:
    """The rows of a CSV file that may not be there yet."""
    return list(sheet.read(path).rows.values()) if path.exists() else []


def standings_from(path: Path) -> dict[str, bakeoff.Standing]:
    """The students in a bake-off.csv, which is all the record that evsum 1.0 kept."""
    return {
        row["entry"]: {name: row[name] for name in ("entry", "kind", "status")}
        | {name: sheet.number(row[name]) for name in bakeoff.SCORES if row.get(name)}
        for row in saved_rows(path)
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
        saved["people"] = {k: Person(*v) for k, v in saved.get("people", {}).items()}
        return Record(**saved)
    except (ValueError, LookupError, TypeError, AttributeError):
        raise EvsumError(
            f"{out / RECORD} is damaged; move it away, and grade again: "
            f"the marks are all in {MARKS}"
        ) from None


def is_same_class(out: Path, students: Set[str]) -> bool:
    """Whether half or more of the smaller group, there or here, is in the other too."""
    saved = {row.get("student", "") for row in saved_rows(out / MARKS)}
    shared = sum(any(roster.could_become(s, name) for name in saved) for s in students)
    return 2 * shared >= min(len(saved), len(students))


def is_same_download(out: Path, people: Set[Person], assignments: Set[str]) -> bool:
    """As `is_same_class`, but by a platform's ids, and only for these assignments."""
    record = read_record(out)
    rows = saved_rows(out / "totals.csv")
    students = {
        row.get("student", "") for row in rows if row.get("assignment") in assignments
    }
    there = {person.id for person in map(record.person, students) if person}
    here = {person.id for person in people if person.id}
    return 2 * len(there & here) >= min(len(there), len(here)) > 0


def owners(term: Path) -> dict[Path, list[Path]]:
    """A term's folders of results, newest first, each with its submissions' folders."""
    records = sorted(term.glob(f"*/{RECORD}"), key=os.path.getmtime, reverse=True)
    return {
        out: [(out / origin).resolve() for origin in read_record(out).origins]
        for out in (record.parent for record in records)
    }


def locate(
    submissions: Path, people: Set[Person], assignments: Set[str], term: Path
) -> Path:
    """The results of a folder of submissions. Unless asked to, no two share theirs.

    But a second download joins the first, whatever the browser has called it.
    """
    known = owners(term)
    own = [out for out, origins in known.items() if submissions in origins]
    unrecorded = sorted(marks.parent for marks in term.glob(f"*/{MARKS}"))
    for out in dict.fromkeys([*own, *known, *unrecorded]):
        if is_same_download(out, people, assignments):
            return out
    if own:
        return own[0]
    students = {person.name for person in people}
    for out, origins in known.items():
        gone = {origin.name for origin in origins if not origin.exists()}
        if submissions.name in gone and is_same_class(out, students):
            return out  # the submissions have been moved
    name = submissions.name.removesuffix(".zip")
    usual = term / f"marks-{name}"
    join = f'to add these to them, give RESULTS="{usual.name}"'
    if usual not in known:  # it is new, or evsum 1.0 wrote it
        if not is_same_class(usual, students):
            raise EvsumError(
                f"{usual} holds the marks of other students; {join}, "
                "or else give RESULTS another name"
            )
        return usual
    log.warning("%s holds the marks of %s; %s", usual.name, known[usual][-1], join)
    longer = f"marks-{submissions.parent.name}-{name}"
    folders = (term / (longer if n == 1 else f"{longer}-{n}") for n in count(1))
    return next(out for out in folders if not out.exists())


def is_file_name(name: str) -> bool:
    """Whether a name can stand in a path without leading elsewhere."""
    return Path(name).name == name != ".."


def remove(page: Path) -> None:
    """Remove a page of feedback, and its folder unless other pages are there."""
    page.unlink(missing_ok=True)
    with suppress(OSError):
        page.parent.rmdir()


class Results:
    """The folder of results, for the students who are among the submissions now."""

    def __init__(
        self, out: Path, people: Set[Person], tasks: Mapping[str, Mapping[str, Task]]
    ) -> None:
        self.out = out
        self.tasks = tasks
        self.record = read_record(out)
        earlier = self.earlier_people(people)
        self.names = downloads.names({*people, *earlier.values()})
        self.present = {self.names[person] for person in people}
        self.renamed = {
            old: self.names[person]
            for old, person in earlier.items()
            if old != self.names[person]
        }
        if self.renamed:
            self.record.rename(self.renamed)
        self.record.people = {self.names[p]: p for p in sorted(self.names) if p.id}

    def graded_before(self) -> set[str]:
        """The names that grading has written outside marks.csv."""
        folders = self.out.glob("feedback/*/")
        names = {unicodedata.normalize("NFC", folder.name) for folder in folders}
        return names.union(*self.record.scripts.values())

    def earlier_people(self, people: Set[Person]) -> dict[str, Person]:
        """Whom each name in these results stands for. An id outlasts a name."""
        in_marks = {row.get("student", "") for row in saved_rows(self.out / MARKS)}
        by_id = {person.id: person for person in sorted(people)}
        return {
            name: person if person in people else by_id.get(person.id, person)
            for name in self.graded_before() | in_marks
            if (person := self.record.person(name))
        }

    def marks(self) -> Marks:
        """marks.csv as it is at this moment."""
        book = Marks(self.tasks)
        if (self.out / MARKS).exists():
            present = self.present | self.renamed.keys()
            book.read(self.out / MARKS, present, self.graded_before())
            book.rename(self.renamed)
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
        remove(self.page(student, assignment))

    def move_feedback(self) -> None:
        """Leave no page under an old name. It may hold the only copy of its code."""
        for page in sorted(self.out.glob("feedback/*/*.html")):
            if new := self.renamed.get(page.parent.name):
                moved = self.page(new, page.stem)
                if pages.earlier_listing(page):
                    moved.parent.mkdir(exist_ok=True)
                    page.replace(moved)
                remove(page)
        self.renamed = {}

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
        ids = {name: person.id for name, person in self.record.people.items()}
        book.save(self.out / MARKS, ids)
        save(self.out / RECORD, json.dumps(asdict(self.record), indent=1).encode())
        self.move_feedback()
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
