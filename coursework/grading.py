"""From a folder of submissions to marks, feedback and the bake-off table."""

import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from nbformat import NotebookNode

from coursework import bakeoff, marks, pages, sources, submissions, term
from coursework.kernel import Limits, session
from coursework.kit import contest
from coursework.marking import Marker, Script, unmarked
from coursework.submissions import Submission
from evsum.display.tables import to_csv
from evsum.errors import EvsumError
from evsum.saving import save
from evsum.systems import SYSTEMS
from evsum.text import Cluster


def mark(
    student: str,
    handed_in: list[Submission],
    source: NotebookNode,
    stories: list[Cluster],
    limits: Limits,
) -> tuple[Script, bakeoff.Entry]:
    """One student's marks for one assignment, and their entry on `stories`, if it has a bake-off."""
    chosen, notes = submissions.choose(handed_in, sources.student_version(source))
    if not chosen:
        return unmarked(source, notes, "; ".join(notes)), bakeoff.Entry(
            student, "student", failure=notes[0]
        )
    with session(limits) as run:
        marker = Marker(source, chosen.cells, notes, run)
        marker.visible_part()
        entry = bakeoff.student_entry(student, run, stories)
        if entry.failure:
            marker.script.notes.append(f"bake-off: {entry.failure}")
        return marker.hidden_part(), entry


def assignments_in(
    students: dict[str, list[Submission]], only: str | None
) -> dict[str, list[Submission]]:
    """The assignments to grade, with their notebooks: the one asked for, or else all that anyone handed in."""
    if only and only not in sources.names():
        raise EvsumError(
            f"there is no assignment {only!r}; choose from {', '.join(sources.names())}"
        )
    found = {}
    for name in [only] if only else sources.names():
        source = sources.source(name, term.USUAL_SEED)
        own = [
            each
            for handed_in in students.values()
            for each in handed_in
            if submissions.belongs(each, source)
        ]
        if own or (only and students):
            found[name] = own
    return found


def grade(
    folder: Path,
    course: Path,
    seed: int | None = None,
    only: str | None = None,
    limits: Limits = Limits(),  # noqa: B008, as it is frozen
    systems: Iterable[str] = tuple(SYSTEMS),
) -> Path:
    """Grade everything in a folder, and return the folder of results."""
    students = submissions.collect(folder := folder.expanduser().resolve())
    if not (assignments := assignments_in(students, only)):
        raise EvsumError(
            f"{folder} holds no assignment's notebook; it should hold a folder for each student"
        )
    for name, count in Counter(map(marks.identity, students)).items():
        if count > 1:
            raise EvsumError(
                f"a spreadsheet would take {count} students for the same {name!r}; rename their folders"
            )
    if seed is None:
        seed = term.seed_of(
            (each.seed for own in assignments.values() for each in own), course
        )
    out = term.folder(course, seed).resolve() / f"marks-{folder.name}"
    if out.is_relative_to(folder):
        raise EvsumError(
            f"the marks would land among the submissions; move those to {course / 'submissions'}"
        )
    marks.Marks.read(
        out / "marks.csv"
    )  # a slip in it should stop the run now, not after an hour
    out.mkdir(parents=True, exist_ok=True)

    for name in assignments:
        source = sources.source(name, seed)
        stories = (
            contest.stories(seed).final
            if any("bake-off" in c.metadata.tags for c in source.cells)
            else []
        )
        scripts, entries = {}, []
        for student, handed_in in students.items():
            print(f"{name}, seed {seed}: {student}", file=sys.stderr)
            scripts[student, name], entry = mark(
                student, handed_in, source, stories, limits
            )
            entries.append(entry)
        book = marks.Marks.read(
            out / "marks.csv"
        )  # again, since the instructor may have been marking meanwhile
        book.update(scripts)
        book.save(out / "marks.csv")
        for (student, _), script in scripts.items():
            pages.feedback(
                out / "feedback" / student / f"{name}.html", student, name, script, book
            )
        if stories:
            table = bakeoff.table(entries, systems, stories, seed)
            save(out / "bake-off.csv", to_csv(table).encode("utf-8-sig"))
            rows, setting = (
                table.to_dict("records"),
                {"stories": len(stories), "words": contest.WORDS, "seed": seed},
            )
            pages.write(
                out / "bake-off.html",
                "bake-off.html",
                title="The bake-off",
                rows=rows,
                **setting,
            )
    return out
