"""From a folder of submissions to marks, feedback and the bake-off table."""

import logging
from collections.abc import Iterable, Mapping
from pathlib import Path

from nbformat import NotebookNode

from coursework import (
    bakeoff,
    downloads,
    marking,
    results,
    sandbox,
    sources,
    submissions,
    term,
)
from coursework.answers import answered
from coursework.downloads import Person
from coursework.kernel import Limits, session
from coursework.kit import contest
from coursework.marking import Marker, Script
from coursework.marks import Marks, points, stamp
from coursework.sandbox import Sandbox
from coursework.submissions import Submission
from evsum.errors import EvsumError
from evsum.running.systems import SYSTEMS

Class = dict[str, list[Submission]]  # each student's files
log = logging.getLogger("coursework")


def mark(
    handed_in: list[Submission],
    source: NotebookNode,
    limits: Limits,
    isolation: Sandbox | None,
) -> tuple[Script, bakeoff.Entry | None]:
    """One student's marks for one assignment, and their entry, if it has a bake-off."""
    blank = sources.student_version(source)
    entry = None
    if any(map(sources.is_entry, source.cells)):
        entry = bakeoff.Entry(contest.stories(source.metadata.evsum.seed).final)
    chosen, notes = submissions.choose(handed_in, blank)
    if not chosen:
        script = marking.missing(blank, notes)
    else:
        marker = Marker(source, chosen.cells, notes)
        with session(limits, isolation) as run:
            marker.visible_run(run, entry.collect if entry else None)
        with session(limits, isolation) as run:
            marker.hidden_run(run)
        script = marker.script
    if entry:
        entry.heed(script)
        if chosen and entry.failure:
            script.notes.append(f"bake-off: {entry.failure}")
    return script, entry


def by_name(
    files: Mapping[Person, list[Submission]], names: Mapping[Person, str]
) -> Class:
    """Each student's files, under their name in the marks."""
    students: Class = {}
    for person, own in files.items():
        students.setdefault(names[person], []).extend(own)
    return students


def notebooks_for(students: Class, assignment: str) -> Class:
    """Those who have handed in this assignment, with their notebooks for it."""
    own = {
        student: [each for each in files if each.assignment == assignment]
        for student, files in students.items()
    }
    return {student: files for student, files in own.items() if files}


def has_moved_on(files: list[Submission], assignment: str) -> bool:
    """Whether a student has handed in other assignments, and not this one."""
    handed_in = {each.assignment for each in files} - {""}
    return bool(handed_in) and assignment not in handed_in


def authors(students: Class, blanks: Mapping[str, NotebookNode]) -> dict[str, set[str]]:
    """Who has handed in each assignment.

    Students often hand in their whole folder. So an untouched notebook counts only if
    its student has worked in no other.
    """
    handed_in = {name: notebooks_for(students, name) for name in blanks}
    worked = {
        name: {
            student
            for student, files in own.items()
            if any(f.fault or answered(f.cells, blanks[name]) for f in files)
        }
        for name, own in handed_in.items()
    }
    idle = students.keys() - set().union(*worked.values())
    # Beside others' work, an idle student's blanks tell nothing of what was set.
    if idle == students.keys():
        return {name: set(own) for name, own in handed_in.items() if own}
    return {name: own for name, own in worked.items() if own}


def plan(
    students: Class, handed_in: dict[str, set[str]], asked: Iterable[str]
) -> dict[str, list[str]]:
    """Whom to grade for each assignment.

    One that was asked for, or that most students have handed in, was set for the class,
    and a missing notebook gets 0. Any other is graded only for those who handed it in.
    """
    active = set().union(*handed_in.values())
    most = {name for name, own in handed_in.items() if 2 * len(own) > len(active)}
    chosen = {name: sorted(own) for name, own in handed_in.items()}
    chosen |= {name: list(students) for name in most.union(asked)}
    return dict(sorted(chosen.items()))


def report(book: Marks) -> None:
    """Say what the instructor has yet to do, and which typed marks do not count."""
    for assignment, task in sorted({k[1:] for k in book.rows if book.is_removed(k)}):
        log.warning("not counted: %s, %s: the task has been removed", assignment, task)
    totals = book.totals()
    for (student, assignment), total in totals.items():
        if not any(map(stamp, total.rows)):
            log.warning(
                "counted apart: %s, %s: only added rows have these names; "
                "check their spelling",
                student,
                assignment,
            )
    for key, row in book.rows.items():
        where = f"{row['student']}, {row['assignment']}, {row['task']}"
        if row["mark"].strip() and row["student"] and not key.student:
            log.warning("not counted: %s: give it an assignment and a task", where)
        elif row["to_confirm"] and not book.is_removed(key):
            log.warning("stale: %s: %s", where, row["to_confirm"].partition(";")[0])
    rows = [row for total in totals.values() for row in total.rows]
    unmarked = sum(points(row) is None for row in rows)
    stale = sum(bool(row["to_confirm"]) for row in rows)
    log.warning(
        "To mark: %d (%d unmarked, %d stale)%s",
        unmarked + stale,
        unmarked,
        stale,
        "; to confirm a stale mark, change it or empty its to_confirm" * bool(stale),
    )


def grade(
    folder: Path,
    course: Path,
    seed: int | None = None,
    only: str | None = None,
    limits: Limits = Limits(),  # noqa: B008, as it is frozen
    systems: Iterable[str] = tuple(SYSTEMS),
    sandboxed: bool = True,
    results_name: str | None = None,
) -> Path:
    """Grade everything in a folder or a zip, and return the folder of results."""
    folder = folder.expanduser().resolve()
    blanks = {
        name: sources.student_version(sources.source(name, term.USUAL_SEED))
        for name in sources.names()
    }
    if only and only not in blanks:
        raise EvsumError(
            f"there is no assignment {only!r}; choose from {', '.join(blanks)}"
        )
    files = submissions.collect(folder, blanks)
    students = by_name(files, downloads.names(files))
    wanted = {only: blanks[only]} if only else blanks
    handed_in = authors(students, wanted)
    if not (handed_in or (only and students)) or students.keys() <= blanks.keys():
        raise EvsumError(
            f"{folder} holds no assignment's notebook under a student's name; "
            "it should hold a folder for each student"
        )
    if seed is None:
        claimed = (
            f.seed for own in files.values() for f in own if f.assignment in handed_in
        )
        seed = term.seed_of(claimed, course)
    home = term.folder(course, seed).resolve()
    if results_name:
        out = home / results_name
    else:
        out = results.locate(folder, files.keys(), handed_in.keys(), home)
    if out.resolve().is_relative_to(folder):
        raise EvsumError(
            "the marks would land among the submissions; "
            f"move those to {course / 'submissions'}"
        )
    tasks = {name: sources.tasks(blank) for name, blank in blanks.items()}
    kept = results.Results(out, files.keys(), tasks)
    kept.belong_to(folder, only)
    book = kept.marks()  # a slip in it should stop the run now, not after an hour
    isolation = sandbox.find(folder, course, out) if sandboxed else None

    students = by_name(files, kept.names)  # earlier downloads may hold namesakes
    asked = [only] if only else handed_in.keys() & kept.record.asked
    for name, whom in plan(students, authors(students, wanted), asked).items():
        source = sources.source(name, seed)
        scripts = {}
        for student in whom:
            if has_moved_on(students[student], name) and book.has_work(student, name):
                continue  # the folder has been used again, for a later assignment
            log.info("%s, seed %d: %s", name, seed, student)
            scripts[student], entry = mark(students[student], source, limits, isolation)
            for note in scripts[student].notes:
                log.warning("    %s", note)
            if entry:
                standing = bakeoff.standing(student, "student", entry, seed)
                kept.record.standings[student] = standing
        if len(whom) < len(students):
            log.warning(
                "only %s handed in %s, so the others get no 0 for it; "
                "if it was set, add ASSIGNMENT=%s",
                *(", ".join(whom), name, name),
            )
        book = kept.add(name, scripts)
        if any(map(sources.is_entry, source.cells)):
            graded = {key.student for key in book.rows if key.assignment == name}
            kept.write_bake_off(graded, systems, seed)
    report(book)
    return out
