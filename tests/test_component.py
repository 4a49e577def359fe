import subprocess
import sys

import pytest
import spacy
from spacy.tokens import DocBin

import evsum
from evsum.concepts.events import atomic_events
from evsum.corpora import cluster

TEXT = """Ferry sinks near Dover

France sued Norvex
Bank on Monday. The bank denied any fault. Maria Lopez praised France.

France sued the Norvex Bank again."""


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("evsum", config={"words": 12})
    return nlp


def test_the_entry_point_needs_no_import_of_evsum():
    code = (
        "import spacy; nlp = spacy.blank('en'); nlp.add_pipe('evsum'); "
        "print(nlp('A ferry sank.')._.summary)"
    )
    assert (
        subprocess.run(
            [sys.executable, "-c", code], capture_output=True, text=True
        ).stdout
        == "A ferry sank.\n"
    )


def test_the_summary_is_the_packages(nlp):
    assert nlp(TEXT)._.summary.text == evsum.summarize(TEXT, words=12).text


def test_events_come_from_the_body_with_the_best_first(nlp):
    text = TEXT.replace("Norvex\n", "Norvex ")
    events = nlp(text)._.events
    assert events[0] == ("France", "sued", "Norvex Bank")
    assert set(events) == set(atomic_events(cluster(text)).concepts)
    assert not any("Dover" in event for event in nlp(TEXT)._.events)


def test_a_doc_can_be_saved(nlp):
    saved = DocBin(docs=[doc := nlp(TEXT)], store_user_data=True).to_bytes()
    [loaded] = DocBin(store_user_data=True).from_bytes(saved).get_docs(nlp.vocab)
    assert (loaded._.summary.text, loaded._.events) == (
        doc._.summary.text,
        doc._.events,
    )


def test_a_blank_doc(nlp):
    assert (nlp(" ")._.summary, nlp("")._.events) == (None, [])


def test_mistakes_are_named():
    blank = spacy.blank("en")
    with pytest.raises(evsum.EvsumError, match="unknown system 'best'"):
        blank.add_pipe("evsum", config={"system": "best"})
    blank.add_pipe("evsum")
    with pytest.raises(evsum.EvsumError, match="tagger"):
        _ = blank(TEXT)._.events


@pytest.mark.parametrize("text", ["...", "Advertisement"])
def test_a_doc_without_a_sentence_has_no_summary(text):
    nlp = spacy.blank("en")
    nlp.add_pipe("evsum")
    assert (nlp(text)._.summary, nlp(text)._.events) == (None, [])


@pytest.mark.parametrize(("system", "mode"), [(None, "fit"), ("lead", "fill")])
def test_the_budget_is_that_of_summarize(system, mode):
    nlp = spacy.blank("en")
    nlp.add_pipe("evsum", config={"system": system})
    assert nlp(TEXT)._.summary.budget.mode == mode
