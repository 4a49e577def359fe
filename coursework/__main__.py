"""What `make assignments` and `make grade` run."""

import argparse
import signal
import sys
from pathlib import Path

from coursework import sources, term
from coursework.kernel import Limits
from evsum.errors import EvsumError


def whole(name: str, text: str, least: int = 0) -> int | None:
    """A make variable's number, or None if it is not set."""
    if text and not (text.isdecimal() and int(text) >= least):
        raise EvsumError(
            f"{name} cannot be {text!r}; give a whole number, {least} or more"
        )
    return int(text) if text else None


def main(arguments: list[str] | None = None) -> None:
    """Hand out, or grade."""
    parser = argparse.ArgumentParser(prog="python -m coursework", description=__doc__)
    parser.add_argument("command", choices=["assignments", "grade"])
    parser.add_argument("--course", type=Path, default=sources.ROOT / "course")
    for option in ("submissions", "seed", "assignment", "timeout", "memory"):
        parser.add_argument(f"--{option}", default="")
    given = parser.parse_args(arguments)
    seed = whole("SEED", given.seed)
    if given.command == "assignments":
        from coursework.handout import hand_out

        print(
            f"Hand out {hand_out(term.USUAL_SEED if seed is None else seed, given.course)}"
        )
    elif not given.submissions:
        raise EvsumError(
            "give the folder that holds a folder for each student, as SUBMISSIONS=DIR"
        )
    else:
        from coursework.grading import grade

        seconds, megabytes = (
            whole("TIMEOUT", given.timeout, 1),
            whole("MEMORY", given.memory, 500),
        )
        limits = Limits(seconds or Limits.seconds, megabytes or Limits.megabytes)
        out = grade(
            Path(given.submissions), given.course, seed, given.assignment, limits
        )
        print(f"Marks and feedback are in {out}")


if __name__ == "__main__":
    for ending in (
        signal.SIGTERM,
        signal.SIGHUP,
    ):  # as for Ctrl-C, end the student's kernel on the way out
        signal.signal(ending, signal.default_int_handler)
    try:
        main()
    except (EvsumError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("interrupted; the marks that were saved are intact")
