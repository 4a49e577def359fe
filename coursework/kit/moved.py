"""For grading notebooks that were answered with a release. Notebooks do not need it.

Assignment 4 invites students to build on the package's parts, and some have moved.
"""

import sys
from importlib import import_module
from pkgutil import resolve_name

MODULES = {
    "evsum.concepts.classic": "evsum.beyond.baselines",
    "evsum.concepts.features": "evsum.beyond.learned.features",
    "evsum.concepts.query": "evsum.beyond.query",
    "evsum.corpora.splitting": "newstext",
    "evsum.selection.exact": "evsum.beyond.exact",
    "evsum.selection.search": "evsum.beyond.search",
    "evsum.splitting": "newstext",
    "evsum.summary": "evsum.running.summary",
    "evsum.systems": "evsum.running.systems",
}
FUNCTIONS = {
    "evsum.concepts.words.lead": "evsum.beyond.baselines.lead",
    "evsum.events.atomic.atomic_events": "evsum.events.atomic.triplets",
    "evsum.splitting.split": "newstext.sentences",
}


def restore() -> None:
    """Make these parts answer to their old names too, in this process."""
    for old, new in (MODULES | FUNCTIONS).items():
        part = resolve_name(new)
        parent, _, name = old.rpartition(".")
        setattr(import_module(parent), name, part)
        if old in MODULES:
            sys.modules[old] = part
