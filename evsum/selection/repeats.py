"""Keeping a selector from saying the same thing twice."""

from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.language import content_stems
from evsum.selection.steps import Selection, Selector


def overlap(first: set[str], second: set[str]) -> float:
    """Radev et al. 2004: the share of two sentences' words that they have in common."""
    return 2 * len(first & second) / (len(first) + len(second))


def without_repeats(selector: Selector, matrix: ConceptMatrix, budget: Budget, limit: float) -> Selection:
    """Select. While one choice overlaps another by `limit`, strike out its repeats and select again."""
    stems: dict[str, set[str]] = {}

    def repeats(row: int, other: int) -> bool:
        texts = matrix.sentences[row].text, matrix.sentences[other].text
        for text in texts:
            if text not in stems:
                stems[text] = set(content_stems(text, budget.language)) or {text}
        return row != other and overlap(stems[texts[0]], stems[texts[1]]) >= limit

    while True:
        summary = selector(matrix, budget)
        repeated = next((a for a in summary.rows if any(repeats(a, b) for b in summary.rows)), None)
        if repeated is None:
            return summary
        matrix = matrix.rows([row for row in range(len(matrix.sentences)) if not repeats(repeated, row)])
