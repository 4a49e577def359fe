"""A logistic regression with one small hidden layer, and a bias of its own for each common word."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import NamedTuple, Self

import numpy as np

from evsum.beyond.learned.features import Features

HIDDEN, EPOCHS, BATCH, RATE = 16, 4, 512, 0.01
DECAY, WORD_DECAY, COMMON = (
    3e-5,
    8e-6,
    10,
)  # a word is common if this many stories hold it


class Example(NamedTuple):
    """One cluster's grams, the share of its references that hold each, and how far to trust that share."""

    story: str
    names: list[str]
    features: Features
    shares: np.ndarray
    trust: float


def logistic(odds: np.ndarray) -> np.ndarray:
    """From log odds to a probability."""
    return 1 / (1 + np.exp(-odds))


@dataclass(frozen=True, eq=False)
class Network:
    """`rows` has, for each feature, its range in fitting, its direct weight and its weight in each hidden unit."""

    rows: dict[str, np.ndarray]
    biases: dict[str, float]

    def odds(self, names: list[str], features: Features) -> np.ndarray:
        """The log odds that a person's summary holds each gram. No feature counts beyond its range."""
        table = np.array([self.rows[name] for name in features])
        inputs = np.array(list(features.values()), np.float32).T
        sums = (
            inputs.clip(table[:, 0], table[:, 1], out=inputs) @ table[:, 2:]
            + self.rows["(bias)"][2:]
        )
        hidden = sums[:, 1:].clip(0) @ self.rows["(output)"][3:]
        return (
            sums[:, 0]
            + hidden
            + np.fromiter(map(self.biases.get, names, repeat(0.0)), float, len(names))
        )

    @classmethod
    def fit(cls, examples: Sequence[Example], seed: int = 0) -> Self:
        """Minimise cross-entropy with Adam (Kingma & Ba 2015), on standardised features."""
        firsts = {
            e.story: e.names for e in reversed(examples)
        }  # a story's later examples are variations on it
        stories = Counter(name for names in firsts.values() for name in names)
        common = {
            name: n + 1
            for n, name in enumerate(sorted(w for w in stories if stories[w] >= COMMON))
        }
        word = np.array([common.get(name, 0) for e in examples for name in e.names])
        raw = np.hstack(
            [np.array(list(e.features.values()), np.float32) for e in examples]
        ).T
        mean, spread = (
            raw.mean(axis=0, dtype=float),
            raw.std(axis=0, dtype=float) + 1e-6,
        )
        inputs = np.column_stack([(raw - mean) / spread, np.ones(len(raw))])
        shares = np.concatenate([e.shares for e in examples])
        trust = np.concatenate(
            [np.full(len(e.names), e.trust, float) for e in examples]
        )
        trust /= trust.mean()

        random, size = np.random.default_rng(seed), inputs.shape[1]
        inner, outer = (
            random.normal(0, size**-0.5, (size, HIDDEN)),
            random.normal(0, 0.1, HIDDEN),
        )
        direct, own = (
            np.append(np.zeros(size - 1), np.log(shares.mean())),
            np.zeros(len(common) + 1),
        )
        moments = [
            (weights, 0 * weights, 0 * weights)
            for weights in (inner, outer, direct, own)
        ]
        order = np.concatenate([random.permutation(len(raw)) for _ in range(EPOCHS)])
        batches = np.array_split(order, max(1, len(order) // BATCH))
        for step, batch in enumerate(batches, 1):
            x = inputs[batch]
            hidden = (x @ inner).clip(0)
            error = (
                (
                    logistic(x @ direct + hidden @ outer + own[word[batch]])
                    - shares[batch]
                )
                * trust[batch]
                / BATCH
            )
            slopes = (
                x.T @ (np.outer(error, outer) * (hidden > 0)) + DECAY * inner,
                error @ hidden + DECAY * outer,
                error @ x,
                np.bincount(word[batch], error * (word[batch] > 0), len(own))
                + WORD_DECAY * own,
            )
            rate = RATE * min(step / 50, 1 - step / len(batches))
            for (weights, drift, noise), slope in zip(moments, slopes, strict=True):
                drift += 0.1 * (slope - drift)
                noise += 0.005 * (slope**2 - noise)
                weights -= rate * drift / (np.sqrt(noise / (1 - 0.995**step)) + 1e-8)

        layer = np.column_stack([direct, inner])
        scaled = layer[:-1] / spread[:, None]  # back to the features' own units
        rows = dict(
            zip(
                examples[0].features,
                np.column_stack([raw.min(axis=0), raw.max(axis=0), scaled]),
                strict=True,
            )
        )
        rows |= {
            "(bias)": np.r_[1, 1, layer[-1] - mean @ scaled],
            "(output)": np.r_[0, 0, 1, outer],
        }
        return cls(
            rows, {name: own[n] for name, n in common.items() if abs(own[n]) >= 0.05}
        )
