"""When an event happened: words such as `on Monday`, read against an article's date."""

import datetime
import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

WEEKDAYS = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
]
MONTHS = [
    "jan",
    "feb",
    "mar",
    "apr",
    "may",
    "jun",
    "jul",
    "aug",
    "sep",
    "oct",
    "nov",
    "dec",
]
DAYS_AWAY = {"yesterday": -1, "last night": -1, "today": 0, "tonight": 0, "tomorrow": 1}
STEPS = {"last": -1, "this": 0, "next": 1}

WEEKDAY = rf"(?P<weekday>{'|'.join(WEEKDAYS)})"
MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?"
    r"|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?"
YEAR = r"(?P<year>(?:1[6-9]|20)\d\d)"
STEP = r"(?P<step>last|this|next)"
EARLY_OR_LATE = ("early", "late", "earlier", "later")
OPENING = rf"(?:(?:on|in|{'|'.join(EARLY_OR_LATE)}) )*"
THAT_DAY = r"(?:that|the same|the (?P<next>next|following)) (?:day|night|morning)"
PART_OF_DAY = r"(?: (?:morning|afternoon|evening|night))?"


class Context(NamedTuple):
    """The article's date, and which way the verb looks: back (-1), ahead (1) or 0."""

    today: datetime.date
    direction: int


def nearest(days: list[datetime.date], context: Context) -> datetime.date:
    """Of some days, the closest to the article's on the side that the verb looks to."""

    def distance(day: datetime.date) -> tuple[bool, int]:
        ahead = (day - context.today).days
        return ahead * context.direction < 0, abs(ahead)

    return min(days, key=distance)


def month_number(found: re.Match[str]) -> int:
    """The month that a match names, from 1."""
    return MONTHS.index(found["month"][:3]) + 1


def full_date(found: re.Match[str], context: Context | None) -> str | None:
    """A day and a month, in the year that is written, or else in the nearest."""
    month, day = month_number(found), int(found["day"])
    if found["year"]:
        return str(datetime.date(int(found["year"]), month, day))
    if not context:
        return None
    years = range(context.today.year - 1, context.today.year + 2)
    days = []
    for year in years:
        with suppress(ValueError):  # 29 February
            days.append(datetime.date(year, month, day))
    return str(nearest(days, context))


def weekday(found: re.Match[str], context: Context | None) -> str | None:
    """The nearest such weekday. `Last Monday` is never the article's own day."""
    if not context:
        return None
    step = STEPS.get(found["step"], 0)
    offsets = [n for n in range(-7, 8) if n or not step]
    days = [context.today + datetime.timedelta(n) for n in offsets]
    named = [day for day in days if WEEKDAYS[day.weekday()] == found["weekday"]]
    return str(nearest(named, Context(context.today, step or context.direction or 1)))


def nearby_day(found: re.Match[str], context: Context | None) -> str | None:
    """Yesterday, today or tomorrow."""
    away = datetime.timedelta(DAYS_AWAY.get(found["name"], 0))
    return str(context.today + away) if context else None


def named_month(found: re.Match[str], context: Context | None) -> str | None:
    """A month, in the year that is written, or else in the nearest."""
    if found["year"]:
        return f"{found['year']}-{month_number(found):02}"
    if not context:
        return None
    step = STEPS.get(found["step"], 0)
    first = context.today.replace(day=1)
    days = [datetime.date(first.year + n, month_number(found), 1) for n in (-1, 0, 1)]
    days = [day for day in days if day != first or not step]
    return f"{nearest(days, Context(first, step or context.direction)):%Y-%m}"


def named_year(found: re.Match[str], context: Context | None) -> str | None:
    """A year that is written out."""
    return found["year"]


def nearby_period(found: re.Match[str], context: Context | None) -> str | None:
    """The last, this or next month or year. A week has no name in the calendar."""
    if not context or found["unit"] not in ("month", "year"):
        return None
    step, today = STEPS[found["step"]], context.today
    if found["unit"] == "year":
        return str(today.year + step)
    year, month = divmod(12 * today.year + today.month - 1 + step, 12)
    return f"{year}-{month + 1:02}"


def unknown(found: re.Match[str], context: Context | None) -> None:
    """A time that depends on an earlier sentence."""


def days_after(words: str) -> int | None:
    """0 for `that day`, 1 for `the next day`, and None for a time of another kind."""
    found = re.fullmatch(OPENING + THAT_DAY, words.lower())
    return int(bool(found["next"])) if found else None


class Rule(NamedTuple):
    """A way to write a time, an example of it, and how to place it in the calendar."""

    example: str
    pattern: str
    read: Callable[[re.Match[str], Context | None], str | None]


RULES = [
    Rule(
        "on Monday, Aug. 12",
        rf"(?:{WEEKDAY},? )?{MONTH} {DAY}(?:,? {YEAR})?",
        full_date,
    ),
    Rule("12 August 2024", rf"(?:{WEEKDAY},? )?{DAY} {MONTH}(?:,? {YEAR})?", full_date),
    Rule("late on Monday night", rf"(?:{STEP} )?{WEEKDAY}{PART_OF_DAY}", weekday),
    Rule(
        "yesterday morning",
        rf"(?P<name>{'|'.join(DAYS_AWAY)}|this(?= )){PART_OF_DAY}",
        nearby_day,
    ),
    Rule("in March", rf"(?:{STEP} )?{MONTH}(?:,? (?:of )?{YEAR})?", named_month),
    Rule("in 2019", YEAR, named_year),
    Rule("the next day", THAT_DAY, unknown),
    Rule("last month", rf"{STEP} (?P<unit>week|weekend|month|year)", nearby_period),
]
PATTERNS = [(re.compile(OPENING + rule.pattern), rule.read) for rule in RULES]


class Time(NamedTuple):
    """A time as it is written, and as `2024-08-12`, `2024-08` or `2024` if known."""

    words: str
    period: str | None


def read_time(words: str, today: datetime.date | None, direction: int) -> Time | None:
    """The time that some words name, or None if they name none, as `for days` does."""
    context = Context(today, direction) if today else None
    for pattern, read in PATTERNS:
        if found := pattern.fullmatch(words.lower()):
            try:
                return Time(words, read(found, context))
            except (ValueError, OverflowError):  # no such day
                return Time(words, None)
    return None
