"""An experiment's signature: one line that names all that is needed to repeat it."""

import hashlib
from collections.abc import Iterable
from functools import cache
from importlib import metadata

from evsum.version import __version__

# The packages whose releases can change a score, and what each decides.
PACKAGES = {
    "sentencex": "where sentences end",
    "spacy": "parts of speech, entities and stop words",
    "thinc": "the arithmetic of spaCy's models",
    "PyStemmer": "the systems' stems",
    "numpy": "rounding, and so ties between sentences",
    "scipy": "the exact solver, intervals and tests",
}


@cache
def packages() -> str:
    """Each of those packages, with the version that is installed."""
    return ",".join(f"{name}-{metadata.version(name)}" for name in PACKAGES)


def corpus_hash(digests: Iterable[str]) -> str:
    """One short hash for the clusters with these digests, in whatever order."""
    return hashlib.sha256("".join(sorted(digests)).encode()).hexdigest()[:12]


def signature(
    corpus: str,
    digests: list[str],
    models: Iterable[str],
    settings: str,
    seed: int = 0,
    failed: int = 0,
) -> str:
    """The line itself. `digests` has the `Cluster.digest()` of each cluster scored.

    `models` are the spaCy pipelines that tagged them, or "none". `settings` are the
    experiment's own fields, such as `protocol:hong2014|limit:100 words`.
    """
    size = f"{len(digests)} of {len(digests) + failed}" if failed else len(digests)
    fields = [
        f"corpus:{corpus}#{corpus_hash(digests)}",
        f"clusters:{size}",
        f"model:{','.join(sorted(set(models)))}",
        settings,
        f"seed:{seed}",
        f"packages:{packages()}",
        f"evsum:{__version__}",
    ]
    return "|".join(fields)
