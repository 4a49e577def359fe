import json
import os
import random
import subprocess
import sys

import pytest

import evsum
from evsum import corpora
from evsum.concepts.matrix import ConceptMatrix
from evsum.running.systems import SYSTEMS

STORY = corpora.load("sample")["flood"]
TEXTS = [
    " ".join(sentence.text for sentence in document.sentences)
    for document in STORY.documents
]
VARIANTS = [
    *SYSTEMS,
    "xu:level=event,weights=count",
    "xu:level=sentence,links=all",
    "tfidf:selector=modified",
]


@pytest.mark.parametrize("system", VARIANTS)
def test_no_summary_exceeds_its_budget(system):
    whole = {sentence.text for sentence in STORY.sentences}
    for words in random.Random(0).sample(range(10, 300), 6):
        fitted = evsum.summarize(STORY, words, system)
        assert 0 < len(fitted.text.split()) <= words
        assert set(fitted.text.splitlines()) <= whole
        cut = evsum.summarize(STORY, words, system, budget="cut")
        assert len(cut.text.split()) <= words
        assert " ".join(step.sentence.text for step in cut.steps).startswith(
            cut.text.replace("\n", " ")
        )
    assert len(evsum.summarize(STORY, system=system, sentences=2).sentences) == 2


@pytest.mark.parametrize("system", ["filatova", "xu", "tfidf", "centroid", "lead"])
def test_the_papers_summaries_are_cut_at_exactly_the_limit(system):
    assert len(evsum.summarize(STORY, 57, system, budget="cut").text.split()) == 57


@pytest.mark.parametrize("system", VARIANTS)
def test_the_order_of_the_articles_changes_nothing(system):
    assert (
        evsum.summarize(TEXTS[::-1], 70, system).text
        == evsum.summarize(TEXTS, 70, system).text
    )


def test_hash_seeds_change_nothing():
    code = "import evsum, json, sys; texts, names = json.load(sys.stdin)\n"
    code += "for name in names: print(evsum.summarize(texts, 80, name).steps)"
    runs = {
        subprocess.run(
            [sys.executable, "-c", code],
            input=json.dumps([TEXTS, VARIANTS]).encode(),
            env=os.environ | {"PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        ).stdout
        for seed in "123"
    }
    assert len(runs) == 1


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_wire_story_in_three_files_appears_once_and_the_space_is_refilled(system):
    lines = evsum.summarize([TEXTS[0]] * 3 + TEXTS[1:], 100, system).text.splitlines()
    assert len(set(lines)) == len(lines)
    assert len(lines) > 1
    filled = evsum.summarize([TEXTS[0]] * 3 + TEXTS[1:], 100, system, budget="fill")
    assert len({s.text for s in filled.sentences}) == len(filled.sentences)
    assert len(filled.text.split()) > 80


def test_static_greedy_stays_redundant_when_cut_but_xu_drops_duplicates():
    first, second = evsum.summarize(
        [TEXTS[0]] * 2, system="filatova:selector=static", sentences=2, budget="cut"
    ).sentences
    assert first.text == second.text
    first, second = evsum.summarize(
        [TEXTS[0]] * 2, system="xu", sentences=2, budget="cut"
    ).sentences
    assert first.text != second.text


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_article_in_capitals_is_summarized(system):
    assert evsum.summarize(TEXTS[0].upper(), 50, system).text.isupper()


def test_a_student_adds_a_system_by_writing_one_function():
    def long_words(cluster):
        held = [sentence.text.split() for sentence in cluster.sentences]
        return ConceptMatrix.of(
            cluster.sentences,
            held,
            {word: len(word) ** 2 for words in held for word in words},
        )

    text = "It is a big old red bus. Extraordinary circumstances prevailed there."
    summary = evsum.summarize(
        text, system=evsum.System("long words", long_words), sentences=1, budget="fill"
    )
    assert summary.text == "Extraordinary circumstances prevailed there."


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"words": 0}, "budget of 0 words"),
        ({"sentences": -1}, "budget of -1 sentences"),
        ({"budget": 50}, "budget of 50: choose fit, fill or cut"),
        ({"words": 2}, "no sentence fits in 2 words; the shortest has 5"),
        ({"system": "best"}, "unknown system 'best'; choose from"),
        ({"system": "xu:levle=event"}, "no option 'levle'; it has level"),
        ({"system": "xu:level=word"}, "cannot be 'word'; choose from element"),
        ({"system": "xu:damping=high"}, "cannot be 'high'"),
        ({"system": "xu:damping=1"}, "damping of 1"),
        ({"system": "xu", "model": "en_absent"}, "spacy download en_absent"),
        ({"language": "xx"}, "unknown language 'xx'"),
    ],
)
def test_a_mistake_is_named(options, message):
    with pytest.raises(evsum.EvsumError, match=message):
        evsum.summarize(STORY if "language" not in options else TEXTS, **options)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: evsum.summarize(TEXTS, system=None), "not NoneType"),
        (lambda: evsum.summarize(TEXTS, query=["dam"]), "one string"),
        (lambda: evsum.summarize(corpora.load("sample")), "many stories"),
        (
            lambda: evsum.evaluate("lead", [STORY]),
            "a list of dicts, not a list of Cluster",
        ),
        (lambda: evsum.evaluate("lead", "sample", words=[]), "is empty"),
        (lambda: evsum.evaluate("lead", "sample", words="50"), "budget of '50'"),
        (lambda: evsum.evaluate({}, "sample"), "one or more systems"),
        (
            lambda: evsum.evaluate({"mine": TEXTS}, "sample"),
            "5 summaries for 3 clusters",
        ),
    ],
)
def test_an_argument_of_the_wrong_kind_is_named(call, message):
    with pytest.raises(evsum.EvsumError, match=message):
        call()


def test_one_metric_needs_no_list():
    assert "rouge-2" in evsum.evaluate("lead", "sample", metrics="rouge-2")


def chosen(**options):
    summary = evsum.summarize(corpora.load("sample")["ferry"], **options)
    return summary.budget.mode, summary.text


@pytest.mark.parametrize("system", ["xu", "lead", "learned:selector=static"])
def test_a_named_method_uses_its_own_selector_unless_fit_is_asked_for(system):
    assert chosen(system=system) == chosen(system=system, budget="fill")
    assert chosen(system=system, budget="fit")[0] == "fit"


def test_only_the_default_system_writes_for_readers():
    assert chosen()[0] == chosen(system="learned:again=0.2")[0] == "fit"
    assert (
        chosen(system=lambda cluster: SYSTEMS["tfidf"].concepts(cluster))[0] == "fill"
    )


def test_the_limit_on_repeats_is_an_option():
    texts = ["A ferry sank off Karsk. It rained.", "A ferry sank off Karsk. It snowed."]
    for repeats, copies in [(0, 2), (1, 1)]:
        summary = evsum.summarize(texts, 10, f"lead:repeats={repeats}")
        assert summary.text.count("ferry") == copies


def test_a_fault_of_ours_fails_only_its_cluster(monkeypatch):
    from evsum.evaluation import experiment

    usual = experiment.summarizer
    monkeypatch.setattr(
        experiment, "summarizer", lambda c: [][0] if c.id == "flood" else usual(c)
    )
    with pytest.raises(experiment.IncompleteError, match="flood: a fault in") as caught:
        evsum.evaluate("lead", "sample")
    assert list(caught.value.scores["cluster"]) == ["ferry", "takeover"]


def test_what_a_users_function_raises_stops_the_run():
    with pytest.raises(ZeroDivisionError):
        evsum.evaluate(evsum.System("mine", lambda cluster: 1 / 0), "sample")
