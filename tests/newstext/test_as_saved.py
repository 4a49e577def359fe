"""Sentences survive the habits of the programs that save them."""

from datetime import date

import pytest

from newstext import cues
from tests.newstext.makers import (
    STORY,
    document,
    page,
    para,
    paragraphs,
    pdf,
    run,
    sentences,
    word,
)

RAISED = '<w:vertAlign w:val="superscript"/>'
BODY = "".join(para(run(sentence)) for sentence in STORY)


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("The govern-\nment fell.", "The government fell."),
        ("The govern\xad\nment fell.", "The government fell."),
        ("The govern\u2010\nment fell.", "The government fell."),
        ("They re-\ncover the seats.", "They re-cover the seats."),
        ("It ran in 1990–\n95 only.", "It ran in 1990–95 only."),
        ("It shut—\nand fell.", "It shut—and fell."),
        ("> The port\n> shut on\n> > a whim.", "The port shut on a whim."),
        ("The limit is\n> 5 tons.", "The limit is > 5 tons."),
    ],
)
def test_line_ends_in_plain_text(text, sentence):
    assert sentences(text) == [sentence]


def test_a_broken_word_does_not_widen_a_pdfs_margin(write):
    lines = [
        "The council heard on Monday from Mayor Tessa",
        "Orland, who asked for money from the govern-",
        "ment to mend the two towers of the old bridge.",
    ]
    assert sentences(write("a.pdf", pdf(lines))) == [" ".join(lines).replace("- ", "")]


@pytest.mark.parametrize("text", ["So 2*3*4 is 24.", "It is 10^6^ tons."])
def test_arithmetic_in_markdown_stays_as_typed(write, text):
    assert sentences(write("a.md", f"{STORY[0]}\n\n{text}")) == [STORY[0], text]


@pytest.mark.parametrize(
    ("markup", "sentence"),
    [
        ('<p>It held 10<span class="c5">6</span> tons.</p>', "It held 10⁶ tons."),
        ("<p>It shut in 2019<sup>4</sup>.</p>", "It shut in 2019."),
        (
            '<div>It <div style="display:inline">shut</div> '
            "on Monday after a very long night of rain.</div>",
            "It shut on Monday after a very long night of rain.",
        ),
        ("<ul><li>Schools stay shut.</li></ul>", "Schools stay shut."),
        (
            "<p>It is <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> full.</p>",
            "It is 1/2 full.",
        ),
    ],
)
def test_within_a_page(markup, sentence):
    notes = '<div class="footnotes"><p>The council keeps a record of it all.</p></div>'
    body = paragraphs(STORY[:1]) + markup + paragraphs(STORY[1:]) + notes
    found = sentences(page(body, "<style>.c5{vertical-align:super}</style>"))
    assert found == [STORY[0], sentence, *STORY[1:]]


@pytest.mark.parametrize(
    ("body", "sentence"),
    [
        (para(run("It shut.") + run("1", RAISED) + run("2", RAISED)), "It shut."),
        (
            para(
                f"{run('Add ')}<w:f><w:num>{run('a+b')}</w:num>"
                f"<w:den>{run('2')}</w:den></w:f>{run(' more.')}"
            ),
            "Add (a+b)/2 more.",
        ),
        (
            f"<w:tbl><w:tr><w:tc>{para(run('He wept.'))}</w:tc></w:tr></w:tbl>",
            "He wept.",
        ),
    ],
)
def test_within_a_word_file(write, body, sentence):
    assert sentences(write("a.docx", word(BODY + body))) == [*STORY, sentence]


def test_only_verbs_are_in_the_past():
    words = ["sank", "children", "data", "won", "feet", "best", "closed", "need"]
    assert list(filter(cues.is_past_verb, words)) == ["sank", "won", "closed"]


def test_a_semicolon_is_a_stop_only_in_greek():
    assert cues.finished("Τι κάνεις;")
    assert not cues.finished("It sank;")


def test_a_title_lacks_the_sites_name():
    head = "<title>Bridge shuts for weeks | Valley Post</title>"
    assert document(page(paragraphs(STORY), head)).title == "Bridge shuts for weeks"


def test_a_byline_as_subtitle(write):
    title = para(run("Police arrested the mayor"), "Title")
    byline = para(run("By Jane Doe, 3 March 2024"), "Subtitle")
    found = document(write("a.docx", word(title + byline + BODY)))
    assert (found.title, found.date) == ("Police arrested the mayor", date(2024, 3, 3))
    assert list(found.sentences) == STORY
