"""What `make assignments` and `make grade` run."""

import argparse
import logging
import signal
import sys
from pathlib import Path

from coursework import sources, term
from coursework.kernel import Limits
from evsum.display.markup import without_controls
from evsum.errors import EvsumError

VARIABLES = "submissions seed assignment timeout memory results sandbox"
LEAST_MEMORY = 500  # megabytes; with less, the notebooks' own cells do not run


class Plain(logging.Formatter):
    """Messages quote the students, whose text must not steer the terminal."""

    def format(self, record: logging.LogRecord) -> str:
        return without_controls(super().format(record))


def whole(name: str, text: str, least: int = 0) -> int | None:
    """A make variable's number, or None if it is not set."""
    if text and not (text.isdecimal() and int(text) >= least):
        raise EvsumError(
            f"{name} cannot be {text!r}; give a whole number, {least} or more"
        )
    return int(text) if text else None


def run_assignments(given: argparse.Namespace) -> None:
    """Write a term's bundle."""
    from coursework.handout import hand_out

    seed = whole("SEED", given.seed)
    bundle = hand_out(term.USUAL_SEED if seed is None else seed, given.course)
    print(f"Hand out {bundle}")


def run_grade(given: argparse.Namespace) -> None:
    """Grade a folder."""
    from coursework.grading import grade

    if not given.submissions:
        raise EvsumError(
            "give the class's download, zip or folder, as SUBMISSIONS=PATH"
        )
    if given.sandbox not in ("", "on", "off"):
        raise EvsumError(f"SANDBOX cannot be {given.sandbox!r}; give on or off")
    limits = Limits(
        whole("TIMEOUT", given.timeout, 1) or Limits.seconds,
        whole("MEMORY", given.memory, LEAST_MEMORY) or Limits.megabytes,
    )
    out = grade(
        Path(given.submissions),
        given.course,
        whole("SEED", given.seed),
        given.assignment,
        limits,
        sandboxed=given.sandbox != "off",
        results_name=given.results,
    )
    print(f"Marks and feedback are in {out}")


def main(arguments: list[str] | None = None) -> None:
    """Hand out, or grade."""
    commands = {"assignments": run_assignments, "grade": run_grade}
    parser = argparse.ArgumentParser(prog="python -m coursework", description=__doc__)
    parser.add_argument("command", choices=commands)
    parser.add_argument("--course", type=Path, default=sources.ROOT / "course")
    for variable in VARIABLES.split():
        parser.add_argument(f"--{variable}", default="")
    given = parser.parse_args(arguments)
    commands[given.command](given)


if __name__ == "__main__":
    terminal = logging.StreamHandler()
    terminal.setFormatter(Plain())
    logging.getLogger("coursework").addHandler(terminal)
    logging.getLogger("coursework").setLevel(logging.INFO)
    # As for Ctrl-C, end the student's kernel on the way out.
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.default_int_handler)
    try:
        main()
    except (EvsumError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("interrupted; the marks that were saved are intact")
