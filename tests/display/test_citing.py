from dataclasses import replace
from datetime import date
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import evsum
from evsum.cli.summarize import as_record
from evsum.display import citing
from evsum.display.explaining import concept_list
from evsum.display.markup import markdown_text
from evsum.text import Document
from tests.helpers import cluster_of

WIRE = Document(
    "a", (), "Ferry sinks", date(2024, 5, 3), "Coast Wire", "https://a.test/1"
)


@pytest.fixture
def summary():
    cluster = cluster_of(["A ferry sank at dawn.", "Its crew swam ashore."])
    article = replace(WIRE, id="d0", sentences=cluster.sentences)
    return evsum.summarize(replace(cluster, documents=(article,)))


def test_markdown_numbers_its_sources(summary):
    assert summary.markdown().splitlines() == [
        "A ferry sank at dawn. [1]",
        "Its crew swam ashore. [1]",
        "",
        "Sources:",
        "",
        "1. [Ferry sinks](https://a.test/1), Coast Wire, 2024-05-03",
    ]


def test_a_page_and_json_cite_the_same(summary):
    assert '<a href="https://a.test/1">Ferry sinks</a>, Coast Wire' in summary.html()
    assert as_record(summary)["sources"] == [
        {
            "document": "d0",
            "title": "Ferry sinks",
            "date": "2024-05-03",
            "source": "Coast Wire",
            "url": "https://a.test/1",
        }
    ]


def test_an_article_without_a_title_is_cited_by_its_id():
    assert citing.in_markdown(Document("ferry", ())) == "ferry"


def test_only_web_addresses_become_links():
    assert "href" not in citing.in_html(replace(WIRE, url="javascript:alert(1)"))
    odd = replace(WIRE, url='https://a.test/(x) "y"')
    assert citing.link(odd) == "https://a.test/%28x%29%20%22y%22"


@given(st.text("ab1 .)(-+*_`[]<>#!&;\\|~$", min_size=1).filter(str.strip))
def test_text_stays_text_in_markdown(value):
    html = MarkdownIt().render(markdown_text(value) + " [1]")
    assert unescape(html) == f"<p>{' '.join(value.split())} [1]</p>\n"


def test_a_gain_from_the_option_again_is_called_that():
    twice = cluster_of(["A ferry sank at dawn.", "At dawn a ferry sank."])
    page = evsum.summarize(twice, system="learned:repeats=0", budget="fill").html()
    assert page.count("(the option again)") == 2
    assert "only common words" not in page and "(mentions in" not in page


def test_a_users_concept_keeps_its_name_in_brackets_too():
    sentence = cluster_of(["A ferry sank at dawn."]).sentences[0]
    listed = concept_list({"(ferry, sank)": 1.0}, sentence, "en")
    assert "(ferry, sank)" in listed and "again" not in listed
