"""marks.csv, which grading and the instructor both write in.

What the instructor typed is never lost. A spreadsheet may spoil any other text, so two
columns hold what must survive: `student_key` says whose row it is, and `graded_as` says
which work it was about, and what grading wrote in `auto`.
"""

import math
import re
from collections import Counter
from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from coursework import roster, sheet
from coursework.marking import Script
from coursework.roster import fingerprint, tidy
from coursework.sheet import Row, number
from coursework.sources import Task
from coursework.submissions import LATE, MISSING
from evsum.errors import EvsumError

REQUIRED = ("student", "assignment", "task", "out_of", "auto", "mark", "comment")
COLUMNS = (
    *REQUIRED,
    *("to_confirm", "reason", "test_error", "notes", "answer"),
    *("student_key", "graded_as"),
)
COMPUTED = set(COLUMNS) - {"mark", "comment"}
STALE = "the work has changed since it was marked {}; clear this cell to confirm"
JOINED = "see also_typed: only one row was marked {}; clear this cell to confirm"
STALE_MARK = re.compile(r"marked (\S+);")
CHANGED_IN_1_0 = "the answer has changed since it was marked"  # in `reason`
EARLIER = "kept from an earlier run"
REMOVED = "this task is no longer in the assignment, and does not count"
LONGEST = 20_000  # characters of an answer; a spreadsheet's cell holds 32,767


class Key(NamedTuple):
    """What a row is about."""

    student: str
    assignment: str
    task: str


class Stamp(NamedTuple):
    """The column `graded_as`. `work` is a fingerprint, if one was taken."""

    task: str
    work: str
    auto: str

    def __str__(self) -> str:
        return ":".join(self)


class Total(NamedTuple):
    """A student's result for an assignment, for totals.csv and for the feedback."""

    rows: list[Row]
    points: float
    out_of: float
    to_mark: int
    notes: str


def stamp(row: Row) -> Stamp | None:
    """How grading left a row, or None if the instructor added it."""
    parts = row["graded_as"].strip().rsplit(":", 2)
    return Stamp(*parts) if len(parts) == 3 and parts[0] == row["task"] else None


def points(row: Row) -> float | None:
    """The instructor's mark, or else the automatic one, or else None."""
    text = row["mark"].strip() or row["auto"].strip()
    return number(text) if text else None


def maximum(row: Row) -> float:
    """What a row is out of. A bonus or a penalty may leave that empty."""
    return number(row["out_of"].strip() or "0")


def waits(row: Row) -> bool:
    """Whether the instructor has yet to mark a row, or to confirm its mark."""
    return points(row) is None or bool(row["to_confirm"])


def typed(row: Row) -> Row:
    """What the instructor has written in a row."""
    return {k: text for k, text in row.items() if k not in COMPUTED and text.strip()}


def is_as_graded(row: Row) -> bool:
    """Whether evsum 1.0 could have written a row: an answer, or a test's result."""
    failed = row["auto"] == "0" and row["reason"]
    passed = row["auto"] and row["auto"] == row["out_of"] and not row["mark"]
    return bool(row["answer"] or failed or passed)


def class_tasks(rows: list[Row]) -> set[tuple[str, str]]:
    """The tasks that evsum 1.0 graded, as opposed to rows that the instructor added.

    It kept no list of them. But it wrote a row for most of the class.
    """
    sizes = Counter((row["assignment"], row["task"]) for row in rows)
    largest = {
        assignment: max(size for (own, _), size in sizes.items() if own == assignment)
        for assignment, _ in sizes
    }
    graded = {(row["assignment"], row["task"]) for row in rows if is_as_graded(row)}
    return {task for task in graded if 2 * sizes[task] > largest[task[0]]}


def upgrade(row: Row, task: Task | None) -> None:
    """Stamp a row of evsum 1.0, in which `auto` was 0 just if there was a reason."""
    reason = row["reason"].replace(CHANGED_IN_1_0, "").strip("; ")
    if CHANGED_IN_1_0 in row["reason"]:
        row["to_confirm"] = STALE.format(row["mark"].strip())
        row["reason"] = reason
    auto = row["auto"]  # if the task has been removed since
    if task:
        waiting = task.question is not None or not (row["auto"] or row["mark"])
        auto = "0" if reason else "" if waiting else row["out_of"]
    row["graded_as"] = str(Stamp(row["task"], "", auto))


def take_edits(row: Row) -> None:
    """Take in what the instructor did: a mark typed over `auto`, or a confirmation."""
    graded = stamp(row)
    over = row["auto"].strip()
    if graded and over and number(over) != number(graded.auto):
        if row["mark"].strip() and number(row["mark"]) != number(over):
            raise EvsumError(
                f"{over!r} is typed over auto, but the mark is {row['mark']!r}; "
                "put the one that you mean in mark, and empty auto"
            )
        row["mark"] = over
    if graded:
        row["auto"] = graded.auto
    stale = STALE_MARK.search(row["to_confirm"])
    if not stale or number(stale[1]) != number(row["mark"]):
        row["to_confirm"] = ""


def check(row: Row) -> None:
    """Refuse a mark that cannot be meant. An added row out of 0 takes any number."""
    mark = points(row)
    most = maximum(row)
    if math.isnan(most):
        raise EvsumError(f"out_of is {row['out_of']!r}; give a number")
    if mark is None or 0 <= mark <= most:
        return
    text = row["mark"].strip() or row["auto"]
    if most or stamp(row):
        raise EvsumError(f"the mark {text!r} is not from 0 to {most:g}")
    if math.isnan(mark):
        raise EvsumError(f"the mark {text!r} is not a number")


def has_changed(old: Row, new: Row) -> bool:
    """Whether a row is now about other work than it was."""
    before = stamp(old)
    if not before:
        return False
    if before.work:
        return before.work not in new["graded_as"]
    # With no fingerprint, go by what the row does say.
    return (
        number(before.auto or "-1") != number(new["auto"] or "-1")
        or (MISSING in old["reason"]) != (MISSING in new["reason"])
        or not (
            old["answer"] == "" or roster.could_become(new["answer"], old["answer"])
        )
    )


def graded_row(key: Key, task: Task, script: Script) -> Row:
    """The columns that grading fills in."""
    result = script.results[key.task]
    auto = "" if result.auto is None else f"{result.auto:g}"
    # An answer may be wrapped anew, but in code the indentation matters.
    work = script.code if task.question is None else tidy(result.answer)
    state = "missing" if script.code is None else f"handed in {work}"
    return key._asdict() | {
        "out_of": f"{task.out_of:g}",
        "auto": auto,
        "reason": tidy(result.reason),
        "test_error": result.error,
        "notes": "; ".join(script.notes),
        "answer": result.answer[:LONGEST],
        "student_key": fingerprint(key.student),
        "graded_as": str(Stamp(key.task, fingerprint(f"{task.out_of} {state}"), auto)),
    }


@dataclass
class Marks:
    """A row for each student and task. `tasks` are those of each assignment today."""

    tasks: Mapping[str, Mapping[str, Task]]
    rows: dict[Key, Row] = field(default_factory=dict)
    delimiter: str = ","

    def read(self, path: Path, present: Set[str], earlier: Set[str]) -> None:
        """Take in the file, given who is in the folder and who was graded before."""
        saved = sheet.read(path)
        if lacking := [name for name in REQUIRED if name not in saved.header]:
            raise EvsumError(
                f"{path} needs a column named {lacking[0]!r} in its first row; "
                "put it back, and grade again"
            )
        self.delimiter = saved.delimiter
        students = present | earlier
        rows = {n: dict.fromkeys(COLUMNS, "") | row for n, row in saved.rows.items()}
        for row in rows.values():
            row["assignment"] = row["assignment"].strip()
            row["task"] = row["task"].strip()
        if "graded_as" not in saved.header:
            self.upgrade([row for row in rows.values() if row["student"].strip()])
        for place, row in rows.items():
            try:
                self.add(row, place, students)
            except EvsumError as error:
                raise EvsumError(f"{path}, row {place}: {error}") from None
        named = {key.student for key, row in self.rows.items() if stamp(row)}
        if (strangers := named - students) and (lost := earlier - named):
            raise EvsumError(
                f"{path} has rows for {min(strangers)!r}, and none for {min(lost)!r}; "
                "if a spreadsheet has changed the name, type it back"
            )

    def task_of(self, row: Row) -> Task | None:
        """A row's task, if its assignment has one of that name today."""
        return self.tasks.get(row["assignment"], {}).get(row["task"])

    def upgrade(self, rows: list[Row]) -> None:
        """Stamp the rows that evsum 1.0 wrote, but not those added to its file."""
        graded = class_tasks(rows)
        for row in rows:
            task = self.task_of(row)
            if task or (row["assignment"], row["task"]) in graded:
                upgrade(row, task)

    def add(self, row: Row, place: int, students: Set[str]) -> None:
        """Take in a row of the file, unless it is ambiguous."""
        assignment = row["assignment"]
        name = row["task"]
        student = roster.owner(row["student"], row["student_key"], students)
        if not (student and assignment and name):
            self.rows[Key("", "", str(place))] = row  # a class average, say
            return
        if self.task_of(row) and not stamp(row):  # typed in, with no notebook to grade
            row["reason"] = f"{MISSING} {assignment}.ipynb"
            row["graded_as"] = str(Stamp(name, "", ""))
        take_edits(row)
        check(row)
        key = Key(student, assignment, name)
        first = self.rows.get(key)
        if first and first["student"] == row["student"]:
            raise EvsumError(
                f"it repeats {row['student']}'s {name}; correct the student or the "
                "task in one of the two rows, and empty that row's student_key"
            )
        self.rows[key] = joined([first, row]) if first else row

    def update(self, student: str, assignment: str, script: Script) -> None:
        """Put in new results. A mark for other work than this waits to be confirmed."""
        tasks = self.tasks[assignment]
        for name in (name for name in script.results if name in tasks):
            key = Key(student, assignment, name)
            old = self.rows.get(key, dict.fromkeys(COLUMNS, ""))
            new = old | graded_row(key, tasks[name], script)
            if old["mark"].strip() and has_changed(old, new):
                new["to_confirm"] = STALE.format(old["mark"].strip())
            self.rows[key] = new

    def of(self, student: str, assignment: str) -> dict[Key, Row]:
        """A student's rows for an assignment."""
        return {
            k: row for k, row in self.rows.items() if k[:2] == (student, assignment)
        }

    def rename(self, names: Mapping[str, str]) -> None:
        """Spell each row's student rightly, or anew. Rows for one task become one."""
        groups: dict[Key, list[Row]] = {}
        for key, row in self.rows.items():
            student = names.get(key.student, key.student)
            groups.setdefault(key._replace(student=student), []).append(row)
        self.rows = {key: joined(rows) for key, rows in groups.items()}
        for key, row in self.rows.items():
            if key.student:
                row["student"] = key.student
                row["student_key"] = fingerprint(key.student)

    def has_work(self, student: str, assignment: str) -> bool:
        """Whether a notebook of this student's has been graded for an assignment."""
        rows = self.of(student, assignment).values()
        return any(stamp(row) and MISSING not in row["reason"] for row in rows)

    def note_earlier(self, assignment: str, but: Set[str]) -> None:
        """Say of an assignment's rows, but these students', that they are not new."""
        for key, row in self.rows.items():
            kept = key.assignment == assignment and key.student not in but
            if kept and stamp(row) and EARLIER not in row["notes"]:
                row["notes"] = "; ".join(filter(None, [row["notes"], EARLIER]))

    def withdraw_zero(self, student: str, assignment: str) -> None:
        """Take back a 0 for a missing notebook, unless something is typed there."""
        rows = self.of(student, assignment)
        if all(MISSING in row["reason"] and not typed(row) for row in rows.values()):
            for key in rows:
                del self.rows[key]

    def is_removed(self, key: Key) -> bool:
        """Whether grading wrote this row, for a task that its assignment has lost."""
        tasks = self.tasks.get(key.assignment)
        return (
            tasks is not None and key.task not in tasks and bool(stamp(self.rows[key]))
        )

    def totals(self) -> dict[tuple[str, str], Total]:
        """Each student's result for each assignment."""
        groups: dict[tuple[str, str], list[Row]] = {}
        for key, row in self.rows.items():
            if key.student and not self.is_removed(key):
                groups.setdefault(key[:2], []).append(row)
        return {
            whose: Total(
                rows,
                sum(points(row) or 0 for row in rows),
                sum(map(maximum, rows)),
                sum(map(waits, rows)),
                next(filter(stamp, rows), rows[0])["notes"],
            )
            for whose, rows in groups.items()
        }

    def save(self, path: Path, ids: Mapping[str, str]) -> None:
        """Write the marks, and the totals beside them, with any platform's `ids`."""
        for key in filter(self.is_removed, self.rows):
            self.rows[key]["reason"] = REMOVED
        sheet.write(path, list(self.rows.values()), self.delimiter)
        point = "," if self.delimiter == ";" else "."
        totals = [
            {
                "student": student,
                "assignment": assignment,
                "total": f"{total.points:g}".replace(".", point),
                "out_of": f"{total.out_of:g}".replace(".", point),
                "to_mark": str(total.to_mark),
                "notes": total.notes,
            }
            | (from_platform(ids.get(student, ""), total) if ids else {})
            for (student, assignment), total in self.totals().items()
        ]
        sheet.write(path.with_name("totals.csv"), totals, self.delimiter)


def from_platform(id: str, total: Total) -> Row:
    """The columns of totals.csv that only a download has."""
    return {"id": id, "late": "yes" if LATE in total.notes.split("; ") else ""}


def joined(rows: list[Row]) -> Row:
    """One of a student's rows for a task, with all that was typed in the others.

    Earlier releases made a new student of each file in a download, and of a name that a
    spreadsheet had changed. A marked row is kept before others, then one for a
    notebook, then one with a comment, then the last upload.
    """

    def merit(row: Row) -> tuple[bool, bool, bool, str]:
        is_marked = bool(row["mark"].strip())
        return is_marked, MISSING not in row["reason"], bool(typed(row)), row["student"]

    *others, kept = sorted(rows, key=merit)
    for row in others:
        if cells := sorted(typed(row).items() - typed(kept).items()):
            text = ", ".join(f"{column}: {text}" for column, text in cells)
            texts = [kept.get("also_typed"), f"{row['student']} had {text}"]
            kept["also_typed"] = "; ".join(filter(None, texts))
        if row["mark"].strip() and points(row) != points(kept):
            kept["to_confirm"] = JOINED.format(kept["mark"].strip())
    return kept
