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
NAMED_CORPORA = ("sample", "reuters")
LONGEST_PATH = 1000  # characters

CLUTTER = re.compile(  # "~$a.docx"
    r"(?i)\.|~\$|.*~$|.*_files$|__MACOSX$|thumbs\.db$|desktop\.ini$"
)
WEB_ADDRESS = re.compile(  # "https://example.org/ferry"
    r"https?:/\S+$"
)
PATH_FORMS = (
    re.compile(  # "~/my news"
        r"(?i)(?:[~.]{0,2}/|[a-z]:\\).*"
    ),
    re.compile(  # "my news/a.txt"
        r"(?i).*(?:/|\.(?:txt|md|html?|pdf|docx?|sgml|jsonl?|csv))"
    ),
    re.compile(  # "news/ferry"
        r"\S*[/\\]\S*"
    ),
    re.compile(  # "artcles"
        r"[\w.-]+"
    ),
)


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


def looks_like_path(text: str) -> bool:
    """Whether a line is more likely a mistyped path than an article."""
    has_form = any(form.fullmatch(text) for form in PATH_FORMS)
    is_prose = (
        finished(text) or "\u3000" <= text[0] <= "\u9fff" or WEB_ADDRESS.search(text)
    )
    return has_form and not is_prose


def as_path(source: str | os.PathLike[str]) -> Path | None:
    """The file or folder that a source names, or None if it is a text."""
    name = str(source)
    is_string = isinstance(source, str)
    if is_string and (not name.strip() or len(name) > LONGEST_PATH or "\n" in name):
        return None
    # pathlib's own versions of these two raise errors on odd text
    path = Path(os.path.expanduser(source))  # noqa: PTH111
    if os.path.exists(path) or source == reading.STDIN:  # noqa: PTH110
        return path
    if WEB_ADDRESS.match(name):
        raise EvsumError(f"{name} is a web address; save the page, and give its file")
    if is_string and not looks_like_path(name):
        return None
    hint = "; it is a corpus" if name in NAMED_CORPORA else ""
    raise EvsumError(f"no such file or folder: {name}{hint}")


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
