import json
import subprocess
import sys

import pytest

from evsum.cli import main


@pytest.fixture
def score(tmp_path, capsys):
    def run(text, *options, name="pairs.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        status = main(["score", str(tmp_path / name), *options])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("table", "recalls"),
    [
        ("id,summary,reference\n1,a b,a b\n1,x y,a b", [1, 0]),
        ("id,summary,reference\n1,a b,a b\n1,a b,a b", [1, 1]),
        ("id,summary,reference\n1,a b,a b\n1,a b,c d", [0.5]),
        ("id,summary,reference\n1,a b,a b\n2,,a b\n3, ,a b", [1, 0, 0]),
        ("summary,prediction,reference\na b,a,REF-001", [0.5]),
        ("summary,reference 1,reference 2\na b,a b,c d", [0.5]),
        ("document,summary,prediction\ntext,a b,a", [0.5]),
        ("article,highlights,summary\ntext,a b,a", [0.5]),
        ("Prediction;Target\na;a b", [0.5]),
        ('{"summary": null, "references": ["a"]}', [0]),
    ],
)
def test_each_summary_is_scored_against_its_own_references(score, table, recalls):
    status, out, _ = score(table, "--format", "jsonl")
    assert [json.loads(line)["rouge-1"] for line in out.splitlines()] == recalls
    assert status == 0


def test_an_empty_summary_counts_in_the_mean(score):
    assert "mean of 2   0.5000" in score("summary,reference\na,a\n,a")[1]


@pytest.mark.parametrize(
    ("table", "options", "cause"),
    [
        ("summary,text\na,a", [], "no references; the fields are summary, text"),
        ("text,reference\na,a", [], "no 'summary'"),
        ("summary,summary,reference\na,a,a", [], "'summary' and 'summary_2' could"),
        ("summary,prediction,ref\na,a,a", [], "'prediction' and 'summary' could"),
        ("output,prediction,ref\na,a,a", [], "'output' and 'prediction' could"),
        ("prediction,ref,target\na,a,a", [], "'ref' and 'target' could"),
        ("summary,reference\na,a", ["--measure", "mean"], "unknown measure"),
        ("summary,reference\na,a", ["--metrics", "rouge-lsum"], "unknown metric"),
        ("summary,ref\na,a", ["--protocol", "rouge-score", "--words", "5"], "cuts no"),
    ],
)
def test_a_refusal_names_the_cause(score, table, options, cause):
    status, out, err = score(table, *options)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("options", "title", "figure"),
    [
        ([], "Recall; limit 100 words", "0.2500"),
        (["--measure", "precision"], "Precision; limit 100 words", "1.0000"),
        (["--protocol", "rouge-score"], "F1; limit none", "0.4000"),
    ],
)
def test_the_table_says_what_it_shows(score, options, title, figure):
    _, out, _ = score("summary,ref\na,a b c d", "--metrics", "rouge-1", *options)
    top, header, row, *_ = out.splitlines()
    assert (top, header.split(), row.split()) == (
        title,
        ["id", "rouge-1"],
        ["1", figure],
    )


def test_an_id_stays_text_in_csv(score):
    out = score("id,summary,ref\n=A1,a,a", "--format", "csv", "--metrics", "rouge-1")[1]
    header, row = out.splitlines()
    assert header == "id,rouge-1,rouge-1-precision,rouge-1-f,signature"
    assert row.startswith("'=A1,1.0,1.0,1.0,protocol:hong2014")


def test_scoring_imports_nothing_heavy(tmp_path):
    (tmp_path / "a.csv").write_text("summary,reference\nferries sank,a ferry sinks")
    code = (
        "import sys; from evsum.cli import main; main(['score', sys.argv[1]]);"
        "assert not {'numpy', 'pandas', 'nltk', 'scipy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code, tmp_path / "a.csv"], check=True)
