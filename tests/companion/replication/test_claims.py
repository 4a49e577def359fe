import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats

import evsum
from companion.replication import answers, filatova, record, reproduced, wider, xu
from companion.replication.published import published
from companion.replication.rule import DEPENDS, FAILS, HOLDS, NOT_TESTABLE
from companion.teaching import details, findings, verdicts
from evsum.corpora import clusters
from evsum.display.tables import to_csv
from evsum.errors import EvsumError
from newstext import parse

DATA = Path(__file__).parents[3] / "data"
RECORD = DATA / "duc"
pytestmark = pytest.mark.xdist_group("claims")


@pytest.fixture(scope="module")
def found():
    return answers.answers(RECORD, DATA)


@pytest.fixture(scope="module")
def table(found):
    return verdicts.csv_table(found.values()).set_index("id")


def test_the_table_has_nineteen_claims_and_the_promised_columns(table):
    ids = [f"F{n}" for n in range(1, 13)] + [f"X{n}" for n in range(1, 8)]
    assert list(table.index) == ids
    columns = "claim source published ours reproduced wider clusters gap low high p"
    assert " ".join(table) == columns
    assert list(table.index[table.wider == NOT_TESTABLE]) == ["F12", "X6", "X7"]
    assert set(table.clusters.drop("F10")) == {178, ""}
    assert table.clusters["F10"] == 75
    assert ",'" not in to_csv(table)  # no cell looks like a formula


def test_published_figures_are_in_each_claims_own_direction(table):
    # Worked by hand from the papers' Tables 2, 4 and 5, and Xu's Table 2.
    assert table.published["F1"] == "wins 69%, loses 23%"
    assert table.published["F4"] == "wins 23%, loses 12%"
    assert table.published["F5"] == "wins 31%, loses 24%"
    assert table.published["F10"] == "wins go from 54% to 76%"
    assert table.published["X4"] == "+0.0186"


@pytest.mark.parametrize(
    ("id", "number"),
    [("F1", 2), ("F2", 3), ("F3", 8), ("F4", 4), ("F5", 5), ("F6", 6), ("F7", 7)],
)
def test_a_row_equals_filatovas_detail_table(table, id, number):
    scores = record.read("filatova-duc2001", RECORD)
    detail = details.filatova_table(number, DATA, [scores], filatova.MAIN)
    texts = []
    for cell in detail[details.ALL]:
        wins, losses, _ = cell.split(" / ")
        if id in ("F4", "F6", "F7"):  # these tables put the claim's loser first
            wins, losses = losses, wins
        texts.append(f"wins {wins}%, loses {losses}%")
    assert table.published[id] == texts[0]
    assert table.ours[id] == f"{texts[1]}; lead {detail.iloc[1, -1]}"


def test_the_rises_are_those_of_the_detail_tables(table):
    scores = record.read("filatova-duc2001", RECORD)
    wins = {n: details.our_shares(scores, n, filatova.MAIN).wins for n in (2, 3, 8)}
    mean = sum(wins.values()) / 3
    by_selector = reproduced.from_and_to(wins[2][details.ALL], wins[3][details.ALL])
    by_length = reproduced.from_and_to(mean["50 words"], mean["400 words"])
    assert table.ours["F9"].startswith(by_selector)
    assert table.ours["F10"].startswith(by_length)


def test_the_rows_equal_xus_detail_tables(table):
    years = [record.read(f"xu-duc{year}", RECORD) for year in (2001, 2004)]
    counts = details.xu_counts(DATA, years[:1]).iloc[[0, 2], 1:]
    ours = table[["published", "ours"]]
    assert counts.to_numpy().tolist() == ours.loc[["X1", "X2"]].to_numpy().tolist()
    gains = details.xu_table_1(DATA, years).iloc[:, -1].dropna().str[:7]
    assert table.published["X3"] == "gaps of " + " and ".join(gains[:2])
    assert table.ours["X3"].startswith("gaps of " + " and ".join(gains[2:]))
    leads = details.xu_table_2(DATA, years[:1]).iloc[:, -1].dropna()
    assert list(leads) == list(ours.loc[["X4", "X5"]].melt().value)


def test_a_wider_row_can_be_recomputed_from_the_record(table):
    scores = pd.concat(
        record.read(f"filatova-wider-{name}", RECORD).assign(year=name)
        for name in record.WIDER
    ).query("limit == '100 words' and protocol == 'filatova2004'")
    wide = scores.pivot_table("rouge-1", ["year", "cluster"], "system")
    static, adaptive = (
        wide[f"tfidf:tf=document,forms=distinct,selector={selector}"]
        for selector in ("static", "adaptive")
    )
    test = stats.ttest_rel(static, adaptive)
    expected = (static - adaptive).mean(), *test.confidence_interval()
    assert tuple(table.loc["F5", ["gap", "low", "high"]]) == approx(expected, abs=6e-5)
    assert 0.999 * test.pvalue <= table.p["F5"] <= 16.01 * test.pvalue


def test_verdicts_and_sentences_follow_the_scores(tmp_path):
    shutil.copytree(RECORD, tmp_path, dirs_exist_ok=True)
    for name in wider.STUDIES.keys() - {"filatova-overlap"}:
        scores = record.read(name, RECORD)
        scores["rouge-1"] += scores.system.str.contains("^filatova|level=event")
        scores["rouge-1"] -= scores.system.str.contains("^centroid|nouns=none")
        scores["rouge-1"] -= scores.system.str.contains("nouns=top") * 2
        record.write(scores, name, tmp_path)
    changed = answers.answers(tmp_path, DATA)
    words = [changed[id].wider for id in ("F1", "F2", "F3", "X1", "X2", "X4")]
    assert words == [HOLDS, HOLDS, HOLDS, HOLDS, DEPENDS, FAILS]
    assert "With the top ten nouns, fails" in verdicts.wider_text(changed["X2"].verdict)
    events, _, _, graph, design = findings.learned(changed)
    assert "does not depend" in events and "lose" not in events
    assert graph.startswith("Xu's event graph beats Centroid") and "loses" not in graph
    assert "it hurts to rank single names" in design
    assert "under some readings it helps to add frequent nouns" in design


def test_the_five_sentences_link_to_every_testable_claim(found):
    text = findings.numbered(found)
    assert len(text.splitlines()) == 5
    for answer, _ in verdicts.tested(found.values()):
        assert text.count(findings.link(answer)) == 1


def test_each_claims_evidence_is_a_heading_of_a_notebook(found):
    for answer in found.values():
        notebook, heading = answer.claim.evidence.split("#")
        text = (DATA.parent / "notebooks" / notebook).read_text("utf-8")
        assert f"## {heading.replace('-', ' ')}\\n" in text


@pytest.mark.parametrize(
    ("gaps", "answer"),
    [([1, 2, 3], "yes"), ([2, 1, -1], "leans yes"), ([1, -1], "even")],
)
def test_the_answer_on_the_papers_data_treats_both_sides_alike(gaps, answer):
    first = pd.DataFrame(gaps)
    mirrored = answer.replace("yes", "no")
    for statistic in (reproduced.shares, reproduced.count, reproduced.mean_gap):
        assert statistic((first, 0 * first)).answer == answer
        assert statistic((0 * first, first)).answer == mirrored


def test_the_record_is_near_xus_tables():
    for row in published("xu2006", DATA).to_dict("records"):
        scores = record.read(f"xu-{row['corpus']}", RECORD)
        ours = xu.recall(scores, xu.variant(row["level"], row["weights"]))
        limit = 0.01 if row["table"] == 1 else 0.015
        assert ours.mean() == approx(row["rouge-1"], abs=limit)


def test_a_table_compares_the_systems_that_it_names():
    scores = filatova.experiment("sample", lengths=[50], readings=[filatova.MAIN])
    events, words = (
        evsum.evaluate(system, "sample", "filatova2004", words=50)["rouge-1"]
        for system in (
            "filatova:selector=modified",
            "tfidf:tf=document,selector=modified",
        )
    )
    shares = details.our_shares(scores, 8, filatova.MAIN).loc["50 words"]
    assert shares.wins == np.mean(events > words)
    assert shares.losses == np.mean(events < words)


def test_a_cluster_without_events_is_left_out_and_one_cluster_has_no_interval():
    def reader(id, text):
        return lambda: clusters.build(
            id, [("a", parse(text))], [clusters.reference(text)]
        )

    quiet = {"quiet": reader("quiet", "It is very quiet here, and it is cold.")}
    busy = {"busy": reader("busy", "France sued Spain. Spain answered France.")}
    corpus = clusters.corpus("mine", quiet | busy)
    scores, note = details.tolerant(lambda: xu.experiment(corpus))
    assert set(scores.cluster) == {"busy"}
    assert "quiet" in note and "learned" not in note
    assert details.xu_counts(DATA, [scores]).iloc[0, -1] == "wins 0 of 1"
    with pytest.raises(EvsumError, match="no cluster could be scored; quiet"):
        details.tolerant(lambda: xu.experiment(clusters.corpus("mine", quiet)))
