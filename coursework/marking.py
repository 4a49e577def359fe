"""Marking one notebook: the student's answers, run among the instructor's own checks and tests."""

from collections import defaultdict
from dataclasses import dataclass, field

from nbformat import NotebookNode
from nbgrader.utils import is_grade, is_solution

from coursework.kernel import Outcome, Run
from coursework.sources import cell_name, is_hidden, is_written, student_version
from coursework.submissions import Cell

MOST_STOPS = (
    10  # after so many, the student's extra cells are passed over, so that grading ends
)
UNANSWERED = "not answered"


@dataclass
class Result:
    """One graded cell. `auto` is None while a written answer waits for the instructor."""

    task: str
    about: str
    out_of: float
    auto: float | None = 0
    reason: str = ""
    answer: str = ""


@dataclass
class Script:
    """A marked notebook. `shown` is what the student could have seen: the cells, without the hidden tests."""

    results: dict[str, Result]
    notes: list[str]
    shown: list[tuple[str, Outcome]] = field(default_factory=list)


def unmarked(source: NotebookNode, notes: list[str], reason: str = "") -> Script:
    """No points yet. A test is described by its first line, which the students' version has too."""
    results = {}
    for cell in filter(is_grade, student_version(source).cells):
        about = (
            "Written answer"
            if is_written(cell)
            else cell.source.partition("\n")[0].lstrip("# ")
        )
        results[cell_name(cell)] = Result(
            cell_name(cell), about, cell.metadata.nbgrader.points, reason=reason
        )
    return Script(results, list(notes))


def own_cells(
    cells: tuple[Cell, ...], blank: NotebookNode
) -> tuple[dict[str, list[Cell]], list[str]]:
    """The student's answers and extra cells, each under the last of our cells before it; and notes on the rest."""
    ours = {cell_name(cell): cell for cell in blank.cells}
    own, place, edited = (
        defaultdict(list),
        next(cell_name(c) for c in blank.cells if "setup" in c.metadata.tags),
        [],
    )
    for cell in cells:
        place = cell.name if cell.name in ours else place
        if cell.name not in ours or is_solution(ours[cell.name]):
            own[place].append(cell)
        elif cell.code and cell.source.split() != ours[cell.name].source.split():
            edited.append(cell.name)
    present = {cell.name for cell in cells}
    gone = {name: cell for name, cell in ours.items() if name not in present}
    changes = {
        "edited, and restored for grading": edited,
        "deleted, and restored for grading": [
            n for n, c in gone.items() if c.cell_type == "code" and not is_solution(c)
        ],
        "answer cells deleted": [
            name for name, cell in gone.items() if is_solution(cell)
        ],
    }
    return own, [
        f"{how}: {', '.join(names)}" for how, names in changes.items() if names
    ]


def explain(error: str) -> str:
    """Why a cell failed, in the student's terms."""
    return (
        UNANSWERED
        if error == "NotImplementedError"
        else error.removeprefix("AssertionError: ")
    )


class Marker:
    """First run all that the student can see, then the hidden tests, so that nothing of those can be shown."""

    def __init__(
        self, source: NotebookNode, cells: tuple[Cell, ...], notes: list[str], run: Run
    ) -> None:
        self.source, self.run = source, run
        self.own, restored = own_cells(cells, student_version(source))
        self.script = unmarked(source, notes + restored)
        self.setup = "\n".join(
            c.source
            for c in source.cells
            if {"parameters", "setup"} & set(c.metadata.tags)
        )
        self.hidden: list[tuple[NotebookNode, str]] = []

    def test(self, cell: NotebookNode, cause: str) -> None:
        """Run a check or a test, with the seed and the imports as we set them. `cause` is its answer's error."""
        result, error = self.script.results[cell_name(cell)], ""
        if (outcome := self.run(f"{self.setup}\n{cell.source}")).error:
            secret = (
                is_hidden(cell)
                and not outcome.stopped
                and outcome.error != "NotImplementedError"
            )
            error = cause or (
                "the hidden test failed" if secret else explain(outcome.error)
            )
        result.auto, result.reason = 0 if outcome.error else result.out_of, error

    def show(self, code: str) -> Outcome:
        """Run a cell that is no test, and keep it for the feedback."""
        self.script.shown.append((code, outcome := self.run(code, keep=True)))
        return outcome

    def student_code(self, name: str) -> str:
        """Run the student's cells at one place, and say what went wrong in the answer among them."""
        cause = ""
        for cell in self.own[name]:
            stops = sum(outcome.stopped for _, outcome in self.script.shown)
            if not cell.code or not cell.source.strip():
                continue
            if cell.name != name and stops >= MOST_STOPS:
                self.script.notes.append(
                    f"after {MOST_STOPS} cells were stopped, extra cells were not run"
                )
            elif (outcome := self.show(cell.source)).error and cell.name == name:
                cause = (
                    UNANSWERED
                    if explain(outcome.error) == UNANSWERED
                    else f"the answer's cell: {outcome.error}"
                )
            elif outcome.stopped:
                self.script.notes.append(
                    f"an extra cell after {name} was {outcome.error}"
                )
        return cause

    def written(self, question: str, name: str) -> None:
        """Take a written answer from its cell, and from any text cells that were added just before or after it."""
        parts = [
            own.source
            for own in self.own[question] + self.own[name]
            if own.name == name or not own.code
        ]
        result = self.script.results[name]
        result.answer = "\n\n".join(parts).replace("YOUR ANSWER HERE", "").strip()
        result.auto, result.reason = (None, "") if result.answer else (0, UNANSWERED)

    def visible_part(self) -> None:
        """Go through the notebook from top to bottom."""
        cause = before = ""
        for cell in self.source.cells:
            if is_written(cell):
                self.written(before, cell_name(cell))
            elif is_hidden(cell):
                self.hidden.append((cell, cause))
            elif is_grade(cell):
                self.test(cell, cause)
            elif cell.cell_type == "code" and not is_solution(cell):
                self.show(cell.source)
            failure = self.student_code(cell_name(cell))
            cause, before = failure if is_solution(cell) else cause, cell_name(cell)

    def hidden_part(self) -> Script:
        """Finish with the hidden tests."""
        for cell, cause in self.hidden:
            self.test(cell, cause)
        self.script.notes = list(dict.fromkeys(self.script.notes))
        return self.script
