"""Filatova §7: the reports of one event become one, across articles and verbs."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from evsum.beyond.story.dates import WEEKDAYS, Time
from evsum.beyond.story.reports import Report
from evsum.beyond.story.verbs import synonyms
from evsum.text import Sentence

SHARED = 2 / 3  # of the shorter report's content, which the longer must have too
COMPARED = 20  # of an event's reports, so that a thousand copies take no longer


@dataclass(frozen=True, eq=False)
class Event:
    """Who did what to whom. `reports` are all of its tellings, the plainest first."""

    reports: tuple[Report, ...] = field(repr=False)
    score: float = 0.0

    @property
    def who(self) -> str | None:
        """Who did it, unless a passive leaves that out."""
        return self.reports[0].roles.who

    @property
    def action(self) -> str:
        """The verb, with its `not` or `may`; `reportedly` if it is only ever quoted."""
        action = self.reports[0].roles.action
        is_marked = not self.reports[0].is_quoted or any(
            word in action for word in ("reportedly", "allegedly")
        )
        return action if is_marked else f"reportedly {action}"

    @property
    def whom(self) -> str | None:
        """Whom or what it was done to, and what else the verb needs."""
        return self.reports[0].roles.whom

    @property
    def speaker(self) -> str | None:
        """On whose word it stands, if no article states it as its own."""
        return self.reports[0].speaker

    @property
    def time(self) -> Time | None:
        """The most exact time that a report gives."""
        times = [report.time for report in self.reports if report.time]
        return max(times, key=lambda time: len(time.period or ""), default=None)

    @property
    def period(self) -> str | None:
        """Its day, month or year, as `2024-08-12`, `2024-08` or `2024`."""
        return self.time.period if self.time else None

    @property
    def when(self) -> datetime.date | str | None:
        """Its date if the day is known, or else the words that give its time."""
        if self.period and self.period.count("-") == 2:
            return datetime.date.fromisoformat(self.period)
        return self.time.words.removeprefix("on ") if self.time else None

    @property
    def where(self) -> str | None:
        """The place that most reports give."""
        places = Counter(report.where for report in self.reports if report.where)
        return max(places, key=places.__getitem__, default=None)

    @property
    def sentences(self) -> list[Sentence]:
        """The sentences that report it."""
        return list(dict.fromkeys(report.sentence for report in self.reports))

    def __str__(self) -> str:
        report = self.reports[0]
        if self.speaker:
            return f"{report.text}, according to {self.speaker}"
        return f"{report.text}, it is said" if report.is_quoted else report.text

    def __repr__(self) -> str:
        roles = ("who", "action", "whom", "when", "where")
        shown = ", ".join(f"{role}={getattr(self, role)!r}" for role in roles)
        return f"Event({shown}, score={self.score:.3g})"


def times_agree(one: Time | None, other: Time | None) -> bool:
    """Whether two times can be the same: a day lies within its month."""
    if not one or not other:
        return True
    if one.period and other.period:
        return one.period.startswith(other.period) or other.period.startswith(
            one.period
        )
    words = f"{one.words} {other.words}".lower().split()
    return len(set(words).intersection(WEEKDAYS)) < 2


def nested(one: Iterable[str], other: Iterable[str]) -> bool:
    """Whether one report gives only details that the other gives too."""
    return set(one) <= set(other) or set(other) <= set(one)


def agree(one: Report, other: Report) -> bool:
    """Whether two reports with a like verb and one object tell of the same event."""
    doers = {one.roles.who_key, other.roles.who_key} - {None}
    shared = len((one.content | {other.verb}) & (other.content | {one.verb}))
    return (
        len(doers) < 2
        and times_agree(one.time, other.time)
        and nested(one.numbers, other.numbers)
        and nested(one.names, other.names)
        and shared / min(len(one.content), len(other.content)) >= SHARED
    )


def plainness(report: Report) -> tuple:
    """The order of reports: the article's own word first, then clear, then early."""
    return (
        report.is_quoted,
        -report.clarity,
        report.roles.who is None,
        report.sentence.position,
        report.text,
        report.sentence.text,
    )


def merged(reports: Iterable[Report]) -> list[Event]:
    """Each report joins the first event whose reports all agree with it."""
    groups: list[list[Report]] = []
    index: dict[tuple, dict[str, list[list[Report]]]] = defaultdict(dict)
    for report in sorted(reports, key=plainness):
        by_verb = index[report.mood, report.is_past, report.roles.whom_key]
        verbs = sorted(synonyms(report.verb) & by_verb.keys())
        candidates = (group for verb in verbs for group in by_verb[verb])
        for group in candidates:
            if all(agree(report, other) for other in group[:COMPARED]):
                group.append(report)
                break
        else:
            groups.append([report])
            by_verb.setdefault(report.verb, []).append(groups[-1])
    return [Event(tuple(group)) for group in groups]
