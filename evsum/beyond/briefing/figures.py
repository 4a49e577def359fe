"""Figures that change as a story develops, such as a death toll or a bid."""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from evsum.beyond.briefing.candidates import Candidates
from evsum.beyond.briefing.counts import TOLL_WORD, Count, counts
from evsum.beyond.briefing.shortlist import LEAD
from evsum.text import Cluster

TOLLS = ("dead", "injured")  # these rise, unless they are corrected
UNDATED = datetime.date.min
FEW = 9  # so small a number is too common to be known again as a toll
SAME_STATEMENT = 0.25  # the overlap of two sentences that count the same thing
CORRECTION = re.compile(r"\b(?:revis|lower|correct|reduc)\w+|\b(?:fell|down) (?:to|fr)")


class Report(NamedTuple):
    """A count, and what is known of when it was given. Reports sort by that."""

    date: datetime.date
    is_correction: bool
    figure: Count
    is_sure: bool  # that it is this story's


class Toll(NamedTuple):
    """The numbers that a story gives for the dead or the injured, and the last one."""

    measure: str
    values: set[float]
    last: float | None

    def outdates(self, figures: dict[str, set[float]]) -> bool:
        """Whether a sentence has this toll or one of its numbers, but not the last."""
        numbers = set().union(*figures.values())
        gives_it = self.measure in figures or not numbers.isdisjoint(self.values)
        return gives_it and self.last not in numbers


def could_be_all(part: float, whole: float) -> bool:
    """Whether a figure is large enough to be a new count of a whole."""
    return part > whole / 2


def reports(cluster: Cluster) -> Iterator[Report]:
    """The counts that are news: in a lead, as a total, or plainly in a latest article.

    Other counts are mostly those of other disasters. So may one of the last kind be,
    unless a second article gives it too.
    """
    dates = {article.id: article.date or UNDATED for article in cluster.documents}
    latest = max(dates.values())
    found = [
        (sentence, count)
        for sentence in cluster.sentences
        if TOLL_WORD.search(sentence.text.lower())
        for count in counts(sentence.text)
    ]
    sources = defaultdict(set)
    for sentence, count in found:
        sources[count.measure, count.value].add(sentence.document)
    for sentence, count in found:
        date = dates[sentence.document]
        corrects = bool(CORRECTION.search(sentence.text))
        is_news = sentence.position < LEAD or corrects or count.is_total
        if is_news or (date in (latest, UNDATED) and count.is_plain):
            is_confirmed = len(sources[count.measure, count.value]) > 1
            yield Report(date, corrects, count, is_sure=is_news or is_confirmed)


def last_toll(given: list[Report]) -> float | None:
    """The highest count, unless it is corrected.

    If a later one is a little lower, it is a part or a recount, and nobody knows which.
    Nor is the toll known if the highest count may be another disaster's.
    """
    highest, *others = sorted(given)
    is_known = True
    for report in others:
        new, old = report.figure, highest.figure
        if new.value >= old.value or report.is_correction:
            highest, is_known = report, True
        elif UNDATED < highest.date < report.date and new.noun in (old.noun, ""):
            is_known &= not could_be_all(new.value, old.value)
    last = highest.figure.value
    sure = {report.figure.value for report in given if report.is_sure}
    return last if is_known and (last in sure or not sure) else None


def tolls(cluster: Cluster) -> list[Toll]:
    """What a story says of the dead, and of the injured."""
    reported = list(reports(cluster))
    found = []
    for measure in TOLLS:
        if given := [each for each in reported if each.figure.measure == measure]:
            values = {each.figure.value for each in given if each.figure.value > FEW}
            found.append(Toll(measure, values, last_toll(given)))
    return found


def stated(text: str) -> dict[str, set[float]]:
    """What a sentence counts, and the numbers that it gives for each thing."""
    found: dict[str, set[float]] = {}
    for count in counts(text):
        found.setdefault(count.measure, set()).add(count.value)
    return found


def check(c: Candidates) -> tuple[np.ndarray, np.ndarray]:
    """Which candidates give an outdated figure, and which pairs disagree on one.

    A story has one death toll. But `homes` or dollars are the same figure only in
    sentences that say much the same.
    """
    outdated = np.zeros(len(c), bool)
    conflicts = np.zeros((len(c), len(c)), bool)
    if c.cluster.language != "en":
        return outdated, conflicts
    given = {n: own for n, s in enumerate(c.sentences) if (own := stated(s.text))}
    if any(toll in own for own in given.values() for toll in TOLLS):
        for toll in tolls(c.cluster):
            for n, own in given.items():
                outdated[n] |= toll.outdates(own)
    for pair in combinations(given, 2):
        a, b = pair if c.days[pair] > 0 else pair[::-1]  # b is the later, if either is
        for measure in given[a].keys() & given[b].keys():
            alike = measure in (*TOLLS, "missing") or c.overlap[a, b] >= SAME_STATEMENT
            old, new = given[a][measure], given[b][measure]
            if alike and not c.same_article[a, b] and not old & new:
                conflicts[a, b] = conflicts[b, a] = True
                is_recount = measure == "missing" or could_be_all(max(new), max(old))
                outdated[a] |= measure not in TOLLS and c.days[a, b] > 0 and is_recount
    return outdated, conflicts
