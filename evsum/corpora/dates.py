"""Dates as people and programs write them. One that reads two ways is not guessed."""

import datetime
import re
from contextlib import suppress
from functools import cache

from evsum import resources
from evsum.corpora.rules import rule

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
COMPACT = rule(rf"^{YEAR}(?P<month>\d\d)(?P<day>\d\d)(?:T?\d{{4,6}}Z?)?$", "20240131")
FORMS = (YEAR_FIRST, DAY_FIRST, MONTH_FIRST, EITHER_FIRST, COMPACT)
HAS_YEAR = rule(YEAR, "2024")

UNIX_SECONDS = (1e8, 1e10)  # from 1973 to 2286
MILLISECONDS = 1000


@cache
def months() -> dict[str, int]:
    """The number of each month, by its names in lower case in every language."""
    table = resources.table("months.tsv")
    return {name: int(n) for n, names in table.items() for name in names.split()}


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


def from_text(text: str) -> datetime.date | None:
    """The first date in a text, if it has a year and only one reading."""
    if not (match := written(" ".join(text.split()))):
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


def from_number(number: float) -> datetime.date | None:
    """The day of a Unix time in seconds or, as pandas writes it, milliseconds."""
    earliest, latest = UNIX_SECONDS
    for seconds in (number, number // MILLISECONDS):
        if earliest <= seconds < latest:
            return datetime.datetime.fromtimestamp(seconds, datetime.UTC).date()
    return from_text(str(number).removesuffix(".0"))


def parse(value: object) -> datetime.date | None:
    """The date that a text, a number or a date object gives, if it is clear."""
    if isinstance(value, int | float):
        return from_number(value)
    return from_text(str(value))
