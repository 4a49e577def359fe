"""Which files a user means, and what to call them."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from evsum.corpora import reading
from evsum.corpora.clusters import log
from evsum.errors import EvsumError
from newstext import finished

REFERENCES = "references"
LONGEST_PATH = 1000  # characters

CLUTTER = re.compile(r"(?i)\.|~\$|.*~$|.*_files$|__MACOSX$|thumbs\.db$|desktop\.ini$")
WEB_ADDRESS = re.compile(r"https?:/\S+$")
PATH = re.compile(  # "~/my news", "my news/a.txt", "news/ferry" or "artcles"
    r"(?i)(?:[~.]{0,2}/|[a-z]:\\).*|.*(?:/|\.(?:txt|md|html?|pdf|docx?|sgml|jsonl?|csv))"
    r"|\S*[/\\]\S*|[\w.-]+"
)

CHINESE = re.compile("[\u3000-\u9fff]")


def listing(folder: Path) -> list[Path]:
    """What a folder holds, less hidden files, backups and saved pages' assets."""
    try:
        return sorted(path for path in folder.iterdir() if not CLUTTER.match(path.name))
    except OSError as error:
        raise EvsumError(f"cannot read {folder}: {error.strerror}") from None


def is_references(path: Path) -> bool:
    """Whether a path is the folder of a cluster's reference summaries."""
    return path.name.lower() == REFERENCES


def files_in(path: Path) -> Iterator[Path]:
    """A file itself, or the files anywhere below a folder, less its references."""
    if not path.is_dir():
        yield path
        return
    for part in listing(path):
        is_folder = part.is_dir() and not part.is_symlink()
        if part.is_file() or (is_folder and not is_references(part)):
            yield from files_in(part)
        elif not is_references(part):
            log.warning("skipped %s: it is not a plain file or folder", part)


def count_stories(folder: Path) -> int:
    """How many of a folder's folders have references, and so are clusters."""
    parts = listing(folder) if folder.is_dir() else []
    return sum((part / REFERENCES).is_dir() for part in parts)


def as_path(source: object) -> Path | None:
    """The file or folder that a source names, or None if it is a text."""
    name = str(source)
    is_path = isinstance(source, os.PathLike)
    is_line = isinstance(source, str) and name.strip() and "\n" not in name
    if not (is_path or (is_line and len(name) <= LONGEST_PATH)):
        return None
    # pathlib's own versions of these two raise errors on odd text
    path = Path(os.path.expanduser(name))  # noqa: PTH111
    if os.path.exists(path) or source == reading.STDIN:  # noqa: PTH110
        return path
    if WEB_ADDRESS.match(name):
        raise EvsumError(f"{name} is a web address; save the page, and give its file")
    is_prose = finished(name) or CHINESE.match(name) or WEB_ADDRESS.search(name)
    if is_path or (PATH.fullmatch(name) and not is_prose):
        hint = "; it is a corpus" if name in ("sample", "reuters") else ""
        raise EvsumError(f"no such file or folder: {name}{hint}")
    return None


def by_id(paths: list[Path]) -> dict[str, Path]:
    """Files in order of id: the name, with as many folders as make it unique."""
    # Links keep their own names, so the paths are not resolved
    pending = {Path(os.path.abspath(p)).parts: p for p in paths}  # noqa: PTH100
    named: dict[str, Path] = {}
    depth = 1
    while pending:
        counts = Counter(parts[-depth:] for parts in pending)
        for parts in list(pending):
            if counts[parts[-depth:]] == 1:
                named["/".join(parts[-depth:])] = pending.pop(parts)
        depth += 1
    return {reading.printable(name): named[name] for name in sorted(named)}
