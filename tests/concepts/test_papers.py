from math import log

import pytest

from evsum.concepts import events, words
from evsum.errors import EvsumError
from evsum.language import background, idf
from tests.helpers import cluster_of, matrix_of

RAIN = cluster_of(
    ["Rain, rain and floods.", "The rain fell."], ["The rain and the flood."]
)


def weights(matrix):
    return dict(zip(map(str, matrix.concepts), matrix.weights, strict=True))


@pytest.mark.parametrize("weight", [-1.5, float("nan"), float("inf")])
def test_a_bad_weight_is_named(weight):
    with pytest.raises(EvsumError, match=f"weight of 1 is {weight}"):
        matrix_of(["11"], [1, weight])


def test_idf():
    assert idf("rain") == log(background()[""] / background()["rain"])
    assert idf("said") < idf("rain") < idf("norvex") == idf("said", "fr")


@pytest.mark.parametrize(
    ("tf", "count"), [("cluster", 4), ("document", 4 / 2), ("sentence", 4 / 3)]
)
def test_three_readings_of_tf(tf, count):
    found = weights(words.tfidf(RAIN, tf))
    assert set(found) == {"rain", "floods", "flood", "fell"}
    assert found["rain"] == pytest.approx(count * idf("rain"))


def test_merged_forms_share_a_concept():
    assert weights(words.tfidf(RAIN, forms="merged"))["flood"] == pytest.approx(
        2 * idf("flood")
    )


def test_centroid_worked_by_hand():
    rain, flood, fell = 4 * idf("rain"), 2 * idf("flood"), idf("fell")
    top = 2 * rain + flood
    matrix = words.centroid(RAIN)
    expected = [
        1 + 1 + 5 / 5,
        (rain + fell) / top + 1 / 2 + 2 / 5,
        (rain + flood) / top + 1 + 2 / 5,
    ]
    assert matrix.covers @ matrix.weights == pytest.approx(expected)


def test_from_text_to_both_papers_weights():
    cluster = cluster_of(["France defeated Spain.", "France defeated Italy."])
    assert weights(events.atomic_events(cluster)) == {
        "France – defeated – Spain": 0.5,
        "France – defeated – Italy": 0.5,
    }
    # A star: the hub's rank is (1 + 3d) / (1 + d).
    # It gives France half, and the others a quarter each.
    hub = 3.55 / 1.85
    ranks = {
        "defeat": hub,
        "France": 0.15 + 0.85 * hub / 2,
        "Spain": 0.15 + 0.85 * hub / 4,
    }
    assert weights(events.ranked_nodes(cluster)) == pytest.approx(
        ranks | {"Italy": ranks["Spain"]}
    )


@pytest.mark.parametrize("concepts", [events.atomic_events, events.ranked_nodes])
def test_text_without_events_names_a_system_that_works(concepts):
    with pytest.raises(EvsumError, match=r"no event.*learned"):
        concepts(cluster_of(["It was very cold.", "Nobody knew why."]))
