import re
import shutil
from pathlib import Path

import nbformat
import pytest
from lxml import html
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from companion import report, results
from companion.notebooks import KERNEL, NOTEBOOKS, execute
from evsum import resources
from evsum.errors import EvsumError

pytestmark = pytest.mark.xdist_group("report")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Every notebook, run on the sample."""
    report.build(
        NOTEBOOKS, folder := tmp_path_factory.mktemp("report"), corpus="sample"
    )
    return {
        page.name: html.parse(page).getroot() for page in folder.glob("*.html")
    }, folder


def test_it_opens_on_the_claims_and_has_both_papers_tables_and_figures(site):
    pages, folder = site
    assert "Verdict" in pages["index.html"].xpath("string(//table[1])")
    text, readme = (
        pages["index.html"].text_content(),
        (folder / "README.md").read_text("utf-8"),
    )
    for paper, kind, numbers in [
        ("Filatova", "Table", "2345678"),
        ("Filatova", "Figure", "123"),
        ("Xu", "Table", "12"),
        ("Xu", "Figure", "6"),
    ]:
        for number in numbers:
            assert (
                f"{paper}, {kind} {number}" in text
                and f"{paper}, {kind} {number}" in readme
            )
            files = folder.glob(f"*/{paper}-{kind}-{number}.*".lower())
            assert {file.suffix for file in files} == (
                {".png"} if kind == "Figure" else {".csv", ".tex", ".md"}
            )
    assert all(
        label in text
        for label in ("duc2001, published", "duc2001, recorded", "sample, computed now")
    )


def test_it_loads_nothing_from_the_web(site):
    pages, _ = site
    framed = [
        html.fromstring(source)
        for page in pages.values()
        for source in page.xpath("//iframe/@srcdoc")
    ]
    assert framed
    for page in [*pages.values(), *framed]:
        loaded = page.xpath(
            "//@src | //@srcset | //link/@href | //object/@data | //image/@href"
        )
        assert all(not re.match(r"(?i)(https?:)?//", address) for address in loaded)
        assert not re.search(
            r"@import|url\(\W*http|fetch\(|import\(",
            "".join(page.xpath("//style/text() | //script/text()")),
        )


def test_every_link_within_it_leads_somewhere(site):
    pages, _ = site
    for page in pages.values():
        for link in page.xpath(
            "//a/@href[not(contains(., ':'))] | //img/@src[not(contains(., ':'))]"
        ):
            file, _, place = link.partition("#")
            target = pages.get(file) if file else page
            assert (
                (report.REPORT / file).exists()
                if target is None
                else not place or target.xpath(f"//*[@id='{place}']")
            ), link


def test_no_raw_latex_warning_or_machine_path_shows(site):
    pages, folder = site
    for name, page in pages.items():
        prose = " ".join(
            page.xpath(
                "//main//text()[not(ancestor::pre or ancestor::code or ancestor::style)]"
            )
        )
        assert not re.search(r"\\[a-z]{3,}|\$\$|\*\*", prose), name
        assert not re.search(
            r"Warning:|it/s\]|<Axes|<Figure",
            " ".join(page.xpath("//pre[@class='output']/text()")),
        )
        assert (
            str(report.ROOT) not in page.text_content()
            and str(folder) not in page.text_content()
        )


def test_a_failed_notebook_leaves_the_last_report(tmp_path):
    paths = {tmp_path / "01-good.ipynb": "1 + 1", tmp_path / "02-bad.ipynb": "1 / 0"}
    for path, code in paths.items():
        cells = [
            new_markdown_cell("# A title"),
            new_code_cell("out = None", metadata={"tags": ["parameters"]}),
            new_code_cell(code),
        ]
        nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": KERNEL}), path)
    (folder := tmp_path / "report").mkdir()
    (folder / "index.html").write_text("the last good one")
    with pytest.raises(EvsumError, match=r"02-bad.ipynb failed .* ZeroDivisionError"):
        report.build(list(paths), folder, corpus="sample")
    assert {file.name: file.read_text() for file in folder.iterdir()} == {
        "index.html": "the last good one"
    }


@pytest.mark.parametrize("folder", ["", "absent", str(Path(__file__).parent)])
def test_a_missing_duc_folder_says_what_to_do(folder):
    with pytest.raises(EvsumError, match="get DUC from NIST"):
        next(results.compute(folder))


def test_a_misspelt_parameter_fails_the_run_and_is_named():
    with pytest.raises(EvsumError, match="no parameter 'wrods'; it has articles"):
        execute(NOTEBOOKS[0], wrods=50)


def test_a_walk_through_runs_on_a_users_folder(tmp_path):
    shutil.copytree(
        resources.FOLDER / "sample" / "takeover", folder := tmp_path / "my articles"
    )
    (folder / "<b>.txt").write_text(
        "France sued Spain over the <script>alert(1)</script> takeover bid."
    )
    shown = str(
        [
            cell.get("outputs")
            for cell in execute(NOTEBOOKS[1], articles=str(folder)).cells
        ]
    )
    assert "takeover" in shown and "<script>" not in shown


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_committed_notebook_shows_untrusted(path):
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    assert cells[0].metadata.tags == ["parameters"] and "setup()" in cells[1].source
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    outputs = [output for cell in cells for output in cell.outputs]
    assert all(
        output.output_type != "error" and output.get("name") != "stderr"
        for output in outputs
    )
    assert not re.search(
        "<(iframe|svg|script)",
        "".join(o.get("data", {}).get("text/html", "") for o in outputs),
    )
    assert path.stat().st_size < 800_000
