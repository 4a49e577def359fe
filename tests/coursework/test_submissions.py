import os

import nbformat
import pytest

from coursework import sources, submissions, term
from evsum import EvsumError

NAME = "1-events"
BLANKS = {n: sources.student_version(sources.source(n, 0)) for n in sources.names()}
BLANK = BLANKS[NAME]


def choices(folder):
    students = submissions.collect(folder, BLANKS)
    return {who.name: submissions.choose(own, BLANK) for who, own in students.items()}


@pytest.mark.parametrize(
    "data",
    [b"", b"\xff\xd8", b"[]", b'{"cells": [1]}', b'{"cells": [{}]}', b"[" * 9999],
    ids=range(6),
)
def test_a_corrupt_file_has_no_cells(data):
    read = submissions.notebook("x.ipynb", data)
    assert (read.cells, read.fault[:7]) == ((), "corrupt")


def test_notebooks_are_found_as_students_hand_them_in(tmp_path, answered, caplog):
    data = nbformat.writes(answered(NAME)).encode("utf-8-sig")
    for name in [
        "Ann.ipynb",
        "Bob/work/a1.ipynb.txt",
        "Cy/.ipynb_checkpoints/1-events.ipynb",
        "Di J. Lee.ipynb.txt",
        "Ed.zip",
        "Flo.pdf",
        "__MACOSX/x.ipynb",
    ]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    (tmp_path / "settings.json").write_text("{}")
    (tmp_path / "Cy" / "1-events.ipynb").symlink_to(tmp_path / "Ann.ipynb")
    notes = {
        name: notes[-1].partition(":")[0]
        for name, (_, notes) in choices(tmp_path).items()
    }
    assert notes == {
        "Ann": "renamed",
        "Bob": "renamed",
        "Cy": "missing",
        "Di J. Lee": "renamed",
        "Ed": "corrupt",
    }
    skipped = [message.partition(":")[0] for message in caplog.messages]
    assert skipped == [
        f"skipped {tmp_path}/Cy/1-events.ipynb",
        "skipped Flo.pdf",
        "skipped settings.json",
    ]


def test_a_notebook_with_huge_outputs_is_read(tmp_path, answered, hand_in):
    notebook = answered(NAME)
    notebook.cells[1].outputs = [
        nbformat.v4.new_output("stream", text="x" * 66_000_000)
    ]
    hand_in(tmp_path, "Ann", notebook)
    chosen, notes = choices(tmp_path)["Ann"]
    assert (len(chosen.cells), notes) == (len(BLANK.cells), [])


@pytest.mark.parametrize(
    ("older", "newer", "graded", "why"),
    [
        (NAME, "v2", "v2", "saved last"),
        ("v2", NAME, NAME, "saved last"),
        (f"{NAME} FINAL", NAME, f"{NAME} FINAL", "the final one"),
        ("mine", "a_draft", "mine", "the final one"),
        ("Golding", "Golding old", "Golding", "the final one"),
    ],
)
def test_of_two_notebooks_with_as_many_answers_the_final_one_is_graded(
    tmp_path, answered, hand_in, older, newer, graded, why
):
    os.utime(hand_in(tmp_path, "Ann", answered(NAME, window="1"), older), (9, 9))
    hand_in(tmp_path, "Ann", answered(NAME, window="2"), newer)
    chosen, (note,) = choices(tmp_path)["Ann"]
    assert chosen.name == f"{graded}.ipynb"
    assert all(part in note for part in (older, newer, why))


def test_another_assignment_under_this_ones_name_is_not_this_one(
    tmp_path, answered, hand_in
):
    hand_in(tmp_path, "Ann", answered("2-coverage"), NAME)
    chosen, notes = choices(tmp_path)["Ann"]
    assert (chosen, notes[-1]) == (None, f"{NAME}.ipynb holds another assignment")


@pytest.mark.parametrize("kind", ["markdown", "code"])
def test_an_answer_in_an_added_cell_does_not_make_the_draft_win(
    tmp_path, answered, hand_in, kind
):
    hand_in(tmp_path, "Ann", answered(NAME), "draft")
    final = answered(NAME)
    place, stub = next(
        (place, cell)
        for place, cell in enumerate(BLANK.cells)
        if cell.metadata.nbgrader.solution and cell.cell_type == kind
    )
    new_cell = getattr(nbformat.v4, f"new_{kind}_cell")
    final.cells[place : place + 1] = [stub, new_cell(final.cells[place].source)]
    hand_in(tmp_path, "Ann", final)
    assert choices(tmp_path)["Ann"][0].name == f"{NAME}.ipynb"


def test_the_seed_is_the_classes_or_else_is_asked_for(tmp_path):
    for seed in (7, 8):
        term.folder(tmp_path, seed).mkdir()
        (term.folder(tmp_path, seed) / term.BUNDLE).touch()
    assert term.seed_of([7, 8, None, 7, 99], tmp_path) == 7
    for claimed in ([7, 8], [None], [99]):
        with pytest.raises(EvsumError, match="SEED=N"):
            term.seed_of(claimed, tmp_path)
