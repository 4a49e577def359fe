import random
import subprocess
import sys
import tracemalloc

import pytest
from pytest import approx
from rouge_score.rouge_scorer import RougeScorer

from evsum.budget import Budget
from evsum.errors import EvsumError
from evsum.evaluation.rouge import remembered, rouge


def recall(summary, *references, metric="rouge-1", **settings):
    return rouge(summary, references, metrics=[metric], **settings)[metric].recall


def test_one_reference_scores_as_in_rouge_score():
    names = {
        "rouge-1": "rouge1",
        "rouge-2": "rouge2",
        "rouge-4": "rouge4",
        "rouge-l": "rougeLsum",
    }
    oracle, rng = RougeScorer(list(names.values())), random.Random(0)

    def text():
        return "\n".join(
            " ".join(rng.choices("abcde", k=rng.randint(1, 12)))
            for _ in range(rng.randint(1, 4))
        )

    for _ in range(200):
        summary, reference = text(), text()
        expected = oracle.score(reference, summary)
        for metric, score in rouge(summary, [reference], metrics=list(names)).items():
            theirs = expected[names[metric]]
            assert score == approx((theirs.recall, theirs.precision, theirs.fmeasure))


def test_references_are_pooled():
    scores = rouge("ferry sank", ["ferry sank", "six other words stand in here"])
    assert scores["rouge-1"] == approx((2 / 8, 2 / 4, 1 / 3))


def test_the_summary_and_the_references_are_both_cut():
    assert recall("rain fell ferry sank", "ferry sank", limit=Budget(2)) == 0
    assert recall("ferry sank", "ferry sank at dawn", limit=Budget(2)) == 1
    assert (
        recall("ferry sank", "ferry sank\nat dawn", limit=Budget(1, "sentences")) == 1
    )


def test_a_byte_limit_holds_each_sentence_alone_for_rouge_l():
    settings = {"limit": Budget(10, "bytes")}
    assert recall("ferry\nsank!", "ferry\nsank!\nat dawn", **settings) == 1
    assert (
        recall("ferry\nsank!", "ferry\nsank!\nat dawn", metric="rouge-l", **settings)
        == 2 / 4
    )


def test_rouge_w_prefers_runs_and_weights_the_reference_twice():
    assert recall("a b c x x", "a b c d", metric="rouge-w") == approx(3 / 4**1.2)
    assert recall("a x c x x", "a b c d", metric="rouge-w") == approx(
        2 ** (1 / 1.2) / 4**1.2
    )


def test_su4_skips_at_most_four_words_and_omits_the_last_unigram():
    assert recall("a x x x x b", "a b", metric="rouge-su4") == 1
    assert recall("a x x x x x b", "a b", metric="rouge-su4") == 1 / 2


@pytest.mark.parametrize("summary", ["", " \n", "?!", "the of"])
def test_a_summary_without_words_scores_zero(summary):
    scores = rouge(
        summary, ["The ferry sank."], remove_stop_words=True, limit=Budget(5)
    )
    assert set(scores.values()) == {(0, 0, 0)}


@pytest.mark.parametrize(
    "text", ["\ufeffferry sank\r\nat dawn\r\n", "  ferry\xa0sank\n\n\tat dawn"]
)
def test_white_space_does_not_move_a_word_limit(text):
    references = ["ferry sank at dusk"]
    assert rouge(text, references, limit=Budget(3)) == rouge(
        "ferry sank\nat dawn", references, limit=Budget(3)
    )


@pytest.mark.parametrize("references", [[], [""], [" \n"], "one text, not a list"])
def test_no_references_is_an_error(references):
    with pytest.raises(EvsumError, match="no references"):
        rouge("ferry sank", references)


def test_unknown_settings_are_named():
    with pytest.raises(EvsumError, match=r"'rouge-9'.*rouge-su4"):
        rouge("a", ["a"], metrics=["rouge-9"])
    with pytest.raises(EvsumError, match="klingon"):
        rouge("a", ["a"], language="klingon")


def test_other_scripts_are_scored_when_no_language_is_given():
    assert recall("Київ", "Київ", stem=True) == 1
    assert recall("Львів 2024", "Київ 2024", stem=True) == 1 / 2
    assert recall("渡轮", "渡轮沉没") == 1 / 2


def test_english_keeps_the_perls_words():
    assert recall("the caf shut", "The café shut.") == 1
    assert recall("talks in", "Talks in Київ") == 1


def test_other_languages_have_their_own_stems_and_stop_words():
    settings = {"stem": True, "remove_stop_words": True, "language": "French"}
    assert recall("un marché fermé", "Les marchés fermés", **settings) == 1
    assert recall("le caf", "le café", language="fr") == 1 / 2


def test_only_short_references_are_remembered():
    remembered.cache_clear()
    for summary in ("ferry", "sank"):
        recall(summary, "ferry sank", "ferry sank " * 1000)
    assert (remembered.cache_info().currsize, remembered.cache_info().hits) == (1, 1)


def test_a_long_line_needs_little_memory():
    words = [f"w{number}" for number in range(5000)]
    rouge("warm", ["up"])
    tracemalloc.start()
    scores = rouge(" ".join(words), [" ".join(words[2000:2300])])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert scores["rouge-l"][:2] == approx((1, 300 / 5000))
    assert peak < 10e6


def test_importing_the_scorer_loads_no_nltk():
    code = "import sys, evsum.evaluation.protocols; sys.exit('nltk' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
