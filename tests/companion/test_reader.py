import math

import numpy as np
import pytest

from companion.fitting import check, labels, penalties, reader
from evsum import corpora
from evsum.beyond.briefing.reader import EVIDENCE, risk
from evsum.beyond.learned.network import logistic
from evsum.budget import Budget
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


@pytest.mark.parametrize(
    ("functions", "expected"),
    [((risk, logistic), math.log(1 / 3)), ((np.exp, np.exp), math.log(1 / 4))],
)
def test_a_bias_alone_is_the_log_odds_or_the_log_mean(functions, expected):
    examples = [(np.ones(1), target) for target in (1, 0, 0, 0)]
    assert reader.regression(examples, 1, *functions)[0] == pytest.approx(
        expected, 0.01
    )


def test_every_kind_of_question_is_fitted():
    lead, second, heading = STORY.sentences
    questions = [
        labels.Question("sentence", STORY, [], [(lead, {"ok"}), (heading, {"debris"})]),
        labels.Question("opening", STORY, [], [(lead, {"main"}), (second, {"weak"})]),
        labels.Question(
            "next", STORY, [lead], [(second, {"ok"}), (heading, {"repeat"})]
        ),
    ]
    examples = reader.defect_examples(questions)
    examples["facts"] = reader.fact_examples(corpora.load("sample")["ferry"])
    facts, debris, opening, _, repeat, *_ = (
        dict(zip(EVIDENCE, row, strict=True)) for row in reader.fit(examples)
    )
    assert facts["weight"] > 0
    assert debris["unfinished"] > 0
    assert opening["first"] < 0
    assert repeat["follows"] < 0


def test_rankings_give_back_the_penalties_that_made_them():
    random = np.random.default_rng(0)
    differences = random.normal(size=(20_000, 9)) * [20, *[2] * 8]
    prices = np.array([10, 5, 20, 0, 10, 5, 20, 0])
    utility = differences @ [1, *-prices] / 20 + random.logistic(size=20_000)
    found = penalties.fit(differences * np.sign(utility)[:, None])
    assert found == pytest.approx(prices, abs=1)


def test_the_best_opening_is_whole_sentences_from_the_top():
    story = corpora.load("sample")["ferry"]
    opening = check.best_opening(story, Budget(60))
    assert [sentence.position for sentence in opening] == list(range(len(opening)))
    assert 30 < sum(len(sentence.text.split()) for sentence in opening) <= 60


def test_the_labels_hold_no_text():
    rows = [line.split("\t") for line in labels.LABELS.read_text().splitlines()[1:]]
    answers = {answer.split(":")[1] for row in rows for answer in row[-1].split()}
    known = {
        "ok",
        "main",
        *(word for each in reader.TARGETS.values() for word in each),
    }
    assert {word for answer in answers for word in answer.split("+")} <= known
