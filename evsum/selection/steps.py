"""A summary in the making, and the record of how it was made."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.text import Sentence

TOLERANCE = 1e-9  # weights that differ by a smaller share differ only by rounding


@dataclass(frozen=True)
class Step:
    """One choice of a sentence."""

    sentence: Sentence
    score: float  # the weight of all its concepts
    gain: float  # the weight of those that it was the first to cover
    covered: dict[Any, float]  # those concepts and their weights, heaviest first


class Selection:
    """The rows chosen so far, the room that is left, and the weight not yet covered.

    The exact solver sets `gap`: how far, as a share, the best may lie above this.
    """

    def __init__(self, matrix: ConceptMatrix, budget: Budget) -> None:
        self.matrix = matrix
        self.budget = budget
        self.costs = np.array([budget.cost(s.text) for s in matrix.sentences], int)
        self.room = budget.limit
        self.uncovered = matrix.weights.copy()
        self.rows: list[int] = []
        self.steps: list[Step] = []
        self.gap: float | None = None

    @property
    def value(self) -> float:
        """The weight covered so far."""
        return self.matrix.value(self.rows)

    def candidates(self) -> np.ndarray:
        """The rows that may come next: those that fit, whole or (under `cut`) cut."""
        if self.budget.cut:
            allowed = np.full(len(self.costs), self.room > 0)
        else:
            allowed = self.costs <= self.room
        allowed[self.rows] = False
        return np.flatnonzero(allowed)

    def gains(self) -> np.ndarray:
        """For each sentence, the weight of its concepts that are not covered yet."""
        return self.matrix.covers @ self.uncovered

    def add(self, row: int) -> None:
        """Put a sentence in the summary, and mark its concepts as covered."""
        held = self.matrix.held(row)
        heaviest_first = held[np.argsort(-self.uncovered[held], kind="stable")]
        covered = {
            self.matrix.concepts[column]: float(self.uncovered[column])
            for column in heaviest_first.tolist()
            if self.uncovered[column] > 0
        }
        score = self.matrix.value([row])
        gain = sum(covered.values())
        self.steps.append(Step(self.matrix.sentences[row], score, gain, covered))
        self.rows.append(row)
        self.room -= int(self.costs[row])
        self.uncovered[held] = 0


Selector = Callable[[ConceptMatrix, Budget], Selection]


def is_highest(scores: np.ndarray) -> np.ndarray:
    """Which scores equal the highest, rounding error apart."""
    return scores >= scores.max() * (1 - TOLERANCE)


def best(among: np.ndarray, scores: np.ndarray) -> int:
    """Of these indices, the one with the highest score. The first wins a tie."""
    return int(among[is_highest(scores[among]).argmax()])
