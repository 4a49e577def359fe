import pytest

from evsum.events.atomic import relations, scores, triplets
from tests.helpers import marked


def test_every_ordered_pair_is_a_relation_with_the_connectors_between():
    [sentence] = marked("before A sues B buys C after")
    assert list(relations(sentence)) == [
        (("A", "B"), ["sues"]),
        (("A", "C"), ["sues", "buys"]),
        (("B", "C"), ["buys"]),
    ]


@pytest.mark.parametrize("text", ["A sues", "sues buys", "A B", "A sues A"])
def test_no_event_without_a_connector_between_two_entities(text):
    assert triplets(marked(text)[0]) == []


def test_scores_worked_by_hand():
    # Five relations: (A, B) four times, once with no connector, and (B, A) once.
    found = scores(marked("A sues B", "A sues B", "A meets B", "A B", "B pays A"))
    assert found == {
        ("A", "sues", "B"): (4 / 5, 2 / 3),
        ("A", "meets", "B"): (4 / 5, 1 / 3),
        ("B", "pays", "A"): (1 / 5, 1),
    }
    assert found["A", "sues", "B"].event == pytest.approx(8 / 15)
