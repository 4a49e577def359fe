import csv

import pytest

from coursework import marks
from coursework.marking import Result, Script
from evsum import EvsumError

HEADER = "student,assignment,task,out_of,auto,mark,comment\n"


def regrade(path, student, answer="Because."):
    book = marks.Marks.read(path)
    book.update(
        {(student, "a"): Script({"why": Result("why", "", 5, None, answer=answer)}, [])}
    )
    book.save(path)
    return marks.Marks.read(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize(
    ("student", "saved"),
    [("Zoe\u0308", "Zoë"), ("007", "7"), ("=A1", "'=A1"), ("=A1", "=A1")],
)
def test_marks_survive_a_spreadsheet(tmp_path, encoding, delimiter, student, saved):
    comment = '- très "bien"; mais,\ncourt'
    with (path := tmp_path / "marks.csv").open(
        "w", encoding=encoding, newline=""
    ) as file:
        header = [*HEADER.strip().split(","), "late"]
        csv.writer(file, delimiter=delimiter).writerows(
            [header, [""] * 8, [saved, "a", "why", 5, "", "3,5", comment, 1]]
        )
    regrade(path, student)
    (row,) = regrade(path, student).rows.values()
    assert (row["student"], marks.points(row), row["comment"], row["late"]) == (
        student,
        3.5,
        comment,
        "1",
    )


def test_a_mark_outlives_its_answer_and_its_student_but_is_flagged(tmp_path):
    book = regrade(path := tmp_path / "marks.csv", "Ann")
    book.rows["Ann", "a", "why"]["auto"] = "4"  # in the wrong column
    book.save(path)
    assert regrade(path, "Ann").rows["Ann", "a", "why"]["reason"] == ""
    regrade(path, "Ann", "Why not?")
    row = regrade(path, "Bob").rows["Ann", "a", "why"]
    assert (row["mark"], row["reason"], row["notes"]) == (
        "4",
        marks.CHANGED,
        marks.EARLIER,
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER + "Ann,a,why,5,,good,", "row 2: the mark 'good' is not from 0 to 5"),
        (HEADER + "Ann,a,why,5,,45,", "'45' is not from 0 to 5"),
        (HEADER + "Ann,a,why,5,,3,5,", "more cells than the header"),
        (HEADER + 'Ann,a,why,5,,3,"so\nBob,a,why,5,,4,', "stray quotation mark"),
        (HEADER + "Ann,a,why,5,,1,\nAnn,a,why,5,,2,", "row 3 repeats"),
        (HEADER.replace("mark", "grade"), "column named 'mark'"),
    ],
)
def test_an_ambiguous_file_is_refused_and_left_alone(tmp_path, text, cause):
    (path := tmp_path / "marks.csv").write_text(text)
    with pytest.raises(EvsumError, match=cause):
        regrade(path, "Ann")
    assert path.read_text() == text
