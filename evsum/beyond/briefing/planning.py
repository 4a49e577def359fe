"""Writing a summary from its first sentence to its last, by beam search.

A sentence earns the concepts that it adds, and pays a penalty for the risk of each
defect. Both are counted in words: concepts are worth the words that a summary of this
length usually spends on as much weight.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from evsum.beyond.briefing.reader import Context, Reader, context
from evsum.beyond.search import highest
from evsum.errors import EvsumError

WIDTH = 6  # drafts in the beam
HOPE = 0.5  # what a word of room is expected to earn, when drafts are compared
PRECISION = 6  # decimals of a score that count, so that ties are ties on any machine


class Penalties(NamedTuple):
    """What each flaw costs, in words: a risk of 1 of each defect, and then two more.

    Blind readers ranked these above the lighter ones tried; see docs/learned.md.
    """

    debris: float = 15
    opening: float = 8
    dangling: float = 14
    repeat: float = 16
    filler: float = 4
    order: float = 10
    jump: float = 3  # a sentence that does not follow the last one in its article
    stale: float = 10  # using nothing from the later articles

    def scaled(self, caution: float) -> "Penalties":
        """The penalties of a reader who is so many times as demanding."""
        if not 0 <= caution < math.inf:
            raise EvsumError(f"a caution of {caution}: give a number, 0 or more")
        return Penalties(*(caution * penalty for penalty in self))


class Draft(NamedTuple):
    """Some candidates in reading order, the room that they leave, and their score."""

    order: tuple[int, ...]
    room: int
    score: float = 0


@dataclass(frozen=True)
class Planner:
    """The search for the best summary of some candidates."""

    reader: Reader
    penalties: Penalties
    covers: np.ndarray  # candidates by concepts
    worth: np.ndarray  # of each concept, in words
    costs: np.ndarray  # what each candidate takes from the budget
    prices: np.ndarray  # what it must earn in any context
    clashes: np.ndarray  # the pairs that may not both be used
    hope: float  # what a unit of the budget is expected to earn

    def earnings(self, drafts: np.ndarray, found: Context) -> np.ndarray:
        """What each candidate adds to each draft: more, if it is dense in new facts.

        The root makes this the geometric mean of two estimates, by words and by facts.
        """
        uncovered = self.worth * (1 - self.covers[drafts].max(axis=1, initial=0))
        new_facts = self.reader.density * (1 - found.old_share)
        return uncovered @ self.covers.T * np.sqrt(new_facts)

    def gains(self, drafts: np.ndarray) -> np.ndarray:
        """What each candidate is worth after each draft; -inf if it may not follow."""
        found = context(drafts, self.reader.candidates)
        paid = np.array(self.penalties) @ self.reader.flaws(drafts, found)
        gains = self.earnings(drafts, found) - self.prices - paid
        gains[self.clashes[drafts].any(axis=1)] = -np.inf
        gains[found.has_draft & (found.surnames > 0)] = -np.inf  # nobody can guess who
        return gains.round(PRECISION)

    def extensions(self, beam: list[Draft], barred: np.ndarray) -> list[Draft]:
        """The most promising ways to add a sentence to some drafts, and the best."""
        rooms = np.array([[draft.room] for draft in beam]) - self.costs
        allowed = (rooms >= 0) & ~barred
        if not allowed.any():
            return []
        gains = self.gains(np.array([draft.order for draft in beam], int))
        scores = np.array([[draft.score] for draft in beam]) + gains
        parents, nexts = np.nonzero(allowed & np.isfinite(scores))
        if not parents.size:
            return []
        rooms, scores = rooms[parents, nexts], scores[parents, nexts]
        usable = rooms * (rooms >= self.costs.min())
        chosen = [*highest(scores + self.hope * usable, 2 * WIDTH), scores.argmax()]
        return [
            Draft((*beam[parents[n]].order, int(nexts[n])), rooms[n], scores[n])
            for n in chosen
        ]

    def plan(self, barred: np.ndarray, limit: int, spare: float) -> Draft:
        """The best summary that leaves at most `spare` unused; or else the longest."""
        beam = [Draft((), limit)]
        drafts = []
        while longer := self.extensions(beam, barred):
            drafts += longer
            beam = distinct(longer)[:WIDTH]
        return max(drafts, key=lambda draft: (-max(draft.room, spare), draft.score))


def distinct(drafts: list[Draft]) -> list[Draft]:
    """Of the drafts that have the same sentences and the same last one, the first."""
    firsts: dict[tuple, Draft] = {}
    for draft in drafts:
        firsts.setdefault((frozenset(draft.order), draft.order[-1]), draft)
    return list(firsts.values())
