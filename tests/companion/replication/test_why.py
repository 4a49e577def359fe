"""The study behind "Why it works", on inputs that can be worked by hand."""

from dataclasses import replace
from pathlib import Path

import pytest

from companion.replication import record, why, why_readers, why_variants
from evsum import corpora
from evsum.beyond.pyramid import pyramid
from evsum.text import Fact, Reference
from tests.helpers import cluster_of, marked, matrix_of

DATA = Path(__file__).parents[3] / "data"
SANK, AGAIN, DIED, FOG = "A ferry sank.", "It went down.", "Nine died.", "Fog fell."
WRECK = replace(
    cluster_of([SANK, DIED], [AGAIN, FOG]),
    facts=(Fact(2, (SANK, AGAIN)), Fact(1, (DIED,)), Fact(1, ())),
    references=(Reference("ferry sank nine died"), Reference("ferry sank at night")),
)


def weights(matrix):
    return dict(zip(matrix.concepts, matrix.weights, strict=True))


def test_an_event_stands_for_a_fact_if_they_share_most_sentences():
    facts = matrix_of(["10", "10", "10", "01"], [1, 1])
    events = matrix_of(["110", "100", "001", "001"], [1, 1, 1])
    # They share 2 of 3, 1 of 3 and 1 of 4; then none, none and 1 of 2.
    assert why.stands_for(facts, events).tolist() == [[1, 0, 0], [0, 0, 0]]


def test_the_share_of_the_articles_that_state_a_fact():
    assert why.articles_stating(pyramid(WRECK)).tolist() == [1, 0.5, 0]


def test_each_of_two_references_has_half_of_the_other():
    found = why.agreement(WRECK)
    assert found == pytest.approx({"rouge-1": 1 / 2, "rouge-2": 1 / 3, "kept": 1 / 2})
    assert why.agreement(replace(WRECK, references=WRECK.references[:1])) == {}


def test_a_fact_that_no_sentence_states_counts_in_kept_and_not_in_facts():
    [row] = why.scores_of(WRECK, ["lead"], why.WORDS)
    assert (row["facts"], row["kept"], row["sentences"]) == (1, 3 / 4, 4)


def test_each_variant_changes_one_part(monkeypatch):
    sentences = marked("A hit sue B", "A sue B", "B C", "A sue B")
    monkeypatch.setattr(why_variants, "elements", lambda *_: sentences)
    assert weights(why_variants.pairs(WRECK)) == {("A", "B"): 3, ("B", "C"): 1}
    assert weights(why_variants.entities(WRECK)) == {"A": 3, "B": 4, "C": 1}
    assert why_variants.one_score(WRECK, "relation").weights.tolist() == [3 / 4, 3 / 4]
    assert why_variants.one_score(WRECK, "connector").weights.tolist() == [1 / 4, 3 / 4]
    nodes = {str(k): v for k, v in weights(why_variants.counted_nodes(WRECK)).items()}
    assert nodes == {"A": 4, "B": 4, "hit": 1, "sue": 3}


def test_the_judge_is_scored_by_the_weights_of_the_facts_that_it_found():
    story = corpora.load("reuters")["aegean-crisis"]
    rows = {row["system"]: row for row in why_readers.judged(story, DATA)}
    weight = [fact.weight for fact in story.facts]
    assert rows["lead"]["kept"] == (weight[1] + weight[2] + weight[10]) / sum(weight)
    assert rows["pyramid"]["linked"] == 1


@pytest.mark.parametrize("name", why.STUDIES)
def test_a_record_holds_no_text(name):
    scores = record.read(name, DATA / "duc")
    assert set(scores.select_dtypes(exclude="number")) <= {"cluster", "system"}
