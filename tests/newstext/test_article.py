"""A document's title, date, source and address."""

from datetime import date, datetime

import pandas as pd
import pytest

from newstext import Article, dates
from tests.newstext.makers import STORY, document, sentences

DAY = date(2024, 1, 31)
TEXT = " ".join(STORY)
URL = "https://example.org/bridge"


def origin(found):
    return (found.title, found.date, found.source, found.url)


@pytest.mark.parametrize(
    "value",
    [
        *["2024-01-31", "2024/1/31", "20240131", "2024-01-31T23:30:00-05:00"],
        *["31/01/2024", "1/31/2024", "31.1.2024", "31-Jan-2024", "2024年1月31日"],
        *["Jan. 31, 2024", "JANUARY 31ST 2024", "Wed, 31 Jan 2024 10:00:00 GMT"],
        *["31. Januar 2024", "31 de enero de 2024", "31 января 2024"],
        *[DAY, datetime(2024, 1, 31, 9), pd.Timestamp(DAY)],
        *[20240131, 1706659200, 1706659200000],
    ],
    ids=str,
)
def test_a_clear_date(value):
    assert dates.parse(value) == DAY


@pytest.mark.parametrize(
    "value",
    [
        "01/02/2024",
        "Jan. 31",
        "January 2024",
        "2024-02-30",
        "",
        None,
        pd.NaT,
        float("nan"),
    ],
    ids=str,
)
def test_an_unclear_date_is_not_guessed(value):
    assert dates.parse(value) is None


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        ("", (None, None, None, None)),
        ("Bridge closed\n\n01/02/2024\n\n", ("Bridge closed", None, None, None)),
        (
            "Bridge closed\nJanuary 31, 2024\nOSLO (AP) -- ",
            ("Bridge closed", DAY, "AP", None),
        ),
        ("Published 31 Jan 2024, updated 2 Feb 2024\n\n", (None, DAY, None, None)),
        ("Updated 2 Feb 2024\nPublished 31 Jan 2024\n\n", (None, None, None, None)),
        ("31 January 2024\n\nBridge closed\n\n", ("Bridge closed", DAY, None, None)),
        ("By Jane Doe, Reuters | Jan. 31, 2024\n", (None, DAY, "Reuters", None)),
        ("OSLO, Jan. 31, 2024 (Reuters) - ", (None, DAY, "Reuters", None)),
        (
            f"Title: It is shut.\nDate: 2024-01-31\nSource: Valley Post\nURL: {URL}\n",
            ("It is shut.", DAY, "Valley Post", URL),
        ),
        (f"Bridge closed\n{URL}\n2024-01-31\n\n", ("Bridge closed", DAY, None, URL)),
        (
            '---\ntitle: "Bridge: shut"\ndate: 2024-01-31\nsource: Post\nurl: '
            f"{URL}\n---\n",
            ("Bridge: shut", DAY, "Post", URL),
        ),
        (
            "# Bridge closed\n\n**Published** 31 Jan 2024\n\n",
            ("Bridge closed", DAY, None, None),
        ),
    ],
)
def test_the_head_of_a_text(head, expected):
    assert origin(document(head + TEXT)) == expected
    assert sentences(head + TEXT) == STORY


def test_a_date_in_a_timeline_stays_and_dates_nothing():
    found = document("\n\n".join([*STORY, "January 31, 2024", "It reopened."]))
    assert (found.date, found.sentences[3]) == (None, "January 31, 2024")


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        (
            "<DOCNO> APW19981016.0240 </DOCNO>",
            (None, date(1998, 10, 16), "Associated Press"),
        ),
        (
            "<DOCNO>AP880102-1</DOCNO><HEAD>Shut</HEAD>",
            ("Shut", date(1988, 1, 2), "Associated Press"),
        ),
        ("<DOCNO>LA010289-1</DOCNO>", (None, date(1989, 1, 2), "Los Angeles Times")),
        (
            "<DOCNO>FT924-1</DOCNO><DATE>921023</DATE><HEADLINE>FT  23 OCT 92 "
            "/ Shut</HEADLINE>",
            ("Shut", date(1992, 10, 23), "Financial Times"),
        ),
        (
            "<DOCNO>WSJ910620-1</DOCNO><HL>Shut\n ----\n By Jane Doe</HL>",
            ("Shut", date(1991, 6, 20), "Wall Street Journal"),
        ),
        ("<DOCNO>7</DOCNO><DATE>31 Jan 2024</DATE>", (None, DAY, None)),
    ],
)
def test_the_header_of_sgml(header, expected):
    assert origin(document(f"<DOC>{header}<TEXT>{TEXT}</TEXT></DOC>"))[:3] == expected


@pytest.mark.parametrize(
    "value", [202401312330, "202401312330", 2024013123, 20240131233000, 20240131.0]
)
def test_a_long_number_may_be_a_day_and_a_time(value):
    assert Article.of(date=value) == Article(date=DAY)


@pytest.mark.parametrize(
    "stamp",
    [
        *["2024-01-31T23:30:00Z", "2024-01-31T00:30:00.000Z", "20240131T233000Z"],
        *["2024-01-31 23:30:00+00:00", "2024-01-31T23:00:00+0000", "2024-01-31T10:00Z"],
        *["Wed, 31 Jan 2024 10:00:00 GMT", "31 Jan 2024, 9:05 pm UTC"],
        *[1706743800, 1706743800000, "1706743800", 1706743800.5],
        pd.Timestamp("2024-01-31 23:30", tz="UTC"),
    ],
    ids=str,
)
def test_a_time_in_utc_may_be_on_another_day_for_the_writer(stamp):
    assert Article.of(date=stamp) == Article(date=DAY, date_is_utc=True)


@pytest.mark.parametrize(
    "stamp",
    [
        *["2024-01-31", "2024-01-31 23:30", "2024-01-31T23:30:00-05:00"],
        *["2024-01-31T00:00:00Z", "2024-01-31T00:00:00.000+00:00", 1706659200],
        *["31 Jan 2024 10:00 GMT+2", "2024-01-31T23:30:00+00:30", "31 Jan 2024 GMT"],
    ],
    ids=str,
)
def test_any_other_stamp_gives_the_writers_own_day(stamp):
    assert Article.of(date=stamp) == Article(date=DAY)


@pytest.mark.parametrize(
    ("number", "day"),
    [
        (310120242330, None),
        (240131233000, None),
        (1999123123, date(1999, 12, 31)),
        (541641600000, date(1987, 3, 2)),
    ],
)
def test_digits_are_an_old_unix_time_only_if_they_are_a_whole_day(number, day):
    assert dates.parse(number) == day
