"""Filatova & Hatzivassiloglou §2: textual units by concepts, with a weight for each concept."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np
from scipy.sparse import csr_array

from evsum.errors import EvsumError
from evsum.sparse import incidence
from evsum.text import Sentence


@dataclass(frozen=True, eq=False)
class ConceptMatrix:
    """`covers[i, j]` is 1 where sentence i holds concept j, and `weights[j]` is that concept's importance."""

    sentences: tuple[Sentence, ...] = field(repr=False)
    concepts: tuple[Any, ...] = field(repr=False)
    covers: csr_array
    weights: np.ndarray = field(repr=False)

    def __post_init__(self) -> None:
        for bad in np.flatnonzero(~np.isfinite(self.weights) | (self.weights < 0)):
            raise EvsumError(
                f"the weight of {self.concepts[bad]} is {self.weights[bad]}; it must be finite, and 0 or more"
            )

    @classmethod
    def of(
        cls,
        sentences: Sequence[Sentence],
        held: Iterable[Collection[Any]],
        weights: Mapping[Any, float],
    ) -> Self:
        """The matrix in which each sentence holds the concepts listed for it, if they have a weight."""
        concepts = tuple(sorted(weights))
        covers = incidence(held, concepts).sign()
        return cls(
            tuple(sentences),
            concepts,
            covers,
            np.array([weights[c] for c in concepts], dtype=float),
        )

    @classmethod
    def of_scores(cls, sentences: Sequence[Sentence], scores: Iterable[float]) -> Self:
        """The matrix of a method that scores whole sentences: each is a concept of its own (§3)."""
        names = [sentence.source for sentence in sentences]
        return cls.of(
            sentences, ([name] for name in names), dict(zip(names, scores, strict=True))
        )

    def held(self, row: int) -> np.ndarray:
        """The columns of the concepts that a sentence holds."""
        return self.covers.indices[
            self.covers.indptr[row] : self.covers.indptr[row + 1]
        ]

    def value(self, rows: Iterable[int]) -> float:
        """The total weight that these sentences cover, each concept counted once."""
        return float(
            self.weights[
                sorted({column for row in rows for column in self.held(row)})
            ].sum()
        )

    def rows(self, rows: Sequence[int]) -> Self:
        """The matrix of only these sentences, in this order."""
        return replace(
            self,
            sentences=tuple(self.sentences[row] for row in rows),
            covers=self.covers[np.asarray(rows, dtype=int)],
        )
