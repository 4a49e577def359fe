"""So that grading twice gives the same result. Notebooks do not need it."""

import random
from typing import Any

import numpy as np


def seed_all() -> None:
    """Give every generator of Python and NumPy a fixed seed, unless it gets its own."""
    seeds = random.Random(0)
    seed = random.Random.seed

    def fixed_seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, seeds.random() if a is None else a, version)

    setattr(random.Random, "seed", fixed_seed)  # noqa: B010, as mypy forbids assigning
    setattr(np.random.bit_generator, "randbits", seeds.getrandbits)  # noqa: B010
    random.seed(0)
    np.random.seed(0)  # noqa: NPY002, as students use the old interface too
