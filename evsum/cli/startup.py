"""Starting quickly. On one story, imports take several times as long as the summary.

These settings hold for a whole process, so the command makes them, and never the
library.
"""

import atexit
import gc
import sys
from importlib.util import LazyLoader, find_spec, module_from_spec

# Python looks for garbage after every 700 new objects, and imports make almost none.
OBJECTS_BETWEEN_COLLECTIONS = 100_000
# Importing scipy.sparse loads all of numpy's parts, its Fortran tools among them.
SELDOM_USED = ("f2py", "testing", "ma", "polynomial", "char", "rec", "ctypeslib")


def collect_seldom() -> None:
    """Spend less time looking for garbage, and none on the way out."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


def postpone_numpy_extras() -> None:
    """Let the seldom used parts of numpy load when they are first used."""
    import numpy

    for part in SELDOM_USED:
        name = f"numpy.{part}"
        if name not in sys.modules and (spec := find_spec(name)) and spec.loader:
            spec.loader = LazyLoader(spec.loader)
            sys.modules[name] = module_from_spec(spec)
            spec.loader.exec_module(sys.modules[name])
            setattr(numpy, part, sys.modules[name])
