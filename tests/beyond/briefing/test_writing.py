"""What a reader gets under the budget `fit`. The stories are model-written."""

import itertools
import logging
import random
from dataclasses import replace
from datetime import date

import pytest

import evsum
from evsum import corpora
from evsum.running.systems import SYSTEMS
from tests.helpers import cluster_of

SAMPLE = corpora.load("sample")
UNTAGGED = [name for name, system in SYSTEMS.items() if not system.tagged]
LEAD = "A ferry carrying 90 people sank off the port of Karsk on Monday, police said."
BODY = [
    "Fishing boats pulled dozens of passengers from the water and took them to Karsk.",
    "The ferry was owned by Norvex Lines and had passed a safety check in March.",
    "Captain Ada Lind told investigators that a cargo door had opened in heavy seas.",
    "Lind was arrested at the ferry port.",
    "Norvex Lines has suspended all of its sailings from Karsk until further notice.",
]


def lines(texts, *arguments, **options):
    return evsum.summarize(texts, *arguments, budget="fit", **options).text.splitlines()


def dated(*articles):
    cluster = cluster_of(*(texts for _, texts in articles))
    documents = [
        replace(document, date=date(2024, 5, day))
        for document, (day, _) in zip(cluster.documents, articles, strict=True)
    ]
    return replace(cluster, documents=tuple(documents))


@pytest.mark.parametrize("story", list(SAMPLE), ids=lambda story: story.id)
@pytest.mark.parametrize("words", [50, 100, 250])
def test_it_opens_with_a_lead_and_keeps_to_the_limit(story, words):
    summary = evsum.summarize(story, words)
    assert summary.sentences[0].position <= 1
    assert len(summary.text.split()) <= words
    assert summary.left_out == ()


def test_more_words_give_more_facts():
    sizes = [len(lines(SAMPLE["ferry"], words)) for words in (30, 100, 250)]
    assert sizes[0] < sizes[1] < sizes[2]


@pytest.mark.parametrize("words", range(25, 75, 5))
def test_a_surname_never_comes_before_its_owner(words):
    text = " ".join(lines(cluster_of([LEAD, *BODY]), words))
    assert text.count("Lind") == 0 or text.index("Ada Lind") < text.index("Lind")


@pytest.mark.parametrize(
    "debris",
    [
        "Rescuers search for passengers of the ferry off Karsk on Monday, May 6, 2024. "
        "(Photo: Coast Wire/Tom Berg)",
        "Ferry with 90 people sinks off the port of Karsk",
        "Ferry with 90 people sinks off Karsk Ferry with 90 people sinks off Karsk "
        "Police said the ferry sank on Monday.",
        "A ferry carrying 90 people sank off Karsk on Monday, and police said that...",
        "Read more: Why the Karsk ferry sank with 90 people on board | Coast Wire.",
        'The ferry sank off Karsk in minutes," one of its 90 passengers told police.',
    ],
)
@pytest.mark.parametrize("words", [40, 70])
def test_debris_stays_out_though_it_comes_first(debris, words):
    found = lines(cluster_of([debris, LEAD, *BODY]), words)
    assert found[0] == LEAD
    assert debris not in found


def test_a_second_lead_does_not_retell_the_first():
    retold = "A ferry with 90 people on board went down near Karsk on Monday."
    found = lines(cluster_of([LEAD, *BODY[:2]], [retold, *BODY[2:]]), 70)
    assert len({LEAD, retold} & set(found)) == 1


EARLY = "A ferry sank off Karsk on Monday, killing at least 12 people, police said."
LATE = "The death toll from a ferry that sank off Karsk rose to 31 on Wednesday."


@pytest.mark.parametrize("words", [45, 80, 250])
def test_a_later_toll_replaces_an_earlier_one(words):
    found = lines(dated((6, [EARLY, *BODY[:2]]), (8, [LATE, *BODY[2:]])), words)
    assert LATE in found
    assert EARLY not in found


@pytest.mark.parametrize("words", [80, 250])
def test_without_dates_two_tolls_never_meet(words):
    found = lines(cluster_of([EARLY, *BODY[:2]], [LATE, *BODY[2:]]), words)
    assert len({EARLY, LATE} & set(found)) == 1


def test_within_one_day_the_higher_toll_is_the_later():
    found = lines(dated((6, [EARLY, *BODY[:2]]), (6, [LATE, *BODY[2:]])), 80)
    assert LATE in found
    assert EARLY not in found


def test_a_later_bid_replaces_an_earlier_one():
    first = "Norvex Bank offered $4 billion on Monday for its rival Lakeside Financial."
    raised = (
        "Norvex Bank raised its bid for Lakeside Financial to $5 billion on Friday."
    )
    assert lines(dated((6, [first]), (10, [raised]))) == [raised]


def test_a_later_toll_replaces_a_higher_one():
    lower = LATE.replace("rose to 31", "fell to 8")
    found = lines(dated((6, [EARLY, *BODY[:2]]), (8, [lower, *BODY[2:]])), 80)
    assert lower in found
    assert EARLY not in found


def test_weekdays_of_two_weeks_never_meet():
    later = "A court in Karsk fined Norvex Lines on Tuesday over the loss of its ferry."
    found = lines(dated((6, [LEAD, *BODY[:2]]), (28, [later, *BODY[2:]])), 250)
    assert len({LEAD, later} & set(found)) == 1


@pytest.mark.parametrize("story", list(SAMPLE), ids=lambda story: story.id)
@pytest.mark.parametrize("words", [100, 250])
def test_it_stops_short_only_when_little_room_is_left(story, words):
    assert len(evsum.summarize(story, words).text.split()) >= 0.8 * words


@pytest.mark.parametrize("days", [(6, 7), None])
def test_yesterday_and_today_of_different_days_never_meet(days):
    sank = LEAD.replace("on Monday", "today")
    held = "Police in Karsk yesterday arrested the captain of a ferry that sank."
    articles = [sank, *BODY[:2]], [held, BODY[4]]
    story = dated(*zip(days, articles, strict=True)) if days else cluster_of(*articles)
    assert len({sank, held} & set(lines(story, 250))) == 1


def test_a_long_summary_has_as_many_sentences_as_are_asked_for():
    assert len(lines(SAMPLE["wildfire"], sentences=12)) == 12


def test_a_list_that_fits_is_not_taken_for_debris():
    items = ["Tents", "Water", "Rice for 40 people"]
    assert lines(cluster_of(items)) == items


def test_unrelated_stories_are_not_blended(caplog):
    ferry, takeover = SAMPLE["ferry"], SAMPLE["takeover"]
    mixed = replace(ferry, documents=ferry.documents + takeover.documents[:1])
    with caplog.at_level(logging.WARNING, "evsum"):
        summary = evsum.summarize(mixed, 250)
    assert summary.left_out == takeover.documents[:1]
    assert "Norvex" not in summary.text
    for said in (caplog.text, summary.markdown(), summary.html()):
        assert "not on the main story: 1-bid.txt" in said


def test_two_earthquakes_are_not_one_story():
    def quake(country, town, *more):
        lead = (
            f"A strong earthquake struck northern {country} on Monday, officials said."
        )
        rest = f"It damaged hundreds of houses near {town}, and cut power to hospitals."
        return [lead, rest, "Rescuers searched collapsed buildings.", *more]

    tents = "Thousands of people spent the night in tents."
    story = cluster_of(quake("Chile", "Iquique"), quake("Turkey", "Van", tents))
    assert len(evsum.summarize(story, 80).sources) == 1


def test_a_query_chooses_among_the_stories():
    ferry, takeover = SAMPLE["ferry"], SAMPLE["takeover"]
    mixed = replace(ferry, documents=ferry.documents + takeover.documents[:1])
    assert "Norvex" in evsum.summarize(mixed, query="Norvex Bank bid").text


def test_the_order_of_the_articles_does_not_matter():
    story = SAMPLE["wildfire"]
    documents = list(story.documents)
    texts = set()
    for seed in range(5):
        random.Random(seed).shuffle(documents)
        texts.add(evsum.summarize(replace(story, documents=tuple(documents))).text)
    assert len(texts) == 1


def test_more_caution_keeps_to_fewer_articles():
    story = SAMPLE["ferry"]
    bold, wary = (evsum.summarize(story, 100, f"learned:caution={n}") for n in (0, 20))
    assert len(wary.sources) < len(bold.sources)
    with pytest.raises(evsum.EvsumError, match=r"caution of -1"):
        evsum.summarize(story, system="learned:caution=-1")


def test_a_selector_that_the_user_names_is_asked():
    assert evsum.summarize(SAMPLE["ferry"], system="icsi:selector=exact").gap == 0
    assert evsum.summarize(SAMPLE["ferry"], system="icsi").gap is None


@pytest.mark.parametrize("system", UNTAGGED)
class TestEverySystem:
    def test_a_text_that_fits_comes_back_whole(self, system):
        for text in (
            ["A ferry sank.", "The crew survived."],
            ["Police held three men.", "Police freed three men."],
            [LEAD, *BODY],
        ):
            assert lines([" ".join(text)], 100, system) == text

    def test_the_sentence_that_fits(self, system):
        text = (
            "A ferry sank near the old harbour wall on Monday. The whole crew survived."
        )
        assert lines([text], 5, system) == ["The whole crew survived."]
        with pytest.raises(evsum.EvsumError, match="the shortest has 4"):
            evsum.summarize([text], 3, system)

    def test_a_story_in_three_files_is_summarized_as_one(self, system):
        found = lines([" ".join([LEAD, *BODY])] * 3, 50, system)
        assert len(set(found)) == len(found) > 1

    @pytest.mark.parametrize("count", [1, 3, 5])
    def test_a_number_of_sentences_is_met(self, system, count):
        assert len(lines(SAMPLE["flood"], system=system, sentences=count)) == count

    @pytest.mark.parametrize("case", [str.upper, str.lower])
    def test_one_letter_case_throughout_is_no_blemish(self, system, case):
        found = lines(cluster_of(list(map(case, [LEAD, *BODY]))), 50, system)
        assert found[0] == case(LEAD)
        assert len(found) > 1

    def test_only_stop_words(self, system):
        assert lines(["It is so. It was not. They are."], 3, system)


def test_fill_keeps_each_article_together_and_in_order():
    summary = evsum.summarize(SAMPLE["ferry"], 250, budget="fill")
    runs = [
        list(run)
        for _, run in itertools.groupby(summary.sentences, lambda s: s.document)
    ]
    assert len(runs) == len(summary.sources)
    assert all(run == sorted(run, key=lambda s: s.position) for run in runs)
    assert len(summary.text.split()) > 240
