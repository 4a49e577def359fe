"""What the article reader finds, and what it refuses, reaches evsum's users."""

import gzip
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from evsum import corpora
from evsum.corpora import rows
from evsum.errors import EvsumError
from tests.newstext.makers import STORY, pdf, sentences, word

TEXT = " ".join(STORY)
URL = "https://example.org/bridge"


def test_a_record_outranks_its_text():
    record = {
        "text": f"Bridge closed\n\nOSLO (AP) -- {TEXT}",
        "title": "Bridge closed",
        "date": "2024-01-31",
        "source": {"name": "Valley Post"},
        "url": URL,
    }
    for source in (record, [record], {"a": record}):
        [found] = corpora.cluster(source).documents
        assert (found.title, found.date) == ("Bridge closed", date(2024, 1, 31))
        assert (found.source, found.url) == ("Valley Post", URL)
        assert [sentence.text for sentence in found.sentences] == STORY


def test_a_records_unclear_date_is_named(caplog):
    assert (
        corpora.cluster([{"text": TEXT, "date": "01/02/2024"}]).documents[0].date
        is None
    )
    assert "'01/02/2024'" in caplog.text


def test_a_record_needs_a_text():
    with pytest.raises(EvsumError, match="name theirs 'text'"):
        corpora.cluster([{"title": "Bridge closed"}])


def test_sgml_with_several_documents(write):
    markup = (
        "<DOC><TEXT>A ferry "
        "sank.</TEXT></DOC>\n<DOC><HEAD>No.</HEAD><TEXT>It rose.</TEXT></DOC>\n"
    )
    cluster = corpora.cluster(write("wire", markup))
    assert [(s.document, s.text) for s in cluster.sentences] == [
        ("wire#1", "A ferry sank."),
        ("wire#2", "It rose."),
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.pdf", pdf([]), "no text layer"),
        ("a.pdf", b"%PDF-1.4 cut", "damaged"),
        ("a.docx", word("")[:200], "damaged"),
    ],
    ids=["scan", "pdf", "docx"],
)
def test_an_unreadable_article_is_an_error_even_among_others(
    write, name, content, message
):
    with pytest.raises(EvsumError, match=f"{name}: .*{message}"):
        corpora.cluster([write(name, content), write("b.txt", STORY[0])])


@pytest.mark.parametrize(
    ("name", "reader", "module"),
    [("a.html", "web", "trafilatura"), ("a.pdf", "pdf", "pypdf")],
)
def test_a_missing_library_names_the_extra(write, monkeypatch, name, reader, module):
    path = write(name, "text")
    monkeypatch.delitem(sys.modules, f"newstext.formats.{reader}", raising=False)
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(EvsumError, match=r'pip install "\.\[files\]"'):
        corpora.cluster(path)


STARTS = [
    b"",
    b"\xff\xfe",
    b"%PDF-1.4\n",
    b"PK\3\4",
    b"<html>",
    b"<DOC><TEXT>",
    b'{"text": "',
    b"[",
    b"id,text\n",
]


@pytest.mark.parametrize(
    "suffix", ["txt", "md", "html", "pdf", "docx", "jsonl", "json", "csv"]
)
@settings(
    derandomize=True,
    max_examples=60,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    start=st.sampled_from(STARTS),
    rest=st.binary() | st.text().map(str.encode),
    end=st.sampled_from([b"", b'"}']),
)
def test_any_bytes_give_text_or_one_line_of_our_own(write, suffix, start, rest, end):
    path = write(f"a.{suffix}", start + rest + end)
    try:
        clusters = (
            list(corpora.load(path))
            if suffix in ("jsonl", "json", "csv")
            else [corpora.cluster(path)]
        )
    except EvsumError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert all(cluster.sentences and cluster.digest() for cluster in clusters)


@pytest.mark.parametrize(
    ("text", "language", "encoding"),
    [
        ("Prom zatonął w poniedziałek w pobliżu Gdańska.", "pl", "cp1250"),
        ("Паром затонул в понедельник недалеко от порта.", "ru", "cp1251"),
        ("Ένα πλοίο βυθίστηκε τη Δευτέρα κοντά στον Πειραιά.", "el", "cp1253"),
    ],
)
def test_a_language_brings_its_own_windows_encoding(write, text, language, encoding):
    assert sentences(write("a.txt", text.encode(encoding)), language) == [text]
    assert (
        corpora.load(write("a.csv", f"text\n{text}".encode(encoding)), language)[0]
        .sentences[0]
        .text
        == text
    )


def test_a_document_knows_that_its_date_is_in_utc():
    stamps = ["2024-01-31T23:30:00Z", "2024-01-31T23:30:00-05:00"]
    found = corpora.cluster(
        [{"text": f"It is {stamp}.", "date": stamp} for stamp in stamps]
    )
    assert [document.date_is_utc for document in found.documents] == [True, False]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16", "gb18030"])
def test_a_pipe_reads_as_its_file_does(write, monkeypatch, encoding, pack):
    last = "渡轮星期一沉没。" if encoding == "gb18030" else "The café’s roof fell in."
    lines = ["The ferry sank."] * 5000 + [last]
    path = write("a.csv", pack("\r\n".join(["text", *lines]).encode(encoding)))
    with subprocess.Popen(["cat", path], stdout=subprocess.PIPE, text=True) as cat:
        monkeypatch.setattr("sys.stdin", cat.stdout)
        for source in (Path("-"), path):
            assert [row["text"] for row in rows.read(source)] == lines


def test_a_stray_byte_spoils_no_other_record(write):
    good = "Łódź reopened its café.\n".encode()
    first, _, last = rows.read(
        write("a.csv", b"text\n" + good + b"It\x92s so.\n" + good)
    )
    assert first == last == {"text": "Łódź reopened its café."}
