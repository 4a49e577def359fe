"""What the students get: their notebooks, and a bundle that runs without this repository."""

import io
import sys
import zipfile
from pathlib import Path

import nbformat
from nbgrader.utils import compute_checksum

from coursework import sources, term
from evsum.saving import save


def worked_in(path: Path) -> bool:
    """Whether someone has changed a student's version since it was written."""
    try:
        cells = [
            cell for cell in nbformat.read(path, as_version=4).cells if cell.source
        ]
        return any(
            cell.metadata.nbgrader.checksum != compute_checksum(cell) for cell in cells
        )
    except (
        AttributeError,
        ValueError,
    ):  # a cell of their own, or a file that is no longer a notebook
        return True


def tree(folder: Path) -> dict[str, bytes]:
    """A package's files, without what Python and editors leave behind."""
    paths = {
        path.relative_to(folder.parent): path
        for path in folder.rglob("*")
        if path.is_file()
    }
    return {
        name.as_posix(): path.read_bytes()
        for name, path in paths.items()
        if not any(part.startswith(".") or part == "__pycache__" for part in name.parts)
    }


def bundle(notebooks: dict[str, bytes]) -> bytes:
    """A zip of the notebooks, the kit, the package and its environment. It has no dates, so it repeats exactly."""
    files = notebooks | tree(sources.KIT) | tree(sources.ROOT / "evsum")
    files |= {
        name: (sources.ROOT / name).read_bytes()
        for name in ("environment.yml", "pyproject.toml", "LICENSE")
    }
    files["README.md"] = (
        Path(__file__).parent / "templates" / "handout.md"
    ).read_bytes()
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(f"evsum-assignments/{name}")
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return data.getvalue()


def hand_out(seed: int, course: Path, students: Path = sources.STUDENTS) -> Path:
    """Write the students' versions and the term's bundle, and return the bundle's path."""
    versions = {
        name: sources.student_version(sources.source(name, seed))
        for name in sources.names()
    }
    notebooks = {
        f"{name}.ipynb": (nbformat.writes(each) + "\n").encode()
        for name, each in versions.items()
    }
    for name, data in notebooks.items():
        if (students / name).exists() and worked_in(students / name):
            print(
                f"kept {students / name}, which someone has worked in; the bundle has a new one",
                file=sys.stderr,
            )
        else:
            save(students / name, data)
    (folder := term.folder(course, seed)).mkdir(parents=True, exist_ok=True)
    save(folder / term.BUNDLE, bundle(notebooks))
    return folder / term.BUNDLE
