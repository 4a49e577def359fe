"""Keeping students' code away from the instructor's files, with bubblewrap.

The code has no network. It reads the system's programs and libraries, this Python
environment, the package, the kit and the Reuters articles. It writes only in a scratch
folder. Nothing else exists for it.
"""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from coursework.sources import CODE, ROOT, reuters_folder
from evsum.errors import EvsumError

SYSTEM = ("/bin", "/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64")
ISOLATION = (
    "--unshare-all",  # a network, processes and users of its own
    *("--cap-drop", "ALL"),  # or else root could make the mounts writable again
    "--new-session",  # no way to type into the instructor's terminal
    "--die-with-parent",
)
WITHOUT = "to run the students' code as yourself, unprotected, add SANDBOX=off"


def readable() -> set[Path]:
    """The folders that the code may read, by their usual paths and their real ones."""
    needed = (*SYSTEM, sys.prefix, sys.base_prefix, *CODE, reuters_folder())
    folders = {Path(folder) for folder in needed if Path(folder).exists()}
    return folders | {folder.resolve() for folder in folders}


@dataclass(frozen=True)
class Sandbox:
    """bubblewrap's program, and the folders that must stay out of sight."""

    program: str
    private: tuple[Path, ...]

    def mounts(self) -> list[str]:
        """Show what is readable. Cover any private folder that lies within it."""
        shown = readable()
        covered = {
            folder / secret.relative_to(folder.resolve())
            for folder in shown
            for secret in self.private
            if secret.is_relative_to(folder.resolve())
        }
        options = []
        for path in sorted(shown | covered):  # each folder before those inside it
            if path in covered:
                options += ["--tmpfs", str(path)]
            else:
                options += ["--ro-bind", str(path.resolve()), str(path)]
        for path in sorted(covered):
            options += ["--remount-ro", str(path)]
        return options

    def around(self, command: list[str], scratch: Path) -> list[str]:
        """A command that runs inside. Its /tmp and /dev/shm are in the scratch too."""
        temporary = scratch / "tmp"
        temporary.mkdir(exist_ok=True)
        return [
            self.program,
            *ISOLATION,
            *("--proc", "/proc", "--dev", "/dev"),
            *("--bind", str(temporary), "/tmp", "--bind", str(temporary), "/dev/shm"),
            *self.mounts(),
            *("--bind", str(scratch), str(scratch)),
            *("--remount-ro", "/dev", "--remount-ro", "/"),
            # Jupyter's kernel would end itself, not finding its parent by this number.
            *("--unsetenv", "JPY_PARENT_PID"),
            *command,
        ]


def find(*private: Path) -> Sandbox:
    """A sandbox that works here, and hides these folders and the repository."""
    if sys.platform != "linux":
        raise EvsumError(f"no sandbox: bubblewrap exists only for Linux; {WITHOUT}")
    places = [str(Path(sys.prefix, "bin")), *os.get_exec_path()]
    program = shutil.which("bwrap", path=os.pathsep.join(places))
    if not program:
        raise EvsumError(f"no sandbox: bubblewrap is not installed; {WITHOUT}")
    secrets = tuple(path.resolve() for path in (ROOT, *private) if path.exists())
    sandbox = Sandbox(program, secrets)
    with TemporaryDirectory(prefix="evsum-") as scratch:
        trial = sandbox.around([sys.executable, "-c", ""], Path(scratch))
        done = subprocess.run(trial, capture_output=True, text=True, errors="replace")
    if done.returncode:
        cause = " ".join(done.stderr.split()) or "bubblewrap failed"
        raise EvsumError(f"no sandbox: {cause}; {WITHOUT}")
    return sandbox
