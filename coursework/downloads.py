"""Whose files these are, in a folder or a zip, also as Canvas and Moodle name them.

A zip is read where it is. Nothing is unpacked to disk, so no path in it leads anywhere.
"""

import logging
import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from coursework.sheet import storable

# Canvas (lib/content_zipper.rb): bakerbob_LATE_12346_67891_1-events.ipynb has the
# student's id and then the upload's. In anonymous grading there is no name. A number
# of under three digits is taken for part of a date, and not for an upload's.
CANVAS = re.compile(
    r"(?:(?=(?:LATE_)?anon_)|(?P<name>\S*?)_)(?P<late>(?i:late)_)?(?P<id>anon_\w{5}|\d+)_"
    r"(?:(?P<upload>\d{3,})_|(?=(?:text|link)\.html))(?P<file>.+)"
)
# Moodle (mod/assign/classes/downloader.php): Amy Adams_12345_assignsubmission_file is a
# folder, or else the start of a file's name.
MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
UTF_8 = 0x800  # a zip's flag for such names; Macs write them without setting it
log = logging.getLogger("coursework")


class Person(NamedTuple):
    """A student's name, and their id on the platform, if there is one."""

    name: str
    id: str = ""


class File(NamedTuple):
    """A file, or else a folder, which has no `read`. `saved` sorts them by age."""

    path: tuple[str, ...]
    read: Callable[[], bytes] | None = None
    size: int = 0
    saved: tuple[float, ...] = ()
    late: bool = False

    @property
    def name(self) -> str:
        """Its path, as text."""
        return "/".join(self.path)


def parts(path: str) -> tuple[str, ...]:
    """A path's folders and name, spelt alike whichever system wrote them."""
    return tuple(re.findall(r"[^/\\]+", unicodedata.normalize("NFC", storable(path))))


def is_leftover(name: str) -> bool:
    """Whether Jupyter, an archiver or the system left this behind."""
    return name.startswith(".") or name == "__MACOSX"


def in_folder(folder: Path) -> Iterator[File]:
    """All that is below a folder, but for links, which could lead to others' work."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_leftover(name)]
        for name in folders + [name for name in names if not is_leftover(name)]:
            path = Path(parent, name)
            place = parts(str(path.relative_to(folder)))
            if path.is_symlink():
                log.warning("skipped %s: it is a link; copy the work itself", path)
            elif path.is_dir():
                yield File(place)
            elif path.is_file():
                status = path.stat()
                yield File(place, path.read_bytes, status.st_size, (status.st_mtime,))


def in_zip(archive: ZipFile) -> Iterator[File]:
    """All that is in a zip. No file yields more than the size that it declares."""

    def read(member: ZipInfo) -> bytes:
        return archive.open(member).read(member.file_size)

    for member in archive.infolist():
        name = member.filename
        if not member.flag_bits & UTF_8:
            name = os.fsdecode(name.encode("cp437"))
        if not (path := parts(name)) or any(map(is_leftover, path)):
            continue
        if member.is_dir():
            yield File(path)
        else:
            yield File(path, partial(read, member), member.file_size, member.date_time)


def fields(name: str) -> dict[str, str]:
    """What a platform says in a name that it gave, or nothing for any other name."""
    match = MOODLE.fullmatch(name) or CANVAS.fullmatch(name)
    return match.groupdict("") if match else {}


def person_in(name: str) -> Person | None:
    """The student whom a platform named a file or a folder after."""
    found = fields(name)
    return Person(found["name"] or found["id"], found["id"]) if found else None


def as_uploaded(file: File) -> File:
    """A platform's file under the student's own name for it."""
    found = fields(file.path[0])
    return file._replace(
        path=parts(found["file"]) + file.path[1:],
        saved=(int(found.get("upload") or 0), *file.saved),
        late=bool(found.get("late")),
    )


def by_top(files: list[File]) -> dict[str, list[File]]:
    """The files under each name at the top, in order."""
    groups = defaultdict(list)
    for file in sorted(files, key=lambda file: file.path):
        groups[file.path[0]].append(file)
    return groups


def inside(files: list[File]) -> list[File]:
    """The files of one folder, by their paths within it."""
    return [file._replace(path=file.path[1:]) for file in files if file.path[1:]]


def names(people: Collection[Person]) -> dict[Person, str]:
    """What each is called in the marks. Namesakes are told apart by their ids."""
    namesakes = Counter(name for name, id in people if id)
    return {
        Person(name, id): f"{name} ({id})" if id and namesakes[name] > 1 else name
        for name, id in people
    }
