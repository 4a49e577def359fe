import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from lxml import html

from companion import report, results
from companion.notebooks import NOTEBOOKS
from companion.site.pages import ROOT
from evsum.errors import EvsumError

pytestmark = pytest.mark.xdist_group("report")


@pytest.fixture(scope="module")
def site(whole_report):
    folder, _ = whole_report
    pages = {page.name: html.parse(page).getroot() for page in folder.glob("*.html")}
    return pages, folder


def test_the_build_gives_no_warning(whole_report):
    _, printed = whole_report
    assert not re.search("WARNING|ERROR", printed), printed


def test_it_opens_on_the_claims_and_has_both_papers_tables_and_figures(site):
    pages, folder = site
    assert len(pages["index.html"].xpath("//*[@id='forest']//a[@href]")) == 19
    assert "Claim" in pages["index.html"].xpath("string(//details//table)")
    assert "learned" in report.leaderboard(folder)
    assert "facts" in (folder / "tables" / "leaderboard-corpus.md").read_text("utf-8")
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


def test_every_link_leads_somewhere_inside_it(site):
    pages, folder = site
    for name, page in pages.items():
        for link in page.xpath("//a/@href | //link/@href | //@src"):
            address = urlsplit(link)
            if address.scheme:
                continue
            file = unquote(address.path) or name
            assert ".." not in file and (folder / file).is_file(), (name, link)
            if address.fragment:
                assert pages[file].xpath("//*[@id=$id]", id=address.fragment), link


def test_every_table_and_figure_links_to_its_files(site):
    pages, _ = site
    for name, page in pages.items():
        tables = page.xpath("//article//table")
        for suffix in ("CSV", "LaTeX"):
            assert len(page.xpath(f"//a[@download][.='{suffix}']")) == len(tables), name
        figures = page.xpath("//article//img/@src")
        assert figures == page.xpath("//a[.='Full size']/@href"), name


def test_it_has_the_manual_and_the_reference_but_nothing_for_instructors(site):
    pages, folder = site
    menu = pages["index.html"].xpath("//nav//a/@href")
    manual = {f"docs-{page.stem}.html" for page in ROOT.glob("docs/*.md")}
    assert manual - set(menu) == {"docs-teaching.html"}
    assert {"api.html", "glossary.html", "bibliography.html"} < set(menu)
    assert pages["api.html"].xpath("//*[@id='evsum.summarize']")
    assert "_SupportsArray" not in pages["api-evaluation.html"].text_content()
    for word in ("teaching.md", "docs-teaching", "instructor", "assignments"):
        assert not [file for file in report.files_in(folder) if word in file]


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="no pdflatex on PATH")
def test_every_table_compiles_and_fits_a_plain_article(site, tmp_path):
    _, folder = site
    tables = (f"\\input{{{file}}}\\clearpage" for file in folder.glob("tables/*.tex"))
    start = r"\documentclass{article}\begin{document}"
    (tmp_path / "all.tex").write_text("\n".join([start, *tables, r"\end{document}"]))
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "all.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert done.returncode == 0 and b"Overfull" not in done.stdout, done.stdout[-2000:]


def test_no_table_prints_a_formulas_source(site):
    _, folder = site
    for file in folder.glob("tables/*.tex"):
        assert r"\textbackslash" not in file.read_text("utf-8"), file.name


def test_no_raw_latex_warning_or_machine_path_shows(site):
    pages, folder = site
    for name, page in pages.items():
        prose = " ".join(
            page.xpath(
                "//article//text()[not(ancestor::pre or ancestor::code "
                "or ancestor::style or ancestor::dt "
                "or parent::*[starts-with(@class, 'math')])]"
            )
        )
        assert not re.search(r"\\[a-z]{3,}|\$\$|\*\*", prose), name
        assert not re.search(
            r"Warning:|it/s\]|<Axes|<Figure",
            " ".join(page.xpath("//*[contains(@class, 'cell_output')]//pre//text()")),
        )
        assert (
            str(ROOT) not in page.text_content()
            and str(folder) not in page.text_content()
        )


@pytest.mark.parametrize("folder", ["", "absent", str(Path(__file__).parent)])
def test_a_missing_duc_folder_says_what_to_do(folder):
    with pytest.raises(EvsumError, match="get DUC from NIST"):
        next(results.compute(folder))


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
