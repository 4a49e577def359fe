import csv
import io
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from functools import partial
from subprocess import PIPE

import pytest

import evsum
from evsum import resources
from evsum.cli import main
from tests.helpers import HEAVY_MODULES, words_printed_by

FLOOD = resources.FOLDER / "sample" / "flood"
GOOD = {
    "id": "=SUM(A1)",
    "documents": ["A ferry sank. The crew survived."],
    "references": ["The ferry sank."],
}
EVSUM = [sys.executable, "-m", "evsum"]


@pytest.fixture
def run(capsys):
    def call(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return call


@pytest.fixture
def jsonl(tmp_path):
    def write(*records):
        (path := tmp_path / "in.jsonl").write_text(
            "".join(json.dumps(record) + "\n" for record in records)
        )
        return path

    return write


def test_the_command_line_and_python_agree(run):
    assert run("summarize", FLOOD) == (0, evsum.summarize(FLOOD).text + "\n", "")


@pytest.mark.parametrize("budget", ["fit", "cut"])
def test_json_lines(run, budget):
    _, out, _ = run(
        "summarize",
        "--corpus",
        "sample",
        "--format",
        "jsonl",
        "--system",
        "xu",
        "--budget",
        budget,
    )
    lines = [json.loads(line) for line in out.splitlines()]
    assert [line["id"] for line in lines] == ["ferry", "flood", "takeover", "wildfire"]
    for line in lines:
        assert line["summary"].splitlines() == [
            sentence["text"] for sentence in line["sentences"]
        ]
        assert all(s["document"].endswith(".txt") for s in line["sentences"])
        assert any(s["score"] > 0 for s in line["sentences"])


def test_one_bad_cluster_is_named_and_the_rest_are_written(run, jsonl):
    path = jsonl(GOOD, {"id": "broken", "documents": [" "]}, GOOD | {"id": "last"})
    for command in ("summarize", "evaluate"):
        status, out, err = run(command, "--corpus", path, "--format", "jsonl")
        assert (status, len(out.splitlines())) == (1, 2)
        assert err.startswith("evsum: broken: ") and err.count("\n") == 1
    assert "2 of 3 clusters" in run("evaluate", "--corpus", path)[1].splitlines()[0]


def test_the_table_has_its_limit_intervals_tests_and_signature(run):
    status, out, _ = run(
        "evaluate",
        "--corpus",
        "sample",
        "--system",
        "lead",
        "tfidf",
        "--protocol",
        "duc2004",
    )
    assert status == 0
    assert all(
        part in out
        for part in [
            "limit 665 bytes",
            "Against lead",
            "win/lose/tie",
            "corpus:sample#",
        ]
    )


def test_an_id_stays_text_in_csv(run, jsonl):
    _, out, _ = run(
        "evaluate", "--corpus", jsonl(GOOD), "--system", "lead", "--format", "csv"
    )
    [row] = csv.DictReader(io.StringIO(out))
    assert (row["cluster"], row["rouge-1"]) == ("'=SUM(A1)", "1.0")


def test_score(run, jsonl):
    pairs = [
        {
            "id": 7,
            "summary": "ferry sank",
            "references": ["ferry sank", "one two three four five six"],
        },
        {"id": "no references", "summary": "ferry"},
        {"id": "kyiv", "summary": ["Київ"], "references": "Київ"},
        {"id": "blank", "summary": "", "references": ["ferry"]},
    ]
    status, out, err = run("score", jsonl(*pairs), "--format", "jsonl")
    assert [
        (row["id"], row["rouge-1"]) for row in map(json.loads, out.splitlines())
    ] == [
        (7, 0.25),
        ("kyiv", 1),
        ("blank", 0),
    ]
    assert status == 1 and err.startswith("evsum: no references: ")
    assert "mean of 3, without 1 bad   0.4167" in run("score", jsonl(*pairs))[1]


def test_score_cuts_at_the_limit(run, jsonl):
    path = jsonl(
        {"id": "a", "summary": "rain fell ferry sank", "references": ["ferry sank"]}
    )
    assert (
        json.loads(run("score", path, "--words", "2", "--format", "jsonl")[1])[
            "rouge-1"
        ]
        == 0
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "COMMAND"),
        (["summarize"], "give files"),
        (["summarize", "absent.txt"], "absent.txt"),
        (["summarize", FLOOD, "--corpus", "sample"], "or else --corpus"),
        (["summarize", FLOOD, "--words", "many"], "'many'"),
        (["summarize", FLOOD, "--jobs", "0"], "0 jobs"),
        (["summarize", "--corpus", "sample", "--words", "0"], "budget of 0"),
        (
            [
                "summarize",
                "--corpus",
                "sample",
                "--system",
                "xu",
                "--model",
                "en_absent",
            ],
            "spacy download en_absent",
        ),
        (
            [
                "summarize",
                "--corpus",
                "sample",
                "--system",
                "xu:damping=2",
                "--jobs",
                "2",
            ],
            "damping of 2",
        ),
        (["evaluate", "--corpus", "absent"], "no corpus 'absent'"),
        (
            ["evaluate", "--corpus", "sample", "--protocol", "mine"],
            "unknown protocol 'mine'",
        ),
        (
            ["evaluate", "--corpus", "sample", "--seed", "-1", "--format", "csv"],
            "seed of -1",
        ),
        (["score", "absent.jsonl"], "absent.jsonl"),
    ],
)
def test_bad_input_gets_one_line(run, arguments, cause):
    status, out, err = run(*arguments)
    assert status and not out
    assert cause in err and err.count("\n") == 1


def test_version_and_help(run):
    assert run("--version")[:2] == (0, f"evsum {evsum.__version__}\n")
    assert "evsum summarize articles/" in run("summarize", "--help")[1]


def test_the_default_path_imports_nothing_heavy():
    code = (
        "import sys; from evsum.cli import main; "
        f"main(['summarize', {str(FLOOD)!r}]); print(*sys.modules)"
    )
    loaded = words_printed_by(code)
    assert "numpy" in loaded
    assert not HEAVY_MODULES & set(loaded)


def test_standard_input_in_any_locale():
    text = "Łódź reopened its café.\n".encode()
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert (
        subprocess.run(
            [*EVSUM, "summarize", "-"], input=text, env=plain, capture_output=True
        ).stdout
        == text
    )


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("stop", ["close the pipe", "Ctrl-C"])
def test_stopping_early_leaves_no_traceback(jsonl, stop, jobs):
    path = jsonl(*(GOOD | {"id": n} for n in range(20_000)))
    command = [
        *EVSUM,
        "summarize",
        "--corpus",
        path,
        "--format",
        "jsonl",
        "--jobs",
        jobs,
    ]
    hear = partial(
        signal.signal, signal.SIGINT, signal.SIG_DFL
    )  # a test run in the background is deaf
    process = subprocess.Popen(
        command, stdout=PIPE, stderr=PIPE, start_new_session=True, preexec_fn=hear
    )
    try:
        assert json.loads(process.stdout.readline())["id"] == "0"
        os.killpg(
            process.pid, signal.SIGINT
        ) if stop == "Ctrl-C" else process.stdout.close()
        _, errors = process.communicate(timeout=15)
        assert (errors, process.returncode) == (b"", 130 if stop == "Ctrl-C" else 141)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


def test_an_empty_path_is_not_the_working_folder(run):
    assert run("summarize", "") == (
        2,
        "",
        "evsum: argument PATH: it is empty; see evsum summarize --help\n",
    )


@pytest.mark.skipif(os.name != "posix", reason="other terminals may not know the code")
def test_a_terminals_line_is_cleared_of_the_bar_before_each_result(
    run, jsonl, monkeypatch
):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(sys, "stdout", sys.stderr)
    assert "\r\x1b[K# =SUM(A1)\n" in run("summarize", "--corpus", jsonl(GOOD))[2]
