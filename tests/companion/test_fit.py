import numpy as np
import pytest

from companion.fitting import learned as fit
from companion.fitting import network
from evsum import corpora
from evsum.beyond.learned import concepts as learned
from evsum.beyond.learned.network import logistic, read_networks
from evsum.errors import EvsumError


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The sample, laid out as DUC 2002. The last id is one that overlaps a test set."""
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
    assert {case.cluster.id for case in found} == {"d061", "d062", "d063", "d064"}
    assert [
        len(case.cluster.documents) for case in found if case.kind == "an article alone"
    ] == [1] * 4


def test_fitting_is_repeatable_and_gives_a_model(folder, tmp_path):
    for name in "ab":
        fit.main(folder, tmp_path / name)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert learned.weighed(
        learned.analysis(corpora.load("sample")[0]), learned.shipped(tmp_path / "a")
    ).weights.any()


def test_cross_validation(folder):
    table = fit.check([case for case in fit.cases(folder) if case.kind == "duc2002"])
    assert table.shape == (1, 6)
    assert (table > 0).all(axis=None)


def test_a_folder_without_the_fitting_sets(tmp_path):
    with pytest.raises(EvsumError, match="holds none"):
        fit.main(tmp_path, tmp_path / "model")


def test_fitting_finds_a_curve_that_no_line_could():
    x = np.random.default_rng(0).uniform(-2, 2, 100_000)
    example = network.Example("story", {"x": x}, logistic(2 * abs(x) - 2))
    logits = network.fit_network([example]).logits({"x": np.array([-1.5, 0.3, 1.5])})
    assert logits == pytest.approx([1, -1.4, 1], abs=0.25)


def test_a_small_classifier_is_fitted_written_and_read(tmp_path):
    x = np.random.default_rng(0).normal(size=200)
    settings = network.Settings(hidden_units=2, epochs=100, batch_size=32)
    fitted = network.fit_network([network.Example("", {"x": x}, x > 0.5)], settings)
    (tmp_path / "table").write_text(network.as_text({"sentence": fitted}))
    read = read_networks(tmp_path / "table")["sentence"]
    assert read.logits({"x": x}) == pytest.approx(fitted.logits({"x": x}), abs=0.01)
    assert list(read.logits({"x": np.array([0, 1])}) > 0) == [False, True]


def test_gradients_are_the_slopes_of_the_loss():
    random = np.random.default_rng(0)
    settings = network.Settings(batch_size=6, weight_decay=0, name_decay=0)
    names = np.array([1, 2, 1, 2, 2, 1])
    batch = network.Data(random.normal(size=(6, 3)), names, *random.random((2, 6)))
    now = network.Parameters(*(random.normal(size=n) for n in [(3, 2), 2, 3, 3]))

    def loss():
        hidden = (batch.inputs @ now.hidden).clip(0) @ now.output
        p = logistic(batch.inputs @ now.linear + hidden + now.name_biases[names])
        entropy = -batch.targets * np.log(p) - (1 - batch.targets) * np.log(1 - p)
        return (entropy * batch.weights).mean()

    before = loss()
    for values, slopes in zip(
        now, network.gradients(now, batch, settings), strict=True
    ):
        for place in np.ndindex(values.shape):
            values[place] += 1e-7
            assert (loss() - before) / 1e-7 == pytest.approx(slopes[place], abs=1e-5)
            values[place] -= 1e-7


def test_the_shipped_file_reads_and_writes_alike():
    text = network.as_text(learned.shipped()._asdict())
    assert text == learned.COEFFICIENTS.read_text("utf-8")
