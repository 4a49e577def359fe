import pytest

from evsum.evaluation.english import is_english
from evsum.evaluation.protocols import PROTOCOLS


@pytest.mark.parametrize("protocol", PROTOCOLS.values(), ids=PROTOCOLS)
@pytest.mark.parametrize(
    ("summary", "reference", "recall"),
    [
        ("Die Fähre fährt", "Die Föhre führt", 1 / 3),
        ("Die Fa\u0308hre fa\u0308hrt", "Die Fo\u0308hre fu\u0308hrt", 1 / 3),
        ("Die Fähre in Kiel", "Die Föhre in Kiel", 3 / 4),
        ("El papá no come", "El papa no come", 3 / 4),
        ("Kız okula gitti", "Köz okula gitti", 2 / 3),
        ("Microsoft Windows упал", "Microsoft Windows вырос", 2 / 3),
        ("काला", "कुली", 0),
        ("เรือจม", "เรือจม", 1),
    ],
)
def test_other_languages_keep_their_letters(protocol, summary, reference, recall):
    scores = protocol.score(summary, [reference], protocol.budget())
    assert scores["rouge-1"].recall == pytest.approx(recall)


@pytest.mark.parametrize(
    "text",
    [
        "Łódź reopened its café.",
        "José Martínez wins election",
        "Müller is in Zürich",
        "São Paulo Floods",
        "Talks in Київ",
        "El Niño brought rain to the coast of Perú.",
        "She said “до свидания” and left the room with her lawyers.",
    ],
)
def test_english_stays_english_with_foreign_names_and_quotations(text):
    assert is_english([text, text])


def test_a_summary_in_another_script_has_all_of_its_words_counted():
    protocol = PROTOCOLS["hong2014"]
    scores = protocol.score("Apple снова упала", ["Apple fell."], protocol.budget())
    assert scores["rouge-1"].precision == pytest.approx(1 / 3)
