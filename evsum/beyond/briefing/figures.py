"""Figures that change as a story develops, such as a death toll or a bid."""

import datetime
import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from evsum.beyond.briefing.candidates import Candidates
from evsum.beyond.briefing.counts import TOLL_WORD, Count, counts
from evsum.beyond.briefing.shortlist import LEAD
from evsum.text import Cluster

TOLLS = ("dead", "injured")  # these rise, unless they are corrected
SAME_STATEMENT = 0.25  # the overlap of two sentences that count the same thing
CORRECTION = re.compile(r"\b(?:revis|lower|correct|reduc)\w+|\b(?:fell|down) (?:to|fr)")


class Report(NamedTuple):
    """A count, and what is known of when it was given. Reports sort by that."""

    date: datetime.date
    is_correction: bool
    figure: Count


def could_be_all(part: float, whole: float) -> bool:
    """Whether a figure is large enough to be a new count of a whole."""
    return part > whole / 2


def replaces(new: Report, old: Report) -> bool:
    """Whether a toll takes the place of one that is no later. A part never does."""
    if new.figure.value > old.figure.value or new.is_correction:
        return True
    is_later = datetime.date.min < old.date < new.date
    counts_all = new.figure.noun in (old.figure.noun, "")
    return is_later and counts_all and could_be_all(new.figure.value, old.figure.value)


def reports(cluster: Cluster) -> Iterator[Report]:
    """The tolls that articles give as their news: in a lead, or as a total."""
    for article in cluster.documents:
        for sentence in article.sentences:
            if TOLL_WORD.search(sentence.text):
                corrects = bool(CORRECTION.search(sentence.text))
                for count in counts(sentence.text):
                    if sentence.position < LEAD or count.is_total or corrects:
                        yield Report(article.date or datetime.date.min, corrects, count)


def last_tolls(cluster: Cluster) -> dict[str, float]:
    """The last known number of the dead, and of the injured."""
    last: dict[str, Report] = {}
    for report in sorted(reports(cluster)):
        measure = report.figure.measure
        if measure in TOLLS and replaces(report, last.get(measure, report)):
            last[measure] = report
        last.setdefault(measure, report)
    return {toll: last[toll].figure.value for toll in TOLLS if toll in last}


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
        for toll, last in last_tolls(c.cluster).items():
            for n, own in given.items():
                outdated[n] |= toll in own and last not in own[toll]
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
