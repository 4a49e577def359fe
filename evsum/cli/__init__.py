"""The `evsum` command. Only results go to standard output."""

import atexit
import gc
import io
import logging
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from typing import NoReturn, TypeVar

from evsum.errors import EvsumError, our_fault

T = TypeVar("T")
STDOUT, STDERR = 1, 2  # file descriptors
MODULES = {"timeline": "events"}  # others have their names
# Python's own number is 700. A higher one is faster, but spaCy's garbage piles up.
OBJECTS_BETWEEN_COLLECTIONS = 10_000


class Terminated(BaseException):
    """SIGTERM as an exception, which stops the workers on its way up as Ctrl-C does."""


def terminate(number: int, frame: object) -> NoReturn:
    """The handler for SIGTERM."""
    raise Terminated


def wipe() -> str:
    """What clears a progress bar from a terminal's line. The bar then comes back."""
    is_terminal = sys.stderr and sys.stderr.isatty() and os.name == "posix"
    return "\r\x1b[K" if is_terminal else ""


def complain(error: object) -> None:
    """Say what is wrong, in one line."""
    print(wipe() + "evsum:", *str(error).splitlines(), file=sys.stderr)


def sound(results: Iterable[T | EvsumError], failures: list[EvsumError]) -> Iterator[T]:
    """The results that are not errors. Errors are reported, and added to `failures`."""
    for result in results:
        if clear := wipe():
            print(clear, end="", file=sys.stderr, flush=True)
        if isinstance(result, EvsumError):
            complain(result)
            failures.append(result)
        else:
            yield result


def take_over_process() -> None:
    """Keep standard output for results, and spend little time looking for garbage.

    What a worker, a C library or another program prints goes to standard error.
    """
    if sys.stdout is sys.__stdout__ and sys.stdout and sys.stderr:
        sys.stdout = os.fdopen(os.dup(STDOUT), "w", buffering=1)
        os.dup2(STDERR, STDOUT)
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


def run(arguments: Namespace) -> int:
    """Import a command's module, and call it."""
    from evsum.running.workers import handling

    module = MODULES.get(arguments.command, arguments.command)
    command = getattr(import_module(f"evsum.cli.{module}"), arguments.command)
    if getattr(arguments, "jobs", 1) == 1:  # then SIGTERM may end it at once
        return command(arguments)
    with handling(signal.SIGTERM, terminate):
        return command(arguments)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    # No matrix here is large enough to repay the threads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    logging.basicConfig(format=wipe() + "evsum: %(message)s")
    if argv is None:  # the process is ours, and not some caller's
        take_over_process()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    try:
        from evsum.cli.arguments import parser

        arguments = parser().parse_args(argv)
        status = run(arguments)
        print(end="", flush=True)
        return status
    except BrokenPipeError:
        # Without this, Python complains of the pipe again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    except Terminated:
        return 143
    except (EvsumError, OSError) as error:
        complain(error)
    except MemoryError:
        complain("out of memory; give fewer or shorter articles")
    except Exception as error:
        complain(our_fault(error))
    return 1
