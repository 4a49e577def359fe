from datetime import date

import pytest

from newstext import ReadError
from tests.newstext.makers import STORY, document, pdf, sentences

OPENED = "The bridge that the engineers closed on Monday was opened in"


@pytest.mark.parametrize("algorithm", ["RC4-128", "AES-128", "AES-256"])
def test_an_owners_password_locks_nothing(write, algorithm):
    data = pdf(STORY, user_password="", owner_password="x", algorithm=algorithm)
    assert sentences(write("a.pdf", data)) == STORY


def test_a_readers_password_does(write):
    with pytest.raises(ReadError, match="locked"):
        sentences(write("a.pdf", pdf(STORY, user_password="x")))


@pytest.mark.parametrize("number", ["1987", "45", "9/11"])
def test_a_last_line_is_no_page_number(write, number):
    assert sentences(write("a.pdf", pdf([STORY[0], OPENED, number]))) == [
        STORY[0],
        f"{OPENED} {number}",
    ]
    data = pdf([STORY[0], OPENED, number, "1"], ["by the king.", STORY[1], "2"])
    assert sentences(write("a.pdf", data))[1] == f"{OPENED} {number} by the king."


@pytest.mark.parametrize(
    "feet", [("17", "18"), ("- 1 -", "- 2 -"), ("Page 1 of 2", "Page 2 of 2")]
)
def test_page_numbers_go(write, feet):
    data = pdf([STORY[0], OPENED, feet[0]], ["Dunmere.", STORY[1], feet[1]])
    assert sentences(write("a.pdf", data)) == [STORY[0], f"{OPENED} Dunmere.", STORY[1]]


def test_lines_that_differ_in_a_figure_are_no_running_head(write):
    lines = ["The toll rose to 12.", "The toll rose to 40."]
    assert sentences(write("a.pdf", pdf(lines[:1], lines[1:]))) == lines


def test_powers_stay_and_footnotes_do_not_interrupt(write):
    line = [("It spilled 10", 10, 0), ("6", 7, 4), (" litres,", 10, 0), ("1", 7, 4)]
    note = [("1So the police said.", 7, 0)]
    data = pdf([STORY[0], line, note], ["officials said."])
    assert sentences(write("a.pdf", data))[1:] == [
        "It spilled 10⁶ litres, officials said.",
        "So the police said.",
    ]


def test_title_and_date(write):
    title = [[("Bridge closed after engineers", 20, 0)], [("find a crack", 20, 0)]]
    lines = [*title, "January 5, 2024", *STORY, "https://example.org/a 1/1"]
    found = document(write("a.pdf", pdf(lines)))
    assert found.title == "Bridge closed after engineers find a crack"
    assert found.date == date(2024, 1, 5)
    assert list(found.sentences) == STORY


def test_the_day_of_printing_is_not_the_articles_date(write):
    data = pdf(["1/25/2026, 4:50 PM Bridge news", *STORY])
    assert document(write("a.pdf", data)).date is None
