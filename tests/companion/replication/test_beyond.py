import pytest

from companion.replication import beyond
from evsum import corpora
from evsum.concepts.matrix import ConceptMatrix
from tests.helpers import cluster_of

SAMPLE = corpora.load("sample")
SENTENCES = cluster_of(["One.", "Two."]).sentences


def test_a_stem_gathers_the_weight_of_its_concepts():
    matrix = ConceptMatrix.of(SENTENCES, [[], []], {"Ferry sank": 3, "ferry": 1})
    assert beyond.stem_scores(matrix, "en") == {"ferri": 1, "sink": 0.75}


def test_joined_matrices_match_their_rows_by_sentence():
    base = ConceptMatrix.of(SENTENCES, ["a", "b"], {"a": 10, "b": 5})
    both = beyond.joined(base, ConceptMatrix.of(SENTENCES[::-1], ["x", ""], {"x": 7}))
    assert [both.value([0]), both.value([1])] == pytest.approx([10, 7])


def test_no_selector_beats_the_exact_one():
    table = beyond.selectors(SAMPLE)
    assert (table.gap == 0).all()
    assert table.share.max() == pytest.approx(1)
    assert table[table.selector == "search"].share.mean() > 0.995


def test_the_ladder_runs():
    assert set(beyond.LADDER) < set(beyond.experiment(SAMPLE).system)


@pytest.mark.parametrize("name", beyond.STUDIES)
def test_a_study_passes_over_a_folder_without_its_corpus(name, tmp_path):
    assert beyond.STUDIES[name](tmp_path, 1) is None
