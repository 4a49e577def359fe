import json
import random
from dataclasses import replace
from itertools import combinations

import pytest

import evsum
from evsum import corpora
from evsum.beyond.pyramid import pyramid
from evsum.budget import Budget
from evsum.cli import main
from evsum.corpora.facts import Places
from evsum.evaluation.experiment import IncompleteError
from evsum.evaluation.facts import FactScorer
from evsum.text import Cluster, Document, Fact, Sentence

SANK = "A ferry sank off Karsk on Monday, killing nine people."  # 10 words
DIED = "Nine people drowned near Karsk."  # 5
HELD = "Police later arrested the captain."  # 5
RAIN = "It rained all week there."  # 5
RECORD = {
    "id": "ferry",
    "documents": [f"{SANK} {RAIN}", f"{DIED} {HELD}"],
    "facts": [
        {"weight": 4, "sentences": [SANK], "text": "a ferry sank"},
        {"weight": 3, "sentences": [SANK, DIED]},
        {"weight": 2, "sentences": [HELD]},
        {"weight": 1, "sentences": []},
    ],
}
STORY = corpora.load([RECORD])[0]


@pytest.mark.parametrize(
    ("summary", "words", "expected"),
    [
        (f"{SANK}\n{HELD}", 15, 1),
        (f"{SANK}\n{DIED}", 15, 7 / 9),  # a fact counts once
        (f"{DIED}\n{HELD}", 10, 5 / 7),
        (f"{DIED}\n{HELD}\n{SANK}", 10, 5 / 7),  # nothing past the limit counts
        (f"{SANK} {HELD}".lower(), 15, 1),  # as a paragraph
        ("A ferry sank off Karsk on Monday, killing", 15, 7 / 9),  # 80% of it
        ("A ferry sank off Karsk on Monday,", 15, 0),
        (RAIN, 15, 0),
        ("", 15, 0),
    ],
)
def test_scores_worked_by_hand(summary, words, expected):
    assert FactScorer(STORY).score(summary, Budget(words)) == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(10))
def test_the_ceiling_is_what_brute_force_finds(seed):
    draw = random.Random(seed)
    texts = [f"s{n} " + "word " * draw.randrange(9) for n in range(8)]
    facts = [Fact(draw.randint(1, 4), (*draw.sample(texts, 2),)) for _ in range(9)]
    sentences = tuple(Sentence(text, "a", n) for n, text in enumerate(texts))
    story = Cluster("c", (Document("a", sentences),), facts=tuple(facts))
    best = max(
        sum(fact.weight for fact in facts if set(fact.sentences) & set(some))
        for size in range(9)
        for some in combinations(texts, size)
        if len(" ".join(some).split()) <= 14
    )
    assert FactScorer(story).ceiling(Budget(14)) == best


def test_an_abstract_gets_a_message_and_not_a_zero():
    abstract = {
        "mine": {"ferry": "Nine died when a boat went down; its master is held."}
    }
    with pytest.raises(IncompleteError, match="by mine is not an extract"):
        evsum.evaluate(abstract, [RECORD], metrics=["facts"])


def test_a_sentence_that_no_article_has_is_named():
    wrong = Fact(1, ("The ferry was raised.",), "it was raised")
    with pytest.raises(evsum.EvsumError, match=r"The ferry was raised.*it was raised"):
        pyramid(replace(STORY, facts=(wrong,)))


@pytest.mark.parametrize("quoted", ["the CAPTAIN", f"KARSK (AP) -- {HELD}"])
def test_a_quotation_may_be_split_otherwise(quoted):
    matrix = pyramid(replace(STORY, facts=(Fact(1, (quoted,)),)))
    assert [s.text for n, s in enumerate(matrix.sentences) if matrix.value([n])] == [
        HELD
    ]


@pytest.mark.parametrize(
    "fact", [{"sentences": []}, {"weight": -1, "sentences": []}, {"weight": 1}]
)
def test_a_malformed_fact_is_refused(fact):
    with pytest.raises(evsum.EvsumError, match="fact 1 has"):
        corpora.load([RECORD | {"facts": [fact]}])[0]


def test_a_corpus_without_facts_says_where_to_get_them():
    with pytest.raises(IncompleteError, match="it has no facts; give"):
        evsum.evaluate("lead", [RECORD | {"facts": "Some prose."}], metrics="facts")


def test_the_command_line_scores_facts_without_references(tmp_path, capsys):
    path = tmp_path / "ferry.jsonl"
    path.write_text(json.dumps(RECORD))
    options = "--system pyramid lead --metrics facts --words 15 --format jsonl"
    assert main(["evaluate", "--corpus", str(path), *options.split()]) == 0
    rows = map(json.loads, capsys.readouterr().out.splitlines())
    assert [row["facts"] for row in rows] == pytest.approx([1, 7 / 9])


def test_a_table_shows_facts_beside_rouge_and_a_ceiling_is_never_best():
    systems = ["lead", "tfidf", "pyramid:selector=exact"]
    scores = evsum.evaluate(systems, "sample", metrics=["facts", "rouge-2"])
    table = evsum.table(scores, measure="f")
    assert table.header == ["System", "Facts", "ROUGE-2"]
    assert table.rows["pyramid:selector=exact"][0][::2] == ("100.00", False)


def test_a_stored_place_outlives_another_splitting_and_another_copy():
    place = Places(STORY).of("ferry#2", 1)
    joined = Sentence(f"Headline. {DIED} {HELD}", "ferry#2")
    other = Cluster("ferry", (Document("ferry#2", (joined,)),))
    assert Places(STORY).text_at(place) == HELD
    assert Places(other).text_at(place) == joined.text
    assert Places(corpora.cluster({"ferry#2": DIED})).text_at(place) is None


@pytest.mark.parametrize("name", ["sample", "reuters"])
def test_every_open_story_has_a_pyramid_whose_places_are_all_found(name):
    table = evsum.resources.FOLDER / "pyramids" / f"{name}.tsv"
    lines = [line.split("\t") for line in table.read_text("utf-8").splitlines()[1:]]
    places = {story.id: Places(story) for story in corpora.load(name)}
    assert {line[0] for line in lines} == set(places)
    assert all(places[id].text_at(p) for id, _, some, _ in lines for p in some.split())
