import io
import zipfile

import docx
import pytest

from newstext import ReadError
from tests.newstext.makers import STORY, pdf, sentences


def word():
    document = docx.Document()
    document.add_heading("The bridge is closed.", 0)
    for sentence in STORY:
        document.add_paragraph(sentence)
    document.add_paragraph("Buses run", style="List Bullet")
    document.add_paragraph("The bridge in 1990.", style="Caption")
    document.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *[
            ("Łódź reopened its café.", name)
            for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
        ],
        ("Zoë’s café reopened – for €5, “a bargain”.", "cp1252"),
        ("The town reopened its café.", "cp1252"),
        ("一艘渡轮星期一在港口附近沉没，船员全部获救。", "gb18030"),
    ],
)
def test_the_same_letters_come_out(write, text, encoding):
    assert sentences(
        write("a.txt", text.encode(encoding)), "zh" if encoding == "gb18030" else "en"
    ) == [text]


def test_an_accent_far_into_a_file(write):
    text = "The ferry sank. " * 20_000 + "The café closed."
    assert sentences(write("a.txt", text.encode("cp1252")))[-1] == "The café closed."


def test_markdown(write):
    text = (
        "---\ntitle: Bridge\n---\n# It is closed.\n\n![A "
        "bridge.](a.png)\n\n**Officials** closed the\n"
        "[bridge](https://example.org) &amp; `road`.\n\n```\nprint('Code. "
        "More code.')\n```\n\n"
        "| A cell. | B |\n|---|---|\n| 1 | 2 |\n\n> It is _old_.\n\n- "
        "Buses run\n- Trams stop\n"
    )
    expected = [
        "Officials closed the bridge & road.",
        "It is old.",
        "Buses run",
        "Trams stop",
    ]
    assert (
        sentences(write("a.md", text))
        == sentences(write("b.md", text.replace("\n", "\r\n")))
        == expected
    )
    assert (
        sentences(text) == sentences(text[text.index("#") :]) == expected
    )  # with no file name to tell by


@pytest.mark.parametrize("name", ["a.html", "saved page"])
def test_a_web_page_gives_its_article(write, name):
    paragraphs = "".join(
        f"<p>{sentence.replace(' the ', chr(10) + '  the ')}</p>" for sentence in STORY
    )
    page = f"""<!DOCTYPE html><html><head><title>Bridge</title>
        <script>alert("No. Never.")</script></head><body>
        <nav><a href="/">Go to the home page.</a></nav>
        <article><h1>The bridge is closed.</h1>{paragraphs}</article>
        <div id="comments">
        <p>I never liked that bridge, and I am glad that it is closed.</p></div>
        <footer>All rights are reserved.</footer></body></html>"""
    assert sentences(write(name, page.encode("utf-16"))) == sentences(page) == STORY


def test_a_pdf_loses_its_running_heads_page_numbers_and_hyphens(write):
    first = [
        "Harbour News, page 1",
        "Bridge closed",
        "Officials closed the harbour bridge on Monday after engineers",
        "found a crack in one of its towers. The govern-",
        "ment said that the repairs would take six weeks and cost about",
        "1",
    ]
    second = [
        "Harbour News, page 2",
        "four million euros. It is a two-",
        "lane bridge.",
        "2",
    ]
    assert sentences(write("a.pdf", pdf(first, second))) == [
        *STORY[:2],
        "It is a two-lane bridge.",
    ]


def test_a_printed_page_loses_the_stamps_of_the_browser(write):
    assert (
        sentences(
            write(
                "a.pdf",
                pdf(
                    [*STORY, "1/5/26, 4:50 PM Bridge news", "https://example.org/a 1/1"]
                ),
            )
        )
        == STORY
    )


def test_a_word_file_as_a_library_writes_it(write):
    assert sentences(write("a.docx", word())) == [*STORY, "Buses run"]


def test_a_word_file_is_measured_unpacked(tmp_path):
    with zipfile.ZipFile(
        tmp_path / "a.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        archive.writestr("word/document.xml", b" " * 50_000_001)
    with pytest.raises(ReadError, match="limit of 50 MB"):
        sentences(tmp_path / "a.docx")


def test_part_of_a_page_loses_its_tags_and_subheads():
    assert (
        sentences(
            "<h2>Why is it closed?</h2>".join(
                f"<p>{sentence}</p>" for sentence in STORY
            )
        )
        == STORY
    )
    assert sentences("<p> opens a paragraph.") == ["<p> opens a paragraph."]


def test_markdown_loses_its_footnotes(write):
    assert sentences(
        write("a.md", "It sank.[^1] It rose.\n\n[^1]: So the police said.")
    ) == ["It sank.", "It rose."]
