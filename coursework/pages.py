"""The feedback and the bake-off as pages: all text is escaped, and nothing is loaded from anywhere."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from coursework import marks
from coursework.marking import Script
from evsum.corpora.reading import printable
from evsum.saving import save

TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
)


def write(path: Path, template: str, **values: Any) -> None:
    """Fill in a template."""
    path.parent.mkdir(parents=True, exist_ok=True)
    save(path, printable(TEMPLATES.get_template(template).render(values)).encode())


def feedback(
    path: Path, student: str, assignment: str, script: Script, book: marks.Marks
) -> None:
    """One student's page for one assignment, with the instructor's marks and comments so far."""
    rows = [
        book.rows[marks.identity(student), assignment, task] for task in script.results
    ]
    lines = list(
        zip(
            script.results.values(),
            map(marks.points, rows),
            (row["comment"] for row in rows),
            strict=True,
        )
    )
    write(
        path,
        "feedback.html",
        title=f"{assignment}: {student}",
        script=script,
        lines=lines,
        total=sum(points or 0 for _, points, _ in lines),
        out_of=sum(result.out_of for result, _, _ in lines),
        waiting=sum(result.out_of for result, points, _ in lines if points is None),
    )
