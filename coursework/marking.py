"""Marking one notebook: the student's cells, run among the instructor's own.

The notebook runs twice, in separate kernels. The first run has all that the student
can see, and gives the feedback. The second has each hidden test in its place too.
Nothing that it prints is shown, so no code can copy a hidden input into the feedback.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from nbformat import NotebookNode
from nbgrader.utils import is_grade, is_solution

from coursework import answers, sources
from coursework.answers import Cell
from coursework.kernel import Outcome, Run
from coursework.sources import cell_name, is_hidden, is_written
from evsum.errors import EvsumError

MOST_STOPS = 10  # then added cells are passed over, so that grading ends
UNANSWERED = "not answered"
ELSEWHERE = "nothing is written under the question; this text was added elsewhere"
IN_A_COPY = "the answer's cell is unanswered; this passes with a copy from elsewhere"
RESTORE = "__import__('kit.moved').moved.restore()"
IMPORT_ERRORS = ("ImportError", "ModuleNotFoundError")
HIDDEN_FAILED = "the hidden test failed"


@dataclass
class Result:
    """One graded cell. `auto` is None for an answer that the instructor must mark.

    The student sees `reason`. Only the instructor sees `error`.
    """

    auto: float | None = 0
    reason: str = ""
    error: str = ""
    answer: str = ""


@dataclass
class Shown:
    """A cell that is no test, as it ran."""

    code: str
    output: str
    error: str


@dataclass
class Script:
    """A marked notebook. `code` is the student's own, or None with no notebook."""

    results: dict[str, Result]
    notes: list[str]
    code: str | None = None
    shown: list[Shown] = field(default_factory=list)


class Answer(NamedTuple):
    """How an answer in code ran: its error, and whether a copy stood in for it."""

    error: str = ""
    copied: bool = False


class HiddenTest(NamedTuple):
    """A hidden test, and the answer that it tests."""

    cell: NotebookNode
    answer: Answer


def missing(blank: NotebookNode, notes: list[str]) -> Script:
    """No points, as there is no notebook."""
    reason = "; ".join(notes)
    return Script({name: Result(0, reason) for name in sources.tasks(blank)}, notes)


def ours(code: str) -> str:
    """Code that runs one of our cells without replacing any of the student's names."""
    return f"__import__('kit.names').names.run_ours({code!r}, globals())"


def explain(error: str) -> str:
    """Why a cell failed, in the student's terms."""
    if error == "NotImplementedError":
        return UNANSWERED
    return error.removeprefix("AssertionError: ")


def diagnosis(outcome: Outcome) -> str:
    """A test's error, and the statement of the test that met it."""
    value = outcome.value if isinstance(outcome.value, dict) else {}
    statement = f", at: {value['failed']}" if "failed" in value else ""
    return " ".join(f"{explain(outcome.error)}{statement}".split())


class Marker:
    """Marks a notebook: call `visible_run`, and then `hidden_run` in a new kernel."""

    def __init__(
        self, source: NotebookNode, cells: tuple[Cell, ...], notes: list[str]
    ) -> None:
        blank = sources.student_version(source)
        self.source = source
        self.stubs = {cell_name(cell): cell for cell in blank.cells}
        self.tasks = sources.tasks(blank)
        self.own = answers.own_cells(cells, blank)
        code = [c.source.rstrip() for own in self.own.values() for c in own if c.code]
        self.script = Script(
            {name: Result() for name in self.tasks},
            notes + answers.changes(cells, blank),
            "\n".join(filter(None, code)),
        )
        self.steps: list[str | HiddenTest] = []  # what the second run is to do
        self.stops = 0
        self.begun = False  # whether any of the student's code has run

    def step(self, run: Run, code: str) -> Outcome:
        """Run code now and, unless it breaks a limit, again in the second run."""
        outcome = run(code, keep=True)
        if not outcome.stopped:
            self.steps.append(code)
        return outcome

    def show(self, code: str, outcome: Outcome) -> None:
        """Keep a cell for the feedback."""
        self.script.shown.append(Shown(code, outcome.output, outcome.error))
        self.stops += outcome.stopped

    def score(self, cell: NotebookNode, outcome: Outcome, answer: Answer) -> None:
        """Give a test all of its points or none, or leave it to the instructor."""
        name = cell_name(cell)
        result = self.script.results[name]
        if not outcome.error:
            result.auto = self.tasks[name].out_of
            if answer.copied and result.auto:
                result.auto, result.reason = None, IN_A_COPY
            return
        reason = explain(outcome.error)
        if is_hidden(cell) and not outcome.stopped and reason != UNANSWERED:
            reason = HIDDEN_FAILED
            result.error = diagnosis(outcome)
        result.reason = answer.error or reason

    def our_code(self, run: Run, cell: NotebookNode) -> None:
        """Run a cell of ours that is no test. No student pays for our own failure."""
        outcome = self.step(run, ours(cell.source))
        self.show(cell.source, outcome)
        if outcome.error and answers.is_setup(cell) and not self.begun:
            raise EvsumError(
                f"the assignment's own cell {cell_name(cell)} fails here, "
                f"so nothing can be graded: {diagnosis(outcome)}"
            )

    def student_code(self, run: Run, place: str) -> str:
        """Run the student's cells at one place, and return the answer's error."""
        cause = ""
        for cell in self.own[place]:
            is_answer = cell.name == place
            if not cell.code or not cell.source.strip():
                continue
            if not is_answer and self.stops >= MOST_STOPS:
                self.note(f"after {MOST_STOPS} stopped cells, extra cells were not run")
                continue
            outcome = self.step(run, cell.source)
            self.show(cell.source, outcome)
            self.begun = True
            if outcome.error.startswith(IMPORT_ERRORS):
                self.note(f"at {place}, {outcome.error}")
            if is_answer and explain(outcome.error) == UNANSWERED:
                cause = UNANSWERED
            elif is_answer and outcome.error:
                cause = f"the answer's cell: {outcome.error}"
            elif outcome.stopped:
                self.note(f"an extra cell after {place} was {outcome.error}")
        return cause

    def code_answer(self, run: Run, above: str, name: str) -> Answer:
        """Run an answer. If its code is elsewhere, that takes the place of the stub."""
        copied = False
        if found := answers.misplaced(self.own, above, self.stubs[name]):
            copied = bool(self.own[name])  # or else the cell was only moved
            self.own[name][:1] = [found]
        return Answer(self.student_code(run, name), copied)

    def note(self, text: str) -> None:
        """Add a note, once."""
        if text not in self.script.notes:
            self.script.notes.append(text)

    def written(self, question: str, name: str) -> Result:
        """A written answer waits for the instructor, unless there can be none."""
        if answer := answers.written(self.own, question, name):
            return Result(None, answer=answer)
        if stray := answers.stray_text(self.own):
            return Result(None, ELSEWHERE, answer=stray)
        return Result(0, UNANSWERED)

    def visible_run(self, run: Run, enter: Callable[[Run], None] | None = None) -> None:
        """Go from top to bottom. Call `enter` just after the bake-off's answer."""
        if "evsum" in (self.script.code or ""):
            self.step(run, RESTORE)
        answer = Answer()
        above = ""
        for cell in self.source.cells:
            name = cell_name(cell)
            if is_written(cell):
                self.script.results[name] = self.written(above, name)
            elif is_hidden(cell):
                self.steps.append(HiddenTest(cell, answer))
            elif is_grade(cell):
                self.score(cell, self.step(run, ours(cell.source)), answer)
            elif cell.cell_type == "code" and not is_solution(cell):
                self.our_code(run, cell)
            if is_solution(cell) and not is_written(cell):
                answer = self.code_answer(run, above, name)
            else:
                self.student_code(run, name)
            if enter and sources.is_entry(cell):
                enter(run)
            above = name

    def hidden_run(self, run: Run) -> None:
        """Go through it again, as far as the last hidden test."""
        while self.steps and isinstance(self.steps[-1], str):
            self.steps.pop()
        for step in self.steps:
            if isinstance(step, HiddenTest):
                self.score(step.cell, run(ours(step.cell.source)), step.answer)
            else:
                run(step, keep=True)
