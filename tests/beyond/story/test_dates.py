import datetime

import pytest

import evsum
from evsum.beyond.story.dates import Context, period

THURSDAY = datetime.date(2024, 3, 14)
BACK, EITHER, AHEAD = -1, 0, 1


@pytest.mark.parametrize(
    ("phrase", "direction", "expected"),
    [
        ("on Monday, Feb. 12", BACK, "2024-02-12"),
        ("on Tuesday, Feb. 12", BACK, None),  # that was a Monday
        ("12 August 2024", AHEAD, "2024-08-12"),
        ("on Dec. 30", BACK, "2023-12-30"),
        ("on June 5", AHEAD, "2024-06-05"),
        ("on March 10", AHEAD, None),
        ("on March 15", BACK, None),  # it may be the 15th already, where the writer is
        ("on April 2", EITHER, "2024-04-02"),
        ("on Dec. 30", EITHER, None),
        ("on Feb. 30", BACK, None),
        ("on February 2 last year", BACK, "2023-02-02"),
        ("late on Monday night", BACK, "2024-03-11"),
        ("at 3 p.m. Monday", BACK, "2024-03-11"),
        ("Monday", AHEAD, "2024-03-18"),
        ("Monday", EITHER, None),
        ("Friday", EITHER, "2024-03-15"),
        ("just before midnight Tuesday", BACK, "2024-03-12"),
        ("at 1:30 a.m. EDT today", BACK, "2024-03-14"),
        ("Thursday", BACK, "2024-03-14"),
        ("Friday", BACK, None),  # it may be Friday already, where the writer is
        ("last Friday", BACK, "2024-03-08"),
        ("last Thursday", BACK, "2024-03-07"),
        ("last Tuesday", BACK, None),
        ("next Monday", AHEAD, "2024-03-18"),
        ("next Friday", AHEAD, None),
        ("yesterday morning", BACK, "2024-03-13"),
        ("last night", BACK, "2024-03-13"),
        ("this morning", BACK, "2024-03-14"),
        ("in January", BACK, "2024-01"),
        ("in June", BACK, "2023-06"),
        ("in March", BACK, None),
        ("last January", BACK, None),
        ("last June", BACK, "2023-06"),
        ("in January of last year", BACK, "2023-01"),
        ("last month", BACK, "2024-02"),
        ("next year", AHEAD, "2025"),
        ("in 2019", BACK, "2019"),
        ("last week", BACK, None),
        ("since Monday", BACK, None),
    ],
)
def test_a_phrase_is_read_whole_or_not_at_all(phrase, direction, expected):
    assert period(phrase, Context(THURSDAY, False, direction)) == expected


def test_without_the_articles_date_only_a_written_year_is_known():
    undated = Context(None, False, BACK)
    assert period("on Monday", undated) is period("on May 3", undated) is None
    assert period("on May 3, 2021", undated) == "2021-05-03"


def last_period(text, date="2024-03-14"):
    events = evsum.story([{"text": text, "date": date}]).events
    return max(events, key=lambda event: event.sentence.position).period


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Police arrested Tom Reyes on Tuesday.", "2024-03-12"),
        ("On Tuesday, police arrested Tom Reyes.", "2024-03-12"),
        ("Police on Tuesday arrested a man wanted for a 1995 bombing.", "2024-03-12"),
        ("Tom Reyes died Tuesday of cancer.", "2024-03-12"),
        (
            "Police arrested Reyes on Tuesday, two days after the vote.",
            "2024-03-12",
        ),
        ("Hale sued Norvex on Monday, a week after a fire began.", "2024-03-11"),
        ("Norvex sold the mill on May 3, 1998, after a strike.", "1998-05-03"),
        ("Norvex closed its mill yesterday.", "2024-03-13"),
        ("Yesterday the index closed at 2330.", "2024-03-13"),
        ("The army flew troops into Bombay last night.", "2024-03-13"),
        ("Norvex will close its mill on Monday.", "2024-03-18"),
        ("Norvex closed its mill in January last year.", "2023-01"),
        ("A fire destroyed the mill on February 2 last year.", "2023-02-02"),
        ("Hale said on Tuesday that Norvex closed a mill last year.", "2023"),
        ("Hale said in 2019 that Norvex closed a mill in 2018.", "2018"),
        ("A dam broke on Monday. Norvex closed a mill that day.", "2024-03-11"),
        ("A dam broke on Monday. Norvex closed a mill the next day.", "2024-03-12"),
    ],
)
def test_an_event_has_the_date_that_its_clause_gives(text, expected):
    assert last_period(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "The council approved the bridge on Tuesday last week.",
        "The council approved the bridge on Tuesday, two weeks ago.",
        "The mayor will open the bridge on Friday next week.",
        "The council could approve the budget on Monday.",
        "Ann Reyes meets Tom Hale on Monday.",
        "Police arrested Tom Reyes a week ago Tuesday.",
        "The union rejected the offer the previous Monday.",
        "The union rejected the offer on Monday and Tuesday.",
        "The union rejected the offer on Easter Monday.",
        "The ferry carried freight every Monday.",
        "The ferry has carried freight since January last year.",
        "Rescuers reached the town two days before Tuesday's vote.",
        "The mayor closed two schools in May of her first term.",
        "Last year, Norvex closed the mill in January.",
        "Norvex hired 200 workers that Tuesday.",
        "Tom Reyes admitted the theft of a car in January.",
        "The war began in 1939. The army left. The city fell on June 14.",
        "Norvex agreed to sell the mill on Monday.",
        "A verdict was expected on Monday.",
        "Police said on Monday that thieves robbed Norvex Bank.",
        "Norvex bought the mill in 2009. Norvex fired 200 workers in June.",
        "Norvex bought the mill in 2009. Norvex fired Hale in June of that year.",
        "A dam broke on Monday, police said on Tuesday. Norvex closed a mill that day.",
        "A dam broke in January. Norvex closed a mill that day.",
        "A dam broke on Monday. Hale once ran it. Hale joined Norvex the next day.",
        "The council approved the plan on Monday (March 4).",
        "The council approved the plan on Monday the 4th.",
        "The council would have approved the plan on Monday.",
        "The union has called a strike on Monday.",
        "The ship sailed on 10 April 1912. The ship hit an iceberg on Sunday.",
        "Profits rose 5% on last year.",
        "The decision follows a court ruling last month.",
        "Hale told reporters Thursday the grant would pay for new tents.",
        "Her songs won Norvex's prize, and in 1961 she moved to Lisbon.",
        "Norvex said in 2019 that the mill would close next year.",
        "In a 2019 interview, Hale said Norvex cut 200 jobs last year.",
        "Norvex cut 200 jobs on Monday, Hale said in January.",
        "Hale said last week that Norvex will cut 200 jobs on Friday.",
        "The lawyer cited a ruling in 1992.",
        "The army blamed rebels in the deaths Monday night of two soldiers.",
    ],
)
def test_a_time_that_is_not_all_understood_gives_no_date(text):
    assert last_period(text) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Police arrested Tom Reyes on Monday evening.", "2024-03-11"),
        ("Police arrested Tom Reyes on Tuesday.", "2024-03-12"),
        ("The mayor will address the council on Tuesday.", "2024-03-12"),
        ("The mayor will address the council on Monday.", None),
        ("An earthquake struck the city on Wednesday.", None),
        ("An earthquake struck the city yesterday.", None),
    ],
)
def test_a_stamp_in_utc_may_be_a_day_off_the_writers_own(text, expected):
    assert last_period(text, "2024-03-12T02:30:00Z") == expected
