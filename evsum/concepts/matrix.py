"""Filatova & Hatzivassiloglou §2: textual units by weighted concepts."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np
from scipy.sparse import csr_array

from evsum.errors import EvsumError
from evsum.sparse import columns_of, incidence
from evsum.text import Sentence


@dataclass(frozen=True, eq=False)
class ConceptMatrix:
    """`covers[i, j]` is 1 where sentence i holds concept j, of weight `weights[j]`."""

    sentences: tuple[Sentence, ...] = field(repr=False)
    concepts: tuple[Any, ...] = field(repr=False)
    covers: csr_array
    weights: np.ndarray = field(repr=False)

    def __post_init__(self) -> None:
        for bad in np.flatnonzero(~np.isfinite(self.weights) | (self.weights < 0)):
            raise EvsumError(
                f"the weight of {self.concepts[bad]} is {self.weights[bad]}; "
                "it must be finite, and 0 or more"
            )

    @classmethod
    def of(
        cls,
        sentences: Sequence[Sentence],
        held: Iterable[Collection[Any]],
        weights: Mapping[Any, float],
    ) -> Self:
        """Each sentence holds the concepts listed for it, if they have a weight."""
        concepts = tuple(sorted(weights))
        covers = incidence(held, concepts).sign()
        values = np.array([weights[concept] for concept in concepts], dtype=float)
        return cls(tuple(sentences), concepts, covers, values)

    @classmethod
    def of_scores(cls, sentences: Sequence[Sentence], scores: Iterable[float]) -> Self:
        """§3: for a method that scores sentences, each is a concept of its own."""
        names = [sentence.source for sentence in sentences]
        weights = dict(zip(names, scores, strict=True))
        return cls.of(sentences, ([name] for name in names), weights)

    def held(self, row: int) -> np.ndarray:
        """The columns of the concepts that a sentence holds."""
        return columns_of(self.covers, row)

    def value(self, rows: Iterable[int]) -> float:
        """The total weight that these sentences cover, each concept counted once."""
        columns = {column for row in rows for column in self.held(row).tolist()}
        return float(self.weights[sorted(columns)].sum())

    def rows(self, rows: Sequence[int]) -> Self:
        """The matrix of only these sentences, in this order."""
        return replace(
            self,
            sentences=tuple(self.sentences[row] for row in rows),
            covers=self.covers[np.asarray(rows, dtype=int)],
        )
