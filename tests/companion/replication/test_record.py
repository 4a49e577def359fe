import evsum
from companion.replication import record, xu

# The first lines of two files in data/duc, as version 1.0.0 wrote them.
OLD = {
    "xu-duc2001": (
        '# {"seed": 0, "signature": "corpus:duc2001#9d552703f2d4|clusters:30|mo'
        "del:en_core_web_sm-3.8.0|protocol:xu2006,xu2006+stems|limit:200 words|"
        'budget:cut|seed:0|evsum:1.0.0"}\n'
        "system,cluster,protocol,limit,rouge-1,rouge-2,rouge-w\n"
        '"xu:level=element,weights=split,links=term-entity,nouns=threshold",d04'
        ",xu2006,200 words,0.33604,0.06199,0.09008\n"
        '"xu:level=element,weights=count,links=term-entity,nouns=threshold",d04'
        ",xu2006,200 words,0.34903,0.05057,0.09464\n"
    ),
    "beyond-selectors": (
        '# {"signature": "corpus:duc2004|clusters:50|budget:fit in 100 words|ev'
        'sum:1.0.0"}\n'
        "cluster,concepts,selector,share,gap\n"
        "d30001,icsi,static,0.86435,0.0\n"
        "d30001,icsi,adaptive,0.88959,0.0\n"
    ),
}


def test_records_of_the_first_release_open_whole(tmp_path):
    for name, text in OLD.items():
        (tmp_path / f"{name}.csv").write_text(text, "utf-8")
        scores = record.read(name, tmp_path)
        assert scores.to_csv(index=False).splitlines() == text.splitlines()[1:]
        assert scores.attrs["signature"].endswith("|evsum:1.0.0")
    scores = record.read("xu-duc2001", tmp_path)
    assert record.label(scores) == "duc2001, recorded"
    assert xu.recall(scores, xu.variant()).to_dict() == {"d04": 0.33604}


def test_a_record_reads_back_and_is_compared(tmp_path):
    scores = evsum.evaluate("lead", "sample", metrics=["rouge-2"])
    record.write(scores, "lead", tmp_path)
    recorded = record.read("lead", tmp_path)
    assert recorded.attrs["signature"] == scores.attrs["signature"]
    assert record.label(scores) == "sample, computed now"
    assert record.label(recorded) == "sample, recorded"
    assert record.agreement(scores, recorded) == "matches the record"
    for other in (scores[:2], scores.assign(system="xu")):
        assert "its clusters or systems" in record.agreement(other, recorded)
    scores.loc[0, "rouge-2"] += 0.001
    expected = f"differs from the record in 1 of {3 * len(scores)} scores"
    assert record.agreement(scores, recorded) == expected
