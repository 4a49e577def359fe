import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from lxml import html
from pytest import approx
from scipy import stats

import evsum
from companion.replication import answers, filatova, record, reproduced, why, wider, xu
from companion.replication.published import published
from companion.replication.rule import FAILS, HOLDS, NOT_TESTABLE, REVERSES, Estimate
from companion.tables import to_csv
from companion.teaching import anywhere, details, findings, forest, verdicts
from companion.teaching.exhibits import Exhibits
from evsum.corpora import clusters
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
    assert " ".join(table).startswith(f"{columns} dissent facts ")
    assert list(table.facts == NOT_TESTABLE) == list(table.wider == NOT_TESTABLE)
    assert list(table.facts_clusters) == list(table.clusters)
    assert "With tf per cluster, fails" in table.dissent["F2"] and all(table.caveat)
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


@pytest.mark.parametrize(("metric", "prefix"), [("rouge-1", ""), ("facts", "facts_")])
def test_a_wider_row_can_be_recomputed_from_the_record(table, metric, prefix):
    scores = pd.concat(
        record.read(f"filatova-wider-{name}", RECORD).assign(year=name)
        for name in record.WIDER
    ).query("limit == '100 words' and protocol == 'filatova2004'")
    wide = scores.pivot_table(metric, ["year", "cluster"], "system")
    static, adaptive = (
        wide[f"tfidf:tf=document,forms=distinct,selector={selector}"]
        for selector in ("static", "adaptive")
    )
    test = stats.ttest_rel(static, adaptive)
    expected = (static - adaptive).mean(), *test.confidence_interval()
    *ours, p = (table[prefix + name]["F5"] for name in ("gap", "low", "high", "p"))
    assert ours == approx(expected, abs=6e-5)
    assert 0.999 * test.pvalue <= p <= 16.01 * test.pvalue
    skipping, static, adaptive = (
        wide[f"filatova:forms=distinct,selector={rest}"].mean()
        for rest in ("static,repeats=1", "static", "adaptive")
    )
    share = f"{(skipping - static) / (adaptive - static):.0%} of it"
    assert metric == "facts" or share in table.caveat["F4"]


def test_verdicts_and_sentences_follow_the_scores(tmp_path):
    shutil.copytree(RECORD, tmp_path, dirs_exist_ok=True)
    for name in wider.STUDIES.keys() - {"filatova-overlap"}:
        scores = record.read(name, RECORD)
        scores["rouge-1"] += scores.system.str.contains("^filatova|level=event")
        scores["rouge-1"] -= scores.system.str.contains("^centroid|nouns=none")
        scores["rouge-1"] -= scores.system.str.contains("nouns=top") * 2
        record.write(scores, name, tmp_path)
    changed = answers.answers(tmp_path, DATA)
    words = [changed[id].verdict.word for id in ("F1", "F2", "F3", "X1", "X2", "X4")]
    assert words == [HOLDS, HOLDS, HOLDS, HOLDS, REVERSES, FAILS]
    assert "With the top ten nouns, fails" in verdicts.dissent_text(
        changed["X2"].verdict
    )
    assert changed["X4"].by_facts.word == HOLDS
    events, graph, *_ = findings.numbered(findings.findings(tmp_path)).splitlines()
    assert findings.UNSUPPORTED in events and findings.UNSUPPORTED in graph


def test_the_record_bears_out_every_finding():
    found = findings.findings(RECORD)
    assert len(found) == 5
    assert [each.sentence for each in found if not each.supported] == []


def test_the_findings_on_why_fall_with_their_scores():
    parts, anatomy = (record.read(f"why-{n}", RECORD) for n in ("parts", "anatomy"))
    parts["facts"] += 0.5 * (parts.system == why.FILATOVA)
    assert not findings.what_does_the_work(parts, anatomy).supported
    assert not findings.what_loses_most(parts).supported


def test_released_records_without_facts_still_give_their_verdicts(table, tmp_path):
    shutil.copytree(RECORD, tmp_path, dirs_exist_ok=True)
    for name in wider.STUDIES.keys() - {"filatova-overlap"}:
        scores = record.read(name, RECORD).drop(columns="facts")
        record.write(scores[~scores.system.str.contains("repeats")], name, tmp_path)
    found = list(answers.answers(tmp_path, DATA).values())
    old = verdicts.csv_table(found).set_index("id")
    assert old.loc[:, :"dissent"].equals(table.loc[:, :"dissent"])
    assert set(old.facts) == {"not scored", NOT_TESTABLE}
    assert "not scored" in forest.page(found)


def test_the_tally_and_the_forest_have_every_claim(found, table):
    rows = list(found.values())
    tally = verdicts.tally(rows)
    assert tally["By ROUGE-1"].sum() == tally["By facts"].sum() == 19
    page = html.fromstring(forest.page(rows))
    assert page.xpath("//a/@href") == [each.claim.evidence for each in rows]
    for link, id in zip(page.xpath("//a"), found, strict=True):
        _, first, second = link.xpath("../..//text()")
        assert first.endswith(table.wider[id]) and second.endswith(table.facts[id])


@pytest.mark.parametrize(
    ("gap", "text"),
    [
        ((0.05123, 0.02012, 0.08234), "+0.05 [+0.02, +0.08]"),
        ((0.00384, 0.00201, 0.00567), "+0.0038 [+0.0020, +0.0057]"),
        ((0, 0, 0), "+0.0000 [+0.0000, +0.0000]"),
    ],
)
def test_a_gap_has_the_digits_that_its_interval_supports(gap, text):
    assert verdicts.gap_text(Estimate(*gap, 0, 0, 10)) == text
    assert verdicts.p_text(1e-9) == "p < 0.001"


def test_a_table_never_prints_a_small_number_as_zero(tmp_path):
    table = pd.DataFrame({"n": [1, 2, 3], "p": [1e-9, 0.0, 0.25]})
    Exhibits(tmp_path).table("p", table, "Tests")
    printed = (tmp_path / "tables" / "p.md").read_text("utf-8").splitlines()[2:]
    assert printed == [r"| 1 | \<0.0001 |", "| 2 | 0.0000 |", "| 3 | 0.2500 |"]
    assert pd.read_csv(tmp_path / "tables" / "p.csv").equals(table)


@pytest.mark.parametrize("stories", [3, 12])
def test_a_users_corpus_gets_verdicts_if_it_is_large_enough(tmp_path, stories):
    rows = [
        {
            "id": f"story-{n}",
            "documents": [f"France sued Spain over {n} ships. Spain answered France."],
            "references": [f"France sued Spain over {n} ships."],
        }
        for n in range(stories)
    ]
    anywhere.exhibit(Exhibits(tmp_path), rows)
    table = pd.read_csv(tmp_path / "tables" / "verdicts-corpus.csv")
    assert "By facts" not in table and len(table) == 16
    without = table.Claim[table["By ROUGE-1"].str.startswith("NO VERDICT")]
    if stories == 3:
        assert len(without) == 16
        assert "[" not in (tmp_path / "tables" / "leaderboard-corpus.md").read_text()
    else:  # F11 compares a story's articles, and these stories have one each
        assert [claim[:3] for claim in without] == ["F11"]


def test_each_claims_evidence_is_a_heading_of_a_notebook(found):
    for answer in found.values():
        notebook, heading = answer.claim.evidence.split("#")
        text = (DATA.parent / "notebooks" / notebook).read_text("utf-8")
        assert f"## {heading.replace('-', ' ')}\\n" in text


@pytest.mark.parametrize(
    ("gaps", "answer"),
    [([1, 2, 3], "yes"), ([2, 1, -2], "leans yes"), ([1, -1], "even")],
)
def test_the_answer_on_the_papers_data_treats_both_sides_alike(gaps, answer):
    first = pd.DataFrame(gaps * 5)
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
    assert (
        details.xu_counts(DATA, [scores]).iloc[0, -1]
        == "wins 0 of 1 (too few clusters)"
    )
    with pytest.raises(EvsumError, match="no cluster could be scored; quiet"):
        details.tolerant(lambda: xu.experiment(clusters.corpus("mine", quiet)))
