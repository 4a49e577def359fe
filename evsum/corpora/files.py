"""Users' own articles: strings, files, folders, and folders of cluster folders."""

import io
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import newstext
from evsum.corpora import clusters, columns, reading, records, rows
from evsum.corpora.clusters import log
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
Articles = Iterator[tuple[str, Article]]
RECORD_FIELDS = columns.REFERENCES.union(
    columns.PREDICTIONS, columns.IDS, *columns.FIELDS.values(), ["facts"]
)
OUR_MARK = b'<meta name="generator" content="evsum">'


def read_file(path: Path, language: str = "en") -> list[Article]:
    """The articles in one file. A page that evsum wrote is none."""
    if path.suffix == ".html" and path.is_file():
        with suppress(OSError), path.open("rb") as page:
            if OUR_MARK in page.read(200):
                raise newstext.NotAnArticle("evsum wrote it")
    return newstext.read(path, language)


def read_files(paths: list[Path], language: str) -> Articles:
    """The articles in some files and folders, each with its id."""
    for path in paths:
        if count_stories(path) > 1:
            raise EvsumError(
                f"{path} holds several stories; "
                "give one of its folders, or give it as --corpus"
            )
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


def is_record(given: Record) -> bool:
    """Whether a mapping is one article with its fields, and not texts by id."""
    names = set(map(columns.plain, given))
    if not names & columns.ARTICLES or len(names) == 1:
        return bool(names & columns.REFERENCES)
    if names & RECORD_FIELDS:
        return True
    raise EvsumError(
        f"a dict with the keys {list(given)[:10]} may be one record or several texts; "
        "put a record in a list, or give the texts other ids"
    )


def is_table(given: object) -> bool:
    """Whether some articles are a data frame, a Dataset, or a list of records."""
    if isinstance(given, list | tuple):
        return bool(given) and all(isinstance(each, Mapping) for each in given)
    return hasattr(given, "columns") or hasattr(given, "column_names")


def given_articles(texts: Mapping[str, object], language: str) -> Articles:
    """The articles in some strings and records, each with its id."""
    for name, text in texts.items():
        if isinstance(text, str):
            yield name, reading.parse(name, text, language)
        elif isinstance(text, Mapping):
            yield from records.articles([rows.plain_row(text)], name, language)
        else:
            kind = type(text).__name__
            raise EvsumError(f"{name} must be a string, dict or path, not {kind}")


def articles(sources: Sources, language: str) -> Articles:
    """The articles in whatever a user gives, each with its id."""
    if isinstance(sources, Mapping):
        if is_record(sources):
            return records.story([sources], language)
        return given_articles({str(id): sources[id] for id in sources}, language)
    if is_table(sources):
        return records.story(sources, language)
    if isinstance(sources, io.TextIOBase):  # one article, and not one a line
        return given_articles({"text1": sources.read()}, language)
    given: list[object] = [sources]
    if isinstance(sources, Iterable) and not isinstance(sources, str | bytes):
        given = list(sources)
    paths, texts = [], {}
    for n, source in enumerate(given, 1):
        is_empty_cell = isinstance(source, str) and not source.strip("./~-")
        if (len(given) == 1 or not is_empty_cell) and (path := as_path(source)):
            paths.append(path)
        else:
            texts[f"text{n}"] = source
    return chain(read_files(paths, language), given_articles(texts, language))


def cluster(sources: Sources, *, id: str = "input", language: str = "en") -> Cluster:
    """One cluster from texts, records, files and folders, or from texts by id."""
    language = language_code(language)
    return clusters.build(id, articles(sources, language), language=language)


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
