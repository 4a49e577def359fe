"""What the students get: their notebooks, in a bundle that runs on its own."""

import io
import logging
import zipfile
from pathlib import Path

import nbformat

from coursework import sources, submissions, term
from evsum import resources
from evsum.saving import save

PLAIN_FILE = 0o100644 << 16  # rw-r--r--, as a zip file records it
log = logging.getLogger("coursework")


def worked_in(path: Path) -> bool:
    """Whether someone has changed a student's version since it was written."""
    notebook = submissions.notebook(path.name, path.read_bytes())
    changed = any(cell.source and not cell.intact for cell in notebook.cells)
    return changed or bool(notebook.fault)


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


def articles() -> dict[str, bytes]:
    """The articles of `reuters`, with their collection's notice, in NLTK's layout."""
    folder = sources.reuters_folder()
    names = ["README", *" ".join(resources.table("reuters.tsv").values()).split()]
    return {
        f"nltk_data/corpora/reuters/{name}": (folder / name).read_bytes()
        for name in names
    }


def bundle(notebooks: dict[str, bytes]) -> bytes:
    """A zip of all that a student needs. It has no dates, so it repeats exactly."""
    files = notebooks | articles()
    for folder in sources.CODE:
        files |= tree(folder)
    others = {
        "README.md": sources.TEMPLATES / "handout.md",
        "environment.yml": sources.TEMPLATES / "environment.yml",
        "pyproject.toml": sources.ROOT / "pyproject.toml",
        "LICENSE": sources.ROOT / "LICENSE",
    }
    files |= {name: path.read_bytes() for name, path in others.items()}
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(f"evsum-assignments/{name}")
            entry.external_attr = PLAIN_FILE
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return data.getvalue()


def hand_out(seed: int, course: Path, students: Path = sources.STUDENTS) -> Path:
    """Write the students' versions and the term's bundle. Return the bundle's path."""
    notebooks = {}
    for name in sources.names():
        blank = sources.student_version(sources.source(name, seed))
        notebooks[f"{name}.ipynb"] = (nbformat.writes(blank) + "\n").encode()
    for name, data in notebooks.items():
        path = students / name
        if path.exists() and worked_in(path):
            log.warning(
                "kept %s, which someone has worked in; the bundle has a new one", path
            )
        else:
            save(path, data)
    folder = term.folder(course, seed)
    folder.mkdir(parents=True, exist_ok=True)
    save(folder / term.BUNDLE, bundle(notebooks))
    return folder / term.BUNDLE
