import doctest
import logging
import math
import random
from dataclasses import replace
from importlib import import_module

import numpy as np
import pytest

import evsum
from evsum import corpora
from evsum.beyond.baselines import icsi, lexrank
from evsum.beyond.learned import concepts as learned
from evsum.beyond.learned.grams import grams
from evsum.beyond.learned.network import Network
from evsum.beyond.query import OFF_TOPIC, steered
from evsum.text import Sentence
from tests.helpers import HEAVY_MODULES, cluster_of, matrix_of, words_printed_by

SAMPLE = corpora.load("sample")
SMALL = cluster_of(
    ["The ferry sank.", 'He said "ferry crews sank it" Monday.'],
    ["A storm came.", "The ferry sinks."],
)


def word_features(cluster, stem):
    found = learned.analysis(cluster)
    place = found.words.names.index(stem)
    return {name: values[place] for name, values in found.word_features.items()}


def test_features_by_hand():
    ferry = word_features(SMALL, "ferri")
    assert ferry["share of articles"] == 1
    assert ferry["mentions an article"] == pytest.approx(math.log(3 / 2))
    assert ferry["in first sentences"] == pytest.approx(math.sqrt(1 / 2))
    assert ferry["earliness"] == pytest.approx(math.log((1 + 1 / 2) / 2))
    assert ferry["quoted"] == ferry["reported speech"] == pytest.approx(1 / 3)
    found = learned.analysis(SMALL)
    sank_or_sinks = found.pairs.names.index("ferri sink")
    assert found.pair_features["share of articles"][sank_or_sinks] == 1
    assert "sink he" not in found.pairs.names


def test_a_copied_sentence_counts_for_less_than_a_retold_one():
    wire = "Divers found the sunken ferry near the old harbour wall."
    cluster = cluster_of(
        [wire, "Ann wept."],
        [wire, "Ann left."],
        ["Crews spoke."],
        ["Then fog hid both crews."],
    )
    copied, retold = word_features(cluster, "ferri"), word_features(cluster, "crew")
    assert copied["share of articles"] == retold["share of articles"] == 2 / 4
    assert retold["share, copies apart"] == pytest.approx(math.log(2 / 4))
    assert copied["share, copies apart"] == pytest.approx(
        math.log(2 * 0.55 / 4)
    )  # nine of its ten runs are shared
    assert (copied["words before"], retold["words before"]) == pytest.approx(
        (0, math.log(2))
    )


def test_the_arrays_hold_the_same_grams_as_the_plain_function():
    sentences, singles, pairs, *_ = learned.analysis(SAMPLE["ferry"])
    for row, sentence in enumerate(sentences):
        held = [
            k.names[c]
            for k in (singles, pairs)
            for c, n in enumerate(k.counts().toarray()[row])
            for _ in range(int(n))
        ]
        assert sorted(held) == sorted(grams(sentence.text, "en"))


def test_a_network_by_hand():
    network = Network(
        features=("x",),
        low=np.array([0]),
        high=np.array([2]),
        weights=np.array([[1, 3]]),
        biases=np.array([-1, -3]),
        output_weights=np.array([0.5]),
        name_biases={"b": 10},
    )
    features = {"x": np.array([0, 2, 50])}
    assert list(network.logits(features)) == [-1, 2.5, 2.5]
    assert list(network.logits(features, ["a", "b", "c"])) == [-1, 12.5, 2.5]


@pytest.mark.parametrize("module", ["arrays", "mentions", "grams"])
def test_the_examples_in_the_docstrings(module):
    result = doctest.testmod(import_module(f"evsum.beyond.learned.{module}"))
    assert result.attempted and not result.failed


def test_a_sentence_alone_earns_each_chance_once_and_a_part_for_a_repeat():
    cluster = cluster_of(["Ferry hits ferry."])
    once = learned.learned(cluster, unigrams=1, again=0)
    chance = once.weights[once.concepts.index("ferri")]
    assert learned.learned(cluster, unigrams=1, again=0.5).value([0]) == pytest.approx(
        once.value([0]) + chance**2 / 2
    )


@pytest.mark.parametrize(
    "system", ["learned", "learned:trim=yes", "icsi", "lexrank", "lead"]
)
def test_the_order_and_names_of_articles_do_not_matter(system):
    texts = [
        " ".join(s.text for s in document.sentences)
        for document in SAMPLE["flood"].documents
    ]
    texts += [texts[0], texts[1] + " The river fell again by the evening."]
    orders = (random.Random(seed).sample(texts, len(texts)) for seed in range(5))
    assert len({evsum.summarize(order, 150, system).text for order in orders}) == 1


def test_the_default_imports_nothing_heavy():
    code = (
        "import sys, evsum; evsum.summarize(['A ferry sank. The crew survived.'], 3);"
        "print(*sys.modules)"
    )
    loaded = words_printed_by(code)
    assert "evsum.beyond.learned.concepts" in loaded
    assert not HEAVY_MODULES & set(loaded)


def test_one_word_and_other_languages():
    assert evsum.summarize(cluster_of(["Sunk."])).text == "Sunk."
    greek = replace(
        cluster_of(["Το πλοίο βυθίστηκε κοντά στο λιμάνι.", "Ο καιρός ήταν καλός."]),
        language="el",
    )
    assert evsum.summarize(greek, 6).text == "Το πλοίο βυθίστηκε κοντά στο λιμάνι."


def test_the_oracle_is_a_ceiling_and_only_for_evaluation():
    means = (
        evsum.evaluate(["oracle", "learned", "lead"], SAMPLE)
        .groupby("system")["rouge-2"]
        .mean()
    )
    assert means["oracle"] > means["learned"] > means["lead"]
    with pytest.raises(evsum.EvsumError, match="unknown system"):
        evsum.summarize(SMALL, system="oracle")


def test_icsi_counts_articles_and_first_sentences_twice():
    cluster = cluster_of(
        ["Ferry sank of the."],
        *[["Rain.", "Ferry sank of the."]] * 2,
        *[["Storm came."]] * 2,
        ["Fog."],
    )
    matrix = icsi(cluster)
    assert dict(zip(matrix.concepts, matrix.weights, strict=True)) == {
        "ferri sank": 4,
        "sank of": 4,
    }


def test_lexrank_ranks_the_hub_first():
    matrix = lexrank(
        cluster_of(
            ["Ferry delayed.", "Storm grows.", "Ferry storm harbour.", "Harbour shut."]
        )
    )
    assert (
        matrix.sentences[np.argmax(matrix.covers @ matrix.weights)].text
        == "Ferry storm harbour."
    )


def test_a_query_by_hand():
    sentences = Sentence("Ships sank."), Sentence("Rain fell.")
    matrix = replace(matrix_of(["110", "011"], [1, 1, 1]), sentences=sentences)
    assert steered(matrix, "the sinking").weights - OFF_TOPIC == pytest.approx(
        [1, 0.25, 0]
    )


@pytest.mark.parametrize(
    "system", ["learned", "icsi", "lexrank", "lead", "tfidf", "centroid", "xu"]
)
def test_a_query_steers_every_system(system):
    assert (
        "telephone"
        in evsum.summarize(SAMPLE["ferry"], 40, f"{system}:query=telephone line").text
    )


def test_a_query_that_matches_nothing_says_so(caplog):
    with caplog.at_level(logging.WARNING, "evsum"):
        assert (
            evsum.summarize(SAMPLE["ferry"], query="zebra").text
            == evsum.summarize(SAMPLE["ferry"]).text
        )
    assert "'zebra'" in caplog.text
