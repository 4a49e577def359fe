"""Whole classes, graded in real kernels."""

import csv
import os
import re
import subprocess

import nbformat
import psutil
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from coursework import sources, term
from coursework.grading import grade
from coursework.kernel import Limits, session
from evsum import EvsumError

NAME = "2-coverage"
ODD = "=Zoë <b> O'Neil"


def hand_in(folder, student, notebook, name=None):
    (
        path := folder / student / f"{name or notebook.metadata.evsum.assignment}.ipynb"
    ).parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, path)


def read(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines(keepends=True)))


def snapshot(folder):
    return {
        path: path.is_file() and (path.read_bytes(), path.stat().st_mtime_ns)
        for path in folder.rglob("*")
    }


@pytest.fixture(scope="module")
def graded(tmp_path_factory, answered):
    root = tmp_path_factory.mktemp("class")
    folder = root / "week 2"
    good = answered(
        NAME,
        summaries_written="=1+1 <script>alert(1)</script> ![x](https://example.org/x.png)",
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

    spy = "def partial_value(chances, weights, rows):\n    print('SEEN', len(weights))\n    raise KeyError(len(weights))"
    tamperer = answered(NAME, 9, partial=spy, partial_check="pass")
    tamperer.cells = [cell for cell in tamperer.cells if cell.id != "partial-random"]
    tamperer.cells.insert(3, new_code_cell("expect = lambda *arguments: None"))
    tamperer.cells.append(new_markdown_cell("An afterthought."))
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


def losses(out, student):
    rows = [row for row in read(out / "marks.csv") if row["student"] == student]
    return {row["task"]: row["reason"] for row in rows if row["auto"] == "0"}, rows[0][
        "notes"
    ]


def test_each_student_loses_only_their_own_points(graded):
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
def test_the_reason_is_in_the_marks_and_the_feedback(graded, student, task, reason):
    assert reason in losses(graded, student)[0][task]
    assert reason in (graded / "feedback" / student / f"{NAME}.html").read_text("utf-8")


def test_tests_and_the_seed_are_restored_and_hidden_ones_tell_nothing(graded):
    reasons, notes = losses(graded, "tamperer")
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


def test_names_and_answers_stay_text(graded):
    assert "graded final (2).ipynb" in losses(graded, f"'{ODD}")[1]
    assert any(
        row["answer"].startswith("'=1+1 <script>") for row in read(graded / "marks.csv")
    )
    page = (graded / "feedback" / ODD / f"{NAME}.html").read_text("utf-8")
    assert "=Zoë &lt;b&gt; O&#39;Neil" in page
    assert not re.search(r"<(script|img|link|iframe)|url\(|@import", page)


def test_grading_again_keeps_marks_and_the_terms_seed(tmp_path, answered):
    for seed in (7, 8):
        (bundle := term.folder(tmp_path, seed) / term.BUNDLE).parent.mkdir()
        bundle.touch()
    hand_in(tmp_path / "in", "Zoë", answered(NAME, 7))
    path = grade(tmp_path / "in", tmp_path) / "marks.csv"
    assert path.parent.parent.name == "seed-7"
    rows = read(path)
    rows[-1] |= {"mark": "3,5", "comment": "Très bien; <i>but</i> short"}
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows(
            [rows[0], *(row.values() for row in rows)]
        )
    grade(tmp_path / "in", tmp_path)
    page = (path.parent / "feedback" / "Zoë" / f"{NAME}.html").read_text("utf-8")
    assert "43.5 of 50" in page
    assert "Très bien; &lt;i&gt;but" in page
    assert '"3,5";"Très bien; <i>but</i> short";""' in path.read_text("utf-8")


def test_a_cell_that_breaks_a_limit_is_stopped_and_the_rest_goes_on():
    with session(Limits(seconds=3, megabytes=400)) as run:
        run("kept = 42", keep=True)
        detached = "import subprocess; print(subprocess.getoutput('sleep 600 >/dev/null 2>&1 & echo $!'))"
        sleeper = psutil.Process(int(run(detached).output))
        assert "more than 3 seconds" in run("while True: pass", keep=True).error
        assert (
            "400 MB"
            in run(
                "import time\nhog = b'x' * 500_000_000\ntime.sleep(9)", keep=True
            ).error
        )
        assert "died" in run("exit()", keep=True).error
        assert "StdinNotImplementedError" in run("input()").error
        assert run("print(kept)").output == "42\n"
        kernel = psutil.Process(int(run("import os; print(os.getpid())").output))
    assert not kernel.is_running()
    assert not sleeper.is_running()


def test_the_bake_off_scores_entries_beside_the_built_in_systems(tmp_path, answered):
    hand_in(tmp_path / "in", ODD, answered("4-evaluation"))
    (tmp_path / "in" / "absent").mkdir()
    out = grade(tmp_path / "in", tmp_path / "course", systems=["tfidf"])
    *scored, absent = read(out / "bake-off.csv")
    assert {row["entry"] for row in scored} == {f"'{ODD}", "lead", "tfidf"}
    assert all(
        0
        < float(row["rouge-2-low"])
        < float(row["rouge-2"])
        < float(row["rouge-2-high"])
        for row in scored
    )
    assert absent["status"].startswith("missing")
    assert "<b>" not in (out / "bake-off.html").read_text("utf-8")
    assert read(out / "totals.csv")[0]["total"] == "36"


def test_a_folder_without_notebooks_is_refused(tmp_path):
    with pytest.raises(EvsumError, match="is not a folder"):
        grade(tmp_path / "nowhere", tmp_path)
    with pytest.raises(EvsumError, match="holds no assignment"):
        grade(tmp_path, tmp_path)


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
