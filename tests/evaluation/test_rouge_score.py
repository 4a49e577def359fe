import random

import pytest
from nltk.stem.porter import PorterStemmer
from rouge_score.rouge_scorer import RougeScorer

from evsum import corpora
from evsum.budget import Budget
from evsum.errors import EvsumError
from evsum.evaluation import porter
from evsum.evaluation.protocols import PROTOCOLS

NAMES = {
    "rouge-1": "rouge1",
    "rouge-2": "rouge2",
    "rouge-l": "rougeL",
    "rouge-lsum": "rougeLsum",
}
LIBRARY = RougeScorer(list(NAMES.values()), use_stemmer=True)
PROTOCOL = PROTOCOLS["rouge-score"]


def assert_equal_to_the_library(summary, references):
    expected = LIBRARY.score_multi(references, summary)
    scores = PROTOCOL.score(summary, references, Budget(3))
    assert list(scores) == list(NAMES)
    for metric, score in scores.items():
        theirs = expected[NAMES[metric]]
        assert score == (theirs.recall, theirs.precision, theirs.fmeasure)


def test_news_scores_as_in_the_library():
    for cluster in corpora.load("sample"):
        summary = "\n".join(sentence.text for sentence in cluster.sentences[:7])
        assert_equal_to_the_library(summary, cluster.references_for(100))


def test_ties_repeats_and_odd_line_ends_score_as_in_the_library():
    rng = random.Random(0)
    pieces = [*"abcd", "dying", "dies", "\n", "\n\n", "\r", "\u2028", "-", "4.5"]

    def text():
        return " ".join(["a", *rng.choices(pieces, k=rng.randint(0, 25))])

    for _ in range(300):
        assert_equal_to_the_library(text(), [text() for _ in range(rng.randint(1, 3))])


@pytest.mark.parametrize("summary", ["", "?", "İzmir's mayor met Zoë at the café."])
def test_no_words_and_accented_names_score_as_in_the_library(summary):
    assert_equal_to_the_library(summary, ["", "The mayor of İzmir has met Zoë."])


def test_a_metric_of_the_perl_alone_is_refused():
    with pytest.raises(EvsumError, match=r"'rouge-w'.*rouge-lsum"):
        PROTOCOL.score("a", ["a"], Budget(), ["rouge-w"])


def test_stems_are_nltks():
    rng, stemmer = random.Random(0), PorterStemmer()
    endings = [*porter.NLTK_STEP_2, *porter.STEP_3, *porter.ENDINGS.split("|")]
    endings += ["s", "ed", "ing", "y", "ies", "ied", "e", "ll", "ment", "ion", "eed"]
    words = list(porter.NLTK_EXCEPTIONS)
    for _ in range(10_000):
        start = rng.choices("aeybtlsw1", k=rng.randint(1, 5))
        words.append("".join(start + rng.choices(endings, k=rng.randint(1, 2))))
    for word in words:
        assert len(word) < 4 or porter.nltk_stem(word) == stemmer.stem(word)
