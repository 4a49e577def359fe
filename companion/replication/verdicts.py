"""One rule that turns paired scores into a verdict."""

from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from evsum.evaluation.significance import Comparison, compare

HOLDS, DEPENDS, FAILS, OPEN = (
    "holds",
    "holds only under a stated reading",
    "does not hold",
    "too close to call",
)
SIGNS = {HOLDS: "✓", DEPENDS: "◐", FAILS: "✗", OPEN: "≈"}
Choices = tuple[str, ...]  # a reading: what it takes each open question to mean


@dataclass(frozen=True)
class Claim:
    """That one thing scores above another, or at most `margin` below it. The first reading is the main one."""

    text: str
    source: str
    published: str
    evidence: dict[Choices, tuple[pd.Series, pd.Series]]
    margin: float = 0

    @cached_property
    def comparisons(self) -> dict[Choices, Comparison]:
        """The paired comparison under each reading."""
        return {
            reading: compare(first, second[first.index])
            for reading, (first, second) in self.evidence.items()
        }

    @property
    def main(self) -> Comparison:
        """The comparison under the main reading."""
        return next(iter(self.comparisons.values()))

    @property
    def supporting(self) -> list[Choices]:
        """The readings under which the whole 95% interval is on the claim's side."""
        return [
            reading
            for reading, comparison in self.comparisons.items()
            if comparison.low > -self.margin
        ]

    @property
    def verdict(self) -> str:
        """Supported by all readings, or by some; or else by none, and the main one is against it, or is not."""
        if self.supporting:
            return HOLDS if len(self.supporting) == len(self.evidence) else DEPENDS
        return FAILS if self.main.high < -self.margin else OPEN

    @property
    def condition(self) -> str:
        """How many readings support the claim and, unless all or none do, which."""
        count = f"{len(self.supporting)} of {len(self.evidence)}"
        if self.verdict != DEPENDS:
            return count
        others = {
            choice
            for reading in self.evidence
            if reading not in self.supporting
            for choice in reading
        }
        enough = dict.fromkeys(
            choice
            for reading in self.supporting
            for choice in reading
            if choice not in others
        )
        return (
            f"{count}: any with {' or '.join(enough)}"
            if enough
            else f"{count}: {', '.join(self.supporting[0])}"
        )
