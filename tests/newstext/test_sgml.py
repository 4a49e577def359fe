"""Invented articles, in the markup of each of DUC's sources."""

import pytest

from newstext.formats import sgml
from tests.newstext.makers import sentences

BODIES = {
    "AP": (
        "<HEAD>It sank.</HEAD><TEXT>\n   A ferry _ old &AMP;\nRusty _ "
        "sank.\n</TEXT><TEXT>\n   _All lived.</TEXT>"
    ),
    "APW": (
        "<TEXT>\nA ferry _ old &amp; \nRusty _ sank. All lived. The ferry, "
        "3rd graf \npvs \n</TEXT>"
    ),
    "WSJ": (
        "<HL>It sank.</HL><LP>\n   A ferry -- old & Rusty -- "
        "sank.\n</LP><TEXT>\n   All lived.\n@ 1 2.\n</TEXT>"
    ),
    "SJMN": (
        "<LEADPARA> A ferry -- old & Rusty -- sank.;    (box) "
        "</LEADPARA><TEXT> All lived.; </TEXT>"
    ),
    "LA": (
        "<TEXT><P>A ferry -- old & Rusty -- "
        "sank.</P><TABLE><C>1.</C></TABLE><P>All lived.</P></TEXT>"
    ),
    "FBIS": (
        "<TEXT>\nLanguage: <F P=105> English </F>\n  [Text] A ferry -- old "
        "& Rusty -- sank.\n  All lived.</TEXT>"
    ),
    "FT": (
        "<TEXT>\nA ferry -- old & Rusty -- sank.\nAll lived.\nPicture, "
        "Page 4\n</TEXT><PUB>The paper.</PUB>"
    ),
    "NYT": (
        "<text>&UR; OSLO _ A ferry -- old & Rusty -- sank. (OPTIONAL "
        "TRIM\nENDS) WHAT CAME NEXT All lived.</text>"
    ),
}


@pytest.mark.parametrize("source", BODIES)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_only_the_body_is_kept(source, newline):
    markup = f"<DOC>\n<DOCNO> {source}91-1 </DOCNO>\n{BODIES[source]}\n</DOC>".replace(
        "\n", newline
    )
    assert sentences(markup) == [
        "A ferry -- old & Rusty -- sank.",
        "All lived.",
    ]


def test_a_dash_after_an_abbreviation_stays():
    text = "It sank near Erie, Pa. -- far from ``home'' -- at 5 a.m. -- in fog."
    assert sgml.prose(f"<TEXT>{text}</TEXT>").strip() == text
