"""A logistic regression with one small hidden layer, and the table that stores it.

This is all that predicting takes. companion/fitting/network.py fits and writes one.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import repeat
from pathlib import Path

import numpy as np

Features = dict[str, np.ndarray]  # each feature's value for every item


def logistic(logits: np.ndarray) -> np.ndarray:
    """From log odds to a probability."""
    return 1 / (1 + np.exp(-logits))


def relu(values: np.ndarray) -> np.ndarray:
    """What a hidden unit passes on: its input if that is positive, or else 0."""
    return np.maximum(values, 0)


@dataclass(frozen=True, eq=False)
class Network:
    """logit = linear term + relu(hidden units) · output weights + the name's bias.

    Column 0 of `weights` and `biases` is the linear term's, and each further column
    is a hidden unit's.
    """

    features: tuple[str, ...]
    low: np.ndarray  # each feature's range in fitting; values are clipped to it
    high: np.ndarray
    weights: np.ndarray  # a row for each feature
    biases: np.ndarray
    output_weights: np.ndarray
    name_biases: dict[str, float]  # for common items, such as the word `said`

    def logits(self, features: Features, names: Sequence[str] = ()) -> np.ndarray:
        """The log odds of each item. Give the items' `names` if they have any."""
        inputs = np.array([features[name] for name in self.features], np.float32)
        low, high = np.array([self.low, self.high], np.float32)[:, :, None]
        inputs.clip(low, high, out=inputs)
        layer = self.weights.T @ inputs  # a row for each unit, which numpy does fastest
        layer += self.biases[:, None]
        linear, hidden = layer[0], relu(layer[1:])
        logits = linear + self.output_weights @ hidden
        if names:
            logits += np.fromiter(map(self.name_biases.get, names, repeat(0.0)), float)
        return logits


def read_networks(path: Path) -> dict[str, Network]:
    """The networks in a table of tab-separated values, by their kind, such as `word`.

    Under a header, a line `KIND feature` has a feature's name, low, high and weights.
    The features `(bias)` and `(output)` hold the biases and the output weights in
    the same columns. A line `KIND` has the name of a common item and its bias.
    """
    rows: dict[str, dict[str, list[str]]] = defaultdict(dict)
    name_biases: dict[str, dict[str, float]] = defaultdict(dict)
    for line in path.read_text("utf-8").splitlines()[1:]:
        kind, name, *numbers = line.split("\t")
        if kind.endswith(" feature"):
            rows[kind.removesuffix(" feature")][name] = numbers
        else:
            name_biases[kind][name] = float(numbers[0])
    return {kind: from_rows(rows[kind], name_biases[kind]) for kind in rows}


def from_rows(rows: dict[str, list[str]], name_biases: dict[str, float]) -> Network:
    """The network whose feature lines these are. `(bias)` and `(output)` come last."""
    table = np.array(list(rows.values()), float)
    low, high, weights = table[:, 0], table[:, 1], table[:, 2:]
    return Network(
        features=tuple(rows)[:-2],
        low=low[:-2],
        high=high[:-2],
        weights=weights[:-2],
        biases=weights[-2],
        output_weights=weights[-1, 1:],
        name_biases=name_biases,
    )
