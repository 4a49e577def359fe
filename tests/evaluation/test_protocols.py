import pytest

from evsum.budget import Budget
from evsum.errors import EvsumError
from evsum.evaluation.protocols import PROTOCOLS, Protocol, protocol
from evsum.text import Corpus


def corpus(name, words=None):
    return Corpus(name, lambda: iter(()), words=words)


@pytest.mark.parametrize(
    ("name", "on", "expected"),
    [
        ("hong2014", None, Budget(100, fill=True)),
        ("hong2014", corpus("duc2004"), Budget(100, fill=True)),
        ("hong2014", corpus("multiling", 250), Budget(250, fill=True)),
        ("duc2004", None, Budget(665, "bytes", cut=True)),
        ("duc2004", corpus("multiling", 250), Budget(250, cut=True)),
        ("xu2006", corpus("duc2001"), Budget(200, cut=True)),
        ("xu2006", corpus("duc2004"), Budget(665, "bytes", cut=True)),
        ("xu2006", corpus("duc2004", 100), Budget(665, "bytes", cut=True)),
        ("filatova2004", None, Budget(200, cut=True)),
    ],
)
def test_budgets(name, on, expected):
    assert protocol(name).budget(on) == expected
    assert protocol(name).budget(on, 50, "French") == Budget(
        50, "words", expected.cut, "fr", expected.fill
    )


def test_zero_words_is_an_error():
    with pytest.raises(EvsumError, match="0 words"):
        protocol("duc2004").budget(words=0)


def test_protocols_are_found_by_name_or_passed_through():
    mine = Protocol("mine", stem=False)
    assert protocol(mine) is mine
    with pytest.raises(
        EvsumError, match=r"'hong'.*hong2014, duc2004, xu2006, filatova2004"
    ):
        protocol("hong")


def test_each_protocol_scores_with_its_own_settings():
    recalls = {
        name: each.score("A ferry sinks", ["The ferries sank"], each.budget())[
            "rouge-1"
        ].recall
        for name, each in PROTOCOLS.items()
    }
    assert recalls == {
        "hong2014": 2 / 3,
        "duc2004": 2 / 3,
        "xu2006": 0,
        "filatova2004": 1,
        "rouge-score": 1 / 3,
    }


@pytest.mark.parametrize(
    ("summary", "references", "limit", "expected"),
    [
        ("Київ", ["Київ"], Budget(100), 1),
        (
            "ferry sank",
            ["ferry sank", "six other words stand in here"],
            Budget(100),
            0.25,
        ),
        ("rain fell ferry sank", ["ferry sank"], Budget(2), 0),
        ("marchés", ["marché"], Budget(100, language="fr"), 1),
    ],
)
def test_the_default_protocol(summary, references, limit, expected):
    scores = protocol("hong2014").score(summary, references, limit, ["rouge-1"])
    assert {name: score.recall for name, score in scores.items()} == {
        "rouge-1": expected
    }
