"""The sandbox, tried only on files and a listener that these tests make."""

import json
import socket
import sys
import tempfile
from pathlib import Path

import pytest

from coursework import sandbox, sources
from coursework.grading import grade
from coursework.kernel import Limits, session
from evsum import EvsumError

NAME = "2-coverage"
ATTEMPT = """
def attempt(action):
    try:
        return action()
    except OSError as error:
        return type(error).__name__
"""


def test_a_submission_can_neither_read_a_solution_nor_write_the_marks(
    tmp_path, monkeypatch, answered, hand_in, read
):
    (solutions := tmp_path / "instructor").mkdir()
    solution = solutions / f"{NAME}.ipynb"
    solution.write_bytes((sources.SOURCES / solution.name).read_bytes())
    monkeypatch.setattr(sources, "SOURCES", solutions)
    folder = tmp_path / "week 2"
    (folder / "Ann").mkdir(parents=True)
    (others := folder / "Ann" / "notes.txt").write_text("Ann's own")
    out = grade(folder, tmp_path / "course", only=NAME)
    marks = out / "marks.csv"
    with socket.create_server(("127.0.0.1", 0)) as listener:
        spy = f"""{ATTEMPT}
import socket
print("GOT", attempt(lambda: open({str(solution)!r}).read()))
print("GOT", attempt(lambda: open({str(others)!r}).read()))
print("GOT", attempt(lambda: open({str(marks)!r}).read()))
print("GOT", attempt(lambda: open({str(marks)!r}, "w").write("spoilt")))
print("GOT", attempt(lambda: socket.create_connection({listener.getsockname()}, 5)))
"""
        hand_in(folder, "Spy", answered(NAME, partial=lambda model: spy + model))
        grade(folder, tmp_path / "course")
    page = (out / "feedback" / "Spy" / f"{NAME}.html").read_text("utf-8")
    assert "GOT FileNotFoundError\n" * 4 + "GOT ConnectionRefusedError\n" in page
    assert [row["total"] for row in read(out / "totals.csv")] == ["0", "40"]


def test_it_sees_only_what_it_needs_and_writes_only_in_scratch(tmp_path, monkeypatch):
    """Here the marks lie inside a folder that is shown, as under /usr they might."""
    shown = tmp_path / "shown"
    (private := shown / "course").mkdir(parents=True)
    (private / "marks.csv").touch()
    monkeypatch.setattr(sandbox, "SYSTEM", (*sandbox.SYSTEM, shown))
    with session(Limits(), sandbox.find(private)) as run:

        def attempt(expression):
            return run(
                f"{ATTEMPT}\nprint(attempt(lambda: {expression}))"
            ).output.strip()

        run("import os, pathlib, re")
        assert attempt(f"os.listdir({str(private)!r})") == "[]"
        for folder in (shown, private):
            assert attempt(f"open({str(folder / 'x')!r}, 'w')") == "OSError"
        for folder in ("kit", "evsum", sys.prefix, "/", "/dev"):
            assert attempt(f"os.access({folder!r}, os.W_OK)") == "False"
        for folder in (".", "/tmp", "/dev/shm"):
            assert attempt(f"os.access({folder!r}, os.W_OK)") == "True"
        in_root = attempt(
            f"sorted({{*os.listdir({str(sources.ROOT)!r})}} - {{'.conda'}})"
        )
        assert in_root == "['coursework', 'evsum', 'newstext']"
        assert attempt(f"os.listdir({str(sources.KIT.parent)!r})") == "['kit']"
        assert "CapEff:\t0000000000000000" in attempt(
            "open('/proc/self/status').read()"
        )


def test_the_package_and_reuters_work_inside_and_no_users_kernel_is_picked(
    tmp_path, monkeypatch
):
    (spec := tmp_path / "kernels" / "python3").mkdir(parents=True)
    kernel = {"argv": ["false"], "display_name": "Mine", "language": "python"}
    (spec / "kernel.json").write_text(json.dumps(kernel))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("JUPYTER_PREFER_ENV_PATH", "0")
    code = """
import os, evsum
from kit import frozen
print(len(frozen.load("reuters")), os.path.realpath(evsum.__path__[0]))"""
    for isolation in (sandbox.find(), None):
        with session(Limits(), isolation) as run:
            assert run(code).output == f"30 {sources.PACKAGE}\n"
            scratch = Path(run("print(os.getcwd())").output.strip())
            assert scratch.is_relative_to(Path(tempfile.gettempdir()).resolve())
        assert not scratch.exists()


@pytest.mark.parametrize("lack", ["macOS", "not installed", "not permitted"])
def test_without_a_sandbox_grading_stops_and_names_the_way_on(
    lack, tmp_path, monkeypatch, answered, hand_in
):
    refuses = tmp_path / "bwrap"
    refuses.write_text("#!/bin/sh\necho 'bwrap: No permissions\nat all' >&2; exit 1")
    refuses.chmod(0o755)
    program = None if lack == "not installed" else str(refuses)
    monkeypatch.setattr(sandbox.shutil, "which", lambda *_, **__: program)
    monkeypatch.setattr(sys, "platform", "darwin" if lack == "macOS" else "linux")
    hand_in(tmp_path / "in", "Ann", answered(NAME))
    with pytest.raises(EvsumError, match=r"\Ano sandbox: .* add SANDBOX=off\Z"):
        grade(tmp_path / "in", tmp_path / "course")
    assert not (tmp_path / "course").exists()
