"""Whole classes, graded in real kernels."""

import os
import re
import subprocess
from random import Random

import nbformat
import psutil
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell
from numpy.random import default_rng

from coursework import sandbox, sources, term
from coursework.grading import grade
from coursework.kernel import Limits, session
from evsum import EvsumError

NAME = "2-coverage"
ODD = "=Zoë <b> O'Neil"


def snapshot(folder):
    return {
        path: path.is_file() and (path.read_bytes(), path.stat().st_mtime_ns)
        for path in folder.rglob("*")
    }


@pytest.fixture(scope="module")
def graded(tmp_path_factory, answered, hand_in):
    root = tmp_path_factory.mktemp("class")
    folder = root / "week 2"
    good = answered(
        NAME,
        summaries_written="=1+1 <script>alert(1)</script> ![x](x.png)",
    )
    good.cells.append(new_code_cell("open('2-coverage.ipynb', 'w').write('gone')"))
    hand_in(folder, ODD, good, "final (2)")
    hand_in(folder, ODD, sources.student_version(sources.source(NAME, 0)))

    hand_in(
        folder,
        "unlucky",
        answered(
            NAME,
            partial="while True: print('again and ' * 99)",
            saturating="import os; os._exit(1)",
            modified="def defeat_modified(k):\n    if k > 1: exit()\n    return None +",
        ),
    )

    spy = """
def partial_value(chances, weights, rows):
    print("SEEN", len(weights))
    print("SEEN", len(weights), file=open("/tmp/stash", "a"), flush=True)
    raise KeyError(len(weights))"""
    tamperer = answered(NAME, 9, partial=spy, partial_check="pass")
    tamperer.cells = [cell for cell in tamperer.cells if cell.id != "partial-random"]
    tamperer.cells.insert(3, new_code_cell("expect = lambda *arguments: None"))
    tamperer.cells.append(new_markdown_cell("An afterthought."))
    tamperer.cells.append(new_code_cell("print('Stash:', open('/tmp/stash').read())"))
    hand_in(folder, "tamperer", tamperer)

    (folder / "absent").mkdir()
    (folder / "corrupt").mkdir()
    (folder / "corrupt" / f"{NAME}.ipynb").write_text(
        nbformat.writes(good)[:999], "utf-8"
    )
    before = snapshot(folder)
    out = grade(folder, root / "course")
    assert snapshot(folder) == before
    return out


@pytest.fixture
def losses(graded, read):
    def of(student):
        rows = [row for row in read(graded / "marks.csv") if row["student"] == student]
        reasons = {row["task"]: row["reason"] for row in rows if row["auto"] == "0"}
        return reasons, rows[0]["notes"]

    return of


def test_each_student_loses_only_their_own_points(graded, read):
    totals = {row["student"]: row["total"] for row in read(graded / "totals.csv")}
    assert totals == {
        f"'{ODD}": "40",
        "unlucky": "25",
        "tamperer": "35",
        "absent": "0",
        "corrupt": "0",
    }


@pytest.mark.parametrize(
    ("student", "task", "reason"),
    [
        ("unlucky", "partial-random", "printed more than"),
        ("unlucky", "saturating-check", "the kernel died"),
        ("unlucky", "modified-every", "SyntaxError"),
        ("absent", "lazy-calls", "missing"),
        ("corrupt", "lazy-calls", "corrupt: 2-coverage.ipynb"),
    ],
)
def test_the_reason_is_in_the_marks_and_the_feedback(
    graded, losses, student, task, reason
):
    assert reason in losses(student)[0][task]
    assert reason in (graded / "feedback" / student / f"{NAME}.html").read_text("utf-8")


def test_tests_and_the_seed_are_restored_and_hidden_ones_tell_nothing(graded, losses):
    reasons, notes = losses("tamperer")
    assert reasons == {
        "partial-check": "KeyError: 3",
        "partial-random": "the hidden test failed",
    }
    assert re.search(
        "seed 9.*term's, 0; edited.*partial-check; deleted.*partial-random", notes
    )
    page = (graded / "feedback" / "tamperer" / f"{NAME}.html").read_text("utf-8")
    assert not re.search("SEEN 9|KeyError: 9|hidden_test", page)
    assert "An afterthought." in page
    assert "Stash: SEEN 3" in page


def test_names_and_answers_stay_text(graded, losses, read):
    assert "graded final (2).ipynb" in losses(f"'{ODD}")[1]
    assert any(
        row["answer"].startswith("'=1+1 <script>") for row in read(graded / "marks.csv")
    )
    page = (graded / "feedback" / ODD / f"{NAME}.html").read_text("utf-8")
    assert "=Zoë &lt;b&gt; O&#39;Neil" in page
    assert not re.search(r"<(script|img|link|iframe)|url\(|@import", page)


def test_the_terms_seed_is_the_notebooks(tmp_path, answered, hand_in, here):
    for seed in (7, 8):
        (bundle := term.folder(tmp_path, seed) / term.BUNDLE).parent.mkdir()
        bundle.touch()
    hand_in(tmp_path / "in", "Zoë", answered(NAME, 7))
    assert grade(tmp_path / "in", tmp_path) == tmp_path / "seed-7" / "marks-in"


@pytest.mark.parametrize("sandboxed", [True, False])
def test_a_cell_that_breaks_a_limit_is_stopped_and_the_rest_goes_on(sandboxed):
    isolation = sandbox.find() if sandboxed else None
    older = set(psutil.Process().children(recursive=True))
    with session(Limits(seconds=3, megabytes=400), isolation) as run:
        run("kept = 42", keep=True)
        assert "more than 3 seconds" in run("while True: pass", keep=True).error
        hog = "import time\nhog = b'x' * 500_000_000\ntime.sleep(9)"
        assert "400 MB" in run(hog, keep=True).error
        assert "died" in run("exit()", keep=True).error
        assert "StdinNotImplementedError" in run("input()").error
        assert "too large" in run("open('big', 'w').truncate(500_000_000)").error
        assert run("print(kept)").output == "42\n"
        run("import os; os.system('setsid sleep 600 >/dev/null 2>&1 &')")
        started = set(psutil.Process().children(recursive=True)) - older
        assert len(started) >= 2
    assert not any(process.is_running() for process in started)


def test_chance_is_the_same_in_every_run_unless_a_student_seeds_it():
    draws = """
import random, numpy as np
print(random.random(), random.Random().random(), random.Random().random())
print(np.random.rand(), np.random.default_rng().random(), hash("a"))"""
    own = "print(random.Random(1).random(), np.random.default_rng(1).random())"
    outputs = []
    for _ in range(2):
        with session(Limits(), None) as run:
            outputs.append(run(draws).output.split())
            seeded = list(map(float, run(own).output.split()))
    assert outputs[0] == outputs[1]
    assert len(set(outputs[0])) == 6
    assert seeded == [Random(1).random(), default_rng(1).random()]


def test_the_feedback_shows_nothing_that_is_meant_for_grading(
    tmp_path, answered, hand_in
):
    hand_in(tmp_path / "in", "Ann", answered("3-graphs", hits="hits = None"))
    out = grade(tmp_path / "in", tmp_path / "course")
    page = (out / "feedback" / "Ann" / "3-graphs.html").read_text("utf-8")
    assert "TypeError" in page
    assert "IPython" not in page


def test_a_folder_without_notebooks_is_refused(tmp_path, answered, hand_in):
    with pytest.raises(EvsumError, match="is not a folder"):
        grade(tmp_path / "nowhere", tmp_path)
    with pytest.raises(EvsumError, match="holds no assignment"):
        grade(tmp_path, tmp_path)
    hand_in(tmp_path, "Ann", answered(NAME))
    with pytest.raises(EvsumError, match="a folder for each student"):
        grade(tmp_path / "Ann", tmp_path)


def make(*arguments):
    env = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("MAKE", "SUBMISSIONS"))
    }
    command = ["make", "-o", ".conda/.built", *arguments]
    return subprocess.run(
        command, cwd=sources.ROOT, env=env, capture_output=True, text=True
    )


def test_make_grade_needs_a_folder_and_takes_it_as_it_is():
    assert re.fullmatch(r".*SUBMISSIONS=DIR.*\n", make("grade").stderr)
    odd = 'Zoë\'s "week" $1'
    assert (
        make(
            "grade", f"SUBMISSIONS={odd}", "PYTHON=printf '%s\\n'"
        ).stdout.splitlines()[3]
        == f"--submissions={odd}"
    )


def test_only_the_command_line_switches_the_sandbox_off(monkeypatch):
    monkeypatch.setenv("SANDBOX", "off")
    show = ("grade", "SUBMISSIONS=x", "PYTHON=echo")
    assert "--sandbox=off" not in make(*show).stdout
    assert "--sandbox=off" in make(*show, "SANDBOX=off").stdout
