import pytest

from evsum.beyond.story import names


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Inés Peña, MD", "ines pena"),
        ("Bill King Jr.", "william jr king"),
        ("Halden & Co.", "halden"),
        ("U. S. Navy", "us navy"),
    ],
)
def test_the_words_that_identify_a_name(name, words):
    assert names.name_words(name) == tuple(words.split())


@pytest.mark.parametrize(
    ("name", "length"),
    [
        ("transport minister alan whitfield", 2),
        ("secretary of state edith marsh", 3),
        ("prince of wales", 0),
        ("king street", 0),
        ("general widget corp", 0),
        ("president", 0),
    ],
)
def test_a_title_needs_a_person_after_it(name, length):
    assert names.title_length(name.split()) == length


def test_acronyms_with_and_without_linking_words():
    assert names.acronyms(("bureau", "of", "marine", "safety")) == {"boms", "bms"}
