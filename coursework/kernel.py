"""Running a student's cells, within limits of time, memory and output.

nbgrader's own executor gives up on a notebook when its kernel dies, and limits neither
memory nor output while a cell runs. Here a cell that breaks a limit is stopped, and a
new kernel carries on without it.
"""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from queue import Empty
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import Any, Protocol

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager

from coursework.processes import Family
from coursework.sandbox import Sandbox
from coursework.sources import CODE, reuters_folder
from evsum.errors import EvsumError

INHERITED = ("PATH", "LANG", "LC_ALL")  # and none of the instructor's other settings
SETTINGS = {
    "USER": "student",
    "PYTHONHASHSEED": "0",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
}
QUIET = ("--HistoryManager.enabled=False", "--InteractiveShell.xmode=Minimal")
LIMIT_FILES = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, {})"
SEED_CHANCE = "__import__('kit.chance').chance.seed_all()"
STARTING = 120  # seconds that a kernel may take to start
TICK = 0.1  # seconds between looks at the limits
SHOWN = 4000  # characters kept of a cell's output, and of its error
DIED = "the kernel died"


@dataclass(frozen=True)
class Limits:
    """What one cell may take. No file may be larger than the memory."""

    seconds: float = 60
    megabytes: int = 2000
    characters: int = 5_000_000


@dataclass
class Outcome:
    """The start of a cell's text, its JSON value, and its exception or broken limit."""

    output: str = ""
    value: Any = None
    error: str = ""
    stopped: bool = False


class Run(Protocol):
    """Run a cell. With `keep`, later cells need what it defines."""

    def __call__(self, code: str, keep: bool = False) -> Outcome: ...


class LimitError(Exception):
    """A cell has broken a limit, or ended its kernel."""


class Launcher(KernelManager):
    """Starts this very Python, whatever kernels the user has installed."""

    def __init__(self, scratch: Path, sandbox: Sandbox | None) -> None:
        super().__init__(
            kernel_spec_manager=KernelSpecManager(kernel_dirs=[]),
            transport="ipc",  # through files in the scratch folder, not a network
            connection_file=str(scratch / "kernel.json"),
        )
        self.scratch = scratch
        self.sandbox = sandbox

    def format_kernel_cmd(self, extra_arguments: list[str] | None = None) -> list[str]:
        python = [sys.executable, "-m", "ipykernel_launcher"]
        command = [*python, "-f", self.connection_file, *QUIET]
        return self.sandbox.around(command, self.scratch) if self.sandbox else command


def furnish(work: Path) -> dict[str, str]:
    """Lay out a folder like the students' bundle, and return its kernel's variables."""
    work.mkdir()
    for folder in CODE:
        (work / folder.name).symlink_to(folder)
    inherited = {name: os.environ[name] for name in INHERITED if name in os.environ}
    places = dict.fromkeys(("HOME", "TMPDIR", "EVSUM_CACHE"), str(work.parent))
    places["PYTHONPATH"] = str(work)
    places["NLTK_DATA"] = str(reuters_folder().parent.parent)
    return inherited | SETTINGS | places


class Kernel:
    """One Python kernel at a time, each in a new scratch folder."""

    def __init__(self, limits: Limits, sandbox: Sandbox | None) -> None:
        self.limits = limits
        self.sandbox = sandbox
        self.family = Family()
        self.history: list[str] = []
        self.cleanup = ExitStack()
        self.running = False

    def start(self) -> None:
        """Start a kernel. An earlier one's folder may hold traps, so none is reused."""
        folder = TemporaryDirectory(prefix="evsum-", ignore_cleanup_errors=True)
        scratch = Path(self.cleanup.enter_context(folder)).resolve()
        work = scratch / "work"
        self.manager = Launcher(scratch, self.sandbox)
        self.manager.start_kernel(
            env=furnish(work), cwd=work, stdout=DEVNULL, stderr=DEVNULL
        )
        self.cleanup.callback(self.manager.shutdown_kernel, now=True)
        self.client = self.manager.client()
        self.client.start_channels(hb=False, stdin=False, control=False)
        self.cleanup.callback(self.client.stop_channels)
        try:
            self.client.wait_for_ready(timeout=STARTING)
        except RuntimeError as error:
            raise EvsumError(f"Python's kernel did not start: {error}") from None
        self.running = True
        size = self.limits.megabytes * 10**6
        self.execute(LIMIT_FILES.format((size, size)))
        self.execute(SEED_CHANCE)

    def stop(self) -> None:
        """End the kernel and all that it started, and remove its folder."""
        self.family.end()
        self.cleanup.close()
        self.running = False

    def check_limits(self, deadline: float) -> None:
        """Raise if the kernel is dead, too large, or late."""
        if not self.manager.is_alive():
            raise LimitError(DIED)
        if self.family.memory() > self.limits.megabytes * 10**6:
            raise LimitError(f"it took more than {self.limits.megabytes} MB of memory")
        if time.monotonic() > deadline:
            raise LimitError(f"it ran for more than {self.limits.seconds:g} seconds")

    def answers(
        self, receive: Callable[..., Any], request: str, deadline: float
    ) -> Iterator[dict[str, Any]]:
        """A channel's answers to a request, while the kernel keeps to its limits."""
        checked = time.monotonic()
        while True:
            with suppress(Empty):
                message = receive(timeout=TICK)
                if message["parent_header"].get("msg_id") == request:
                    yield message["content"]
            if time.monotonic() - checked >= TICK:
                self.check_limits(deadline)
                checked = time.monotonic()

    def collect(self, answers: Iterator[dict[str, Any]], outcome: Outcome) -> None:
        """Take in what a cell shows, until it ends."""
        printed = 0
        for answer in answers:
            if answer.get("execution_state") == "idle":
                return
            data = answer.get("data", {})
            plain = f"{data['text/plain']}\n" if "text/plain" in data else ""
            text = answer.get("text", plain)
            outcome.output = (outcome.output + text[:SHOWN])[:SHOWN]
            outcome.value = data.get("application/json", outcome.value)
            printed += len(text)
            if printed > (most := self.limits.characters):
                raise LimitError(f"it printed more than {most:,} characters")

    def execute(self, code: str) -> Outcome:
        """Run code in the present kernel. At a limit, end the kernel."""
        outcome = Outcome()
        deadline = time.monotonic() + self.limits.seconds
        request = self.client.execute(code, allow_stdin=False, stop_on_error=False)
        try:
            shown = self.answers(self.client.get_iopub_msg, request, deadline)
            self.collect(shown, outcome)
            reply = next(self.answers(self.client.get_shell_msg, request, deadline))
            if any(p.get("source") == "ask_exit" for p in reply.get("payload", [])):
                raise LimitError(DIED)
        except LimitError as limit:
            self.stop()
            return Outcome(outcome.output, error=f"stopped: {limit}", stopped=True)
        if reply["status"] != "ok":
            error = f"{reply.get('ename')}: {reply.get('evalue')}"
            outcome.error = error[:SHOWN].removesuffix(": ")
        return outcome

    def run(self, code: str, keep: bool = False) -> Outcome:
        """Run a cell. With no kernel, first start one and repeat the kept cells."""
        while not self.running:
            self.start()
            for earlier in self.history:
                if self.execute(earlier).stopped:
                    self.history.remove(earlier)
                    break
        outcome = self.execute(code)
        if keep and not outcome.stopped:
            self.history.append(code)
        return outcome


@contextmanager
def session(limits: Limits, sandbox: Sandbox | None) -> Iterator[Run]:
    """A way to run cells that leaves no process or scratch file behind."""
    kernel = Kernel(limits, sandbox)
    try:
        yield kernel.run
    finally:
        kernel.stop()
