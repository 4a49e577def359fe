"""Counting and averaging by group. An array of `groups` holds each item's group."""

import numpy as np


def places(items: list[str], distinct: list[str]) -> np.ndarray:
    """Each item's place in a list of the different items.

    >>> places(["b", "a", "b"], ["a", "b"])
    array([1, 0, 1])
    """
    place = dict(zip(distinct, range(len(distinct)), strict=True))
    return np.fromiter(map(place.get, items), int, len(items))


def group_starts(groups: np.ndarray) -> np.ndarray:
    """For each item, where its group starts. The groups must be in order.

    >>> group_starts(np.array([0, 0, 2, 2, 2]))
    array([0, 0, 2, 2, 2])
    """
    sizes = np.bincount(groups)
    return (sizes.cumsum() - sizes)[groups]


def offsets(groups: np.ndarray) -> np.ndarray:
    """How far each item is from the start of its group.

    >>> offsets(np.array([0, 0, 1, 1, 1]))
    array([0, 1, 0, 1, 2])
    """
    return np.arange(len(groups)) - group_starts(groups)


def group_sizes(groups: np.ndarray) -> np.ndarray:
    """For each item, the size of its group.

    >>> group_sizes(np.array([0, 0, 1]))
    array([2, 2, 1])
    """
    return np.bincount(groups)[groups]


def group_means(values: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """For each item, the mean value in its group.

    >>> group_means(np.array([1, 2, 7]), np.array([0, 0, 1]))
    array([1.5, 1.5, 7. ])
    """
    return np.bincount(groups, values)[groups] / group_sizes(groups)


def firsts(keys: np.ndarray) -> np.ndarray:
    """Where each different key first occurs, in the order of the keys.

    >>> firsts(np.array([7, 4, 7, 4, 5]))
    array([1, 4, 0])
    """
    size = len(keys)
    pairs = np.sort(keys * size + np.arange(size))  # each key and place as one number
    return pairs[np.diff(pairs // size, prepend=-1) > 0] % size


def count_distinct(values: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """For each group, how many different values its items have.

    >>> count_distinct(np.array([4, 4, 5, 4]), np.array([0, 0, 0, 1]))
    array([2, 1])
    """
    base = values.max(initial=0) + 1
    pairs = np.sort(groups * base + values)  # each group and value as one number
    is_new = np.diff(pairs, prepend=-1) > 0
    return np.bincount(pairs[is_new] // base)
