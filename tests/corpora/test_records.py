import io
import json
import pickle
import sys
import tracemalloc

import pytest

from evsum import corpora
from evsum.corpora import reading, rows
from evsum.errors import EvsumError

A, B, SUMMARY = (
    "The café closed, for good. It was old.",
    "It reopened.",
    "It closed. It opened\nagain.",
)
RECORD = {"id": "café", "documents": [A, B], "references": [SUMMARY]}
EXPECTED = [("café", [["The café closed, for good.", "It was old."], [B]], [SUMMARY])]
LINE = json.dumps(RECORD, ensure_ascii=False)
ROWS = f'id,text,summary\ncafé,"{A}","{SUMMARY}"\ncafé,{B},"{SUMMARY}"\n'


def contents(source):
    return [
        (
            c.id,
            [[s.text for s in d.sentences] for d in c.documents],
            [r.text for r in c.references],
        )
        for c in corpora.load(source)
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonl", f"\n{LINE}\n\n"),
        ("a.json", LINE),
        ("a.json", f"[{LINE}]"),
        ("a.json", json.dumps([RECORD], indent=2)),
        ("a.jsonl", json.dumps(RECORD, indent=2)),
        (
            "a.jsonl",
            json.dumps(
                {"ID": "café", "Document": f"{A} ||||| {B} |||||", "Summary": SUMMARY}
            ),
        ),
        (
            "a.jsonl",
            json.dumps(
                {
                    "id": "café",
                    "articles": [{"text": A}, {"text": B}],
                    "reference": SUMMARY,
                }
            ),
        ),
        ("a.csv", ROWS),
        (
            "a.csv",
            f'Stories of 2026\n\nID; Document; Summary\n;;\ncafé;{A}|||||{B};"{SUMMARY}"\n',
        ),
        (
            "a.tsv",
            f'id\tdocument_1\tdocument_2\treference\ncafé\t{A}\t{B}\t"{SUMMARY}"\n',
        ),
        ("a.csv", f',id,documents,references\n0,café,"{[A, B]}",{[SUMMARY]}\n'),
    ],
)
def test_every_layout_gives_the_same_cluster(write, name, text, newline, encoding):
    assert (
        contents(write(name, text.replace("\n", newline).encode(encoding))) == EXPECTED
    )


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(LINE.encode())))
    assert contents("-") == EXPECTED


def test_an_accent_far_into_a_file(write):
    text = '{"text": "The ferry sank."}\n' * 5000 + LINE
    assert list(rows.read(write("a.jsonl", text.encode("cp1252"))))[-1] == RECORD


def test_a_record_without_an_id_gets_its_number(write):
    path = write(
        "a.jsonl",
        '{"text": "It sank."}\n{"text": "It rose.", "id": null}\n{"text": "It is.", "id": 0}',
    )
    assert [id for id, *_ in contents(path)] == ["1", "2", "0"]


@pytest.mark.parametrize(
    ("bad", "id", "message"),
    [
        ('{"id": "x", "documents": ["cut', "2", "record 2: not valid JSON"),
        ("[" * 100_000, "2", "not valid JSON"),
        ("5", "2", "not an object"),
        ('{"id": "x", "prose": "It sank."}', "x", "no text under 'documents'"),
        ('{"id": "x", "documents": [1]}', "x", "a text or a list of texts"),
        ('{"id": "x", "documents": ["..."]}', "x", "no text"),
        (LINE, "café", "repeats the id"),
    ],
    ids=range(7),
)
def test_a_bad_record_fails_alone_when_it_is_read(write, bad, id, message):
    corpus = corpora.load(write("a.jsonl", f'{LINE}\n{bad}\n{{"text": "It rose."}}'))
    first, second, third = pickle.loads(pickle.dumps(list(corpus.entries())))
    assert (first.read().id, second.id, third.read().id) == ("café", id, "3")
    with pytest.raises(EvsumError, match=message):
        second.read()


def test_a_record_over_the_limit_fails_alone(write, monkeypatch):
    monkeypatch.setattr(reading, "MOST_BYTES", 1000)
    path = write("a.jsonl", f"{LINE}\n{json.dumps({'text': 'word ' * 1000})}\n{LINE}")
    first, second, third = rows.read(path)
    assert first == third == RECORD
    assert "over the limit" in str(second)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", "\n", "holds no records"),
        ("a.json", "[]", "holds no records"),
        ("a.json", "[{", "not valid JSON"),
        ("a.json", f"// stories\n[\n{LINE}\n]", r"a\.json is not valid JSON"),
        ("a.txt", "A ferry sank.", "is not JSON Lines, or CSV"),
        ("a.csv", 'id,text\n1,"It sank.\n2,It rose.', "check its quotes"),
        ("a.csv", "id,text\n1,It sank, and rose.", "more cells than the header"),
        ("a.csv", bytes(range(256)), "not text"),
    ],
)
def test_a_bad_file(write, name, content, message):
    with pytest.raises(EvsumError, match=message):
        contents(write(name, content))


def test_json_lines_stream(write):
    path = write(
        "a.jsonl", (json.dumps({"text": "The ferry sank. " * 1000}) + "\n") * 1000
    )
    tracemalloc.start()
    count = sum(1 for _ in corpora.load(path).entries())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (count, peak < path.stat().st_size / 10) == (1000, True)


def test_a_text_is_never_a_path_and_a_null_is_no_text(write):
    path = str(write("a.txt", "A secret."))
    assert contents(write("a.jsonl", json.dumps({"documents": [path, None]}))) == [
        ("1", [[path]], [])
    ]


def test_json_by_columns_names_the_layout_to_use(write):
    with pytest.raises(EvsumError, match='orient="records"'):
        contents(write("a.json", '{"id": {"0": "a"}, "text": {"0": "It sank."}}'))
