"""Corpora as tables: JSON Lines, JSON and CSV, read one record at a time."""

import ast
import csv
import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, groupby
from pathlib import Path
from typing import Any

from evsum.corpora import files, reading
from evsum.errors import EvsumError
from evsum.text import Cluster, Corpus, Entry, Reference

Record = dict[str, Any]
DOCUMENTS = re.compile(
    r"(?:document|article|text)s?[ _]?\d*"
)  # "documents" or "text_2"
REFERENCES = re.compile(r"(?:references?|summary|summaries|highlights)[ _]?\d*")
SEPARATOR = "|||||"  # between the articles of a Multi-News record


def parse(text: str) -> Any:
    """The value of some JSON, or the error that says what is wrong with it."""
    try:
        reading.check_size(len(text), "it")
        return json.loads(text, strict=False)
    except EvsumError as error:
        return error
    except (ValueError, RecursionError) as error:
        return EvsumError(f"not valid JSON ({error})")


def cell(text: str) -> Any:
    """A CSV cell, or the list that JSON or pandas wrote in it."""
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        if text.startswith(('["', "['")) and text.endswith("]"):
            return (
                value
                if isinstance(value := parse(text), list)
                else ast.literal_eval(text)
            )
    return text


def merged(header: list[str], rows: Iterator[list[str]]) -> Record | EvsumError:
    """One record from some rows. A column gives a list if its cells differ."""
    columns: dict[str, dict[str, Any]] = {}
    for row in rows:
        if "".join(row[len(header) :]).strip():
            return EvsumError("more cells than the header; put quotes around each text")
        for name, text in zip(header, row, strict=False):
            if name and text.strip():
                columns.setdefault(name, {})[text] = cell(text)
    return {
        name: [*cells.values()] if len(cells) > 1 else cells.popitem()[1]
        for name, cells in columns.items()
    }


def table(path: Path, source: Iterator[str]) -> Iterator[Record | EvsumError]:
    """The rows below a CSV file's header. Rows that follow each other under one id are one record."""
    csv.field_size_limit(reading.MOST_BYTES)
    for line in source:  # a title may stand above the header
        delimiter = max(",;\t|", key=line.count)
        header = [name.strip(' "\r\n').lower() for name in line.split(delimiter)]
        if any(
            DOCUMENTS.fullmatch(name) or REFERENCES.fullmatch(name) for name in header
        ):
            break
    else:
        raise EvsumError(
            f"{path} is not JSON Lines, or CSV with a `text` column; give an article without --corpus"
        )
    reader = csv.reader(source, delimiter=delimiter, strict=True, skipinitialspace=True)
    rows = (
        row
        for row in reader
        if "".join(row).strip() and [c.strip().lower() for c in row] != header
    )
    try:
        for _, group in groupby(
            rows, lambda row: dict(zip(header, row, strict=False)).get("id") or object()
        ):
            yield merged(header, group)
    except csv.Error as error:
        raise EvsumError(
            f"{path}, {reader.line_num} lines below the header: {error}; check its quotes"
        ) from None


def values(path: Path, language: str) -> Iterator[Any]:
    """What a file lists, whichever of the three formats it is in."""
    source, kind = reading.read_lines(path, language), path.suffix.lower()
    first = next((line for line in source if line.strip()), "").lstrip()
    spread = first.rstrip() == "{" or (
        first and kind == ".json" and not isinstance(parse(first), dict)
    )
    if spread or (first.startswith("[") and kind not in (".csv", ".tsv")):
        whole = io.StringIO()
        for line in chain([first], source):
            whole.write(line)
            reading.check_size(
                whole.tell(), f"{path}, which is JSON and not JSON Lines,"
            )
        if isinstance(value := parse(whole.getvalue()), EvsumError):
            raise EvsumError(f"{path} is {value}")
        yield from value if isinstance(value, list) else [value]
    elif first.startswith("{") or kind in (".jsonl", ".ndjson"):
        yield from (parse(line) for line in chain([first], source) if line.strip())
    elif first:
        yield from table(path, chain([first], source))


def scan(path: str | Path, language: str = "en") -> Iterator[Record | EvsumError]:
    """Each record, with field names in lower case and an id, or in its place the reason that it is bad."""
    number = 0
    for number, value in enumerate(values(Path(path), language), 1):
        if (
            isinstance(value, dict)
            and value
            and all(isinstance(field, dict) for field in value.values())
        ):
            value = EvsumError(
                'it holds columns or named records; give a list, as to_json(orient="records") does'
            )
        if isinstance(value, dict):
            record = {
                name.strip().lower(): field
                for name, field in value.items()
                if field is not None
            }
            yield record | {"id": record.get("id", str(number))}
        else:
            reason = (
                value
                if isinstance(value, EvsumError)
                else 'not an object, such as {"id": ...}'
            )
            yield EvsumError(f"{Path(path).name}, record {number}: {reason}")
    if not number:
        raise EvsumError(f"{path} holds no records")


def texts(value: Any, field: str) -> list[str]:
    """The texts in a field: a string, Multi-News's joined articles, an object with a `text`, or a list."""
    if isinstance(value, str):
        return [
            text
            for text in value.replace("NEWLINE_CHAR", "\n").split(SEPARATOR)
            if text.strip()
        ]
    parts = value if isinstance(value, list) else [value]
    parts = [
        part.get("text") if isinstance(part, dict) else part
        for part in parts
        if part is not None
    ]
    if not all(isinstance(part, str) for part in parts):
        raise EvsumError(f"{field!r} must be a text or a list of texts")
    return [text for part in parts for text in texts(part, field)]


def fields(record: Record, pattern: re.Pattern[str]) -> list[str]:
    """The texts in all fields with such a name."""
    return [
        text
        for name, value in record.items()
        if pattern.fullmatch(name)
        for text in texts(value, name)
    ]


def cluster(record: Record | EvsumError, language: str) -> Cluster:
    """The cluster of one record. Its references keep their own lines."""
    if isinstance(record, EvsumError):
        raise record
    if not (documents := fields(record, DOCUMENTS)):
        raise EvsumError(
            f"no text under 'documents'; the record's fields are {list(record)[:10]}"
        )
    named = {f"text{n}": text for n, text in enumerate(documents, 1)}
    references = tuple(
        Reference(reading.printable(text)) for text in fields(record, REFERENCES)
    )
    return replace(
        files.cluster(named, id=record["id"], language=language), references=references
    )


def entries(path: Path, language: str) -> Iterator[Entry]:
    """A lazy entry for each record, good or bad."""
    seen = set()
    for number, record in enumerate(scan(path, language), 1):
        id = str(number)
        if isinstance(record, dict):
            id = record["id"] = reading.printable(str(record["id"])).strip() or id
            if id in seen:
                record = EvsumError(
                    f"record {number} repeats the id {id!r}; give each cluster its own"
                )
            seen.add(id)
        yield Entry(id, partial(cluster, record, language))


def load(path: Path, language: str) -> Corpus:
    """A corpus that is never all in memory."""
    name, path = (
        ("stdin", path) if path == reading.STDIN else (path.stem, path.absolute())
    )
    return Corpus(name, partial(entries, path, language))
