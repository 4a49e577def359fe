import itertools

import pytest

import evsum
from evsum.beyond.briefing.readable import broken, leans, readable, reading_order
from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.selection.greedy import static
from evsum.selection.steps import Step
from evsum.text import Sentence
from tests.helpers import cluster_of

UNTAGGED = ["learned", "icsi", "lexrank", "lead", "tfidf", "centroid"]
LEAD = "A ferry sank near the harbour wall."
CREW = "The crew swam to a nearby beach."
HE = "He praised the work of the divers."
TUG = "A tug will raise the wreck soon."


def chosen(texts, scores, limit, unit="words"):
    matrix = ConceptMatrix.of_scores(cluster_of(texts).sentences, scores)
    return [
        s.text
        for s in reading_order(readable(static, matrix, Budget(limit, unit), 0.5).steps)
    ]


@pytest.mark.parametrize(
    "text",
    [
        HE,
        "But the port stayed open all day.",
        "The port stayed open, she said.",
        "Who pays for all of this?",
        "Consequently, the port stayed open all day.",
        "The problem is the age of the fleet.",
        "The port handled more ships that year.",
        "The owner of the ferry disputed the findings.",
    ],
)
def test_leaning_sentences(text):
    assert leans(text, "en")


@pytest.mark.parametrize(
    "text",
    [
        LEAD,
        "Heavy rain closed the port for days.",
        "This year the port handled more ships.",
        "The port opened in 1962 and closed that year.",
        "I.B.M. sold it to a firm.",
    ],
)
def test_free_sentences(text):
    assert not leans(text, "en")


def test_english_openers_mean_nothing_elsewhere():
    assert not leans("He visto el barco en el puerto.", "es")


def test_broken_sentences():
    assert all(
        map(
            broken,
            [
                "and then it sank.",
                "More on the ferry",
                'It sank," he said.',
                "-- had sunk.",
            ],
        )
    )
    assert not any(
        map(broken, [LEAD, "iPhone sales fell.", 'He said "no."', "渡轮沉没了。"])
    )


def test_a_pronoun_needs_the_sentence_before_it():
    assert chosen([LEAD, CREW, HE, TUG], [9, 1, 8, 5], 14) == [LEAD, TUG]
    assert chosen([LEAD, CREW, HE, TUG], [1, 9, 8, 5], 14) == [CREW, HE]


def test_a_lead_is_never_struck():
    assert chosen([HE, CREW, TUG], [3, 2, 2], 7) == [HE]


def test_the_rules_give_way_rather_than_leave_too_little():
    assert chosen([LEAD, "It sank fast."], [2, 1], 5) == ["It sank fast."]
    assert (
        len(
            chosen(
                [LEAD, "more on that", "and on this", HE], [4, 3, 2, 1], 3, "sentences"
            )
        )
        == 3
    )


def test_a_chain_of_pronouns_is_followed_from_its_start():
    she = "She thanked the town for its help."
    assert chosen(
        [LEAD, HE, she, "They all went home at last, tired."], [9, 1, 2, 8], 21
    ) == [LEAD, HE, she]


def test_lower_case_is_no_fault_where_it_is_the_rule():
    texts = [text.lower() for text in (LEAD, CREW, TUG)]
    assert chosen(texts, [3, 1, 2], 14) == [texts[0], texts[2]]


def test_a_near_duplicate_gives_way():
    assert chosen(
        [LEAD, "A ferry sank near the harbour mouth.", TUG], [3, 2, 1], 14
    ) == [LEAD, TUG]


def test_reading_order_opens_with_the_heavier_lead_and_keeps_articles_together():
    places = [("a", 0, 1), ("b", 3, 9), ("b", 0, 2), ("c", 2, 8), ("a", 1, 5)]
    steps = [
        Step(Sentence(f"{name}{n}", name, n), score, 0, {}) for name, n, score in places
    ]
    for shuffled in itertools.permutations(steps):
        assert [s.text for s in reading_order(list(shuffled))] == [
            "b0",
            "b3",
            "a0",
            "a1",
            "c2",
        ]


@pytest.mark.parametrize("system", UNTAGGED)
class TestEverySystem:
    def test_a_text_that_fits_comes_back_whole(self, system):
        for lines in (
            ["A ferry sank.", "The crew survived."],
            ["Police held three men.", "Police freed three men."],
        ):
            assert (
                evsum.summarize([" ".join(lines)], 100, system).text.splitlines()
                == lines
            )

    def test_the_sentence_that_fits(self, system):
        text = (
            "A ferry sank near the old harbour wall on Monday. The whole crew survived."
        )
        assert evsum.summarize([text], 5, system).text == "The whole crew survived."
        with pytest.raises(evsum.EvsumError, match="the shortest has 4"):
            evsum.summarize([text], 3, system)

    def test_a_story_in_three_files_appears_once_and_fills_the_space(self, system):
        lines = evsum.summarize(
            [f"{LEAD} {CREW} {TUG}"] * 3, 14, system
        ).text.splitlines()
        assert len(set(lines)) == len(lines) == 2

    def test_capitals(self, system):
        assert (
            len(evsum.summarize([f"{LEAD} {CREW} {TUG}".upper()], 14, system).sentences)
            == 2
        )

    def test_only_stop_words(self, system):
        assert evsum.summarize(["It is so. It was not. They are."], 3, system).text


def test_a_budget_of_sentences_does_not_choose_the_longest():
    sentences = cluster_of(["Long " * 49 + "one."], ["Short " * 19 + "one."]).sentences
    matrix = ConceptMatrix.of(sentences, ["ab", "cd"], {"a": 3, "b": 3, "c": 2, "d": 2})
    assert static(matrix, Budget(1, "sentences")).rows == [0]
    assert readable(static, matrix, Budget(1, "sentences"), 0.5).rows == [1]
