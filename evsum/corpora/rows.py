"""A table's rows, one at a time: from JSON Lines, JSON, CSV, Parquet, or memory."""

import ast
import csv
import io
import json
import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any

import newstext
from evsum.corpora import columns, reading
from evsum.corpora.columns import Row
from evsum.errors import EvsumError

Rows = Iterator[Row | EvsumError]  # a bad record's place holds the reason

DELIMITERS = ",;\t|"
TEXT_COLUMNS = columns.ARTICLES | columns.REFERENCES | columns.PREDICTIONS
# Whole cells, and then one whose quotes are still open. {0} is the delimiter.
OPEN_CELL = r'(?:(?: *"(?:[^"]++|"")*+"|(?! *"))[^{0}]*+[{0}])*+ *"(?:[^"]++|"")*+'
PARQUET_BATCH = 64  # rows
SEPARATOR = "|||||"  # between the articles of a Multi-News record
# numpy prints a list with no commas, as in ['One.' 'Two.'].
STRING_AND_GAP = re.compile(r"""((['"])(?:\\.|(?!\2)[^\\])*+\2)(\s+(?=['"]))?""")


class FlatRow(Row):
    """A row of any table but JSON. A cluster may take several, under one id."""


def whole(lines: Iterable[str], delimiter: str = "") -> Iterator[str]:
    """Whole lines or, given a delimiter, CSV records. Each is cut past the limit."""
    record = quote = ""
    for line in lines:
        if len(record) <= newstext.MOST_BYTES:
            record += line
        is_open = delimiter and re.fullmatch(OPEN_CELL.format(delimiter), quote + line)
        quote = '"' if is_open else ""
        if line.endswith("\n") and not is_open:
            yield record
            record = ""
    yield record


def parsed(text: str) -> Any:
    """The value of some JSON, or the error that says what is wrong with it."""
    if len(text) > newstext.MOST_BYTES:
        return EvsumError(newstext.TOO_LARGE)
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        return EvsumError(f"it is not valid JSON ({error})")


def cell_value(text: str) -> Any:
    """A CSV cell, or the list that JSON or pandas wrote in it."""
    if text.startswith(('["', "['", '[{"', "[{'")) and text.endswith("]"):
        if isinstance(value := parsed(text), list):
            return value
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            with_commas = STRING_AND_GAP.sub(lambda s: s[1] + "," * bool(s[3]), text)
            return ast.literal_eval(with_commas)
    return text


def csv_cells(record: str, delimiter: str, strict: bool = False) -> list[str]:
    """The cells of one record. If `strict`, a stray quotation mark is an error."""
    csv.field_size_limit(newstext.MOST_BYTES)
    return next(
        csv.reader([record], delimiter=delimiter, strict=strict, skipinitialspace=True)
    )


def csv_row(
    record: str, header: list[str], delimiter: str
) -> FlatRow | EvsumError | None:
    """Cells under their names, or None for a blank row or a copy of the header."""
    if len(record) > newstext.MOST_BYTES:
        return EvsumError(newstext.TOO_LARGE)
    try:
        cells = csv_cells(record, delimiter, strict=True)
    except csv.Error as error:
        return EvsumError(f"{error}; check its quotes")
    if not "".join(cells).strip() or list(map(columns.plain, cells)) == header:
        return None
    if "".join(cells[len(header) :]).strip():
        return EvsumError("more cells than the header; put quotes around each text")
    row = FlatRow()
    for n, (name, cell) in enumerate(zip_longest(header, cells, fillvalue=""), 1):
        row[f"{name}_{n}" if name in row else name] = cell_value(cell)
    return row


def csv_rows(path: Path, lines: Iterator[str]) -> Rows:
    """The rows below a CSV file's header. A title may stand above that."""
    for line in lines:
        delimiter = max(DELIMITERS, key=re.sub('"[^"]*"', "", line).count)
        header = list(map(columns.plain, csv_cells(line, delimiter)))
        if columns.matching(header, TEXT_COLUMNS):
            found = (
                csv_row(each, header, delimiter) for each in whole(lines, delimiter)
            )
            return filter(None, found)
    raise EvsumError(
        f"{path} is not JSON Lines, or CSV with a `text` or `summary` column; "
        "give an article without --corpus"
    )


def json_values(path: Path, lines: Iterable[str]) -> list[Any]:
    """What a file holds that is one JSON value."""
    text = io.StringIO()
    for line in lines:
        text.write(line)
        if text.tell() > newstext.MOST_BYTES:
            break
    if isinstance(value := parsed(text.getvalue()), EvsumError):
        raise EvsumError(f"cannot read {path} as one JSON value: {value}")
    return value if isinstance(value, list) else [value]


def parquet_rows(path: Path) -> Rows:
    """The rows of a Parquet file."""
    try:
        from pyarrow import ArrowException, parquet
    except ImportError:
        raise EvsumError(f"{path} needs pyarrow; run: pip install pyarrow") from None
    try:
        for batch in parquet.ParquetFile(path).iter_batches(PARQUET_BATCH):
            yield from map(FlatRow, batch.to_pylist())
    except (ArrowException, OSError) as error:
        raise EvsumError(f"cannot read {path} as Parquet: {error}") from None


def file_values(path: Path, language: str) -> Iterable[Any]:
    """What a file lists, in whichever format it is."""
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    if suffix in (".parquet", ".pq"):
        return parquet_rows(path)
    if suffix in (".xlsx", ".xls", ".ods"):
        raise EvsumError(f"{path} is a workbook; save its sheet as CSV")
    rest = newstext.read_lines(path, language)
    if not (first := next(filter(str.strip, rest), "").lstrip()):
        return []
    lines = chain([first], rest)
    is_array = first.startswith("[") and suffix not in (".csv", ".tsv")
    is_one_value = suffix == ".json" and not isinstance(parsed(first), dict)
    if is_array or is_one_value or first.rstrip() == "{":
        return json_values(path, lines)
    if first.startswith("{") or suffix in (".jsonl", ".ndjson"):
        return map(parsed, filter(str.strip, whole(lines)))
    return csv_rows(path, lines)


def held_values(table: Any) -> Iterable[Any]:
    """The rows of a table in memory, in a form that can be read more than once."""
    if hasattr(table, "itertuples"):  # pandas, where the ids may be the index
        if table.index.name or table.index.inferred_type == "string":
            name = table.index.name or "id"
            table = table if name in table else table.reset_index(names=name)
        return table.astype(object).where(table.notna(), None).to_dict("records")
    if hasattr(table, "to_dicts"):  # Polars
        return table.to_dicts()
    if hasattr(table, "to_pylist"):  # Arrow
        return table.to_pylist()
    kind = type(table).__name__
    if isinstance(table, Iterable) and not isinstance(table, Mapping):
        values = list(table) if isinstance(table, Iterator) else table
        first: object = next(iter(values), {})
        if isinstance(first, Mapping):
            return values
        kind = f"a list of {type(first).__name__}"
    raise EvsumError(
        'a corpus must be a name, a path, one split such as data["test"], '
        f"a DataFrame or a list of dicts, not {kind}"
    )


def plain_value(value: Any) -> Any:
    """A cell with lists for arrays, and None for every way of being empty."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, str):
        return value if value.strip() else None
    if isinstance(value, float) and math.isnan(value):
        return None
    if isinstance(value, list | tuple):
        return [plain_value(part) for part in value]
    return value


def plain_row(record: Mapping[Any, Any]) -> Row:
    """A record with plain names and plain values."""
    row = {columns.plain(name): plain_value(cell) for name, cell in record.items()}
    return FlatRow(row) if isinstance(record, FlatRow) else row


def fault(value: Any) -> object:
    """Why a listed value is no row, if it is none."""
    if isinstance(value, EvsumError):
        return value
    if not isinstance(value, Mapping):
        return 'not an object, such as {"id": ..., "text": ...}'
    if value and all(isinstance(cell, dict) for cell in value.values()):
        return 'it holds columns; give a list, as to_json(orient="records") does'
    return None


def checked(values: Iterable[Any], name: str) -> Rows:
    """Each value as a row, or in its place the reason that it is bad."""
    number = 0
    for number, value in enumerate(values, 1):
        if reason := fault(value):
            yield EvsumError(f"{name}, record {number}: {reason}")
        else:
            yield plain_row(value)
    if not number:
        raise EvsumError(f"{name} holds no records")


def read(path: Path, language: str = "en") -> Rows:
    """The rows of a file."""
    name = "standard input" if path == reading.STDIN else path.name
    with reading.named(path):
        yield from checked(file_values(path, language), name)


def sound(table: Iterable[Row | EvsumError]) -> list[Row]:
    """Rows that are of no use unless every one is sound."""
    found = []
    for row in table:
        if isinstance(row, EvsumError):
            raise row
        found.append(row)
    return found


def held(values: Iterable[Any]) -> Rows:
    """The rows of a table in memory."""
    flat = (FlatRow(each) if isinstance(each, Mapping) else each for each in values)
    return checked(flat, "the table")


def id_of(row: Row, names: Sequence[str] = columns.IDS) -> str | None:
    """A row's id as text, from the first of these columns that has one."""
    id = next((row[name] for name in names if row.get(name) is not None), None)
    if isinstance(id, float) and id.is_integer():  # pandas, if another id is missing
        id = int(id)
    return None if id is None else " ".join(reading.printable(str(id)).split())


def items(value: Any, column: str) -> list[tuple[str, Row]]:
    """The texts in a cell, each with the fields that it came with.

    A cell holds a text, Multi-News's joined texts, an object with a text, or a list
    of those. A list within that list is the sentences of one text.
    """
    found = []
    for part in value if isinstance(value, list) else [value]:
        fields = {}
        if isinstance(part, Mapping):
            fields = plain_row(part)
            name, *others = columns.articles(fields)
            if others:
                raise columns.rivals([name, *others], "text of one article")
            part = fields[name]
        if isinstance(part, list) and all(isinstance(s, str | None) for s in part):
            part = "\n".join(filter(None, part))
        if not isinstance(part, str | None):
            raise EvsumError(f"{column!r} must be a text or a list of texts")
        joined = (part or "").replace("NEWLINE_CHAR", "\n").split(SEPARATOR)
        found += [(text, fields) for text in joined if text.strip()]
    return found


def texts(row: Row, names: Iterable[str]) -> list[str]:
    """The texts in some columns of a row."""
    return [text for name in names for text, _ in items(row[name], name)]
