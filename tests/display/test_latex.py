import random
import shutil
import string
import subprocess

import pandas as pd
import pytest

from companion.tables import to_latex
from evsum.display import tex

PROSE = "The ferry sank off the harbour wall, and the crew were saved. "
TABLES = {
    "marks": {"": ["✓", "✗", "◐"], "Claim": [PROSE * 2] * 3, "Why": [PROSE] * 3},
    "symbols": {
        "[a]": ["*", "[1]", string.punctuation, *tex.AS_THEY_ARE, *tex.IN_MATH],
    },
    "unwritable": {"a": ["\0\x7f\u200b", *map(chr, range(0xA0, 0x400))]},
    "scripts": {
        "句子": ["渡轮在港口外沉没。" * 9, "Київ 🙂", "Łódź, Gdańsk, wąż, Việt"]
    },
    "links": {"a": ["https://example.org/a_b?c=1&d=%20#e" * 6], "b": ["W" * 200]},
    "wide": {f"ROUGE-{n} recall": [-0.123456, 1e6] for n in range(30)},
    "long": {"n": range(150), "text": ["short", PROSE * 3, None] * 50},
    "tall": {"a": [PROSE * 12], "b": [PROSE * 3]},
    "empty": {"a": [], "b": []},
}


def random_table(rng):
    def cell():
        sizes = rng.choices(range(1, 15), k=rng.choice([1, 1, 3, 12]))
        return " ".join("".join(rng.choices(string.printable, k=n)) for n in sizes)

    return {cell(): [cell(), cell()] for _ in range(rng.randint(1, 9))}


def compiled(body, folder, preamble=r"\documentclass{article}"):
    """What pdfLaTeX logs for a document."""
    if not shutil.which("pdflatex"):
        pytest.skip("pdflatex is not installed")
    document = f"{preamble}\\begin{{document}}\n{body}\\end{{document}}"
    (folder / "paper.tex").write_text(document, "utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper.tex"]
    done = subprocess.run(command, cwd=folder, capture_output=True)
    log = (folder / "paper.log").read_text(errors="replace")
    assert done.returncode == 0, log[-1500:]
    return log


@pytest.mark.parametrize(
    "preamble",
    [
        r"\documentclass{article}",
        r"\documentclass[11pt]{article}",
        r"\documentclass[12pt]{article}"
        r"\IfFileExists{booktabs.sty}{\usepackage{booktabs}}{}",
    ],
)
def test_every_table_compiles_and_fits_the_page(preamble, tmp_path):
    rng = random.Random(0)
    tables = [*TABLES.values(), *(random_table(rng) for _ in range(25))]
    body = "".join(to_latex(pd.DataFrame(each), "渡\n\x7f", []) for each in tables)
    log = compiled(body, tmp_path, preamble)
    assert not [line for line in log.splitlines() if "Overfull" in line]
    assert "Missing character" not in log


def test_a_small_table_is_one_plain_tabular():
    latex = to_latex(pd.DataFrame({"System": ["café"], "ROUGE-1": [-0.5]}), "", [])
    assert "{@{}lr@{}}\n\\toprule\nSystem & ROUGE-1 \\\\\n" in latex
    assert r"caf\'{e} & $-$0.5000 \\" in latex


def test_a_table_in_parts_loses_no_cell_and_repeats_its_first_column():
    table = pd.DataFrame(
        {f"c{c}": [f"r{r}c{c}." for r in range(50)] for c in range(20)}
    )
    latex = to_latex(table, "", [])
    assert all(latex.count(cell) == 1 for cell in table.iloc[:, 1:].to_numpy().flat)
    assert latex.count("\nc0 & ") == latex.count(r"\begin{tabular}") > 1


def test_shares_and_intervals_stay_on_one_line_and_an_arrow_has_its_sign():
    shares = {f"{n} words": ["53 / 23 / 23"] for n in (50, 100, 200, 400, 800)}
    table = {"Scores": ["duc2001 › published"], **shares, "Lead": ["[-0.8, +46.7]"]}
    latex = to_latex(pd.DataFrame(table), "", [])
    assert latex.count("53/23/23") == 5 and "[$-$0.8,~+46.7]" in latex
    assert "$>$" in latex and "glyph" not in latex
    assert latex.count(r"\begin{tabular}") == 1
