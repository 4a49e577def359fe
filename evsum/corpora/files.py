"""Users' own articles: strings, files, folders, and folders of cluster folders."""

import io
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import newstext
from evsum.corpora import clusters, reading
from evsum.corpora.clusters import log
from evsum.corpora.columns import FIELDS
from evsum.corpora.paths import (
    as_path,
    by_id,
    count_stories,
    files_in,
    is_references,
    listing,
)
from evsum.errors import EvsumError
from evsum.language import language_code
from evsum.text import Cluster, Corpus
from newstext import Article

Record = Mapping[str, Any]
Sources = str | Path | Iterable[str | Path | Record] | Record
OUR_MARK = b'<meta name="generator" content="evsum">'


def read_file(path: Path, language: str = "en") -> list[Article]:
    """The articles in one file. A page that evsum wrote is none."""
    if path.suffix.lower() == ".html" and os.access(path, os.R_OK) and path.is_file():
        with path.open("rb") as page:
            if OUR_MARK in page.read(200):
                raise newstext.NotAnArticle("evsum wrote it")
    return newstext.read(path, language)


def read_files(paths: list[Path], language: str) -> Iterator[tuple[str, Article]]:
    """The articles in some files and folders, each with its id."""
    files = by_id([file for path in paths for file in files_in(path)])
    for name, path in files.items():
        name = "stdin" if path == reading.STDIN else name
        with reading.named(path):
            try:
                found = read_file(path, language)
            except newstext.NotAnArticle as reason:
                if len(files) == 1:
                    raise
                log.warning("skipped %s: %s", name, reason)
                continue
        for n, article in enumerate(found, 1):
            yield name if len(found) == 1 else f"{name}#{n}", article


def is_record(source: object) -> bool:
    """Whether a mapping is one article with its fields, and not texts by id."""
    if not isinstance(source, Mapping) or "text" not in source:
        return False
    return any(key in names for key in source for names in FIELDS.values())


def described(name: str, record: Record) -> Article:
    """The title, date, source and address in a record, under any of their names."""
    given = {str(key).strip().lower(): value for key, value in record.items()}
    found = {
        field: next((given[key] for key in keys if given.get(key) is not None), None)
        for field, keys in FIELDS.items()
    }
    known = Article.of(**found)
    if known.date is None and isinstance(date := found["date"], str) and date.strip():
        log.warning("%s has no clear date in %r; write it as 2024-01-31", name, date)
    return known


def given_article(name: str, given: object, language: str) -> Article:
    """The article in a string, or in a record that has a `text`."""
    record = given if isinstance(given, Mapping) else {"text": given}
    if "text" not in record:
        raise EvsumError(f"{name} has no 'text'; its fields are {list(record)[:10]}")
    if not isinstance(text := record["text"], str):
        raise EvsumError(f"{name} must be a string, not {type(text).__name__}")
    with reading.named(name):
        return newstext.parse(text, language, described(name, record))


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
    given = ((name, given_article(name, texts[name], language)) for name in texts)
    articles = chain(read_files(paths, language), given)
    return clusters.build(id, articles, language=language)


def read_folder(folder: Path, id: str, language: str) -> Cluster:
    """A folder's articles, with the summaries in its `references` folder."""
    summaries = read_files(list(filter(is_references, listing(folder))), language)
    references = tuple(
        clusters.reference(summary.text, language=language)
        for _, summary in summaries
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
