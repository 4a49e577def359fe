import subprocess
import sys

import pytest

CHECK = """
import sys
from evsum.cli import main

assert main() == 0
heavy = {"pandas", "spacy", "joblib", "scipy.linalg", "networkx", "matplotlib"}
assert not heavy & set(sys.modules), heavy & set(sys.modules)
"""


def test_a_summary_loads_nothing_heavy(tmp_path):
    (tmp_path / "a.txt").write_text("A ferry sank on Monday. The crew survived.")
    command = [sys.executable, "-c", CHECK, "summarize", tmp_path / "a.txt"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


NOISY = """
import os, subprocess, sys

print("noise on loading")

def first(texts, words):
    print("noise")
    print("noise", file=sys.__stdout__, flush=True)
    os.write(1, b"noise from C")
    subprocess.run([sys.executable, "-c", "print('noise from a program')"])
    return texts[0].splitlines()[:1]
"""


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_what_a_users_system_prints_never_reaches_the_results(jobs, tmp_path):
    (tmp_path / "mine.py").write_text(NOISY)
    (tmp_path / "c.jsonl").write_text('{"id": "a", "text": "A dam burst."}\n')
    command = [sys.executable, "-m", "evsum", "summarize", "--jobs", jobs]
    command += [
        "--corpus",
        tmp_path / "c.jsonl",
        "--system",
        f"{tmp_path}/mine.py:first",
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stdout == "# a\nA dam burst.\n\n"
    assert "noise from C" in done.stderr and "noise from a program" in done.stderr
