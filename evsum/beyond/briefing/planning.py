"""Writing a summary from its first sentence to its last, by beam search.

A sentence earns the concepts that it adds, and is fined for the risk that a reader
finds fault with it there. Both are counted in words: concepts are worth the words
that a summary of this length usually spends on as much weight.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from evsum.beyond.briefing.defects import LIKELY, Critic
from evsum.beyond.search import highest
from evsum.errors import EvsumError

WIDTH = 5  # drafts in the beam
HOPE = 0.3  # what a word of room is expected to earn, when drafts are compared
AHEAD = 0.3  # the share of the candidates that will prove usable
SPARE = 0.5  # the share of the limit that may go unused; each further word costs 1
QUERY_CAUTION = 0.25  # few sentences answer a query, so their flaws count for less
PRECISION = 6  # decimals of a score that count, so that ties are ties on any machine


class Fines(NamedTuple):
    """What each defect costs, in words, for a risk of 1.

    The last five are in proportion to how much each risk lowered the odds that a
    model reader would send a summary. The first two were set by trial.
    """

    debris: float = 150
    opening: float = 60
    dangling: float = 120
    repeat: float = 110
    filler: float = 55
    order: float = 80
    missing: float = 130

    def for_a_query(self) -> "Fines":
        """The fines of a reader who asks about one topic, not for the main news."""
        lenient = self.scaled(QUERY_CAUTION)
        return lenient._replace(opening=0, filler=0, missing=0)

    def scaled(self, factor: float) -> "Fines":
        """The fines of a reader who is so many times as demanding."""
        if not 0 <= factor < math.inf:
            raise EvsumError(f"a caution of {factor}: give a number, 0 or more")
        return Fines(*(factor * fine for fine in self))


class Draft(NamedTuple):
    """Some candidates in reading order, and the room that they leave."""

    order: tuple[int, ...]
    room: int
    earned: float = 0  # by its sentences, less their fines
    score: float = -math.inf  # that, less the fine for ending here


@dataclass(frozen=True)
class Planner:
    """The search for the best summary of some candidates."""

    critic: Critic
    fines: Fines
    covers: np.ndarray  # candidates by concepts
    worth: np.ndarray  # of each concept, in words
    costs: np.ndarray  # what each candidate takes from the budget
    prices: np.ndarray  # what it must earn in any context
    clashes: np.ndarray  # the pairs that may not both be used
    limit: int  # the budget, in its own unit
    words: int  # about how many words that is

    @cached_property
    def fixed_costs(self) -> np.ndarray:
        """Each candidate's price, and its fine as debris."""
        return self.prices + self.fines.debris * self.critic.debris

    def openings(self) -> np.ndarray:
        """What each candidate earns as the first sentence."""
        fine = self.fines.opening * self.critic.opening
        fine += self.fines.dangling * self.critic.dangling_opening
        return self.covers @ self.worth - self.fixed_costs - fine

    def best_opening(self) -> int:
        """The candidate that earns most as the first sentence."""
        return int(self.openings().round(PRECISION).argmax())

    def continuations(self, drafts: np.ndarray) -> np.ndarray:
        """What each candidate earns after each draft; -inf where it may not stand."""
        uncovered = self.worth * (1 - self.covers[drafts].max(axis=1))
        risks = self.critic.after(drafts)
        fine = sum(getattr(self.fines, name) * risks[name] for name in risks)
        gains = uncovered @ self.covers.T - self.fixed_costs - fine
        gains[self.clashes[drafts].any(axis=1)] = -np.inf
        if self.fines.repeat:
            gains[risks["repeat"] > LIKELY] = -np.inf
        if self.fines.order and drafts.shape[1] > 1:  # after the opening, time runs on
            gains[self.critic.candidates.days[drafts[:, -1]] < 0] = -np.inf
        return gains

    @cached_property
    def still_ahead(self) -> np.ndarray:
        """The room that could be filled after each candidate, since time runs on."""
        return AHEAD * (self.critic.candidates.days >= 0) @ self.costs

    def in_words(self, rooms: np.ndarray) -> np.ndarray:
        """About how many words some room in the budget holds."""
        return rooms * self.words / self.limit

    def endings(self, drafts: np.ndarray, rooms: np.ndarray) -> np.ndarray:
        """The fine for ending each draft with each candidate, with that room left."""
        shortfall = (self.in_words(rooms) - SPARE * self.words).clip(0)
        return self.fines.missing * self.critic.missing(drafts) + shortfall

    def extensions(self, beam: list[Draft], barred: np.ndarray) -> list[Draft]:
        """The best and the most promising ways to add one sentence to some drafts."""
        drafts = np.array([draft.order for draft in beam], int)
        rooms = np.array([[draft.room] for draft in beam]) - self.costs
        allowed = (rooms >= 0) & ~barred
        if not allowed.any():
            return []
        gains = self.continuations(drafts) if drafts.size else self.openings()[None]
        earned = np.array([[draft.earned] for draft in beam]) + gains
        scores = (earned - self.endings(drafts, rooms)).round(PRECISION)
        improves = scores > np.array([[draft.score] for draft in beam])
        parents, nexts = np.nonzero(allowed & improves)
        if not parents.size:
            return []
        usable = np.minimum(rooms, self.still_ahead) if drafts.size else rooms
        promise = (scores + HOPE * self.in_words(usable))[parents, nexts]
        chosen = [*highest(promise, 2 * WIDTH), scores[parents, nexts].argmax()]
        return [
            Draft((*beam[p].order, n), rooms[p, n], earned[p, n], scores[p, n])
            for p, n in zip(
                parents[chosen].tolist(), nexts[chosen].tolist(), strict=True
            )
        ]

    def plan(self, barred: np.ndarray) -> list[int]:
        """The best summary of the candidates that are not barred."""
        best = Draft((), self.limit)
        beam = [best]
        while longer := self.extensions(beam, barred):
            best = max(best, *longer, key=lambda draft: draft.score)
            beam = distinct(longer)[:WIDTH]
        return list(best.order)


def distinct(drafts: list[Draft]) -> list[Draft]:
    """Of the drafts that have the same sentences and the same last one, the first."""
    firsts: dict[tuple, Draft] = {}
    for draft in drafts:
        firsts.setdefault((frozenset(draft.order), draft.order[-1]), draft)
    return list(firsts.values())
