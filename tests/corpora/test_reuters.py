import sys
from pathlib import Path

import pytest

from companion.resources import background, reuters_manifest
from evsum import corpora, language, resources
from evsum.corpora import nltk_data, reuters
from evsum.errors import EvsumError


def test_an_article_loses_its_tickers_and_false_capitals(write):
    text = (
        "NORVEX &lt;NVX> BIDS\n  Norvex &lt;NVX.L> told the\n"
        "  U.S. Treasury that the U.S. Has approved.\n"
        "      &lt;Acme Co> sells in the U.S. And Japan, "
        "a U.S. Trade Office aide said.\n   Reuter\n"
    )
    assert reuters.article(write("1", text)) == (
        "NORVEX BIDS",
        "Norvex told the U.S. Treasury that the U.S. has approved.\n\n"
        "Acme Co sells in the U.S. and Japan, a U.S. Trade Office aide said.",
    )


def test_thirty_stories_whose_headlines_are_the_reference_and_not_the_input():
    clusters = list(corpora.load("reuters:headlines"))
    ids = [document.id for cluster in clusters for document in cluster.documents]
    assert (len(clusters), len(set(ids))) == (30, len(ids))
    for cluster in clusters:
        [reference] = cluster.references
        assert 7 <= len(reference.text.splitlines()) == len(cluster.documents) <= 12
        assert not any(
            line in sentence.text
            for line in reference.text.splitlines()
            for sentence in cluster.sentences
        )


def test_four_abstracts_that_copy_no_sentence_are_the_usual_references():
    for cluster in corpora.load("reuters"):
        assert len(cluster.references) == 4
        for reference in cluster.references:
            assert 95 <= len(reference.text.split()) <= 105
            written = language.letters(reference.text)
            long = (s.text for s in cluster.sentences if len(s.text.split()) > 5)
            assert not any(language.letters(text) in written for text in long)


def test_the_script_makes_the_shipped_manifest():
    made = reuters_manifest.manifest(reuters_manifest.groups(reuters_manifest.prose()))
    assert made == (resources.FOLDER / "reuters.tsv").read_text("utf-8")


def test_background_counts_each_text_once():
    assert background.document_counts(["Ferry ferries sank", "The ferry", "A dam"]) == {
        "": 3,
        "ferri": 2,
    }


def test_the_script_makes_the_shipped_background():
    texts = (
        "\n".join(reuters.article(path))
        for path in nltk_data.folder("reuters").glob("*/*")
    )
    assert background.document_counts(texts) == language.background()


def test_finding_nltk_data(write, tmp_path, monkeypatch):
    monkeypatch.setenv("NLTK_DATA", str(tmp_path / "chosen"))
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "prefix"))
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "home")
    with pytest.raises(EvsumError, match=r"python -m nltk\.downloader reuters"):
        corpora.load("reuters")
    write("home/nltk_data/corpora/reuters.zip", "")
    with pytest.raises(EvsumError, match="python -m zipfile -e"):
        corpora.load("reuters")
    for root in ("home/nltk_data", "prefix/lib/nltk_data", "chosen"):
        assert write(f"{root}/corpora/reuters/README", "").parent == nltk_data.folder(
            "reuters"
        )
