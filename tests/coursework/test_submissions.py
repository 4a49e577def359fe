import nbformat
import pytest

from coursework import sources, submissions, term
from evsum import EvsumError


@pytest.mark.parametrize(
    "data",
    [b"", b"\xff\xd8", b"[]", b'{"cells": [1]}', b'{"cells": [{}]}', b"[" * 9999],
)
def test_a_corrupt_file_has_no_cells(tmp_path, data):
    (path := tmp_path / "x.ipynb").write_bytes(data)
    assert submissions.read(path).cells == ()


def test_notebooks_are_found_as_students_hand_them_in(tmp_path, answered):
    data = nbformat.writes(answered("1-events")).encode("utf-8-sig")
    for name in [
        "Ann.ipynb",
        "Bob/work/a1.ipynb.txt",
        "Cy/.ipynb_checkpoints/1-events.ipynb",
        "__MACOSX/x.ipynb",
    ]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    (tmp_path / "Cy" / "1-events.ipynb").symlink_to(tmp_path / "Ann.ipynb")
    blank = sources.student_version(sources.source("1-events", 0))
    notes = {
        name: submissions.choose(own, blank)[1][0][:7]
        for name, own in submissions.collect(tmp_path).items()
    }
    assert notes == {"Ann": "renamed", "Bob": "renamed", "Cy": "missing"}


def test_the_seed_is_the_classes_or_else_is_asked_for(tmp_path):
    for seed in (7, 8):
        term.folder(tmp_path, seed).mkdir()
        (term.folder(tmp_path, seed) / term.BUNDLE).touch()
    assert term.seed_of([7, 8, None, 7, 99], tmp_path) == 7
    for claimed in ([7, 8], [None], [99]):
        with pytest.raises(EvsumError, match="SEED=N"):
            term.seed_of(claimed, tmp_path)
