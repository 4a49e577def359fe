"""A term's marking, on two tiny assignments: grade, type, save, and grade again."""

import csv
import re
import shutil

import nbformat
import pytest

from coursework import marks, sources
from coursework.grading import grade
from evsum import EvsumError

released = pytest.mark.parametrize("released", [False, True], ids=["new", "released"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_marks_survive_any_way_of_saving(course, encoding, delimiter):
    comment = '- très "bien"; mais,\ncourt'
    course.hand_in("=Łucja", why="Потому что так.")
    course.grade()
    course.type("=Łucja", "why", mark="3,0", comment=comment, late="1")
    course.save(course.rows(), encoding, delimiter)
    course.grade = lambda: grade(course.folder, course.out.parent.parent)
    course.grade()
    course.grade()
    text = course.path.read_text("utf-8-sig")
    row = list(csv.DictReader(text.splitlines(True), delimiter=delimiter))[-1]
    assert (row["student"], row["comment"]) == ("'=Łucja", f"'{comment}")
    assert (row["mark"], row["late"], row["to_confirm"]) == ("3,0", "1", "")
    assert "8 of 10 points" in course.page("=Łucja")


@released
@pytest.mark.parametrize(
    ("student", "saved"),
    [
        ("Łukasz", "?ukasz"),
        ("Łukasz", "Lukasz"),
        ("Zoë", "Zoe\u0308 "),
        ("007", "7"),
        ("123456789012345678", "1.23457E+17"),
        ("123456789012345678", "123456789012346000"),
    ],
)
def test_a_name_that_a_spreadsheet_changes_keeps_its_marks(
    course, student, saved, released
):
    course.hand_in(student)
    course.hand_in("Ann")
    course.grade()
    course.type(student, "why", mark="4")
    course.rename(student, saved)
    if released:
        course.as_released()
    assert course.grade() == {student: ("9/10", 0), "Ann": ("5/10", 1)}


@released
@pytest.mark.parametrize(
    "names",
    [
        {"Иван": "????", "Олег": "????"},
        {"2027000000011": "2.027E+12", "2027000000012": "2.027E+12"},
        {"3-4": "04-Mar", "Ann": "Ann"},
    ],
)
def test_names_changed_past_recognition_need_the_key(course, names, released):
    for student in names:
        course.hand_in(student)
    course.grade()
    first, second = names
    course.type(first, "why", mark="4")
    for student, saved in names.items():
        course.rename(student, saved)
    if released:
        course.as_released()
        before = course.path.read_bytes()
        with pytest.raises(EvsumError, match="a spreadsheet has changed the name"):
            course.grade()
        assert course.path.read_bytes() == before
    else:
        shutil.rmtree(course.folder / first)
        assert course.grade() == {first: ("9/10", 0), second: ("5/10", 1)}


def test_marks_that_the_release_moved_to_a_spoilt_name_come_back(course):
    course.hand_in("Łukasz")
    course.grade()
    course.as_released()
    fresh = course.rows()
    course.type("Łukasz", "why", mark="4")
    course.rename("Łukasz", "?ukasz")
    course.save(course.rows() + fresh)
    assert course.grade() == {"Łukasz": ("9/10", 0)}


@released
@pytest.mark.parametrize("confirmation", [{"to_confirm": ""}, {"mark": "2,5"}])
@pytest.mark.parametrize(
    ("task", "before", "after"),
    [
        ("test", None, {}),
        ("why", None, {}),
        ("why", {"why": "YOUR ANSWER HERE"}, {}),
        ("why", {"why": "Да, конечно."}, {"why": "Нет, никогда."}),
        ("test", {"code": "x = 2"}, {}),
    ],
    ids=["late code", "late answer", "no answer", "Russian", "override"],
)
def test_a_mark_for_earlier_work_waits_until_it_is_confirmed(
    course, caplog, task, before, after, confirmation, released
):
    course.hand_in("Ann")
    (course.folder / "Bob").mkdir()
    if before:
        course.hand_in("Bob", **before)
    course.grade()
    course.type("Ann", "why", mark="5")
    course.type("Bob", task, mark="1")
    if released:
        course.as_released()
    course.hand_in("Bob", **after)
    unmarked = int(task != "why")
    for _ in range(2):
        assert course.grade()["Bob"][1] == unmarked + 1
        assert caplog.messages[-2].startswith(f"stale: Bob, 1-a, {task}")
        assert f"({unmarked} unmarked, 1 stale)" in caplog.messages[-1]
        assert "not confirmed" in course.page("Bob")
    assert course.row("Bob", task)["mark"] == "1"
    course.type("Bob", task, **confirmation)
    assert course.grade()["Bob"][1] == unmarked
    assert "not confirmed" not in course.page("Bob")


@pytest.mark.parametrize(
    ("before", "after", "stale"),
    [
        ("x = 2", "x = 3", 1),
        ("x = 2\nif not x:\n  pass\nx = 3", "x = 2\nif not x:\n  pass\n  x = 3", 1),
        ("x = 2", "x = 2\n", 0),
    ],
    ids=["a value", "indentation", "an empty line"],
)
def test_an_override_is_stale_even_if_the_new_code_fails_alike(
    course, before, after, stale
):
    course.hand_in("Ann", code=before)
    course.grade()
    course.type("Ann", "test", mark="1")
    course.type("Ann", "why", mark="5")
    assert course.grade() == {"Ann": ("8/10", 0)}
    course.hand_in("Ann", code=after)
    assert course.grade() == {"Ann": ("8/10", stale)}


def test_a_mark_typed_in_a_spreadsheet_that_was_open_all_along_is_stale(course):
    course.hand_in("Ann", why="First.")
    course.grade()
    opened = course.rows()
    course.hand_in("Ann", why="Second.")
    course.grade()
    course.row("Ann", "why", opened)["mark"] = "4"
    course.save(opened)
    assert course.grade() == {"Ann": ("9/10", 1)}


@released
@pytest.mark.parametrize(
    ("task", "typed", "total"),
    [("why", "4", 6), ("test", "1.5", 3.5), ("test", "3", 5), ("check", "0", 0)],
)
def test_a_mark_typed_over_auto_is_a_mark(course, task, typed, total, released):
    course.hand_in("Ann", code="x = 2")
    course.grade()
    course.type("Ann", task, auto=typed)
    if released:
        course.as_released()
    assert course.grade() == course.grade() == {"Ann": (f"{total}/10", task != "why")}
    assert course.row("Ann", task)["mark"] == typed


@released
def test_a_removed_test_counts_for_no_one(course, tmp_path, caplog, released):
    for student in ("Ann", "Bob"):
        course.hand_in(student)
    course.grade()
    course.type("Ann", "test", mark="2", comment="Neat.")
    if released:
        course.as_released()
    shutil.rmtree(course.folder / "Bob")
    notebook = nbformat.read(tmp_path / "1-a.ipynb", 4)
    del notebook.cells[3]
    nbformat.write(notebook, tmp_path / "1-a.ipynb")
    assert course.grade() == {"Ann": ("2/7", 1), "Bob": ("2/7", 1)}
    row = course.row("Ann", "test")
    assert (row["comment"], row["reason"]) == ("Neat.", marks.REMOVED)
    assert "not counted: 1-a, test" in caplog.text


@pytest.mark.parametrize(
    "cells", [{"auto": "2"}, {"mark": "2", "reason": "Helped the class."}]
)
def test_a_bonus_in_a_released_file_is_not_taken_for_a_removed_test(course, cells):
    for student in ("Ann", "Bob"):
        course.hand_in(student)
    course.grade()
    row = {"student": "Bob", "assignment": "1-a", "task": "bonus", "out_of": "2"}
    course.save([*course.rows(), row | cells])
    course.as_released()
    assert course.grade() == course.grade() == {"Ann": ("5/10", 1), "Bob": ("7/12", 1)}
    assert cells.items() <= course.row("Bob", "bonus").items()


@pytest.mark.parametrize(("student", "assignment"), [("Anne", "1-a"), ("Ann", "1")])
def test_an_added_row_with_a_misspelt_name_is_pointed_out(
    course, caplog, student, assignment
):
    course.hand_in("Ann")
    course.grade()
    row = {"student": student, "assignment": assignment, "task": "bonus", "mark": "2"}
    course.save([*course.rows(), row])
    course.grade()
    assert f"counted apart: {student}, {assignment}:" in caplog.text


def test_a_penalty_may_have_a_typeset_minus_and_a_heading_spaces(course):
    course.hand_in("Ann")
    course.grade()
    row = {"student": "Ann", "assignment": "1-a", "task": "late", "mark": "−1,5"}
    rows = [*course.rows(), row]
    course.save([{f"{name} ": text for name, text in r.items()} for r in rows])
    assert course.grade() == {"Ann": ("3.5/10", 1)}
    assert re.search(r">-1\.5\s*</td>", course.page("Ann"))


@pytest.mark.parametrize("copied", [False, True])
@pytest.mark.parametrize(
    ("out_of", "mark", "total"),
    [("4", "4", "9/14"), ("0", "2", "7/10"), ("", "-1", "4/10")],
)
def test_an_added_row_counts(course, copied, out_of, mark, total):
    for student in ("Ann", "Bob"):
        course.hand_in(student)
    course.grade()
    row = course.row("Ann", "check") if copied else {"assignment": "1-a"}
    row |= {"student": "Bob", "task": "bonus", "out_of": out_of, "mark": mark}
    course.save([*course.rows(), row, {"comment": "a note to myself"}])
    assert course.grade() == course.grade() == {"Ann": ("5/10", 1), "Bob": (total, 1)}
    assert "bonus" in course.page("Bob")
    assert course.rows()[-1]["comment"] == "a note to myself"


@released
def test_a_student_who_has_left_still_gets_marks_and_feedback(course, released):
    course.hand_in("Ann")
    course.hand_in("Bob", why="Because.", code="x = 1  # mine")
    course.grade()
    shutil.rmtree(course.folder / "Bob")
    course.type("Bob", "why", mark="4", comment="Good.")
    if released:
        course.as_released()
    assert course.grade()["Bob"] == ("9/10", 0)
    page = course.page("Bob")
    course.grade()
    assert course.page("Bob") == page
    assert all(text in page for text in ("Because.", "Good.", "# mine"))
    assert marks.EARLIER in course.row("Bob", "why")["notes"]
    assert marks.EARLIER not in page


def test_folders_of_one_name_keep_their_results_apart(course, tmp_path):
    course.hand_in("Ann")
    course.grade()
    course.type("Ann", "why", mark="4")
    first, course.folder = course.folder, tmp_path / "secB" / "week 9"
    course.hand_in("Ann", code="x = 0")
    assert course.grade() == course.grade() == {"Ann": ("0/10", 1)}
    assert course.out.name == "marks-secB-week 9"
    course.folder = first.parent.rename(tmp_path / "moved") / "week 9"
    assert course.grade() == {"Ann": ("9/10", 0)}


def test_released_results_of_other_students_are_not_taken_for_these(course, tmp_path):
    course.hand_in("Ann")
    course.grade()
    course.as_released()
    course.folder = tmp_path / "secB" / "week 9"
    course.hand_in("Bob")
    with pytest.raises(EvsumError, match="RESULTS="):
        course.grade()
    assert course.grade(results_name="marks-week 9").keys() == {"Ann", "Bob"}


def test_one_wrong_assignment_gives_no_one_else_a_zero(course, hand_in, caplog):
    course.hand_in("Cy", "2-b")
    for student in ("Ann", "Bob"):
        (course.folder / student).mkdir()
    assert course.grade()["Ann", "2-b"] == ("0/10", 0)  # so far, nothing says otherwise
    for student in ("Ann", "Bob"):
        course.hand_in(student)
        blank = sources.student_version(sources.source("2-b", 0))
        hand_in(course.folder, student, blank)  # with all the rest of their folder
    right = {"Ann": ("5/10", 1), "Bob": ("5/10", 1), "Cy": ("0/10", 0)}
    assert course.grade() == right | {("Cy", "2-b"): ("5/10", 1)}
    assert "only Cy handed in 2-b" in caplog.text
    course.grade(only="2-b")
    assert course.grade()["Ann", "2-b"] == ("0/10", 0)


def test_the_feedback_has_the_question_and_rubric_above_the_answer(course):
    course.hand_in("Ann", why="It is **so**: $y_1$.", code="x = 2")
    course.grade()
    page = course.page("Ann")
    order = r"<h2>Why\?.*<msup>.*<em>Rubric.*<strong>so</strong>.*<msub>"
    assert re.search(order, page, re.S)
    assert "assert x == 1" in course.row("Ann", "test")["test_error"]
    assert "assert x == 1" not in page


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (('"5","",""', '"5","","good"'), "row 4: the mark 'good' is not from 0 to 5"),
        (('"5","",""', '"5","","45"'), "'45' is not from 0 to 5"),
        (('"5","",""', '"5","",3,5'), "more cells than the header"),
        (('"5","",""', '"5","","3'), "stray quotation mark"),
        (('"3","3",""', '"3","1","2"'), "'1' is typed over auto, but the mark is '2'"),
        (('"check"', '"test"'), "row 3: it repeats Ann's test"),
        (('"mark"', '"grade"'), "column named 'mark'"),
    ],
)
def test_an_ambiguous_file_is_refused_and_left_alone(course, edit, cause):
    course.hand_in("Ann")
    course.grade()
    text = course.path.read_text("utf-8").replace(*edit)
    course.path.write_text(text, "utf-8")
    with pytest.raises(EvsumError, match=cause) as raised:
        course.grade()
    assert "delete" not in str(raised.value)
    assert course.path.read_text("utf-8") == text


def test_a_latecomer_from_another_folder_can_join_the_class(course, tmp_path):
    course.hand_in("Ann")
    course.grade()
    course.type("Ann", "why", mark="4")
    first = course.folder
    course.folder = tmp_path / "late"
    course.hand_in("Bob")
    course.grade()
    both = {"Ann": ("9/10", 0), "Bob": ("5/10", 1)}
    assert course.grade(results_name="marks-week 9") == course.grade() == both
    course.folder = first
    assert course.grade() == both


def test_rows_typed_for_a_student_with_no_folder_give_only_what_is_typed(course):
    course.hand_in("Ann")
    course.grade()
    row = {"student": "Zed", "assignment": "1-a"}
    typed = [
        row | {"task": "check", "out_of": "2"},
        row | {"task": "test", "out_of": "3", "auto": "3"},
    ]
    course.save(course.rows() + typed)
    assert course.grade()["Zed"] == ("3/5", 1)
    course.hand_in("Zed")
    assert course.grade()["Zed"] == ("5/10", 2)


def test_a_pasted_picture_does_not_bury_the_answer(course):
    course.hand_in("Ann", why=f"![](data:image/png;base64,{'A' * 50_000}=) Because.")
    course.grade()
    assert course.row("Ann", "why")["answer"] == "![](see the notebook) Because."
