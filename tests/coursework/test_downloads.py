"""Classes as Canvas and Moodle deliver them, on the two tiny assignments."""

import io
import shutil
import zipfile
from pathlib import Path

import nbformat
import pytest

from coursework import downloads, submissions
from evsum import EvsumError

RELEASED = Path(__file__).parent / "released"
AMY = "Amy Adams_12345_assignsubmission"
packed = pytest.mark.parametrize("packed", [False, True], ids=["folder", "zip"])


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def work(course, answered):
    def saved(why="First.", name="1-a", **cells):
        return nbformat.writes(answered(name, why=why, **cells)).encode()

    return saved


@pytest.fixture
def download(course, tmp_path):
    """Grade these files, as a zip or unpacked."""

    def grade(files, name="submissions", packed=True, **options):
        course.folder = tmp_path / f"{name}.zip"
        course.folder.write_bytes(zipped(files))
        if not packed:
            shutil.unpack_archive(course.folder, tmp_path / name)
            course.folder = tmp_path / name
        return course.grade(**options)

    return grade


@pytest.fixture
def column(course, read):
    return lambda name: {r["student"]: r[name] for r in read(course.out / "totals.csv")}


@pytest.mark.parametrize(
    ("name", "person"),
    [
        ("chencai_12347_67892_1-events.ipynb", ("chencai", "12347")),
        ("bakerbob_LATE_12346_67891_hw_1_2345_b.ipynb", ("bakerbob", "12346")),
        ("de_la_cruzzoë2_7_67891_a.ipynb", ("de_la_cruzzoë2", "7")),
        ("late_12346_67891_a.ipynb", ("late", "12346")),
        ("chencai_12347_text.html", ("chencai", "12347")),
        ("chencai_LATE_12347_link.html", ("chencai", "12347")),
        ("LATE_anon_x3Fg9_67891_a.ipynb", ("anon_x3Fg9", "anon_x3Fg9")),
        (f"{AMY}_file_", ("Amy Adams", "12345")),
        (f"{AMY}_onlinetext", ("Amy Adams", "12345")),
        (f"{AMY}_file_hw_1_2345_b.ipynb", ("Amy Adams", "12345")),
        ("ann_2027_01_04_final.ipynb", None),
        ("hw_1_2_ann.ipynb", None),
        ("Ann_12345", None),
    ],
)
def test_a_platforms_name_says_whose_file_it_is(name, person):
    assert downloads.person_in(name) == person


@packed
def test_canvas(course, download, work, column, packed):
    files = {
        "chencai_12347_9999_1-a.ipynb": work(code="x = 0"),
        "chencai_12347_10000_1-a-1.ipynb": work(),
        "chencai_12347_67894_helpers.zip": zipped({"helpers.py": "x = 1"}),
        "bakerbob_LATE_12346_67891_1-a-2.ipynb": work(),
        "diazdi_12348_67895_1-a.pdf": b"%PDF",
        "leejo_21_67896_1-a.ipynb": work(),
        "leejo_22_67897_all.zip": zipped({"mine/1-a.ipynb": work(code="x = 2")}),
    }
    assert download(files, packed=packed) == {
        "bakerbob": ("5/10", 1),
        "chencai": ("5/10", 1),
        "diazdi": ("0/10", 0),
        "leejo (21)": ("5/10", 1),
        "leejo (22)": ("2/10", 1),
    }
    assert course.out.name == "marks-submissions"
    assert list(column("id").values()) == ["12346", "12347", "12348", "21", "22"]
    assert list(column("late").values()) == ["yes", "", "", "", ""]
    late, several, pdf, *others = column("notes").values()
    assert (late, others) == (submissions.LATE, ["", ""])
    assert several.startswith("graded 1-a-1.ipynb, not 1-a.ipynb")
    assert pdf.endswith("1-a.pdf is not a notebook")


@packed
@pytest.mark.parametrize("joint", ["_/", "/", "_"], ids=["old", "new", "no folders"])
def test_moodle(download, work, column, packed, joint):
    files = {
        f"{AMY}_file{joint}1-a.ipynb": work(),
        f"{AMY}_onlinetext{joint}onlinetext.html": "See the file.",
        f"Łucja Żak_7_assignsubmission_file{joint}1-a.ipynb": work(code="x = 2"),
        f"Łucja Żak_8_assignsubmission_onlinetext{joint}onlinetext.html": "Sorry.",
    }
    assert download(files, packed=packed) == {
        "Amy Adams": ("5/10", 1),
        "Łucja Żak (7)": ("2/10", 1),
        "Łucja Żak (8)": ("0/10", 0),
    }
    assert (column("id")["Amy Adams"], column("notes")["Amy Adams"]) == ("12345", "")


@packed
@pytest.mark.parametrize("name", ["submissions", "submissions (1)"])
def test_a_second_download_keeps_the_marks(course, download, work, packed, name):
    files = {"ann_1_501_1-a.ipynb": work(), "bob_2_502_1-a.ipynb": work()}
    download(files)
    first = course.out
    for student in ("ann", "bob"):
        course.type(student, "why", mark="4", comment=f"For {student}.")
    del files["bob_2_502_1-a.ipynb"]
    files["bob_LATE_2_503_1-a-1.ipynb"] = work("Second.")
    files["ann_LATE_3_504_1-a.ipynb"] = work()  # a namesake
    totals = {"ann (1)": ("9/10", 0), "ann (3)": ("5/10", 1), "bob": ("9/10", 1)}
    assert download(files, name, packed) == course.grade() == totals
    assert course.out == first
    assert "For ann." in course.page("ann (1)")
    assert "not confirmed" in course.page("bob")


def test_grading_again_writes_the_same_bytes(course, download, work):
    def written():
        return {path: path.read_bytes() for path in course.out.rglob("*.*")}

    download({"ann_1_501_1-a.ipynb": work(), "bob_2_502_1-a.pdf": b""})
    first = written()
    course.grade()
    assert written() == first


def test_marks_given_blind_go_to_the_names(course, download, work):
    files = {f"Participant_{n}_assignsubmission_file/1-a.ipynb": work() for n in "78"}
    download(files)
    course.type("Participant (8)", "why", mark="4")
    named = {f"{n}_assignsubmission_file/1-a.ipynb": work() for n in ("Bob_7", "Ann_8")}
    assert download(named, "named") == {"Ann": ("9/10", 0), "Bob": ("5/10", 1)}


def test_next_weeks_download_under_the_same_name_spoils_nothing(course, download, work):
    people = ("ann_1", "bob_2", "cy_3")
    download({f"{each}_501_1-a.ipynb": work() for each in people}, only="1-a")
    files = {f"{each}_502_2-b.ipynb": work(name="2-b") for each in people}
    totals = download(files | {"cy_3_503_1-a.ipynb": work(code="x = 2")})
    assert (totals["ann"], totals["cy"]) == (("5/10", 1), ("2/10", 1))
    assert totals["ann", "2-b"] == ("5/10", 1)


def test_another_section_gets_its_own_results(course, download, work):
    download({"ann_1_501_1-a.ipynb": work()})
    assert download({"ann_2_502_1-a.ipynb": work()}, "B") == {"ann": ("5/10", 1)}
    assert course.out.name == "marks-B"


@pytest.mark.parametrize("release", [1, 2])
def test_marks_under_a_releases_long_names_move_and_none_is_lost(
    course, download, work, tmp_path, release
):
    """Each release graded a download, and marks were typed under all of its names."""
    out = tmp_path / "course" / "seed-0" / "marks-submissions"
    shutil.copytree(RELEASED / f"download-{release}", out)
    for old in ("gonegil_12349_67890_1-a", "bakerbob_LATE_12346_67891_1-a"):
        (out / "feedback" / old).mkdir(parents=True)
        (out / "feedback" / old / "1-a.html").write_text(
            '<pre class="code">x = 1</pre>'
        )
    files = {
        "chencai_12347_67893_1-a-1.ipynb": work("Second."),
        "bakerbob_LATE_12346_70000_1-a-1.ipynb": work("Changed."),
        f"{AMY}_file_/1-a.ipynb": work(),
    }
    totals = {
        "Amy Adams": ("10/10", 0),
        "bakerbob": ("9/11", 1),  # with a bonus, and a mark that is now stale
        "chencai": ("9/10", 1),  # whose two files were both marked
        "gonegil": ("6/10", 0),
    }
    assert download(files, "again") == course.grade() == totals
    assert course.out == out
    assert "x = 1" in course.page("gonegil")
    amy, chen = (course.row(student, "why") for student in ("Amy Adams", "chencai"))
    assert (amy["comment"], chen["comment"]) == ("Good.", "Better.")
    assert amy["also_typed"].endswith("had comment: See the file.")
    assert chen["also_typed"] == "chencai_12347_67892_1-a had comment: Thin., mark: 2"
    course.type("chencai", "why", to_confirm="")
    assert course.grade()["chencai"] == ("9/10", 0)


def test_a_zip_of_folders_is_graded_as_the_folder_is(download, work):
    files = {
        "week 9/Ann/1-a.ipynb": work(),
        "week 9/Bob/": b"",
        "__MACOSX/week 9/Ann/._1-a.ipynb": b"",
    }
    assert download(files) == {"Ann": ("5/10", 1), "Bob": ("0/10", 0)}


def test_names_in_utf_8_need_no_flag(work):
    data = zipped({"Zo__/1-a.ipynb": work()}).replace(b"Zo__", "Zoë".encode())
    (file,) = downloads.in_zip(zipfile.ZipFile(io.BytesIO(data)))
    assert file.path == ("Zoë", "1-a.ipynb")


def test_a_bad_zip_costs_only_its_student_and_nothing_is_unpacked(
    download, work, column, tmp_path, monkeypatch
):
    monkeypatch.setattr(submissions, "MOST_BYTES", 10_000)
    outside = {"../out.ipynb": b"{}", f"{tmp_path}/out.txt": b""}
    files = {
        "ann_1_501_a.zip": zipped(outside | {"1-a.ipynb": work()}),
        "bob_2_502_a.zip": zipped({f"{n}.ipynb": b" " * 6000 for n in "ab"}),
        "cy_3_503_1-a.ipynb": work() + b" " * 10_000,
        "di_4_504_a.zip": zipped({"1-a.ipynb": work()})[:-30],
        "ed_5_505_a.zip": zipped({"b.zip": zipped({"1-a.ipynb": work()})}),
        "../flo_6_506_1-a.ipynb": work(),
    }
    assert download(files)["ann"] == ("5/10", 1)
    assert [notes.rpartition("; ")[2] for notes in column("notes").values()] == [
        "",
        "too large: a.zip holds over 1 GB",
        "too large: 1-a.ipynb is over 1 GB",
        "corrupt: a.zip is damaged, or locked",
        "a.zip holds no notebook",
    ]
    assert not [*tmp_path.rglob("out.*"), *tmp_path.parent.glob("*.ipynb")]


@packed
def test_a_download_within_the_folder_is_not_taken_for_one_student(
    download, work, packed
):
    files = {"ann_1_501_1-a.ipynb": work(), "bob_2_502_1-a.ipynb": work()}
    folder = {f"submissions/{name}": data for name, data in files.items()}
    with pytest.raises(EvsumError, match="give that download itself"):
        download({"submissions.zip": zipped(files)} if packed else folder, packed=False)


def test_a_pasted_cell_does_not_make_a_notebook_another_assignment(
    course, answered, hand_in
):
    course.hand_in("Ann")
    course.grade()
    shutil.rmtree(course.folder / "Ann")
    notebook = answered("2-b")
    notebook.cells.append(answered("1-a", code="x = 0").cells[1])
    for student in ("Ann", "Bob"):
        hand_in(course.folder, student, notebook)
    assert course.grade() == {
        "Ann": ("5/10", 1),
        ("Ann", "2-b"): ("5/10", 1),
        ("Bob", "2-b"): ("5/10", 1),
    }
