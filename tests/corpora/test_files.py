import io
import os
import pickle
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from evsum import corpora, resources
from evsum.errors import EvsumError

PICTURE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))


def contents(cluster):
    return {
        document.id: [sentence.text for sentence in document.sentences]
        for document in cluster.documents
    }


def test_strings_are_texts():
    cluster = corpora.cluster(["A ferry sank. The crew survived.", "It was raised"])
    assert contents(cluster) == {
        "text1": ["A ferry sank.", "The crew survived."],
        "text2": ["It was raised"],
    }
    assert [(s.document, s.position) for s in cluster.sentences] == [
        ("text1", 0),
        ("text1", 1),
        ("text2", 0),
    ]


def test_a_mapping_holds_texts_and_never_paths(write):
    path = str(write("a.txt", "A secret."))
    assert contents(corpora.cluster({"x": path}, id="story")) == {"x": [path]}


def test_the_order_of_arguments_changes_nothing(write, tmp_path):
    a, b = write("a.txt", "A ferry sank."), write("b.txt", "The crew survived.")
    assert (
        corpora.cluster([b, str(a), a])
        == corpora.cluster([a, b])
        == corpora.cluster(tmp_path)
    )


def test_ids_are_as_short_as_tells_files_apart(write, tmp_path):
    for name in ("x/a.txt", "y/a.txt", "y/b.txt"):
        write(name, "A ferry sank.")
    assert list(contents(corpora.cluster(tmp_path))) == ["b.txt", "x/a.txt", "y/a.txt"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_file_name_in_another_encoding_can_be_printed(write, tmp_path):
    write(os.fsdecode(b"caf\xe9.txt"), "A ferry sank.")
    assert list(contents(corpora.cluster(tmp_path))) == ["caf?.txt"]


def test_clutter_is_passed_over_and_what_might_be_an_article_is_named(
    write, tmp_path, caplog
):
    write("a.txt", "A ferry sank.")
    for name in (
        ".DS_Store",
        "Thumbs.db",
        "a.txt~",
        "~$a.docx",
        "page_files/x.txt",
        "references/r.txt",
    ):
        write(name, "Clutter is here.")
    for name, content in {
        "empty.txt": b"",
        "empty.pdf": b"",
        "b.png": PICTURE,
        "scan": PICTURE,
        "c.rtf": "{",
    }.items():
        write(name, content)
    assert contents(corpora.cluster(tmp_path)) == {"a.txt": ["A ferry sank."]}
    named = sorted(message.split()[1] for message in caplog.messages)
    assert named == ["b.png:", "c.rtf:", "empty.pdf:", "empty.txt:", "scan:"]


def test_links_in_a_circle_and_pipes_are_passed_over(write, tmp_path, caplog):
    write("a.txt", "A ferry sank.")
    (tmp_path / "again").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "pipe")
    assert list(contents(corpora.cluster(tmp_path))) == ["a.txt"]
    assert len(caplog.messages) == 2


def test_standard_input(monkeypatch):
    monkeypatch.setattr(
        sys,
        "stdin",
        io.TextIOWrapper(io.BytesIO("Łódź reopened its café.".encode("utf-16"))),
    )
    assert contents(corpora.cluster(Path("-"))) == {
        "stdin": ["Łódź reopened its café."]
    }
    with pytest.raises(EvsumError, match="only once"):
        corpora.cluster(Path("-"))


@pytest.mark.parametrize(
    "name",
    [
        "artcles",
        "news/",
        "my news/a.txt",
        "~/nws",
        "*.txt",
        r"C:\news",
        Path("It sank."),
    ],
)
def test_a_mistyped_path_is_never_summarized(name):
    with pytest.raises(EvsumError, match="no such file or folder"):
        corpora.cluster(name)


@pytest.mark.parametrize(
    "text",
    [
        "It sank.",
        "It sank on 5/1 and/or later",
        "Stop!",
        "nul \0 byte",
        "A ferry sank, as shown at https://example.org/ferry.html",
    ],
)
def test_a_short_text_is_no_path(text):
    assert len(corpora.cluster(text).sentences) == 1


@pytest.mark.parametrize(
    ("sources", "message"),
    [
        ("https://example.org/story", "save the page"),
        ("", "no text"),
        ([], "no text"),
        (" \n ... \n", "no text"),
        (None, "not NoneType"),
        (b"A ferry sank.", "not bytes"),
        ({"a": 1}, "not int"),
    ],
)
def test_what_is_no_article(sources, message):
    with pytest.raises(EvsumError, match=message):
        corpora.cluster(sources)


def test_a_table_is_sent_to_the_corpus_option(write):
    with pytest.raises(EvsumError, match="--corpus"):
        corpora.cluster(write("stories.jsonl", '{"documents": ["A ferry sank."]}'))


def test_a_folder_of_cluster_folders(write, tmp_path):
    write("README.md", "About this corpus.")
    write("ferry/a.txt", "A ferry sank.")
    write("ferry/references/r.txt", "LISBON (AP) -- It\nsank. All lived\n")
    write("broken/a.txt", "")
    corpus = corpora.load(tmp_path)
    broken, ferry = pickle.loads(pickle.dumps(list(corpus.entries())))
    assert (corpus.size, broken.id, ferry.id) == (2, "broken", "ferry")
    assert contents(ferry.read()) == {"a.txt": ["A ferry sank."]}
    assert [reference.text for reference in ferry.read().references] == [
        "LISBON (AP) -- It sank.\nAll lived"
    ]
    with pytest.raises(EvsumError, match="broken holds no text"):
        broken.read()


@pytest.mark.parametrize("other", ["b.txt", "references/r.txt", "images/a.png"])
def test_a_folder_of_articles_is_a_corpus_of_one_cluster(write, other):
    folder = write("ferry/a.txt", "A ferry sank.").parent
    write(f"ferry/{other}", "It sank.")
    assert [cluster.id for cluster in corpora.load(folder)] == ["ferry"]


def test_the_sample():
    corpus = corpora.load("sample")
    assert corpora.load(corpus) is corpus
    assert [cluster.id for cluster in corpus] == [
        "ferry",
        "flood",
        "takeover",
        "wildfire",
    ]
    for cluster in corpus:
        assert [
            8 <= len(document.sentences) <= 12 for document in cluster.documents
        ] == [True] * 5
        assert [
            85 <= len(reference.text.split()) <= 105 for reference in cluster.references
        ] == [True] * 4
        assert not any(
            "--" in sentence.text or sentence.text[-1].isalnum()
            for sentence in cluster.sentences
        )


@pytest.mark.parametrize(
    ("name", "language", "message"),
    [
        ("smaple", None, "no corpus 'smaple'"),
        ("", None, "no corpus"),
        ("sample", "fr", "use --language en"),
    ],
)
def test_a_corpus_that_is_not_there(name, language, message):
    with pytest.raises(EvsumError, match=message):
        corpora.load(name, language)


def test_plain_text_needs_no_heavy_library_and_no_locale(write):
    script = (
        "import sys; from evsum import corpora; "
        "print(ascii(corpora.cluster(sys.argv[1]).sentences[0].text));"
        "print({'spacy', 'nltk', 'pandas', 'trafilatura', 'pypdf', 'docx', "
        "'markdown_it'} & set(sys.modules))"
    )
    environment = os.environ | {
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
    }
    command = [sys.executable, "-c", script, write("a.txt", "Łódź reopened its café.")]
    output = subprocess.check_output(command, env=environment, text=True)
    assert output.splitlines() == [ascii("Łódź reopened its café."), "set()"]


def test_an_open_file_is_one_article():
    assert contents(corpora.cluster(io.StringIO("It closed the\nbridge.\n"))) == {
        "text1": ["It closed the bridge."]
    }


def test_a_dot_among_texts_is_not_the_working_folder(write, tmp_path, monkeypatch):
    write("a.txt", "A secret.")
    monkeypatch.chdir(tmp_path)
    assert contents(corpora.cluster(["A ferry sank.", "."])) == {
        "text1": ["A ferry sank."]
    }
    assert contents(corpora.cluster(".")) == {"a.txt": ["A secret."]}


def test_several_stories_are_not_mixed_into_one():
    with pytest.raises(EvsumError, match=r"several stories.*--corpus"):
        corpora.cluster(resources.FOLDER / "sample")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("stories", '{"text": "It sank."}', "--corpus"),
        ("feed", '<?xml version="1.0"?><rss>It sank.</rss>', "it is XML"),
        ("a.eml", "Subject: News\n\nIt sa=\nnk.", "save it as"),
    ],
)
def test_markup_is_not_read_as_prose(write, name, content, message):
    with pytest.raises(EvsumError, match=message):
        corpora.cluster(write(name, content))


def test_a_column_is_articles_and_a_table_must_name_one():
    table = pd.DataFrame({"The text": ["A ferry sank.", "It rose."]})
    assert contents(corpora.cluster(table["The text"])) == {
        "text1": ["A ferry sank."],
        "text2": ["It rose."],
    }
    with pytest.raises(EvsumError, match="name theirs 'text'"):
        corpora.cluster(table)


def test_an_empty_folder_is_told_what_to_hold(tmp_path):
    with pytest.raises(
        EvsumError, match=r"no text; give .* a folder that has .* \.txt"
    ):
        corpora.cluster(tmp_path)
