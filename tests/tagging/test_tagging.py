import os
from dataclasses import replace

import pytest
import spacy

from evsum import corpora, tagging
from evsum.errors import EvsumError
from evsum.tagging import parsing, pipelines, running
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
            running.prepared,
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
        running.prepared.cache_clear()
        [doc] = running.run("en_core_web_sm", ["The zorblats sank."])
        assert doc[1].lemma_ == "zorblat"


def test_the_short_cuts_change_no_tag_entity_or_arc():
    texts = [sentence.text for sentence in corpora.load("sample")["wildfire"].sentences]
    plain = spacy.load("en_core_web_sm")
    theirs = plain.pipe(running.as_one_sentence(plain.make_doc(text)) for text in texts)
    ours = running.run("en_core_web_sm", texts, parse=True)
    for mine, other in zip(ours, theirs, strict=True):
        assert parsing.rows(mine) == parsing.rows(other)


def test_a_parse_is_one_tree():
    [words] = parsing.parse(cluster_of(["France beat Spain. It rained."]))
    [root] = [word for word in words if word.head is word]
    assert root.subtree() == words
    assert words[1].dependent("nsubj").text == "France"
    assert root in words[0].ancestors()


@pytest.mark.parametrize(
    ("language", "labels"),
    [
        ("pl", "persName orgName placeName date"),
        ("pl", "persName orgName geogName date"),
        ("sv", "PRS ORG LOC TME"),
        ("ro", "PERSON ORGANIZATION FACILITY DATETIME"),
        ("de", "PER ORG LOC DATE"),
    ],
)
def test_each_languages_labels_keep_their_kinds(language, labels):
    nlp = spacy.blank(language)
    words = ["Anna", "Norvex", "Oslo", "1999"]
    nlp.add_pipe("entity_ruler").add_patterns(
        [
            {"label": label, "pattern": word}
            for label, word in zip(labels.split(), words, strict=True)
        ]
    )
    kinds = [token.tag for token in tagging.tokens(nlp(" ".join(words)))]
    assert kinds == ["PERSON", "ORGANISATION", "LOCATION", "DATE"]


def test_a_folder_without_a_lemmatizer_or_a_parser(empty_cache, tmp_path, monkeypatch):
    nlp = spacy.load("en_core_web_sm", exclude=["lemmatizer", "parser"])
    nlp.to_disk(tmp_path / "en_core_web_mine")
    monkeypatch.chdir(tmp_path)
    cluster = replace(cluster_of(["France sued Spain."]), model="en_core_web_mine")
    assert tagging.tag(cluster)[0][1] == ("sued", "sued", "VERB", 7)
    with pytest.raises(EvsumError, match="a tagger and a parser"):
        parsing.parse(cluster)


def test_the_cache_keeps_its_limit_and_what_is_in_use(empty_cache, monkeypatch):
    monkeypatch.setenv("EVSUM_CACHE_MB", "1")
    cached("in use", lambda: "kept")
    (folder() / "notes.txt").write_text("mine")
    for n in range(60):
        cached(n, lambda: os.urandom(40_000).hex())
        assert cached("in use", lambda: "lost") == "kept"
        assert sum(file.stat().st_size for file in folder().iterdir()) <= 1_000_000
    assert cached(0, lambda: "forgotten") == "forgotten"
    assert (folder() / "notes.txt").read_text() == "mine"


def test_a_limit_of_nothing_keeps_nothing(empty_cache, monkeypatch):
    monkeypatch.setenv("EVSUM_CACHE_MB", "0")
    assert cached("key", lambda: 7) == 7
    assert not list(folder().iterdir())
    monkeypatch.setenv("EVSUM_CACHE_MB", "lots")
    with pytest.raises(EvsumError, match="give a whole number"):
        cached("key", lambda: 7)


def test_a_span_has_the_tokens_and_offsets_of_its_doc():
    [doc] = running.run("en_core_web_sm", ["It rained. The United States won."])
    assert tagging.tokens(doc[3:]) == tagging.tokens(doc)[3:]


@pytest.mark.parametrize(
    ("text", "lemma", "base"),
    [("fined", "fin", "fine"), ("finned", "fin", "fin"), ("Failed", "", "failed")],
)
def test_a_verb_keeps_its_silent_e(text, lemma, base):
    assert parsing.base_form(text, lemma) == base
