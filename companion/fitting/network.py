"""Fitting a `Network` to any items that have features, and writing it as a table."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from evsum.beyond.learned.network import Features, Network, logistic, relu

WARM_UP = 50  # steps over which the learning rate rises
LEAST_DEVIATION = 1e-6  # so that a constant feature can be standardised
OUTPUT_DEVIATION = 0.1  # of the output weights at the start
UNNAMED = 0  # the number of every item that has no bias of its own


@dataclass(frozen=True)
class Settings:
    """The hyperparameters. The defaults are those of the system `learned`."""

    hidden_units: int = 16
    epochs: int = 4
    batch_size: int = 512
    learning_rate: float = 0.01
    weight_decay: float = 3e-5
    name_decay: float = 8e-6  # the weight decay of the names' biases
    common: int = 10  # a name gets a bias if this many stories hold it
    least_bias: float = 0.05  # a name's bias that ends up smaller is dropped


DEFAULTS = Settings()


class Example(NamedTuple):
    """Items from one story: their features, and the probability to predict for each."""

    story: str
    features: Features
    targets: np.ndarray
    names: Sequence[str] = ()  # of the items, if common ones should get a bias
    weight: float = 1.0  # of each item in the loss


class Data(NamedTuple):
    """Arrays with a row for each item."""

    inputs: np.ndarray  # the standardised features, and a 1 for the biases
    names: np.ndarray  # the number of the item's name
    targets: np.ndarray
    weights: np.ndarray


class Parameters(NamedTuple):
    """What is fitted, or the gradient of the loss for each part of it."""

    hidden: np.ndarray
    output: np.ndarray
    linear: np.ndarray
    name_biases: np.ndarray


class Adam:
    """Kingma & Ba 2015, for one array, which is updated in place.

    The first moment has no bias correction, which damps the first steps.
    """

    FIRST_RATE = 0.1  # 1 - β₁
    SECOND_RATE = 0.005  # 1 - β₂
    EPSILON = 1e-8

    def __init__(self, values: np.ndarray) -> None:
        self.values = values
        self.first_moment = np.zeros_like(values)
        self.second_moment = np.zeros_like(values)
        self.steps = 0

    def step(self, gradient: np.ndarray, rate: float) -> None:
        """Move against the gradient's running mean, scaled by its running size."""
        self.steps += 1
        self.first_moment += self.FIRST_RATE * (gradient - self.first_moment)
        self.second_moment += self.SECOND_RATE * (gradient**2 - self.second_moment)
        correction = 1 - (1 - self.SECOND_RATE) ** self.steps
        size = np.sqrt(self.second_moment / correction) + self.EPSILON
        self.values -= rate * self.first_moment / size


def fit_network(
    examples: Sequence[Example], settings: Settings = DEFAULTS, seed: int = 0
) -> Network:
    """Minimise the cross-entropy with the targets, on standardised features."""
    raw = np.hstack(
        [np.array(list(e.features.values()), np.float32) for e in examples]
    ).T
    mean = raw.mean(axis=0, dtype=float)
    deviation = raw.std(axis=0, dtype=float) + LEAST_DEVIATION
    numbers = common_names(examples, settings.common)
    weights = np.concatenate([np.full(len(e.targets), e.weight) for e in examples])
    data = Data(
        inputs=np.column_stack([(raw - mean) / deviation, np.ones(len(raw))]),
        names=np.concatenate([name_numbers(e, numbers) for e in examples]),
        targets=np.concatenate([e.targets for e in examples]),
        weights=weights / weights.mean(),
    )
    fitted = descend(data, len(numbers), settings, np.random.default_rng(seed))

    layer = np.column_stack([fitted.linear, fitted.hidden])
    in_own_units = layer[:-1] / deviation[:, None]
    return Network(
        features=tuple(examples[0].features),
        low=raw.min(axis=0).astype(float),
        high=raw.max(axis=0).astype(float),
        weights=in_own_units,
        biases=layer[-1] - mean @ in_own_units,
        output_weights=fitted.output,
        name_biases={
            name: fitted.name_biases[number]
            for name, number in numbers.items()
            if abs(fitted.name_biases[number]) >= settings.least_bias
        },
    )


def common_names(examples: Sequence[Example], least: int) -> dict[str, int]:
    """The names that `least` stories hold, numbered from 1.

    Only a story's first example counts, since the later ones are variations on it.
    """
    firsts = {example.story: example.names for example in reversed(examples)}
    stories = Counter(name for names in firsts.values() for name in names)
    common = sorted(name for name, count in stories.items() if count >= least)
    return {name: number for number, name in enumerate(common, 1)}


def name_numbers(example: Example, numbers: dict[str, int]) -> np.ndarray:
    """The number of each item's name."""
    if not example.names:
        return np.full(len(example.targets), UNNAMED)
    return np.array([numbers.get(name, UNNAMED) for name in example.names])


def descend(
    data: Data, names: int, settings: Settings, random: np.random.Generator
) -> Parameters:
    """Minibatch gradient descent, at a rate that warms up and then falls to 0."""
    items, inputs = data.inputs.shape
    parameters = Parameters(
        hidden=random.normal(0, inputs**-0.5, (inputs, settings.hidden_units)),
        output=random.normal(0, OUTPUT_DEVIATION, settings.hidden_units),
        linear=np.append(np.zeros(inputs - 1), np.log(data.targets.mean())),
        name_biases=np.zeros(1 + names),
    )
    optimisers = [Adam(values) for values in parameters]
    order = np.concatenate([random.permutation(items) for _ in range(settings.epochs)])
    batches = np.array_split(order, max(1, len(order) // settings.batch_size))
    for step, rows in enumerate(batches, 1):
        batch = Data(*(array[rows] for array in data))
        rate = settings.learning_rate * min(step / WARM_UP, 1 - step / len(batches))
        slopes = gradients(parameters, batch, settings)
        for optimiser, gradient in zip(optimisers, slopes, strict=True):
            optimiser.step(gradient, rate)
    return parameters


def gradients(now: Parameters, batch: Data, settings: Settings) -> Parameters:
    """Backpropagate a batch's weighted cross-entropy, and add the weight decay."""
    hidden = relu(batch.inputs @ now.hidden)
    linear = batch.inputs @ now.linear
    logits = linear + hidden @ now.output + now.name_biases[batch.names]
    error = (logistic(logits) - batch.targets) * batch.weights / settings.batch_size
    hidden_error = np.outer(error, now.output) * (hidden > 0)
    named_error = error * (batch.names != UNNAMED)
    name_error = np.bincount(batch.names, named_error, len(now.name_biases))
    return Parameters(
        hidden=batch.inputs.T @ hidden_error + settings.weight_decay * now.hidden,
        output=error @ hidden + settings.weight_decay * now.output,
        linear=error @ batch.inputs,
        name_biases=name_error + settings.name_decay * now.name_biases,
    )


def as_text(networks: Mapping[str, Network]) -> str:
    """Networks, by their kind, as the table that `read_networks` reads."""
    units = max(len(network.output_weights) for network in networks.values())
    header = ["kind", "name", "low", "high", "direct"]
    lines = [header + [f"unit {n + 1}" for n in range(units)]]
    for kind, network in networks.items():
        for name, numbers in feature_rows(network):
            lines.append([f"{kind} feature", name, *(f"{x:z.4f}" for x in numbers)])
    for kind, network in networks.items():
        for name, bias in network.name_biases.items():
            lines.append([kind, name, f"{bias:.2f}"])
    return "".join("\t".join(line) + "\n" for line in lines)


def feature_rows(network: Network) -> Iterator[tuple[str, Sequence[float]]]:
    """Each feature's low, high and weights, and then the biases and output weights."""
    table = np.column_stack([network.low, network.high, network.weights])
    yield from zip(network.features, table.tolist(), strict=True)
    yield "(bias)", [1, 1, *network.biases]  # as if a feature that is always 1
    yield "(output)", [0, 0, 1, *network.output_weights]  # the linear term counts once
