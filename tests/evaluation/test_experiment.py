import json

import pytest
from pandas.testing import assert_frame_equal

import evsum
from evsum import corpora
from evsum.evaluation.experiment import IncompleteError
from evsum.evaluation.signature import packages
from evsum.evaluation.statistics import means, versus

RECORDS = [
    {
        "id": "a",
        "documents": ["A ferry sank. The crew survived."],
        "references": ["The ferry sank."],
    },
    {
        "id": "b",
        "documents": ["Rain fell. The river rose."],
        "references": ["The river rose fast."],
    },
]


def corpus(folder, records=RECORDS):
    (path := folder / "news.jsonl").write_text(
        "".join(json.dumps(record) + "\n" for record in records)
    )
    return path


def last_sentence(texts, words):
    return texts[0].splitlines()[-1]


def test_scores_worked_by_hand(tmp_path):
    scores = evsum.evaluate(["lead", last_sentence], corpus(tmp_path), words=3)
    assert scores[["system", "cluster", "rouge-1"]].values.tolist() == [
        ["lead", "a", 2 / 3],
        ["last_sentence", "a", 1 / 3],
        ["lead", "b", 0],
        ["last_sentence", "b", 1],
    ]
    assert means(scores, ["rouge-1"]).values.tolist() == [
        ["lead", "rouge-1", 1 / 3, 0, 2 / 3],
        ["last_sentence", "rouge-1", 2 / 3, 1 / 3, 1],
    ]
    result = versus(scores, "lead", "last_sentence")
    assert (result.difference, result.wins, result.losses) == (
        pytest.approx(-1 / 3),
        0.5,
        0.5,
    )


def test_the_signature_names_every_setting_and_follows_the_text(tmp_path):
    signature = evsum.evaluate("xu", "sample", "xu2006", seed=7).attrs["signature"]
    start, rest = signature.split("|", 1)
    assert start.startswith("corpus:sample#")
    assert rest == (
        "clusters:3|model:en_core_web_sm-3.8.0|protocol:xu2006|limit:200 words"
        f"|budget:cut|seed:7|packages:{packages()}|evsum:{evsum.__version__}"
    )
    changed = [RECORDS[0], RECORDS[1] | {"references": ["The river fell."]}]
    first, second, third = (
        evsum.evaluate("lead", corpus(tmp_path, r)).attrs
        for r in (RECORDS, RECORDS[::-1], changed)
    )
    assert first == second != third


def test_trimming_and_queries_are_in_the_signature():
    signature = evsum.evaluate("lead", "sample", trim=True, query="said").attrs[
        "signature"
    ]
    assert "|trim:yes|query:said|" in signature


def test_ready_summaries_from_a_folder_or_a_dict(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    (folder / "a.txt").write_text("The ferry sank.\r\n", "utf-16")
    (folder / "b.txt").write_text("Nothing happened.")
    scores = evsum.evaluate(
        {"files": folder, "dict": {"a": "ferry", "b": "river"}}, corpus(tmp_path)
    )
    assert scores["rouge-1"].tolist() == [1, 1 / 3, 0, 1 / 4]
    assert evsum.evaluate(str(folder), corpus(tmp_path)).system.tolist() == [
        "mine",
        "mine",
    ]


@pytest.mark.parametrize(
    "bad",
    [{"id": "c", "documents": []}, {"id": "c", "documents": ["It has no reference."]}],
)
def test_a_bad_cluster_is_never_silently_left_out(tmp_path, bad):
    with pytest.raises(IncompleteError, match=r"1 of 3 clusters .* c: ") as error:
        evsum.evaluate("lead", corpus(tmp_path, [RECORDS[0], bad, RECORDS[1]]))
    assert error.value.scores.cluster.tolist() == ["a", "b"]
    assert "clusters:2 of 3" in error.value.scores.attrs["signature"]


def test_a_cluster_that_one_system_fails_on_is_dropped_for_all(tmp_path):
    with pytest.raises(IncompleteError, match="b: there is no ready summary") as error:
        evsum.evaluate({"lead": "lead", "mine": {"a": "ferry"}}, corpus(tmp_path))
    assert error.value.scores.cluster.tolist() == ["a", "a"]


def test_several_conditions_are_not_averaged_together():
    scores = evsum.evaluate("lead", "sample", ["hong2014", "xu2006"], words=[50, 100])
    assert scores.groupby(["protocol", "limit"]).size().tolist() == [3, 3, 3, 3]
    with pytest.raises(evsum.EvsumError, match="select one protocol"):
        means(scores)


def test_two_systems_cannot_share_a_name():
    with pytest.raises(evsum.EvsumError, match="different names"):
        evsum.evaluate([lambda texts, words: "a", lambda texts, words: "b"], "sample")


def test_jobs_change_nothing():
    systems = ["xu", "tfidf", lambda texts, words: texts[0]]
    one, two = (
        evsum.evaluate(systems, corpora.load("sample"), jobs=jobs) for jobs in (1, 2)
    )
    assert_frame_equal(one, two, check_exact=True)
    assert one.attrs == two.attrs


def test_dask_changes_nothing():
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=1, host="127.0.0.1", dashboard_address=None, scheduler_port=0
    ) as cluster:
        spread = evsum.evaluate(
            ["tfidf", "lead"], "sample", scheduler=cluster.scheduler_address
        )
        assert cluster.scheduler.n_tasks
    assert_frame_equal(
        spread, evsum.evaluate(["tfidf", "lead"], "sample"), check_exact=True
    )


@pytest.mark.parametrize(
    ("option", "start"),
    [({"jobs": None}, "None jobs"), ({"metrics": ["rouge1"]}, "unknown metric")],
)
def test_a_bad_setting_is_no_fault_of_the_clusters(option, start):
    with pytest.raises(evsum.EvsumError, match=f"^{start}"):
        evsum.evaluate("lead", "sample", **option)
