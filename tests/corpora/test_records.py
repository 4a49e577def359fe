import datetime
import gzip
import io
import json
import pickle
import sys
import tracemalloc

import pandas as pd
import pytest

import evsum
import newstext
from evsum import corpora
from evsum.corpora import rows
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
        ("a.csv", f'id;"a, b, c, d, e";text;summary\ncafé;;{A}|||||{B};"{SUMMARY}"'),
        ("a.csv", f'id,"a, b",text,summary\ncafé,,"{A}|||||{B}","{SUMMARY}"'),
        (
            "a.csv",
            "Stories of 2026\n\nID; Document; Summary\n;;\n"
            f'café;{A}|||||{B};"{SUMMARY}"\n',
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
        '{"text": "It sank."}\n{"text": "It rose.", "id": null}\n'
        '{"text": "It is.", "id": 0}',
    )
    assert [id for id, *_ in contents(path)] == ["1", "2", "0"]


@pytest.mark.parametrize(
    ("bad", "id", "message"),
    [
        ('{"id": "x", "documents": ["cut', "2", "record 2: it is not valid JSON"),
        ("[" * 100_000, "2", "not valid JSON"),
        ("5", "2", "not an object"),
        ('{"id": "x", "prose": "It sank."}', "x", "no column among .* holds articles"),
        ('{"id": "x", "documents": ["It sank.", 1]}', "x", "a text or a list of texts"),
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


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", "\n", "holds no records"),
        ("a.json", "[]", "holds no records"),
        ("a.json", "[{", "not valid JSON"),
        (
            "a.json",
            f"// stories\n[\n{LINE}\n]",
            r"a\.json as one JSON value: it is not valid",
        ),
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


class Dataset:
    """What evsum may use of a Hugging Face Dataset."""

    column_names = tuple(RECORD)

    def __iter__(self):
        yield RECORD


def as_parquet(table, folder):
    table.to_parquet(folder / "a.parquet")
    return folder / "a.parquet"


@pytest.mark.parametrize(
    "held",
    [
        lambda folder: [RECORD],
        lambda folder: iter([RECORD]),
        lambda folder: Dataset(),
        lambda folder: pd.DataFrame([RECORD]),
        lambda folder: pd.DataFrame([RECORD]).set_index("id"),
        lambda folder: pd.DataFrame([RECORD], ["café"]).drop(columns="id"),
        lambda folder: pd.DataFrame([RECORD]).explode("documents"),
        lambda folder: pd.read_csv(io.StringIO(ROWS)).assign(text_2=float("nan")),
        lambda folder: as_parquet(pd.DataFrame([RECORD]), folder),
        lambda folder: pd.read_parquet(as_parquet(pd.DataFrame([RECORD]), folder)),
    ],
)
def test_data_as_people_hold_it_can_be_read_twice(held, tmp_path):
    corpus = corpora.load(held(tmp_path))
    assert contents(corpus) == contents(corpus) == EXPECTED


def test_arrays_that_pandas_saved_as_csv(write, tmp_path):
    arrays = pd.read_parquet(as_parquet(pd.DataFrame([RECORD]), tmp_path))
    assert contents(write("a.csv", arrays.to_csv().encode())) == EXPECTED


@pytest.mark.parametrize(("name", "text"), [("a.jsonl.gz", LINE), ("a.csv.gz", ROWS)])
def test_a_compressed_file(write, name, text):
    data = gzip.compress(text.encode("cp1252"))
    assert contents(write(name, data)) == EXPECTED
    assert corpora.load(write(name, data)).name == "a"
    with pytest.raises(EvsumError, match="damaged or cut off"):
        contents(write(name, data[:-12]))


@pytest.mark.parametrize(
    "names",
    [
        ("article", "highlights"),
        ("document", "summary"),
        ("source", "target"),
        ("Full Text", "Abstract"),
        ("content", "Gold summary"),
    ],
)
def test_the_usual_names_of_columns(names):
    table = [dict(zip(names, [B, SUMMARY], strict=True))]
    assert contents(table) == [("1", [[B]], [SUMMARY])]
    assert corpora.load(table)[0].documents[0].source is None


DAY = datetime.date(2024, 3, 5)
KNOWN = {"headline": "Shut", "published": "2024-03-05", "publisher": "Post"}


def origins(cluster):
    return [(d.id, d.title, d.date, d.source) for d in cluster.documents]


@pytest.mark.parametrize(
    "table",
    [
        [{"id": "x", "articles": [{"id": "a", "body": A} | KNOWN, {"text": B}]}],
        [
            {"cluster": "x", "id": "a", "text": A} | KNOWN,
            {"cluster": "y", "id": "other", "text": "It is far away."},
            {"cluster": "x", "text": B},
        ],
        pd.DataFrame(
            {
                "id": ["x", "x"],
                "article_id": ["a", None],
                "text": [A, B],
                "title": ["Shut", None],
                "date": pd.to_datetime(["2024-03-05", None]),
                "source": ["Post", None],
            }
        ),
    ],
)
def test_articles_keep_their_ids_titles_dates_and_sources(table):
    assert origins(corpora.load(table)["x"]) == [
        ("a", "Shut", DAY, "Post"),
        ("x", None, None, None),
    ]


@pytest.mark.parametrize(
    "record",
    [
        {"texts": [A, B], "titles": ["Shut", "Open"]},
        {"text_1": A, "text_2": B, "title_1": "Shut", "title_2": "Open"},
    ],
)
def test_each_title_goes_with_its_own_article(record):
    assert origins(corpora.load([record | {"id": 7.0}])[0]) == [
        ("7#1", "Shut", None, None),
        ("7#2", "Open", None, None),
    ]


def test_a_table_of_articles_is_one_story_to_summarize():
    table = pd.DataFrame([{"id": "a", "content": A} | KNOWN])
    assert origins(evsum.summarize(table).cluster) == [("a", "Shut", DAY, "Post")]
    with pytest.raises(EvsumError, match="holds 2 stories"):
        evsum.summarize(pd.DataFrame({"story": [1, 2], "text": [A, B]}))


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"train": [RECORD], "test": [RECORD]}, "one split"),
        ([], "holds no records"),
        (pd.DataFrame({"prose": [A, B]}), "no column among .'prose'. holds articles"),
    ],
)
def test_a_bad_table_is_refused_once(table, message):
    with pytest.raises(EvsumError, match=message):
        list(corpora.load(table).entries())


def test_a_stray_quotation_mark_fails_its_row_alone(write):
    first, second, third = rows.read(write("a.csv", 'text\nOne.\n"Two" x\nThree.\n'))
    assert (first["text"], third["text"]) == ("One.", "Three.")
    assert "record 2" in str(second)


@pytest.mark.parametrize(
    "code",
    [17, 17.0, "17", "1 024", "ferry.pdf", "ferry-sinks", ["A1", 2], "https://a.org/a"],
)
@pytest.mark.parametrize("name", ["article", "document", "reference", "ref", "target"])
def test_a_column_of_numbers_or_keys_holds_no_text(name, code):
    table = [{name: code, "content": B, "summary": SUMMARY}]
    assert contents(table) == [("1", [[B]], [SUMMARY])]


def test_numbers_alone_are_no_articles(write):
    with pytest.raises(EvsumError, match=r"no column among .'article', 'prose'."):
        contents(write("a.csv", "article,prose\n1,It sank."))


@pytest.mark.parametrize(
    "pair",
    [
        ("text", "content"),
        ("text", "article"),
        ("cluster", "story"),
    ],
)
@pytest.mark.parametrize("second", ["It rose.", None])
def test_two_columns_for_one_part_are_both_named(write, pair, second):
    record = {"text": B, pair[0]: A, pair[1]: second}
    message = "'{}' and '{}' could each hold .*; keep one, and rename".format(*pair)
    for table in ([record], write("a.jsonl", json.dumps(record))):
        with pytest.raises(EvsumError, match=message):
            contents(table)


def test_an_article_with_two_texts_loses_neither_silently():
    with pytest.raises(EvsumError, match="'text_1' and 'text_2' could each hold"):
        contents([{"documents": [{"text_1": A, "text_2": B}]}])


def test_two_dates_that_differ_leave_the_date_unknown(caplog):
    record = {"text": B, "date": "2024-03-05", "published": "5 March 2024"}
    assert corpora.cluster(record).documents[0].date == DAY
    assert corpora.cluster(record | {"date": "2024-04-01"}).documents[0].date is None
    assert "'date'" in caplog.text and "'published'" in caplog.text


@pytest.mark.parametrize(
    "record",
    [
        {"article": B, "highlights": A},
        {"Text": B, "Summary": A, "label": "sport"},
        {"documents": [B], "references": [A], "id": "x"},
        {"source": B, "target": A},
        {"text": B, "prediction": A},
        {"text": B, "facts": [{"weight": 1, "sentences": [A], "text": A}]},
    ],
)
def test_only_a_records_articles_are_summarized(record):
    for given in (record, [record], {"a": record}, pd.DataFrame([record])):
        assert evsum.summarize(given, system="lead").text == B


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"story": B, "highlights": A}, "no column among"),
        ({"text": B, "author": "Jane Doe"}, "one record or several texts"),
    ],
)
def test_a_dict_that_may_be_a_record_is_not_read_as_texts(record, message):
    with pytest.raises(EvsumError, match=message):
        evsum.summarize(record)


def test_numbered_texts_in_a_dict_are_texts_by_id():
    found = corpora.cluster({"article1": A, "article2": B})
    assert [document.id for document in found.documents] == ["article1", "article2"]


LONG_CELL = '"' + 'It sank,\n""and""\nrose.\n' * 999 + '"'


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(json.dumps({"text": text}) for text in ["word " * 999, A, B]),
        "\n".join(json.dumps({"text": text}) for text in [A, "word " * 999, B]),
        f'text\n"{A}"\n{LONG_CELL}\n{B}',
        f'text,size\n"{A}",5" wide\n{"word " * 999},{LONG_CELL}\n{B}',
        f'text\n"{A}"\n{LONG_CELL.replace(chr(10), " ")}\n{B}',
    ],
    ids=range(5),
)
@pytest.mark.parametrize("limit", range(1000, 1024))
def test_a_record_over_the_limit_fails_alone(write, monkeypatch, text, limit):
    monkeypatch.setattr(newstext, "MOST_BYTES", limit)
    monkeypatch.setattr(newstext.files, "MOST_BYTES", limit)
    found = list(rows.read(write("a", text)))
    assert [row["text"] for row in found if isinstance(row, dict)] == [A, B]
    assert ["over the limit" in str(row) for row in found].count(True) == 1
    assert len(found) == 3


def test_a_first_row_without_text_fails_alone(write):
    first, second = corpora.load(write("a.csv", f"text\nN/A\n{B}")).entries()
    assert second.read().sentences[0].text == B
    with pytest.raises(EvsumError, match="holds articles"):
        first.read()


@pytest.mark.parametrize("pair", [("reference", "summary"), ("highlights", "abstract")])
def test_two_columns_of_references_stop_only_scoring(write, pair):
    record = {"text": B, pair[0]: A, pair[1]: SUMMARY}
    message = "'{}' and '{}' could each hold the references; keep one".format(*pair)
    for table in ([record], write("a.jsonl", json.dumps(record))):
        story = pickle.loads(pickle.dumps(corpora.load(table)[0]))
        assert evsum.summarize(story, system="lead").text == B
        with pytest.raises(EvsumError, match=message):
            evsum.evaluate(["lead"], table)


def test_references_that_are_no_texts_do_not_stop_a_summary():
    story = corpora.load([{"text": B, "references": [{"doi": "10.1/a"}]}])[0]
    assert evsum.summarize(story, system="lead").text == B
