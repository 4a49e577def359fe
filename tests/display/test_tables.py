import csv
import io

import pandas as pd
import pytest

from companion.tables import to_csv, to_latex, to_markdown
from companion.teaching.exhibits import Exhibits
from evsum.display.tables import inert

TABLE = pd.DataFrame(
    {
        "=id": ["=SUM(A1)", " @x", "<script>$a_b$ | 5%"],
        "n": [1, -2, 3],
        "x": [0.5, None, -0.25],
    }
)


def test_formulas_stay_text_in_csv_and_numbers_stay_numbers():
    assert list(csv.reader(io.StringIO(to_csv(TABLE)))) == [
        ["'=id", "n", "x"],
        ["'=SUM(A1)", "1", "0.5"],
        ["' @x", "-2", ""],
        ["<script>$a_b$ | 5%", "3", "-0.25"],
    ]


@pytest.mark.parametrize(
    "figure",
    [
        "-0.68",
        "+3",
        "-1e-05",
        "-.5%",
        "+3.72*",
        "-0.2 [-0.3, +0.1]",
        "-2 (-3 to +1)",
        "+1 and +2",
    ],
)
def test_a_figure_that_is_already_text_gets_no_apostrophe(figure):
    assert inert(figure) == figure


@pytest.mark.parametrize(
    "formula", ["-1+2", "-1 -2", "-2*A1", "+SUM(A1)", "=1", "\t-1-cmd|x"]
)
def test_a_formula_that_starts_like_a_number_stays_text(formula):
    assert inert(formula) == "'" + formula


def test_mark_up_stays_text_in_markdown_and_latex():
    assert to_markdown(TABLE).splitlines()[-2:] == [
        "| @x | -2 |  |",
        r"| \<script\>\$a\_b\$ \| 5% | 3 | -0.2500 |",
    ]
    latex = to_latex(TABLE, "A\ncaption", ["a note"])
    assert latex.startswith("% A caption\n% a note\n")
    assert r"\$a\_b\$ $|$ 5\% & 3 & $-$0.2500" in latex


def test_an_exhibit_is_saved_with_its_signature(tmp_path):
    scores = pd.DataFrame()
    scores.attrs["signature"] = "corpus:x"
    Exhibits(tmp_path).table("mine", TABLE, "Caption", scores)
    assert sorted(file.name for file in (tmp_path / "tables").iterdir()) == [
        "mine.csv",
        "mine.md",
        "mine.tex",
    ]
    assert set(pd.read_csv(tmp_path / "tables" / "mine.csv").signature) == {
        "Computed in this run. corpus:x"
    }
