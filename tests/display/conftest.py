from dataclasses import replace

import pytest

from evsum import corpora
from evsum.text import Cluster, Document

ODD = '</svg><script>alert(1)</script> $x$ \\frac "q" \x01\x1b'


@pytest.fixture(scope="session")
def tiny():
    """R(sue, Norvex) is 2.5; R(sue, Laurier) and threaten's two are 0.5; others 1."""
    text = (
        "Norvex Bank sued Lakeside Financial. "
        "Norvex Bank threatened to sue Laurier Trust. "
        "Laurier Trust rescued Lakeside Financial. "
        "Norvex Bank may sue again, analysts believe."
    )
    return corpora.cluster({"tiny": text})


@pytest.fixture(scope="session")
def ferry():
    return corpora.load("sample")["ferry"]


@pytest.fixture(scope="session")
def odd(tiny):
    """The tiny story, with markup and control characters in its names and its text."""
    sentences = tuple(
        replace(s, text=f"{s.text} {ODD}", document=ODD) for s in tiny.sentences
    )
    return Cluster(ODD, (Document(ODD, sentences),))
