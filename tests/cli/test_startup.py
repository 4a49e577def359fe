import subprocess
import sys

CHECK = """
import sys
from evsum.cli import main

assert main() == 0
heavy = {"pandas", "spacy", "joblib", "scipy.linalg", "numpy.f2py.rules", "email"}
assert not heavy & set(sys.modules), heavy & set(sys.modules)

import numpy
from importlib.metadata import version

assert numpy.ma.masked_invalid([1, numpy.nan]).sum() == 1
assert version("numpy") == numpy.__version__
"""


def test_a_summary_loads_nothing_heavy_and_what_was_postponed_still_works(tmp_path):
    (tmp_path / "a.txt").write_text("A ferry sank on Monday. The crew survived.")
    command = [sys.executable, "-c", CHECK, "summarize", tmp_path / "a.txt"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
