"""Users' own articles: strings, files, folders, and folders of cluster folders."""

import io
import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from evsum.corpora import clusters, formats, reading
from evsum.corpora.article import FIELDS, Article, described_by, log
from evsum.corpora.paths import (
    as_path,
    by_id,
    count_stories,
    files_in,
    is_references,
    listing,
)
from evsum.corpora.rules import word_set
from evsum.errors import EvsumError
from evsum.language import language_code
from evsum.text import Cluster, Corpus

Record = Mapping[str, Any]
Sources = str | Path | Iterable[str | Path | Record] | Record
OUR_MARK = b'<meta name="generator" content="evsum">'
TABLE = "it is a table of clusters, for --corpus"
NOT_ARTICLES = {  # by suffix, so that a film is not read to find out
    TABLE: word_set("jsonl ndjson json csv tsv parquet"),
    "it is not an article": word_set("css js py sh ipynb graphml url webloc"),
    "save it as .docx or .txt first": word_set(
        "doc odt pages rtf mht mhtml webarchive eml epub"
    ),
    "it is not text": word_set(
        "png jpg jpeg gif webp svg heic tif tiff mp3 mp4 m4a mov mkv wav zip gz xlsx "
        "pptx"
    ),
}


def check_suffix(path: Path) -> None:
    """Refuse a file whose name shows that it is no article."""
    suffixes = [suffix[1:].lower() for suffix in path.suffixes]
    kinds = suffixes[-2:] if suffixes[-1:] == ["gz"] else suffixes[-1:]
    for reason, refused in NOT_ARTICLES.items():
        if not refused.isdisjoint(kinds):
            raise reading.NotText(reason)


def check_start(start: bytes) -> None:
    """Refuse a file whose first bytes show that it is no article."""
    if OUR_MARK in start[:200]:
        raise reading.NotText("evsum wrote it")
    if start.startswith((b'{"', b'[{"')):
        raise reading.NotText(TABLE)
    if start.startswith(b"<?xml") and b"<html" not in start.lower():
        raise reading.NotText("it is XML; save its text as .txt first")


def read_file(path: Path, language: str = "en") -> list[Article]:
    """The articles in one file."""
    check_suffix(path)
    data = reading.read_bytes(path)
    check_start(data[: formats.START])
    try:
        found = formats.articles(data, path.suffix.lower(), language) if data else []
    except reading.NotText:
        raise
    except EvsumError as error:
        raise EvsumError(f"cannot read {path}: {error}") from None
    return found or [Article()]


def read_files(paths: list[Path], id: str, language: str) -> dict[str, Article]:
    """The articles in some files and folders, by id."""
    files = by_id([file for path in paths for file in files_in(path)])
    articles: dict[str, Article] = {}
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
        for n, article in enumerate(found, 1):
            articles[name if len(found) == 1 else f"{name}#{n}"] = article
            size += len(article.text.encode(errors="replace"))
        reading.check_size(size, id)
    return articles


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
    found = formats.article(text)
    return described_by(record, name).filled_from(found) if len(record) > 1 else found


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


def cluster(sources: Sources, *, id: str = "input", language: str = "en") -> Cluster:
    """One cluster from texts, records, files and folders, or from texts by id."""
    paths, texts = sorted_out(sources)
    language = language_code(language)
    for path in paths:
        if count_stories(path) > 1:
            raise EvsumError(
                f"{path} holds several stories; "
                "give one of its folders, or give it as --corpus"
            )
    articles = read_files(paths, id, language)
    for name, given in texts.items():
        unique = f"{name}'" if name in articles else name
        articles[unique] = given_article(name, given)
    return clusters.build(id, articles, language=language)


def read_folder(folder: Path, id: str, language: str) -> Cluster:
    """A folder's articles, with the summaries in its `references` folder."""
    summaries = read_files(list(filter(is_references, listing(folder))), id, language)
    references = tuple(
        clusters.reference(summary.text, language=language)
        for summary in summaries.values()
        if summary.text.strip()
    )
    return replace(cluster(folder, id=id, language=language), references=references)


def load(folder: Path, language: str) -> Corpus:
    """A folder of cluster folders or, if it mostly holds articles, one cluster."""
    name = folder.resolve().name
    parts = listing(folder)
    folders = [path for path in parts if path.is_dir()]
    loose = [
        path
        for path in parts
        if not path.is_dir() and path.stem.upper() not in ("README", "LICENSE")
    ]
    is_nested = count_stories(folder) or len(folders) > len(loose)
    if is_nested and not any(map(is_references, folders)):
        stories = {path.name: path for path in folders}
        for path in loose:
            log.warning("skipped %s: it is in no cluster's folder", path.name)
    else:
        stories = {name: folder}
    readers = {
        id: partial(read_folder, path.absolute(), id, language)
        for id, path in stories.items()
    }
    return clusters.corpus(name, readers)
