"""Filatova §7: the reports of one event become one, across articles."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from evsum.beyond.story.reports import Report, Span
from evsum.text import Sentence

COMPARED = 20  # of an event's reports, so that a thousand copies take no longer


@dataclass(frozen=True, eq=False, repr=False)
class Event:
    """A source sentence, with spans for who did what to whom.

    `reports` are all the clauses that report it. The first is the one that is shown.
    """

    reports: tuple[Report, ...]
    score: float = 0.0

    @property
    def sentence(self) -> Sentence:
        """The sentence that reports it best."""
        return self.reports[0].sentence

    @property
    def spans(self) -> Mapping[str, Span]:
        """Where each role that it has stands in that sentence, and what it names."""
        return self.reports[0].spans

    def words(self, role: str) -> str | None:
        """The words of a role, as the sentence has them."""
        return self.spans[role].text if role in self.spans else None

    @property
    def who(self) -> str | None:
        """Who did it, unless a passive leaves that out."""
        return self.words("who")

    @property
    def action(self) -> str:
        """The verb, with its `not` or `may`."""
        return self.spans["action"].text

    @property
    def whom(self) -> str | None:
        """Whom or what it was done to, and what else the verb needs."""
        return self.words("whom")

    @property
    def where(self) -> str | None:
        """A named place."""
        return self.words("where")

    @property
    def speaker(self) -> str | None:
        """On whose word it stands, if not the article's."""
        return self.words("speaker")

    @property
    def period(self) -> str | None:
        """Its day, month or year, as `2024-08-12`, `2024-08` or `2024`."""
        return self.reports[0].period

    @property
    def when(self) -> datetime.date | str | None:
        """Its date if the day is known, or else the words that give its time."""
        if self.period and self.period.count("-") == 2:
            return datetime.date.fromisoformat(self.period)
        words = self.words("when")
        return words and words.removeprefix("on ")

    @property
    def reported(self) -> datetime.date | None:
        """The date of the first article to report it."""
        dates = (report.document.date for report in self.reports)
        return min(filter(None, dates), default=None)

    @property
    def sentences(self) -> list[Sentence]:
        """All the sentences that report it."""
        return list(dict.fromkeys(report.sentence for report in self.reports))

    def __str__(self) -> str:
        return self.sentence.text

    def __repr__(self) -> str:
        return f"Event({str(self)!r}, action={self.action!r}, score={self.score:.3g})"


def times_agree(one: Report, other: Report) -> bool:
    """Whether a report can be of the time of another, which is at least as exact."""
    if one.period and other.period:
        return other.period.startswith(one.period)
    published = one.document.date
    if one.is_past and published and other.period and str(published) < other.period:
        return False
    return one.time in ("", other.time)


def agree(one: Report, other: Report) -> bool:
    """Whether no doer, detail or time tells two reports of one act apart."""
    doers = {one.doer, other.doer} - {()}
    is_nested = one.details <= other.details or other.details <= one.details
    return len(doers) < 2 and is_nested and times_agree(one, other)


def plainness(report: Report) -> tuple:
    """The order of reports: the most exactly dated, the article's own, the earliest."""
    spans, sentence = report.spans, report.sentence
    exactness = len(report.period or "") + ("when" in spans)
    return -exactness, "speaker" in spans, sentence.position, sentence.document


def merged(reports: Iterable[Report]) -> list[Event]:
    """Each report joins the first event of the same act whose reports all agree."""
    acts: dict[tuple, list[list[Report]]] = defaultdict(list)
    for report in sorted(reports, key=plainness):
        groups = acts[
            report.verb, report.mood, report.is_past, report.rest or report.doer
        ]
        for group in groups:
            if all(agree(report, other) for other in group[:COMPARED]):
                group.append(report)
                break
        else:
            groups.append([report])
    return [Event(tuple(group)) for groups in acts.values() for group in groups]
