"""Users' own articles: strings, files, folders, and folders of cluster folders."""

import io
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from evsum.corpora import clusters, formats, reading
from evsum.corpora.article import FIELDS, Article, described_by, log
from evsum.corpora.cues import HAN, finished
from evsum.errors import EvsumError
from evsum.language import language_code
from evsum.text import Cluster, Corpus

Record = Mapping[str, Any]
Sources = str | Path | Iterable[str | Path | Record] | Record
REFERENCES = "references"
CLUTTER = re.compile(
    r"(?i)\.|~\$|.*~$|.*_files$|__MACOSX$|thumbs\.db$|desktop\.ini$"
)  # ".git", "~$a.docx"
PATH_LIKE = re.compile(
    r"(?i)(?:[~.]{0,2}/|[a-z]:\\).*"  # "~/my news"
    r"|.*(?:/|\.(?:txt|md|html?|pdf|docx?|sgml|jsonl?|csv))"  # "my news/a.txt"
    r"|\S*[/\\]\S*|[\w.-]+"  # "news/ferry", or one word
)
OUR_MARK = b'<meta name="generator" content="evsum">'
TABLE = "it is a table of clusters, for --corpus"
NOT_ARTICLES = {  # by suffix, so that a film is not read to find out
    "it is not text": "png jpg jpeg gif webp svg heic tif tiff mp3 mp4 m4a mov mkv wav zip gz xlsx pptx",
    "it is not an article": "css js py sh ipynb graphml url webloc",
    "save it as .docx or .txt first": "doc odt pages rtf mht mhtml webarchive eml epub",
    TABLE: "jsonl ndjson json csv tsv",
}


def listing(folder: Path) -> list[Path]:
    """What a folder holds, less hidden files, backups and the assets of saved pages."""
    try:
        return sorted(path for path in folder.iterdir() if not CLUTTER.match(path.name))
    except OSError as error:
        raise EvsumError(f"cannot read {folder}: {error.strerror}") from None


def files_in(path: Path) -> Iterator[Path]:
    """A file itself, or the files anywhere below a folder, less its references."""
    if not path.is_dir():
        yield path
        return
    for part in listing(path):
        if part.is_file() or (
            part.is_dir() and not part.is_symlink() and part.name.lower() != REFERENCES
        ):
            yield from files_in(part)
        elif part.name.lower() != REFERENCES:
            log.warning("skipped %s: it is not a plain file or folder", part)


def as_path(source: str | os.PathLike[str]) -> Path | None:
    """The file or folder that a source names, or None if it is a text."""
    if isinstance(source, str) and (
        not source.strip() or len(source) > 1000 or "\n" in source
    ):
        return None
    path = Path(os.path.expanduser(source))  # noqa: PTH111 (pathlib's versions raise on odd text)
    if os.path.exists(path) or source == reading.STDIN:  # noqa: PTH110
        return path
    if re.match(r"https?:/\S+$", str(source)):
        raise EvsumError(f"{source} is a web address; save the page, and give its file")
    if not isinstance(source, str) or (
        PATH_LIKE.fullmatch(source) and not finished(source) and not HAN.match(source)
    ):
        raise EvsumError(
            f"no such file or folder: {source}"
            + "; it is a corpus" * (str(source) in ("sample", "reuters"))
        )
    return None


def names(paths: list[Path]) -> dict[str, Path]:
    """Files in order of their ids: each one's name, with as many of its folders as tell it from the others."""
    pending = {Path(os.path.abspath(path)).parts: path for path in paths}  # noqa: PTH100 (links keep their names)
    named: dict[str, Path] = {}
    depth = 1
    while pending:
        groups: dict[tuple[str, ...], list[tuple[str, ...]]] = {}
        for parts in pending:
            groups.setdefault(parts[-depth:], []).append(parts)
        named |= {
            "/".join(end): pending.pop(group[0])
            for end, group in groups.items()
            if len(group) == 1
        }
        depth += 1
    return {reading.printable(name): named[name] for name in sorted(named)}


def read_file(path: Path, language: str = "en") -> list[Article]:
    """The articles in one file."""
    for reason, suffixes in NOT_ARTICLES.items():
        if path.suffix[1:].lower() in suffixes.split():
            raise reading.NotText(reason)
    if OUR_MARK in (data := reading.read_bytes(path))[:200]:
        raise reading.NotText("evsum wrote it")
    if data.startswith((b'{"', b'[{"')):
        raise reading.NotText(TABLE)
    if data.startswith(b"<?xml") and b"<html" not in data[:2000].lower():
        raise reading.NotText("it is XML; save its text as .txt first")
    try:
        return (data and formats.articles(data, path.suffix.lower(), language)) or [
            Article()
        ]
    except reading.NotText:
        raise
    except EvsumError as error:
        raise EvsumError(f"cannot read {path}: {error}") from None


def read_files(paths: list[Path], id: str, language: str) -> dict[str, Article]:
    """The articles in some files and folders, by id."""
    files = names([file for path in paths for file in files_in(path)])
    texts: dict[str, Article] = {}
    size = 0
    for name, path in files.items():
        name = "stdin" if path == reading.STDIN else name
        try:
            found = read_file(path, language)
        except reading.NotText as reason:
            if len(files) == 1:
                raise EvsumError(f"cannot read {name}: {reason}") from None
            log.warning("skipped %s: %s", name, reason)
            continue
        reading.check_size(
            size := size
            + sum(len(part.text.encode(errors="replace")) for part in found),
            id,
        )
        texts |= {
            name if len(found) == 1 else f"{name}#{n}": text
            for n, text in enumerate(found, 1)
        }
    return texts


def is_record(source: object) -> bool:
    """Whether a mapping is one article with its fields, and not texts by id."""
    if not isinstance(source, Mapping) or "text" not in source:
        return False
    return any(key in names for key in source for names in FIELDS.values())


def given_article(name: str, given: object) -> Article:
    """The article in a string, or in a record that has a `text`."""
    record = given if isinstance(given, Mapping) else {"text": given}
    if "text" not in record:
        raise EvsumError(f"{name} has no 'text'; its fields are {list(record)[:10]}")
    if not isinstance(text := record["text"], str):
        raise EvsumError(f"{name} must be a string, not {type(text).__name__}")
    reading.check_size(len(text), name)
    return described_by(record, name).filled_from(formats.article(text))


def sorted_out(sources: Sources) -> tuple[list[Path], dict[str, object]]:
    """The paths among some sources, and the texts and records by id."""
    if isinstance(sources, Mapping) and not is_record(sources):
        return [], {str(name): text for name, text in sources.items()}
    if isinstance(sources, io.TextIOBase):  # one article, and not one a line
        return [], {"text1": sources.read()}
    if hasattr(sources, "columns"):
        raise EvsumError('give one column of a table, such as table["text"]')
    given: list[object] = [sources]
    if isinstance(sources, Iterable) and not isinstance(sources, str | bytes | Mapping):
        given = list(sources)
    paths = []
    texts: dict[str, object] = {}
    for n, source in enumerate(given, 1):
        if isinstance(source, Mapping):
            texts[f"text{n}"] = source
            continue
        if not isinstance(source, str | os.PathLike):
            kind = type(source).__name__
            raise EvsumError(f"article {n} must be a string, dict or path, not {kind}")
        is_empty_cell = (
            len(given) > 1 and isinstance(source, str) and not source.strip("./~-")
        )
        if not is_empty_cell and (path := as_path(source)):
            paths.append(path)
        else:
            texts[f"text{n}"] = str(source)
    return paths, texts


def stories(folder: Path) -> int:
    """How many of a folder's folders have references, and so are clusters of their own."""
    return (
        sum((path / REFERENCES).is_dir() for path in listing(folder))
        if folder.is_dir()
        else 0
    )


def cluster(sources: Sources, *, id: str = "input", language: str = "en") -> Cluster:
    """One cluster from texts, files and folders, or from a mapping of document id to text."""
    (paths, strings), language = sorted_out(sources), language_code(language)
    for path in paths:
        if stories(path) > 1:
            raise EvsumError(
                f"{path} holds several stories; give one of its folders, or give it as --corpus"
            )
    texts = read_files(paths, id, language)
    for name, given in strings.items():
        texts[name + "'" * (name in texts)] = given_article(name, given)
    return clusters.build(id, texts, language=language)


def read_folder(folder: Path, id: str, language: str) -> Cluster:
    """A folder's articles, with the summaries in its `references` folder."""
    texts = read_files(
        [path for path in listing(folder) if path.name.lower() == REFERENCES],
        id,
        language,
    )
    references = (
        clusters.reference(article.text, language=language)
        for article in texts.values()
        if article.text.strip()
    )
    return replace(
        cluster(folder, id=id, language=language), references=tuple(references)
    )


def load(folder: Path, language: str) -> Corpus:
    """A folder of cluster folders or, if it mostly holds the articles themselves, one cluster."""
    name, parts = folder.resolve().name, listing(folder)
    folders = [path for path in parts if path.is_dir()]
    loose = [
        path
        for path in parts
        if not path.is_dir() and path.stem.upper() not in ("README", "LICENSE")
    ]
    has_references = any(path.name.lower() == REFERENCES for path in folders)
    nested = stories(folder) or len(folders) > len(loose)
    if has_references or not nested:
        return clusters.corpus(
            name, {name: partial(read_folder, folder.absolute(), name, language)}
        )
    for path in loose:
        log.warning("skipped %s: it is in no cluster's folder", path.name)
    return clusters.corpus(
        name,
        {f.name: partial(read_folder, f.absolute(), f.name, language) for f in folders},
    )
