"""Dates as people and programs write them. One that reads two ways is not guessed."""

import datetime
import re
from contextlib import suppress
from functools import cache

from newstext.rules import rule
from newstext.words import table

WEEKDAYS = (
    "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday",
)  # fmt: skip
MONTHS = tuple(names.split()[0].title() for names in table("months.tsv").values())

YEAR = r"(?P<year>(?:1[6-9]|20)\d\d)"
DAY = r"(?P<day>\d\d?)(?i:st|nd|rd|th|er|º|\.)?"
MONTH = r"(?P<month>[^\W\d_]{3,12})\.?"

YEAR_FIRST = rule(
    rf"(?<!\d){YEAR}[-/.年](?P<month>\d\d?)[-/.月](?P<day>\d\d?)(?!\d)日?", "2024-01-31"
)
DAY_FIRST = rule(
    rf"(?<!\d){DAY}[ -](?:of |de |d['’])?{MONTH},?[ -](?:del? )?{YEAR}(?!\d)",
    "31st of January, 2024",
)
MONTH_FIRST = rule(rf"\b{MONTH} {DAY},? {YEAR}(?!\d)", "Jan. 31, 2024")
EITHER_FIRST = rule(
    rf"(?<!\d)(?P<day>\d\d?)[-/.](?P<month>\d\d?)[-/.]{YEAR}(?!\d)", "31/01/2024"
)
COMPACT = rule(
    rf"^{YEAR}(?P<month>\d\d)(?P<day>\d\d)(?:T\S+|\d{{2,6}}Z?)?$", "20240131"
)
FORMS = (YEAR_FIRST, DAY_FIRST, MONTH_FIRST, EITHER_FIRST, COMPACT)
HAS_YEAR = rule(YEAR, "2024")

UTC_TIME = rule(
    r"(?P<time>(?<![+:-])\b\d\d?:[\d:.]+|T[\d:.]+)(?i: ?[ap]\.?m\.?)? ?"
    r"(?:Z|UTC|GMT|[+-]00:?00)(?![\w+-])",
    "2024-01-31T23:30:00Z",
)
UNIX_TIME = rule(r"^(1[0-8]\d{8}|\d{9})(?:\d{3})?(?:\.\d+)?$", "1706743800000")


@cache
def months() -> dict[str, int]:
    """The number of each month, by its names in lower case in every language."""
    listed = table("months.tsv").items()
    return {name: int(n) for n, names in listed for name in names.split()}


def written(text: str) -> re.Match[str] | None:
    """The first date in a text, be it clear or not."""
    if not HAS_YEAR.search(text):
        return None
    found = (
        match
        for form in FORMS
        for match in form.finditer(text)
        if match["month"].isdecimal() or match["month"].lower() in months()
    )
    return min(found, key=re.Match.start, default=None)


def parse(value: object) -> datetime.date | None:
    """The first date in a value, if it has a year and only one reading."""
    if not (match := written(as_stamp(value))):
        return None
    day = int(match["day"])
    month = months().get(match["month"].lower()) or int(match["month"])
    orders = [(month, day)]
    if EITHER_FIRST.fullmatch(match[0]):
        orders.append((day, month))
    readings = set()
    for order in orders:
        with suppress(ValueError):
            readings.add(datetime.date(int(match["year"]), *order))
    return readings.pop() if len(readings) == 1 else None


def as_stamp(value: object) -> str:
    """A value as text. A Unix time, in seconds or milliseconds, becomes ISO's form.

    One from before 2001 has the digits of a day and a time, so it must be a whole day.
    """
    text = " ".join(str(value).split()).removesuffix(".0")
    if unix := UNIX_TIME.match(text):
        time = datetime.datetime.fromtimestamp(int(unix[1]), datetime.UTC)
        if time.year > 2000 or time.time() == datetime.time.min:
            return time.isoformat()
    return text


def is_utc(value: object) -> bool:
    """Whether a value has a time of day in UTC. Midnight stands for a day alone."""
    stamp = UTC_TIME.search(as_stamp(value))
    return bool(stamp and stamp["time"].strip("T0:."))
