"""Keeping a selector from saying the same thing twice."""

from collections.abc import Callable
from functools import cache

from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.language import content_stems
from evsum.selection.steps import Selection, Selector
from evsum.text import Sentence


def overlap(first: set[str], second: set[str]) -> float:
    """Radev et al. 2004: the share of two sentences' words that they have in common."""
    return 2 * len(first & second) / (len(first) + len(second))


def likeness(limit: float, language: str) -> Callable[[Sentence, Sentence], bool]:
    """A test of whether two sentences overlap by `limit`, or are trimmed from the same one."""
    stems = cache(lambda text: set(content_stems(text, language)) or {text})

    def alike(a: Sentence, b: Sentence) -> bool:
        rivals = (a.cuts or b.cuts) and (a.document, a.position) == (
            b.document,
            b.position,
        )
        return bool(rivals) or overlap(stems(a.text), stems(b.text)) >= limit

    return alike


def repeats(
    summary: Selection, alike: Callable[[Sentence, Sentence], bool]
) -> set[int]:
    """The rows that are like a choice which the summary repeats. The earlier choice stays."""
    sentences, struck = summary.matrix.sentences, set[int]()
    for n, row in enumerate(summary.rows):
        later = (other for other in summary.rows[n + 1 :] if other not in struck)
        if row not in struck and any(
            alike(sentences[row], sentences[other]) for other in later
        ):
            struck |= {
                other
                for other, s in enumerate(sentences)
                if other != row and alike(sentences[row], s)
            }
    return struck


def until_sound(
    selector: Selector, summary: Selection, faults: Callable[[Selection], set[int]]
) -> Selection:
    """While a summary has faults, strike those rows out and select again."""
    while struck := faults(summary):
        rows = [
            row for row in range(len(summary.matrix.sentences)) if row not in struck
        ]
        summary = selector(summary.matrix.rows(rows), summary.budget)
    return summary


def without_repeats(
    selector: Selector, matrix: ConceptMatrix, budget: Budget, limit: float
) -> Selection:
    """Select, so that no two choices overlap by `limit`."""
    alike = likeness(limit, budget.language)
    return until_sound(
        selector, selector(matrix, budget), lambda summary: repeats(summary, alike)
    )
