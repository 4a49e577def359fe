"""A summary in the making, and the record of how it was made."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.text import Sentence


@dataclass(frozen=True)
class Step:
    """One choice: a sentence, its whole weight, and the concepts and weight that it was first to cover."""

    sentence: Sentence
    score: float
    gain: float
    covered: dict[Any, float]


class Selection:
    """The rows of a matrix that are chosen so far, the room that is left, and the weight still uncovered."""

    def __init__(self, matrix: ConceptMatrix, budget: Budget) -> None:
        self.matrix, self.budget = matrix, budget
        self.costs = np.array(
            [budget.cost(sentence.text) for sentence in matrix.sentences], dtype=int
        )
        self.room = budget.limit
        self.uncovered = matrix.weights.copy()
        self.rows: list[int] = []
        self.steps: list[Step] = []
        self.gap: float | None = (
            None  # from the exact solver: how far, as a share, the best may lie above this
        )

    @property
    def value(self) -> float:
        """The weight covered so far."""
        return self.matrix.value(self.rows)

    def candidates(self) -> np.ndarray:
        """The rows that may come next: those that fit or, under `cut`, any while there is room."""
        allowed = (
            np.full(len(self.costs), self.room > 0)
            if self.budget.cut
            else self.costs <= self.room
        )
        allowed[self.rows] = False
        return np.flatnonzero(allowed)

    def gains(self) -> np.ndarray:
        """For each sentence, the weight of its concepts that are not covered yet."""
        return self.matrix.covers @ self.uncovered

    def add(self, row: int) -> None:
        """Put a sentence in the summary, and mark its concepts as covered."""
        held = self.matrix.held(row)
        new = sorted(
            held[self.uncovered[held] > 0], key=lambda column: -self.uncovered[column]
        )
        covered = {
            self.matrix.concepts[column]: float(self.uncovered[column])
            for column in new
        }
        self.steps.append(
            Step(
                self.matrix.sentences[row],
                self.matrix.value([row]),
                sum(covered.values()),
                covered,
            )
        )
        self.rows.append(row)
        self.room -= int(self.costs[row])
        self.uncovered[held] = 0


Selector = Callable[[ConceptMatrix, Budget], Selection]


def best(among: np.ndarray, scores: np.ndarray) -> int:
    """Of these indices, the one with the highest score. The first wins a tie, rounding error apart."""
    return int(among[np.argmax(scores[among] >= scores[among].max() * (1 - 1e-9))])
