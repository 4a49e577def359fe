import pytest

from evsum.beyond import names


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Transport Minister Alan J. Whitfield's", "alan whitfield"),
        ("Secretary of State Edith Marsh", "edith marsh"),
        ("Mr. O’Dowd", "o'dowd"),
        ("Dr. Inés Peña, MD", "ines pena"),
        ("Tom King Jr.", "tom king"),
        ("the Norvex Bank", "norvex bank"),
        ("Halden & Co.", "halden"),
        ("Northway Lines'", "northway lines"),
        ("General Widget Corp.", "general widget"),
        ("King Street", "king street"),
        ("Prince of Wales", "prince of wales"),
        ("Mt. Arran", "mount arran"),
        ("U.S.", "us"),
        ("U.S. Navy", "us navy"),
        ("President", "president"),
        ("", ""),
    ],
)
def test_the_words_that_identify_a_name(name, words):
    assert names.name_words(name) == tuple(words.split())


@pytest.mark.parametrize(
    ("short", "long", "expected"),
    [
        ("Mr. Whitfield", "Transport Minister Alan Whitfield", True),
        ("Northway's", "Northway Lines Ltd.", True),
        ("Ann Reyes", "Ann Marie Reyes", True),
        ("U.N.", "the United Nations", True),
        ("BMS", "Bureau of Marine Safety", True),
        ("BOMS", "Bureau of Marine Safety", True),
        ("Bms", "Bureau of Marine Safety", False),
        ("Marine", "Bureau of Marine Safety", False),
        ("Tom Reyes", "Ann Marie Reyes", False),
        ("Ann Reyes", "Dr. Ann Reyes", False),
        ("Ann Reyes", "Reyes", False),
    ],
)
def test_short_forms(short, long, expected):
    assert names.is_short_form(short, long) is expected


def test_a_title_marks_a_person_and_a_suffix_a_company():
    assert names.has_title("Dr. Okafor")
    assert not names.has_title("General Widget Corp.")
    assert names.is_company("General Widget Corp.'s")
    assert not names.is_company("Dr. Okafor")


def test_marks_tell_namesakes_apart():
    assert names.marks("Tom J.R. Hale Jr.") == {"j", "r", "jr"}
    assert not names.marks("U.S. Navy")


def test_other_ways_to_write_one_name():
    assert names.formal("bill") == names.formal("william") != names.formal("bob")
    assert names.name_words("Omar al-Rashid") == names.name_words("Omar Rashid")
    assert names.name_words("U. S. Navy") == names.name_words("US Navy")
