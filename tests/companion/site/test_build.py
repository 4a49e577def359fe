import json

import nbformat
import pytest
from lxml import html
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from companion import report
from companion.notebooks import FOLDER, METADATA, execute
from companion.site.chapters import is_imports
from evsum.errors import EvsumError

pytestmark = pytest.mark.xdist_group("site")
ODD = "<script>alert(1)</script> ![x](https://example.invalid/x.png)"
SOLUTIONS = FOLDER / "assignments" / "instructor" / "README.md"
CODE = f"""
import pandas as pd
from matplotlib import pyplot as plt
from IPython.display import display
from companion.teaching.exhibits import Exhibits, Link
from companion.teaching.notebook import say

odd = {ODD!r}
table = pd.DataFrame({{"a": [Link(odd, "11-new.ipynb#2.-It's-here")], "b": [odd]}})
Exhibits(out).table("claims", table, odd)
Exhibits(out).prose("claims-key", "1. See [it](11-new.ipynb).", "In *short*")
say(f"It says {{odd}}, as [the solutions]({SOLUTIONS}) do.")
plt.plot([1, 2])
plt.show()
display(pd.DataFrame({{"gap": [-0.5]}}))
widget = {{"application/vnd.jupyter.widget-view+json": {{"model_id": "1"}}}}
display(widget | {{"text/plain": "VBox()"}}, raw=True)
"""


def notebook(path, code):
    cells = [
        new_markdown_cell("# A new chapter\n\n## 2. It's here"),
        new_code_cell("out = None", metadata={"tags": ["parameters"]}),
        new_code_cell(code, metadata={"tags": ["prose"]}),
    ]
    nbformat.write(new_notebook(cells=cells, metadata=METADATA), path)
    return path


def contents(folder):
    return {name: (folder / name).read_bytes() for name in report.files_in(folder)}


@pytest.fixture(scope="module")
def chapter(tmp_path_factory):
    return notebook(tmp_path_factory.mktemp("notebooks") / "11-new.ipynb", CODE)


@pytest.fixture(scope="module")
def site(chapter, tmp_path_factory):
    report.build([chapter], folder := tmp_path_factory.mktemp("site"), corpus="sample")
    return folder


def test_a_new_notebook_joins_the_menu_and_its_table_the_front_page(site):
    front = html.parse(site / "index.html")
    assert front.xpath("//nav//a[@href='11-new.html']/text()") == ["11. A new chapter"]
    assert front.xpath("//td/a/@href") == ["11-new.html#it-s-here"]
    assert front.xpath("//article//li//a/@href") == ["11-new.html"]
    assert "In *short*" in front.xpath("//article//strong/text()")
    readme = (site / "README.md").read_text("utf-8")
    assert "](../notebooks/11-new.ipynb#2.-It's-here)" in readme
    assert "1. See [it](../notebooks/11-new.ipynb)." in readme


def test_a_users_text_stays_text(site):
    [article] = html.parse(site / "11-new.html").xpath("//article")
    assert not article.xpath(".//script | .//img[contains(@src, 'x.png')]")
    assert article.xpath("string(.//figcaption)") == ODD
    assert "It says <script>alert(1)</script> x, as the solutions do" in "".join(
        article.itertext()
    )
    assert not article.xpath(".//a[.='the solutions']")


def test_bare_outputs_get_files_and_a_widget_leaves_no_trace(site):
    [figure] = html.parse(site / "11-new.html").xpath("//a[.='Full size']/@href")
    assert (site / figure).read_bytes().startswith(b"\x89PNG")
    assert (site / "tables" / "11-new-1.csv").read_text() == ",gap\n0,-0.5\n"
    assert "VBox" not in (site / "11-new.html").read_text("utf-8")


def test_the_same_input_gives_the_same_bytes(site, chapter, tmp_path):
    report.build([chapter], tmp_path, corpus="sample")
    assert contents(tmp_path) == contents(site)


def test_what_an_earlier_build_wrote_goes_and_a_users_file_stays(tmp_path):
    for name in ("old/tables/a.csv", "new/index.html", "report/tables/mine.csv"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    report.publish(tmp_path / "old", tmp_path / "report")
    (tmp_path / "report" / "99-renamed.html").touch()
    report.publish(tmp_path / "new", tmp_path / "report")
    left = report.files_in(tmp_path / "report")
    assert left == {"index.html", "tables/mine.csv", report.MANIFEST}


def test_a_failed_notebook_leaves_the_last_report(chapter, tmp_path):
    bad = notebook(tmp_path / "12-bad.ipynb", "1 / 0")
    (folder := tmp_path / "report").mkdir()
    (folder / "index.html").write_text("the last good one")
    with pytest.raises(EvsumError, match=r"12-bad.ipynb failed .* ZeroDivisionError"):
        report.build([chapter, bad], folder, corpus="sample")
    assert contents(folder) == {"index.html": b"the last good one"}


def test_a_users_own_kernel_is_not_picked(tmp_path, monkeypatch):
    (folder := tmp_path / "kernels" / "python3").mkdir(parents=True)
    broken = {"argv": ["false"], "display_name": "Mine", "language": "python"}
    (folder / "kernel.json").write_text(json.dumps(broken))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    executed = execute(notebook(tmp_path / "1.ipynb", "6 * 7"))
    assert executed.cells[-1].outputs[0].data["text/plain"] == "42"


@pytest.mark.parametrize(
    ("code", "folded"),
    [
        ("%matplotlib inline\nimport a\nfrom b import c", True),
        ("import a\nsetup()\nshow = Exhibits(out)", True),
        ("import evsum\nsummary = evsum.summarize(x)\nsummary", False),
    ],
)
def test_a_cell_of_imports_is_known(code, folded):
    assert is_imports(code) == folded
