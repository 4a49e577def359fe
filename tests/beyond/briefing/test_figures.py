"""Tolls: a summary gives the last known one, or none. The stories are model-written."""

from dataclasses import replace
from datetime import date

import pytest

import evsum
from evsum import corpora
from evsum.beyond.briefing.figures import stated, tolls
from tests.helpers import cluster_of

CRASH = "A bus crashed into a ravine near Dunmere on Monday, killing 42 people."
BODY = ["The bus was carrying farm workers.", "Its driver lost control on a bend."]
LATER = ["Police questioned the owner of a bus that crashed near Dunmere on Monday."]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A blast killed nine people and injured 40.", {"dead": {9}, "injured": {40}}),
        ("The death toll rose to 1,200 on Friday.", {"dead": {1200}}),
        ("The toll from the sinking of a ferry off Karsk rose to 31.", {"dead": {31}}),
        ("Twenty-one people are now known to have died.", {"dead": {21}}),
        ("A 7.8 quake killed 200 people.", {"quak": {7.8}, "dead": {200}}),
        ("A quake killed 2000 people.", {"dead": {2000}}),
        ("The flood destroyed 300 homes.", {"home": {300}}),
        ("Norvex offered $4.5 billion.", {"$": {4.5e9}}),
        ("A 41-year-old man died after three days.", {}),
        ("A quake killed 400 people there in 1990.", {}),
        ("It was the worst since 1950, when 400 people died.", {}),
        ("The death toll rose to 1.200 on Friday.", {"dead": {1200}}),
        ("The death toll rose to 1\u202f200 on Friday.", {"dead": {1200}}),
        ("Norvex offered $4.125 a share.", {"$": {4.125}}),
        ("All aboard Flight 800 died on May 12.", {}),
    ],
)
def test_what_a_sentence_counts(text, expected):
    assert stated(text) == expected


def last_tolls(cluster):
    return {toll.measure: toll.last for toll in tolls(cluster)}


def story(later, days, first=CRASH, lead=LATER):
    cluster = cluster_of([first, *BODY], [*lead, later], [first.lower(), BODY[0]])
    dates = [date(2024, 3, day) if day else None for day in (*days, days[0])]
    articles = zip(cluster.documents, dates, strict=True)
    return replace(cluster, documents=tuple(replace(a, date=d) for a, d in articles))


DATED, SAME_DAY, UNDATED = (11, 13), (11, 11), (None, None)
RISEN = [
    "The death toll from the crash rose to 57, officials said.",
    "The company put the final count of lives lost at 57.",
    "Officials now put the number of victims at 57.",
    "Rescuers have recovered 57 bodies from the ravine.",
    "Fifty-seven people are now known to have died.",
    "The toll, which is the worst since 1990, now stands at 57.",
    "The crash has claimed 57 lives, the worst in ten years.",
    "Fatalities from the crash have climbed to 57.",
    "The number killed in the crash near Dunmere reached 57 on Wednesday.",
    "By Wednesday 57 people had died.",
    "By March 13, 2024, 57 people had died.",
    "The crash, the worst this year, killed 57 people.",
    "The toll rose from 42 to 57.",
    "Fifteen more bodies were found in the ravine, bringing the total to 57.",
    "The toll from the crash of a bus that left a road in Tarn rose to 57 Sunday.",
]
PARTS = [
    "The crash killed 3 children from one family, relatives said.",
    "The crash killed 3 people from one family, relatives said.",
    "The crash killed 30 children, relatives said.",
    "Two rescuers died on Tuesday when a crane fell.",
    "The death toll among the children stood at 9.",
]


@pytest.mark.parametrize("days", [DATED, SAME_DAY, UNDATED])
@pytest.mark.parametrize("later", RISEN)
def test_a_toll_that_has_risen_is_never_given_as_it_was(later, days):
    assert last_tolls(story(later, days)) == {"dead": 57}
    assert "killing 42" not in evsum.summarize(story(later, days), 60).text


@pytest.mark.parametrize("days", [DATED, SAME_DAY, UNDATED])
@pytest.mark.parametrize("later", PARTS)
def test_a_part_never_replaces_the_whole(later, days):
    text = evsum.summarize(story(later, days), 60).text
    assert "42" in text
    assert later not in text


@pytest.mark.parametrize(
    ("later", "days"),
    [
        ("Officials revised the death toll down to 12.", UNDATED),
        ("Officials lowered the death toll from 42 to 12.", DATED),
        ("Police said that 38 people died in the crash.", DATED),
        ("Police said that 38 people died, not 42.", DATED),
    ],
)
def test_a_correction_replaces_a_higher_toll(later, days):
    assert "killing 42" not in evsum.summarize(story(later, days), 60).text


def test_a_later_count_that_may_be_a_part_leaves_the_toll_unknown():
    cluster = story("Police have identified 30 victims.", DATED)
    assert last_tolls(cluster) == {"dead": None}
    assert not {"30", "42"} & set(evsum.summarize(cluster, 60).text.split())


def test_an_old_toll_is_known_by_its_number_in_any_words():
    cluster = cluster_of(
        ["Gunmen massacred 12 villagers in Tarn on Monday.", "They burned the market."],
        ["Gunmen killed 12 villagers in Tarn on Monday.", "They came on motorcycles."],
        ["Tarn is in mourning.", "Shops shut.", "Flags flew low.", "In all 57 died."],
    )
    assert "12" not in evsum.summarize(cluster, 25).text


@pytest.mark.parametrize("days", [DATED, UNDATED])
@pytest.mark.parametrize(
    "first",
    [
        "A bus crashed near Dunmere on March 11, 2024, killing 12 people.",
        "A bus crash near Dunmere killed 12 people on 11 March 2024.",
        "A bus crashed near Dunmere, killing 12 people in the worst crash this year.",
        "In the worst bus crash near Dunmere since 1990, 12 people died on Monday.",
        "A bus crashed near Dunmere on Monday, killing a dozen people.",
    ],
)
def test_an_early_toll_is_known_however_it_is_dated_or_written(first, days):
    text = evsum.summarize(story(RISEN[0], days, first), 60).text
    assert first.lower() not in text.lower()
    assert "57" in text


@pytest.mark.parametrize("days", [DATED, UNDATED])
@pytest.mark.parametrize(
    "other",
    [
        "A train crash in Tarn killed 90 people in January.",
        "Road accidents kill 90 people in the region annually.",
    ],
)
def test_what_may_be_another_disasters_toll_never_takes_its_place(other, days):
    cluster = story(other, days, lead=[*LATER, *BODY])
    assert last_tolls(cluster) == {"dead": None}
    assert "90" not in evsum.summarize(cluster, 60).text


def test_a_toll_that_two_articles_give_below_their_leads_is_known():
    fire = next(each for each in corpora.load("sample") if each.id == "wildfire")
    assert last_tolls(fire)["dead"] == 7
    assert "killed seven people" in evsum.summarize(fire, 100).text


def test_the_toll_of_another_time_replaces_nothing():
    later = "A similar crash killed 90 people two years ago."
    assert last_tolls(story(later, DATED)) == {"dead": 42}
