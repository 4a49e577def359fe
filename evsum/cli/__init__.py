"""The `evsum` command. Results go to standard output; progress and errors go to standard error."""

import io
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from evsum.errors import EvsumError


def wipe() -> str:
    """What clears a terminal's line, so that nothing is printed after a progress bar. The bar then comes back."""
    return (
        "\r\x1b[K" if sys.stderr and sys.stderr.isatty() and os.name == "posix" else ""
    )


def complain(error: object) -> None:
    """Say what is wrong, in one line."""
    print(wipe() + "evsum:", *str(error).splitlines(), file=sys.stderr)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    os.environ.setdefault(
        "OPENBLAS_NUM_THREADS", "1"
    )  # no matrix here is large enough to repay the threads
    logging.basicConfig(format=wipe() + "evsum: %(message)s")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    try:
        from evsum.cli.arguments import parser

        arguments = parser().parse_args(argv)
        module = "pictures" if arguments.command in ("events", "graph") else "commands"
        status = getattr(import_module(f"evsum.cli.{module}"), arguments.command)(
            arguments
        )
        print(end="", flush=True)
        return status
    except BrokenPipeError:
        os.dup2(
            os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno()
        )  # or Python complains as it exits
        return 141
    except KeyboardInterrupt:
        return 130
    except (EvsumError, OSError) as error:
        complain(error)
    except MemoryError:
        complain("out of memory; give fewer or shorter articles")
    return 1
