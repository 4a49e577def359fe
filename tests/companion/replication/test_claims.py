from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import evsum
from companion.replication import claims, filatova, record, xu
from companion.replication.published import published
from companion.replication.verdicts import DEPENDS, FAILS, HOLDS, OPEN, Claim

DATA = Path(__file__).parents[3] / "data"
NOISE = pd.Series(np.tile([0.02, -0.02], 15))


def claim(gaps, margin=0):
    evidence = {
        tuple(reading.split()): (NOISE + gap, NOISE * 0)
        for reading, gap in gaps.items()
    }
    return Claim("", "", "", evidence, margin)


@pytest.mark.parametrize(
    ("gaps", "verdict", "condition"),
    [
        ({"a": 0.1, "b": 0.05}, HOLDS, "2 of 2"),
        (
            {"a x": -0.1, "a y": 0, "b x": 0.1, "b y": 0.1},
            DEPENDS,
            "2 of 4: any with b",
        ),
        ({"a x": 0, "a y": 0, "b x": 0, "b y": 0.1}, DEPENDS, "1 of 4: b, y"),
        ({"a": -0.1, "b": 0}, FAILS, "0 of 2"),
        ({"a": 0.002, "b": -0.1}, OPEN, "0 of 2"),
    ],
)
def test_the_rule(gaps, verdict, condition):
    assert (claim(gaps).verdict, claim(gaps).condition) == (verdict, condition)


def test_to_match_is_to_be_within_the_margin():
    assert [claim({"a": gap}, margin=0.01).verdict for gap in (0, -0.01, -0.03)] == [
        HOLDS,
        OPEN,
        FAILS,
    ]


def test_claims_follow_the_scores(tmp_path):
    for name in filatova.STUDIES | xu.STUDIES:
        scores = record.read(name, DATA / "duc")
        scores["rouge-1"] += scores.system.str.contains(
            "^filatova|level=element.*threshold"
        )
        record.write(scores, name, tmp_path)
    verdicts = {claim.text: claim.verdict for claim in claims.claims(tmp_path, DATA)}
    assert (
        verdicts["Events beat tf*idf"] == verdicts["The graph beats Centroid"] == HOLDS
    )
    assert (
        verdicts["Events match the median DUC system"]
        == verdicts["Element nodes beat event nodes"]
        == HOLDS
    )
    assert verdicts["Frequent nouns help"] == DEPENDS


def test_the_record_is_near_xus_tables():
    for row in published("xu2006", DATA).to_dict("records"):
        ours = xu.recall(
            record.read(f"xu-{row['corpus']}", DATA / "duc"),
            xu.variant(row["level"], row["weights"]),
        )
        assert ours.mean() == pytest.approx(
            row["rouge-1"], abs=0.01 if row["table"] == 1 else 0.015
        )


def test_a_table_compares_the_systems_that_it_names():
    scores = filatova.experiment("sample", lengths=[50])
    first, second = (
        evsum.evaluate(system, "sample", "filatova2004", words=50)["rouge-1"]
        for system in (
            "filatova:selector=modified",
            "tfidf:tf=document,selector=modified",
        )
    )
    result = filatova.table(scores, 8, filatova.Reading())[50]
    assert (result.difference, result.wins) == pytest.approx(
        ((first - second).mean(), (first > second).mean())
    )


def test_a_record_reads_back_and_is_compared(tmp_path):
    scores = evsum.evaluate("lead", "sample")
    record.write(scores, "lead", tmp_path)
    recorded = record.read("lead", tmp_path)
    assert recorded.attrs["signature"] == scores.attrs["signature"]
    assert (record.label(scores), record.label(recorded)) == (
        "sample, computed now",
        "sample, recorded",
    )
    assert record.agreement(scores, recorded) == "matches the record"
    assert "its clusters" in record.agreement(scores[:2], recorded)
    scores.loc[0, "rouge-2"] += 0.001
    assert (
        record.agreement(scores, recorded)
        == "differs from the record in 1 of 72 scores"
    )
