"""Keeping a selector from saying the same thing twice, as Xu §3.3 and Centroid do."""

from collections.abc import Callable
from functools import cache

from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.language import content_stems
from evsum.selection.steps import Selection, Selector
from evsum.text import Sentence

Likeness = Callable[[Sentence, Sentence], bool]


def overlap(first: set[str], second: set[str]) -> float:
    """Radev et al. 2004: the share of two sentences' words that they have in common."""
    return 2 * len(first & second) / (len(first) + len(second))


def likeness(limit: float, language: str) -> Likeness:
    """A test of whether two sentences overlap by `limit` or more."""

    @cache
    def stems(text: str) -> set[str]:
        return set(content_stems(text, language)) or {text}

    return lambda a, b: overlap(stems(a.text), stems(b.text)) >= limit


def repeats(summary: Selection, alike: Likeness) -> set[int]:
    """The rows to strike out: all that are like a choice which the summary repeats."""
    sentences = summary.matrix.sentences
    struck: set[int] = set()
    for place, row in enumerate(summary.rows):
        if row in struck:
            continue
        chosen = sentences[row]
        later = [other for other in summary.rows[place + 1 :] if other not in struck]
        if any(alike(chosen, sentences[other]) for other in later):
            similar = {n for n, other in enumerate(sentences) if alike(chosen, other)}
            struck |= similar - {row}
    return struck


def without_repeats(
    selector: Selector, matrix: ConceptMatrix, budget: Budget, limit: float
) -> Selection:
    """Select, and while two choices overlap by `limit`, strike the later and retry."""
    alike = likeness(limit, budget.language)
    summary = selector(matrix, budget)
    while struck := repeats(summary, alike):
        kept = [n for n in range(len(summary.matrix.sentences)) if n not in struck]
        summary = selector(summary.matrix.rows(kept), budget)
    return summary
