import datetime

import pytest

from evsum.beyond.story.dates import RULES, read_time

WEDNESDAY = datetime.date(2024, 1, 3)
EXAMPLES = {
    "on Monday, Aug. 12": "2023-08-12",
    "12 August 2024": "2024-08-12",
    "late on Monday night": "2024-01-01",
    "yesterday morning": "2024-01-02",
    "in March": "2023-03",
    "in 2019": "2019",
    "the next day": None,
    "last month": "2023-12",
}


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.example)
def test_each_rule_reads_its_example(rule):
    assert read_time(rule.example, WEDNESDAY, -1).period == EXAMPLES[rule.example]


@pytest.mark.parametrize(
    ("words", "direction", "period"),
    [
        ("Friday", -1, "2023-12-29"),
        ("Friday", 1, "2024-01-05"),
        ("Wednesday", -1, "2024-01-03"),
        ("last Wednesday", -1, "2023-12-27"),
        ("next Wednesday", 1, "2024-01-10"),
        ("on Dec. 30", 0, "2023-12-30"),
        ("on Dec. 30", 1, "2024-12-30"),
        ("on Feb. 29", 1, "2024-02-29"),
        ("on Feb. 30", 1, None),
        ("last January", -1, "2023-01"),
        ("this morning", -1, "2024-01-03"),
        ("last week", -1, None),
    ],
)
def test_tense_says_which_way_to_look(words, direction, period):
    assert read_time(words, WEDNESDAY, direction) == (words, period)


def test_without_the_articles_date_only_a_written_year_is_known():
    assert read_time("on Monday", None, -1).period is None
    assert read_time("on May 3", None, -1).period is None
    assert read_time("on May 3, 2021", None, -1).period == "2021-05-03"


@pytest.mark.parametrize("words", ["for six hours", "since Monday", "by Friday"])
def test_a_span_or_a_limit_is_no_time_of_an_event(words):
    assert read_time(words, WEDNESDAY, -1) is None
