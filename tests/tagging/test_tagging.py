import pytest
import spacy

from evsum import corpora, tagging
from evsum.errors import EvsumError
from evsum.tagging import pipelines, running
from evsum.tagging.cache import cached, folder
from tests.helpers import cluster_of


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("EVSUM_CACHE", str(tmp_path / "cache"))
    tagging.annotate.cache_clear()


def test_tags_agree_with_spacy_as_it_comes_and_leave_it_alone():
    texts = [
        sentence.text
        for cluster in corpora.load("sample")
        for sentence in cluster.sentences
    ]
    ours = running.run("en_core_web_sm", texts)
    plain = spacy.load("en_core_web_sm")
    same = [
        (a.tag_, a.ent_type_, a.lemma_) == (b.tag_, b.ent_type_, b.lemma_)
        and (a.pos_ == b.pos_ or a.is_stop)
        for mine, theirs in zip(ours, plain.pipe(texts), strict=True)
        for a, b in zip(mine, theirs, strict=True)
    ]
    assert sum(same) / len(same) >= 0.999
    assert all(layer.ops.use_blis for layer in plain.get_pipe("tok2vec").model.walk())


def test_a_text_is_tagged_once(empty_cache, monkeypatch):
    first = tagging.tag(cluster_of(["France won."], ["Spain lost."]))
    tagging.annotate.cache_clear()
    monkeypatch.delattr(running, "run")
    assert tagging.tag(cluster_of(["Spain lost."], ["France won."])) == first[::-1]


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:-3], lambda b: b[:9] + b"?" + b[10:]]
)
def test_a_damaged_entry_is_computed_again(empty_cache, damage):
    cached("key", lambda: list(range(50)))
    [entry] = folder().iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert cached("key", lambda: "again") == "again"
    assert cached("key", lambda: "a third time") == "again"


def test_a_cache_that_cannot_be_written_changes_nothing(tmp_path, monkeypatch):
    (tmp_path / "file").write_text("mine")
    monkeypatch.setenv("EVSUM_CACHE", str(tmp_path / "file"))
    assert cached("key", lambda: 7) == 7


def test_only_its_owner_can_read_the_cache(empty_cache):
    cached("key", lambda: "private words")
    assert folder().stat().st_mode & 0o077 == 0


def test_a_missing_model_names_the_command_that_installs_it():
    with pytest.raises(EvsumError, match="python -m spacy download xx_absent_sm"):
        pipelines.load("xx_absent_sm")


def test_a_pipeline_that_is_retrained_in_its_folder_tags_afresh(empty_cache, tmp_path):
    def tags_after_saving(label):
        nlp = spacy.blank("en")
        nlp.add_pipe("entity_ruler").add_patterns(
            [{"label": label, "pattern": "Norvex"}]
        )
        nlp.to_disk(tmp_path / "mine")
        for remembered in (
            pipelines.load,
            tagging.annotate,
            tagging.tagger_identity,
        ):  # as in a new process
            remembered.cache_clear()
        return tagging.annotate(("Norvex won.",), str(tmp_path / "mine"))[
            "Norvex won."
        ][0].tag

    assert [tags_after_saving("ORG"), tags_after_saving("GPE")] == [
        "ORGANISATION",
        "LOCATION",
    ]


def test_a_second_copy_of_a_pipeline_has_its_own_lemmas():
    for _ in range(2):  # two threads may each load one
        pipelines.load.cache_clear()
        [doc] = running.run("en_core_web_sm", ["The zorblats sank."])
        assert doc[1].lemma_ == "zorblat"
