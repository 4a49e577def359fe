import subprocess
import sys

import pytest

from evsum import corpora
from evsum.corpora import clusters
from evsum.errors import EvsumError

CAPPED = """
import resource, sys
from evsum import corpora, errors
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 300_000_000,) * 2)
try:
    corpora.cluster(sys.argv[1])
except errors.EvsumError as error:
    print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
@pytest.mark.parametrize(
    ("unit", "limit"),
    [
        (None, "50 MB"),
        (b"The ferry sank. ", "200,000 sentences"),
        (b"ab\n", "2,000,000 lines"),
    ],
)
def test_too_much_is_refused_before_it_fills_the_memory(tmp_path, unit, limit):
    with (tmp_path / "big.txt").open("wb") as file:
        file.write(unit * (20_000_000 // len(unit))) if unit else file.truncate(
            5_000_000_000
        )
    assert f"limit of {limit}" in subprocess.check_output(
        [sys.executable, "-c", CAPPED, tmp_path], text=True
    )


def test_the_limits_hold_for_a_cluster_as_a_whole(monkeypatch):
    with pytest.raises(EvsumError, match="limit of 50 MB"):
        corpora.cluster(["word " * 6_000_000] * 2)
    monkeypatch.setattr(clusters, "MOST_SENTENCES", 3)
    assert len(corpora.cluster(["It is. So be it.", "It is."]).sentences) == 3
    with pytest.raises(EvsumError, match="limit of 3 sentences"):
        corpora.cluster(["It is. So be it."] * 2)


def test_a_reference_keeps_what_an_article_would_lose():
    reference = clusters.reference(
        "Ferry sinks\n\nLISBON (AP) -- A ferry\nsank. All lived.", 100
    )
    assert (reference.text, reference.words) == (
        "Ferry sinks\nLISBON (AP) -- A ferry sank.\nAll lived.",
        100,
    )
