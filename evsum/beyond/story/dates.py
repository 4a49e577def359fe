"""The day, month or year that a time phrase names, if all of it is understood."""

import datetime
import re
from collections.abc import Collection
from typing import NamedTuple

import newstext

WEEKDAYS = [name.lower() for name in newstext.WEEKDAYS]
MONTHS = [name.lower() for name in newstext.MONTHS]
DAYS_AWAY = {
    "yesterday": -1,
    "last night": -1,
    "today": 0,
    "tonight": 0,
    "this": 0,
    "tomorrow": 1,
}
STEPS = {"last": -1, "this": 0, "": 0, "next": 1}
NEAR_MONTHS = 2  # without a tense to go by, a date this near is in the article's year
NUMBERS = {
    name[:n]: number for number, name in enumerate(MONTHS, 1) for n in (3, 4, None)
}

WEEKDAY = f"(?P<weekday>{'|'.join(WEEKDAYS)})"
MONTH = rf"(?P<month>{'|'.join(NUMBERS)})\.?"
DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
YEAR = r"(?:(?P<year>(?:1[6-9]|20)\d\d)|(?P<years>last|this|next) year)"
IN_YEAR = f"(?:,? (?:of )?{YEAR})?"
STEP = "(?:(?P<step>last|this|next) )?"
# These say when within a day, a month or a year, and so do not change which it is.
HOUR = (
    r"(?:(?:at|about|around) )*(?:[\d:.]+ ?[ap]\.?m\.?|\d\d?:\d\d|noon|dawn)"
    "(?: local time| [ecmp][sd]t)?"
    "|(?:just |shortly )?before (?:midnight|noon|dawn)"
    "|(?:in the )?(?:morning|afternoon|evening|night)"
)
OPENING = rf"(?:(?:on|in|early|late|earlier|later|{HOUR}),? )*"
CLOSING = rf"(?:,? (?:{HOUR}))*"


class Context(NamedTuple):
    """What a time phrase is read against."""

    today: datetime.date | None  # the article's date
    is_utc: bool  # if so, the writer's own day may be one off
    direction: int  # where the verb's tense looks: back (-1), ahead (1), or unknown (0)
    recent: Collection[str | None] = ()  # the times that were just mentioned


def weekday(found: dict[str, str], context: Context) -> str | None:
    """The nearest such day on the side that the verb looks to."""
    today, step = context.today, STEPS[found["step"]]
    days = [time for time in context.recent if time and time.count("-") == 2]
    if not today or any(day < str(today.year - 1) for day in days):
        return None  # the text may be counting from a day long ago
    direction = step or context.direction or 1
    away = direction * (WEEKDAYS.index(found["weekday"]) - today.weekday()) % 7
    if away > 1 and not (step or context.direction):
        return None  # without a tense to go by, only today and tomorrow are sure
    # Six days back is more often tomorrow, as it already is where the writer sits.
    if away == 6 and not step and (direction < 0 or context.is_utc):
        return None
    day = today + datetime.timedelta(direction * (away or 7 * abs(step)))
    # On a Thursday, `last Monday` is three days ago to some people, and ten to others.
    is_this_week = day.isocalendar().week == today.isocalendar().week
    return None if step and (is_this_week or context.is_utc) else str(day)


def nearby_day(found: dict[str, str], context: Context) -> str | None:
    """Yesterday, today or tomorrow."""
    if not context.today or context.is_utc:
        return None
    return str(context.today + datetime.timedelta(DAYS_AWAY[found["name"]]))


def that_day(found: dict[str, str], context: Context) -> str | None:
    """The one day that was just mentioned, or the day after it."""
    day, *others = context.recent or [None]
    if others or not day or day.count("-") < 2:
        return None
    return str(
        datetime.date.fromisoformat(day) + datetime.timedelta(bool(found["next"]))
    )


def nearby_month(found: dict[str, str], context: Context) -> str | None:
    """Last month, this month or next month."""
    if not (today := context.today):
        return None
    year, month = divmod(12 * today.year + today.month - 1 + STEPS[found["step"]], 12)
    return f"{year}-{month + 1:02}"


def year(found: dict[str, str], context: Context) -> str | None:
    """A year that is written out, or counted from the article's."""
    if found["years"] and context.today:
        return str(context.today.year + STEPS[found["years"]])
    return found["year"] or None


def implied_year(month_day: str, step: int, context: Context) -> str | None:
    """The year of the nearest such date, unless the text has turned to another year."""
    if not (today := context.today):
        return None
    direction = step or context.direction
    now = f"{today:%m-%d}"[: len(month_day)]
    is_across = month_day > now if direction < 0 else month_day < now
    if month_day == f"{today:%m}" or (step and not is_across):
        return None  # in March, `in March` and `last January` may mean either year
    is_near = abs(int(month_day[:2]) - today.month) <= NEAR_MONTHS
    if not step and (is_near and is_across if direction else not is_near):
        return None  # a near date on the wrong side of the tense is another verb's
    implied = str(today.year + direction * is_across)
    others = {time[:4] for time in context.recent if time} - {implied, str(today.year)}
    return None if others else implied


def month_or_day(found: dict[str, str], context: Context) -> str | None:
    """A month or a day of it, in the year that is written or implied."""
    month, day = NUMBERS[found["month"]], found.get("day")
    month_day = f"{month:02}-{day:0>2}" if day else f"{month:02}"
    step = STEPS[found["step"]]
    if not (which := year(found, context) or implied_year(month_day, step, context)):
        return None
    written = f"{which}-{month_day}"
    if not day:
        return written
    name = WEEKDAYS[datetime.date.fromisoformat(written).weekday()]
    return written if name.startswith(found["weekday"]) else None


RULES = {
    f"{STEP}(?:{WEEKDAY},? )?{MONTH} {DAY}{IN_YEAR}": month_or_day,  # Monday, Aug. 12
    f"{STEP}(?:{WEEKDAY},? )?{DAY} {MONTH}{IN_YEAR}": month_or_day,  # 12 August 2024
    f"{STEP}{MONTH}{IN_YEAR}": month_or_day,  # January last year
    f"{STEP}{WEEKDAY}": weekday,
    f"(?P<name>{'|'.join(DAYS_AWAY)})": nearby_day,
    "(?:that|the same|the (?P<next>next|following)) (?:day|night|morning)": that_day,
    "(?P<step>last|this|next) month": nearby_month,
    YEAR: year,
}
PATTERNS = {re.compile(OPENING + rule + CLOSING): read for rule, read in RULES.items()}


def period(phrase: str, context: Context) -> str | None:
    """What a whole phrase names, as `2024-08-12`, `2024-08` or `2024`; or None."""
    for pattern, read in PATTERNS.items():
        if found := pattern.fullmatch(phrase.lower()):
            try:
                return read(found.groupdict(""), context)
            except (ValueError, OverflowError):  # no such day
                return None
    return None
