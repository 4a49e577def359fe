"""Starting quickly. On one story, imports take several times as long as the summary.

These settings hold for a whole process, so the command makes them, and never the
library.
"""

import atexit
import gc
import sys
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec

# Python looks for garbage after every 700 new objects, and imports make almost none.
# With ten times this number, spaCy's garbage would double the memory that is used.
OBJECTS_BETWEEN_COLLECTIONS = 10_000
SELDOM_USED = (
    # Importing scipy.sparse would load all of numpy, its Fortran tools too.
    "numpy.f2py",
    "numpy.testing",
    "numpy.ma",
    "numpy.polynomial",
    "numpy.char",
    "numpy.rec",
    "numpy.ctypeslib",
    # Only tagging and signatures ask for a package's version.
    "importlib.metadata",
)


def collect_seldom() -> None:
    """Spend less time looking for garbage, and none on the way out."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


def postpone_imports() -> None:
    """Let the seldom used modules load when they are first used."""
    for name in SELDOM_USED:
        package, _, part = name.partition(".")
        parent = import_module(package)
        if name not in sys.modules and (spec := find_spec(name)) and spec.loader:
            spec.loader = LazyLoader(spec.loader)
            sys.modules[name] = module_from_spec(spec)
            spec.loader.exec_module(sys.modules[name])
            setattr(parent, part, sys.modules[name])
