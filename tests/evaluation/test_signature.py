import re
from importlib import metadata
from pathlib import Path

from evsum.evaluation.signature import PACKAGES, corpus_hash, signature


def test_a_signature_names_the_corpus_the_settings_and_the_packages():
    line = signature("news", ["b", "a"], ["m-1", "m-1"], "limit:9 words", 3, failed=1)
    # The SHA-256 of "ab" starts with these twelve digits.
    assert line.startswith(
        "corpus:news#fb8e20fc2e4c|clusters:2 of 3|model:m-1|limit:9 words|seed:3|"
    )
    assert f"sentencex-{metadata.version('sentencex')}" in line


def test_the_hash_follows_the_clusters_and_not_their_order():
    assert corpus_hash("ab") == corpus_hash("ba") != corpus_hash("ac")


def test_the_environment_pins_every_package_that_a_signature_names():
    environment = (Path(__file__).parents[2] / "environment.yml").read_text("utf-8")
    pinned = re.findall(r"- (\S+?)==?\d+\.\d+\.\d+\n", environment)
    assert set(PACKAGES) <= set(pinned)
