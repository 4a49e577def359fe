import logging
import math
import random
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

import evsum
from evsum import corpora
from evsum.beyond.baselines import icsi, lexrank
from evsum.beyond.learned import concepts as learned
from evsum.beyond.learned.features import grams
from evsum.beyond.learned.network import Example, Network, logistic
from evsum.beyond.query import OFF_TOPIC, steered
from evsum.text import Sentence
from tests.helpers import cluster_of, matrix_of

SAMPLE = corpora.load("sample")
SMALL = cluster_of(
    ["The ferry sank.", 'He said "ferry crews sank it" Monday.'],
    ["A storm came.", "The ferry sinks."],
)


def test_features_by_hand():
    _, singles, pairs = learned.analysis(SMALL)
    ferry = {
        name: values[singles.names.index("ferri")]
        for name, values in singles.features.items()
    }
    assert ferry["share of articles"] == 1
    assert ferry["mentions an article"] == pytest.approx(math.log(3 / 2))
    assert ferry["in first sentences"] == pytest.approx(math.sqrt(1 / 2))
    assert ferry["earliness"] == pytest.approx(math.log((1 + 1 / 2) / 2))
    assert ferry["quoted"] == ferry["reported speech"] == pytest.approx(1 / 3)
    assert (
        pairs.features["share of articles"][pairs.names.index("ferri sink")] == 1
    )  # sank and sinks
    assert "sink he" not in pairs.names


def test_a_copied_sentence_counts_for_less_than_a_retold_one():
    wire = "Divers found the sunken ferry near the old harbour wall."
    cluster = cluster_of(
        [wire, "Ann wept."],
        [wire, "Ann left."],
        ["Crews spoke."],
        ["Then fog hid both crews."],
    )
    singles = learned.analysis(cluster)[1]
    copied, retold = (
        {k: v[singles.names.index(stem)] for k, v in singles.features.items()}
        for stem in ("ferri", "crew")
    )
    assert copied["share of articles"] == retold["share of articles"] == 2 / 4
    assert retold["share, copies apart"] == pytest.approx(math.log(2 / 4))
    assert copied["share, copies apart"] == pytest.approx(
        math.log(2 * 0.55 / 4)
    )  # nine of its ten runs are shared
    assert (copied["words before"], retold["words before"]) == pytest.approx(
        (0, math.log(2))
    )


def test_the_arrays_hold_the_same_grams_as_the_plain_function():
    sentences, singles, pairs = learned.analysis(SAMPLE["ferry"])
    for row, sentence in enumerate(sentences):
        held = [
            k.names[c]
            for k in (singles, pairs)
            for c, n in enumerate(k.counts.toarray()[row])
            for _ in range(int(n))
        ]
        assert sorted(held) == sorted(grams(sentence.text, "en"))


def test_a_network_by_hand():
    rows = {"x": [0, 2, 1, 3], "(bias)": [1, 1, -1, -3], "(output)": [0, 0, 1, 0.5]}
    network = Network(
        {name: np.array(row, float) for name, row in rows.items()}, {"b": 10}
    )
    assert list(network.odds(["a", "b", "c"], {"x": np.array([0, 2, 50])})) == [
        -1,
        12.5,
        2.5,
    ]


def test_fitting_finds_a_curve_that_no_line_could():
    x = np.random.default_rng(0).uniform(-2, 2, 100_000)
    network = Network.fit(
        [Example("story", [""] * len(x), {"x": x}, logistic(2 * abs(x) - 2), 1)]
    )
    assert network.odds([""] * 3, {"x": np.array([-1.5, 0.3, 1.5])}) == pytest.approx(
        [1, -1.4, 1], abs=0.25
    )


def test_the_shipped_file_reads_and_writes_alike():
    assert learned.as_text(learned.shipped()) == learned.COEFFICIENTS.read_text("utf-8")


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
    code = "import sys, evsum; evsum.summarize(['A ferry sank. The crew survived.'], 3); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "evsum.beyond.learned.concepts" in loaded
    assert not {
        "spacy",
        "nltk",
        "pandas",
        "joblib",
        "networkx",
        "matplotlib",
        "scipy.optimize",
    } & set(loaded)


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
