import math

import pytest

from companion.fitting import defects, labels
from evsum.beyond.briefing.defects import DEFECTS, shipped
from tests.helpers import cluster_of

STORY = cluster_of(["A ferry sank.", "Its crew swam ashore."], ["Ferry news"])


def test_labels_find_their_sentences_by_hash(tmp_path):
    lead, second, _ = map(labels.fingerprint, STORY.sentences)
    path = tmp_path / "labels.tsv"
    path.write_text(
        "story\tarticles\tquestion\tdraft\tanswers\n"
        f"c\td0\tnext\t{lead}\t{second}:filler+order 000000:ok\n"
        f"c\t*\tnext\t000000\t{second}:ok\n"
        f"absent\t*\tsentence\t\t{lead}:ok\n"
    )
    [question] = labels.questions({"c": STORY}, path)
    assert question.cluster.documents == STORY.documents[:1]
    assert question.draft == [STORY.sentences[0]]
    assert question.answers == [(STORY.sentences[1], {"filler", "order"})]


def test_a_bias_alone_is_the_log_odds():
    answers = ["debris", "ok", "ok", "ok"]
    data = [defects.Example("c", {"bias": 1}, {answer}) for answer in answers]
    assert defects.regression("debris", data) == {
        "bias": pytest.approx(math.log(1 / 3), abs=0.01)
    }


def test_a_blemish_never_counts_in_a_sentences_favour():
    data = [defects.Example("c", {"bias": 1}, {"debris"})] * 9
    data += [defects.Example("c", {"bias": 1, "blemish: slash": 1}, {"ok"})] * 9
    assert defects.regression("debris", data)["blemish: slash"] == 0


def test_every_kind_of_question_is_fitted():
    lead, second, heading = STORY.sentences
    questions = [
        labels.Question("sentence", STORY, [], [(lead, {"ok"}), (heading, {"debris"})]),
        labels.Question(
            "opening", STORY, [], [(lead, {"main"}), (second, {"weak", "dangling"})]
        ),
        labels.Question(
            "next", STORY, [lead], [(second, {"ok"}), (heading, {"repeat"})]
        ),
        labels.Question("ending", STORY, [], [(lead, {"ok"}), (heading, {"missing"})]),
    ]
    model = defects.fit(questions)
    assert set(model) == set(DEFECTS)
    assert model["debris"]["blemish: unfinished"] > 0
    assert model["opening"]["place: first sentence"] < 0
    assert model["repeat"]["continuity: follows"] < 0


def test_the_labels_hold_no_text():
    rows = [line.split("\t") for line in labels.LABELS.read_text().splitlines()[1:]]
    answers = {answer.split(":")[1] for row in rows for answer in row[-1].split()}
    known = {
        "ok",
        "main",
        *(word for each in defects.TARGETS.values() for word in each),
    }
    assert {word for answer in answers for word in answer.split("+")} <= known


def test_other_languages_get_no_weight_for_english_words():
    weights = shipped(english=False)["dangling"]
    assert not any(weight for name, weight in weights.items() if "grammar" in name)
