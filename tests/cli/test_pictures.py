import csv
import io
import json
import os
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import networkx as nx
import pytest

from evsum import language, resources
from evsum.cli import main

FERRY = resources.FOLDER / "sample" / "ferry"
WILDFIRE = resources.FOLDER / "sample" / "wildfire"
TYPHOON = resources.FOLDER / "chinese" / "typhoon"
PLAIN_INSTALL = """
import sys
sys.modules.update(matplotlib=None, IPython=None, seaborn=None, fontTools=None)
from evsum.cli import main
for command in sys.argv[2:]:
    assert main([*command.split(), sys.argv[1]]) == 0
"""


@pytest.fixture
def output(capsys):
    def call(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        printed = capsys.readouterr()
        assert not (status and printed.out)
        return printed.err if status else printed.out

    return call


@pytest.mark.parametrize(
    "system",
    [
        "events",
        "filatova",
        "xu",
        "filatova:forms=merged,nouns=none",
        "xu:weights=count",
    ],
)
def test_every_format_lists_the_same_events(output, system):
    table, sheet, lines, html = (
        output("events", FERRY, "--system", system, "--format", each)
        for each in ("table", "csv", "jsonl", "html")
    )
    rows = list(map(json.loads, lines.splitlines()))
    assert [row["term"] for row in csv.DictReader(io.StringIO(sheet))] == [
        row["term"] for row in rows
    ]
    assert len(rows) == html.count("<tr>") - 1 > 20
    assert [row["sentence"] for row in rows] == table.splitlines()[::2]
    assert html.index("</table>") < html.index("The articles")
    assert rows[0]["score"] == max(row["score"] for row in rows)
    assert "<b>Scotland</b>" in html


def test_a_formula_stays_text_in_csv(output, tmp_path):
    (tmp_path / "=SUM(A1).txt").write_text("Norvex Bank sued Lakeside Financial.")
    assert output("events", tmp_path, "--format", "csv").endswith(",'=SUM(A1).txt:1\n")


@pytest.mark.parametrize("level", ["element", "event", "sentence"])
def test_graph_files_are_well_formed_whatever_the_names(output, tmp_path, level):
    article = tmp_path / "<script>&\x01$x$.txt"
    article.write_text(
        "Norvex Bank sued Lakeside Financial. "
        "Norvex Bank told Laurier Trust that x <y & z."
    )
    for name in ("g.svg", "g.graphml", "g.HTML"):
        output("graph", article, "-o", tmp_path / name, "--level", level)
    graph = nx.read_graphml(tmp_path / "g.graphml")
    drawn = ElementTree.parse(tmp_path / "g.svg").findall(".//{*}title")
    assert [title.text for title in drawn] == [
        label for _, label in graph.nodes(data="label")
    ]
    assert graph.graph["level"] == level and graph.number_of_edges()
    assert (tmp_path / "g.HTML").read_text("utf-8").count("<script>") == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("graph articles -o g.png", ".html, .svg or .graphml"),
        ("graph articles -o nowhere/g.svg", "no such folder"),
        ("graph articles -o articles/page.html", "among the articles"),
        ("graph articles/page.html -o link.html", "among the articles"),
        ("graph articles -o old.svg --top 0", "0 nodes"),
        ("graph articles -o old.svg --system xu:damping=1", "damping of 1"),
        ("graph articles -o old.svg --system filatova", "choose xu"),
        ("graph calm.txt -o old.svg", "no event"),
        ("graph missing -o old.svg", "missing"),
        ("timeline calm.txt", "no event"),
        ("timeline articles --top 0", "0 events"),
        ("events calm.txt --format html", "no event"),
        ("events calm.txt --system xu", 'nouns="top"'),
        ("events articles --corpus sample", "or else --corpus"),
        ("timeline", "or else --corpus"),
        ("events articles --system lead", "choose filatova or xu"),
        ("events articles --system xu:level=sentence", "level=event"),
        ("summarize articles --words 1 --format html", "no sentence fits"),
    ],
)
def test_a_mistake_is_named_and_changes_no_file(
    output, tmp_path, monkeypatch, arguments, message
):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(FERRY, "articles")
    (tmp_path / "articles" / "page.html").write_text(
        "<html><body><p>A ferry sank on Monday.</p></body></html>"
    )
    (tmp_path / "link.html").symlink_to("articles/page.html")
    (tmp_path / "calm.txt").write_text("It is very calm.")
    (tmp_path / "old.svg").write_text("an earlier drawing")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    assert message in output(*arguments.split(), status=1)
    assert {
        path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()
    } == before


def test_a_corpus_makes_one_page(output):
    html = output(
        "summarize", "--corpus", "sample", "--format", "html", "--trim", "--words", 400
    )
    assert html.count("<!DOCTYPE") == html.count("</html>") == 1
    assert all(f"<h2>{story}</h2>" in html for story in ("ferry", "flood", "takeover"))
    assert "<del" in html and "://" not in html


def test_a_plain_install_gives_the_same_bytes_under_any_hash_seed(tmp_path):
    commands = [
        "graph -o g.html",
        "graph -o g.svg --level event",
        "graph -o g.graphml --level sentence",
    ]
    commands += [
        "events --format html",
        "events --system xu --format csv",
        "summarize --format html",
        "timeline --format jsonl",
    ]
    results = []
    for seed in "12":
        call = [sys.executable, "-c", PLAIN_INSTALL, FERRY, *commands]
        printed = subprocess.check_output(
            call, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        results.append(
            [printed, *(path.read_bytes() for path in sorted(tmp_path.iterdir()))]
        )
    assert results[0] == results[1] and len(results[0]) == 4


def test_chinese(output, tmp_path):
    lines = output("events", TYPHOON, "--language", "zh").splitlines()
    assert lines[1].startswith("    台风 | 袭击 | 福建;")
    output("graph", TYPHOON, "--language", "zh", "-o", tmp_path / "g.svg")
    assert ">福建</text>" in (tmp_path / "g.svg").read_text("utf-8")
    for system in ("xu", "filatova", "learned"):
        summary = output(
            "summarize",
            TYPHOON,
            "--language",
            "zh",
            "--system",
            system,
            "--words",
            40,
            "--budget",
            "fill",
        )
        assert (
            30 < sum(language.length(line, "zh") for line in summary.splitlines()) <= 40
        )


@pytest.mark.parametrize("name", ["graph.html", "graph.svg", "graph.graphml"])
def test_a_graph_saved_among_the_articles_is_never_read_as_one(output, tmp_path, name):
    shutil.copytree(FERRY, folder := tmp_path / "articles")
    before = output("events", folder)
    output("graph", folder, "-o", folder / name)
    output("graph", folder, "-o", folder / name)
    assert output("events", folder) == before


def test_merged_events_are_the_default_in_english(output, tmp_path):
    header = output("events", FERRY, "--format", "csv").splitlines()[0]
    assert (
        header == "first,term,second,when,where,speaker,sentences,score,sentence,source"
    )
    output("graph", *sorted(FERRY.glob("*.txt"))[:3], "-o", tmp_path / "g.graphml")
    graph = nx.read_graphml(tmp_path / "g.graphml")
    labels = {label for _, label in graph.nodes(data="label")}
    assert {"ferry", "sink", "Helen Murray"} <= labels and "Murray" not in labels


def test_the_timeline_in_every_format(output):
    text, sheet, lines, html = (
        output("timeline", WILDFIRE, "--top", 20, "--format", each)
        for each in ("text", "csv", "jsonl", "html")
    )
    rows = list(map(json.loads, lines.splitlines()))
    dates = [row["date"] or row["reported"] for row in rows]
    assert dates == sorted(dates) and len(dates) == 20
    [sued] = [row for row in rows if row["action"] == "sued"]
    assert sued["date"] == "2024-08-19"
    assert [source["date"] for source in sued["sources"]] == [
        "2024-08-20",
        "2024-09-11",
    ]
    table = list(csv.DictReader(io.StringIO(sheet)))
    assert [row["date"] for row in table] == [row["date"] or "undated" for row in rows]
    assert "3-lawsuit.txt:1, 4-report.txt:11" in [row["sources"] for row in table]
    assert all(row["event"] in text for row in rows) and "\nFirst reported on 2" in text
    assert html.count("<details") == 20 and "Families take power company" in html


def test_a_timeline_without_dates_says_so_and_keeps_the_weekday(output):
    text = output("timeline", FERRY)
    assert text.startswith("Undated\n") and ", on Monday [" in text


@pytest.mark.parametrize(
    ("text", "options", "term"),
    [
        ("王明没有会见李华。", ["--language", "zh"], "没有会见"),
        ("Norvex Bank did not sue Laurier Trust.", ["--system", "filatova"], "not sue"),
        ("Norvex Bank may sue Laurier Trust.", ["--system", "xu"], "may sue"),
    ],
)
def test_a_papers_event_keeps_its_not(output, tmp_path, text, options, term):
    (tmp_path / "a.txt").write_text(text, "utf-8")
    row = json.loads(output("events", tmp_path, *options, "--format", "jsonl"))
    assert (row["term"], row["sentence"]) == (term, text)


@pytest.mark.parametrize("command", ["events", "timeline"])
def test_a_table_is_one_story_and_a_corpus_is_many(output, tmp_path, command):
    table = tmp_path / "articles.csv"
    table.write_text(
        "date,text\n2024-03-14,Police arrested Tom Reyes on Tuesday.\n"
        "2024-03-15,Police arrested Tom Reyes.\n"
    )
    [line] = output(command, table, "--format", "jsonl").splitlines()
    assert "2024-03-12" in line
    lines = output(command, "--corpus", table, "--format", "jsonl").splitlines()
    assert [json.loads(line)["id"] for line in lines] == ["1", "2"]
    sheet = output(command, "--corpus", table, "--format", "csv")
    assert sheet.startswith("id,") and len(sheet.splitlines()) == 3
    assert output(command, "--corpus", table, "--format", "html").count("<h2>") == 2


def test_no_event_is_an_empty_list_in_json(output, tmp_path):
    (tmp_path / "a.txt").write_text("‘Norvex Bank bribed the judge.’", "utf-8")
    assert output("events", tmp_path, "--format", "jsonl") == ""


@pytest.mark.parametrize("command", ["events", "timeline"])
def test_a_page_quotes_its_sentence_and_keeps_its_date_on_one_line(
    output, tmp_path, command
):
    sentence = "Tom Reyes was arrested by police on Tuesday."
    (tmp_path / "a.md").write_text(f"---\ndate: 2024-03-14\n---\n{sentence}\n")
    html = output(command, tmp_path, "--format", "html")
    first_part = html.partition("The articles")[0].partition("</summary>")[0]
    assert sentence in re.sub("<[^>]*>", "", first_part)
    assert '<span style="white-space:nowrap">2024-03-14</span>' in html
