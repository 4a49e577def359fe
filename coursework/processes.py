"""The processes that a student's code starts: weighing them, and ending them."""

import ctypes
import sys
from contextlib import suppress

import psutil

PR_SET_CHILD_SUBREAPER = 36  # Linux's request to adopt orphaned descendants
ROUNDS = 10  # of killing, before giving up


class Family:
    """The descendants that this process gains from now on; on Linux, orphans too."""

    def __init__(self) -> None:
        if sys.platform == "linux":
            ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        self.older = set(psutil.Process().children())
        self.known: set[psutil.Process] = set()

    def members(self) -> set[psutil.Process]:
        """Those that are running, even if they have left the tree since last seen."""
        for child in set(psutil.Process().children()) - self.older:
            with suppress(psutil.Error):
                self.known |= {child, *child.children(recursive=True)}
        self.known = {process for process in self.known if process.is_running()}
        return self.known

    def memory(self) -> int:
        """The bytes that they hold between them."""
        total = 0
        for process in self.members():
            with suppress(psutil.Error):
                total += process.memory_info().rss
        return total

    def end(self) -> None:
        """Kill them all, and again if they had children meanwhile."""
        for _ in range(ROUNDS):
            if not (members := self.members()):
                return
            for process in members:
                with suppress(psutil.Error):
                    process.kill()
            psutil.wait_procs(members, timeout=0.5)
