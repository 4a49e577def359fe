"""The feedback and the bake-off as pages. They escape all text, and load nothing."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from coursework import marks
from coursework.marking import Script
from coursework.rendering import markdown
from coursework.sheet import Row, storable
from coursework.sources import TEMPLATES, Task
from evsum.saving import save

PAGES = Environment(
    loader=FileSystemLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined
)
PAGES.filters["markdown"] = markdown
ADDED = "Added by the instructor"
# What IPython prints in place of a picture, or of a value that is meant for grading.
PLACEHOLDER = re.compile(r"&lt;IPython\.core\.display\.\w+ object&gt;\n?")
LISTING = re.compile(r'<pre class="code">.*</pre>', re.DOTALL)


class Line(NamedTuple):
    """What a student may see of a row of marks.csv."""

    name: str
    task: Task
    points: float | None
    stale: bool
    reason: str
    answer: str
    comment: str


def write(path: Path, template: str, **values: Any) -> None:
    """Fill in a template."""
    path.parent.mkdir(parents=True, exist_ok=True)
    page = PLACEHOLDER.sub("", PAGES.get_template(template).render(values))
    save(path, storable(page).encode())


def line(row: Row, task: Task | None, script: Script | None) -> Line:
    """A row, with the whole of an answer that is too long for a spreadsheet."""
    name = row["task"]
    result = script.results.get(name) if script else None
    shown = (task or Task(ADDED, 0))._replace(out_of=marks.maximum(row))
    answer = result.answer if result else row["answer"]
    reason = row["reason"] if task else ""
    stale = bool(row["to_confirm"])
    return Line(name, shown, marks.points(row), stale, reason, answer, row["comment"])


def earlier_listing(path: Path) -> Markup:
    """The code and output on a page, of which evsum 1.0 kept no other copy."""
    found = LISTING.search(path.read_text("utf-8")) if path.exists() else None
    return Markup(found[0] if found else "")


def feedback(
    path: Path,
    title: str,
    total: marks.Total,
    tasks: Mapping[str, Task],
    script: Script | None,
) -> None:
    """One student's page for one assignment, in the order of its tasks."""
    rows = {row["task"]: row for row in total.rows}
    order = [name for name in dict.fromkeys([*tasks, *rows]) if name in rows]
    lines = [line(rows[name], tasks.get(name), script) for name in order]
    write(
        path,
        "feedback.html",
        title=title,
        total=total,
        notes=total.notes.removesuffix(marks.EARLIER).removesuffix("; "),
        lines=lines,
        cells=script.shown if script else [],
        earlier="" if script else earlier_listing(path),
    )
