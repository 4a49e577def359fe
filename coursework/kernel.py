"""Running a student's cells within limits. It guards against accidents; it is no sandbox.

nbgrader's own executor gives up on a notebook when its kernel dies, and limits neither memory nor output while
a cell runs. Here a cell that breaks a limit is stopped, and a new kernel carries on without it.
"""

import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from queue import Empty
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import Any, Protocol

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager

from coursework.processes import Family
from coursework.sources import KIT

INHERITED = (
    "PATH",
    "HOME",
    "LANG",
    "LC_ALL",
    "NLTK_DATA",
)  # and none of the instructor's other settings
SETTINGS = {"PYTHONHASHSEED": "0", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
TICK = 0.1
SHOWN = 4000
DIED = "the kernel died"


@dataclass(frozen=True)
class Limits:
    """What one cell may take."""

    seconds: float = 60
    megabytes: int = 2000
    characters: int = 5_000_000


@dataclass
class Outcome:
    """The start of a cell's text output, its JSON value, and its exception or the limit at which it was stopped."""

    output: str = ""
    value: Any = None
    error: str = ""
    stopped: bool = False


class Run(Protocol):
    """Run a cell. With `keep`, later cells need what it defines."""

    def __call__(self, code: str, keep: bool = False) -> Outcome: ...


class Kernel:
    """One Python kernel at a time, in a scratch folder, reached through files and not through the network."""

    def __init__(self, folder: Path, limits: Limits) -> None:
        self.folder, self.limits = folder, limits
        self.family = Family()
        self.history: list[str] = []
        self.manager: Any = None
        self.client: Any = None

    def start(self) -> None:
        """Start a kernel of this very Python."""
        own = {
            name: str(self.folder) for name in ("IPYTHONDIR", "EVSUM_CACHE", "TMPDIR")
        }
        env = (
            {name: os.environ[name] for name in INHERITED if name in os.environ}
            | SETTINGS
            | own
        )
        self.manager = KernelManager(
            kernel_spec_manager=KernelSpecManager(kernel_dirs=[]),
            transport="ipc",
            connection_file=str(self.folder / "kernel.json"),
        )
        (work := self.folder / "work").mkdir(exist_ok=True)
        shutil.copytree(KIT, work / "kit", dirs_exist_ok=True)
        quiet = ["--HistoryManager.enabled=False", "--InteractiveShell.xmode=Minimal"]
        self.manager.start_kernel(
            cwd=work, env=env, stdout=DEVNULL, stderr=DEVNULL, extra_arguments=quiet
        )
        self.client = self.manager.client()
        self.client.start_channels(hb=False, stdin=False, control=False)
        self.client.wait_for_ready(timeout=120)

    def stop(self) -> None:
        """End the kernel, and all that it started."""
        self.family.end()
        if self.client:
            self.client.stop_channels()
        if self.manager:
            self.manager.shutdown_kernel(now=True)
        self.manager = self.client = None

    def messages(
        self, receive: Callable[..., Any], request: str, deadline: float
    ) -> Iterator[dict[str, Any]]:
        """A channel's answers to a request, for as long as the kernel lives and keeps to its time and memory."""
        checked = time.monotonic()
        while True:
            with suppress(Empty):
                if (message := receive(timeout=TICK))["parent_header"].get(
                    "msg_id"
                ) == request:
                    yield message
            if (now := time.monotonic()) - checked >= TICK:
                checked = now
                if not self.manager.is_alive():
                    raise ChildProcessError(DIED)
                if self.family.memory() > self.limits.megabytes * 10**6:
                    raise ChildProcessError(
                        f"it took more than {self.limits.megabytes} MB of memory"
                    )
                if now > deadline:
                    raise ChildProcessError(
                        f"it ran for more than {self.limits.seconds:g} seconds"
                    )

    def execute(self, code: str) -> Outcome:
        """Run code in the present kernel. At a limit, end the kernel."""
        outcome, printed, deadline = (
            Outcome(),
            0,
            time.monotonic() + self.limits.seconds,
        )
        request = self.client.execute(code, allow_stdin=False, stop_on_error=False)
        try:
            for message in self.messages(self.client.get_iopub_msg, request, deadline):
                content, data = message["content"], message["content"].get("data", {})
                if content.get("execution_state") == "idle":
                    break
                text = content.get("text") or (
                    f"{data['text/plain']}\n" if "text/plain" in data else ""
                )
                outcome.output = (outcome.output + text[:SHOWN])[:SHOWN]
                outcome.value = data.get("application/json", outcome.value)
                if (printed := printed + len(text)) > self.limits.characters:
                    raise ChildProcessError(
                        f"it printed more than {self.limits.characters:,} characters"
                    )
            reply = next(self.messages(self.client.get_shell_msg, request, deadline))[
                "content"
            ]
            if any(
                payload.get("source") == "ask_exit"
                for payload in reply.get("payload", [])
            ):
                raise ChildProcessError(DIED)
        except ChildProcessError as limit:
            self.stop()
            return Outcome(outcome.output, error=f"stopped: {limit}", stopped=True)
        if reply["status"] != "ok":
            outcome.error = f"{reply.get('ename')}: {reply.get('evalue')}"[
                :SHOWN
            ].removesuffix(": ")
        return outcome

    def run(self, code: str, keep: bool = False) -> Outcome:
        """Run a cell; if there is no kernel, first start one and repeat the cells that were kept."""
        while not self.manager:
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
def session(limits: Limits) -> Iterator[Run]:
    """A way to run cells that leaves no process or scratch file behind."""
    with TemporaryDirectory(prefix="evsum-", ignore_cleanup_errors=True) as folder:
        kernel = Kernel(Path(folder), limits)
        try:
            yield kernel.run
        finally:
            kernel.stop()
