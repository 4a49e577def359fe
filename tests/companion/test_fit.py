import pytest

from companion.fitting import learned as fit
from evsum import corpora
from evsum.beyond.learned import concepts as learned
from evsum.errors import EvsumError


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The sample, laid out as DUC 2002. The last cluster has the id of one that overlaps a test set."""
    root, sample = tmp_path_factory.mktemp("duc"), list(corpora.load("sample"))
    for id, story in zip(
        ["061", "062", "063", "064", "067"], sample + sample, strict=False
    ):
        (place := root / f"d{id}j").mkdir()
        for n, document in enumerate(story.documents):
            text = " ".join(sentence.text for sentence in document.sentences)
            (place / f"AP88{id}-{n}").write_text(f"<DOC><TEXT>\n{text}\n</TEXT></DOC>")
        (place / "100").write_text(f"<SUM>{story.references[0].text}</SUM>")
        (place / "perdocs").write_text(
            f'<SUM\nDOCREF="AP88{id}-0"\nSIZE="100">\n{story.references[1].text}</SUM>'
        )
    return root


def test_cases_leave_out_overlapping_clusters(folder):
    found = list(fit.cases(folder))
    assert {cluster.id for _, cluster in found} == {"d061", "d062", "d063", "d064"}
    assert [
        len(cluster.documents) for kind, cluster in found if kind == "an article alone"
    ] == [1] * 4


def test_fitting_is_repeatable_and_gives_a_model(folder, tmp_path):
    for name in "ab":
        fit.main(folder, tmp_path / name)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert learned.learned(
        corpora.load("sample")[0], model=learned.shipped(tmp_path / "a")
    ).weights.any()


def test_cross_validation(folder):
    table = fit.check([case for case in fit.cases(folder) if case[0] == "duc2002"])
    assert table.shape == (1, 6)
    assert (table > 0).all(axis=None)


def test_a_folder_without_the_fitting_sets(tmp_path):
    with pytest.raises(EvsumError, match="holds none"):
        fit.main(tmp_path, tmp_path / "model")
