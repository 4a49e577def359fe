"""A table's rows, one at a time: from JSON Lines, JSON, CSV, Parquet, or memory."""

import ast
import csv
import json
import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from evsum.corpora import columns, lines, reading
from evsum.errors import EvsumError

Row = dict[str, Any]  # by plain column name; an empty cell is None
DELIMITERS = ",;\t|"
QUOTED_NAME = re.compile('"[^"]*"')
LONGEST_NAME = 200  # characters
PARQUET_BATCH = 64  # rows
SEPARATOR = "|||||"  # between the articles of a Multi-News record
# numpy prints a list with no commas, as in ['One.' 'Two.'].
STRING_WITHOUT_COMMA = re.compile(r"""((['"])(?:\\.|(?!\2)[^\\])*+\2)(\s+(?=['"]))?""")


class FlatRow(Row):
    """A row of any table but JSON. A cluster may take several, under one id."""


def parsed(text: str | EvsumError) -> Any:
    """The value of some JSON, or the error that says what is wrong with it."""
    if isinstance(text, EvsumError):
        return text
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        return EvsumError(f"not valid JSON ({error})")


def with_comma(string: re.Match[str]) -> str:
    """A string in a printed list, and the comma that it lacks, if it does."""
    return string[1] + ("," if string[3] else "")


def cell_value(text: str) -> Any:
    """A CSV cell, or the list that JSON or pandas wrote in it."""
    if text.startswith(('["', "['", '[{"', "[{'")) and text.endswith("]"):
        if isinstance(value := parsed(text), list):
            return value
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return ast.literal_eval(STRING_WITHOUT_COMMA.sub(with_comma, text))
    return text


def csv_cells(record: str, delimiter: str, strict: bool = True) -> list[str]:
    """The cells of one CSV record. If `strict`, a stray quotation mark is an error."""
    csv.field_size_limit(reading.MOST_BYTES)
    reader = csv.reader(
        [record], delimiter=delimiter, strict=strict, skipinitialspace=True
    )
    return next(reader, [])


def csv_header(path: Path, source: Iterator[str]) -> tuple[list[str], str]:
    """The column names and the delimiter. A title may stand above them."""
    for line in source:
        delimiter = max(DELIMITERS, key=QUOTED_NAME.sub("", line).count)
        names = list(map(columns.plain, csv_cells(line, delimiter, strict=False)))
        if columns.has_texts(names):
            return names, delimiter
    raise EvsumError(
        f"{path} is not JSON Lines, or CSV with a `text` or `summary` column; "
        "give an article without --corpus"
    )


def csv_row(header: list[str], cells: list[str]) -> FlatRow | EvsumError:
    """Cells under their names. Columns that share a name are numbered."""
    if "".join(cells[len(header) :]).strip():
        return EvsumError("more cells than the header; put quotes around each text")
    row = FlatRow()
    for number, name in enumerate(header):
        value = cell_value(cells[number]) if number < len(cells) else None
        row[f"{name}_{number + 1}" if name in row else name] = value
    return row


def csv_rows(path: Path, source: Iterator[str]) -> Iterator[FlatRow | EvsumError]:
    """The rows below a CSV file's header, less blank ones and copies of the header."""
    header, delimiter = csv_header(path, source)
    for record in lines.whole(source, delimiter):
        if isinstance(record, EvsumError):
            yield record
            continue
        try:
            cells = csv_cells(record, delimiter)
        except csv.Error as error:
            yield EvsumError(f"{error}; check its quotes")
            continue
        is_header = [columns.plain(cell[:LONGEST_NAME]) for cell in cells] == header
        if any(map(str.strip, cells)) and not is_header:
            yield csv_row(header, cells)


def json_values(path: Path, source: Iterable[str]) -> list[Any]:
    """What a file holds that is one JSON value."""
    parts = []
    size = 0
    for part in source:
        size += len(part)
        reading.check_size(size, f"{path}, which is JSON and not JSON Lines,")
        parts.append(part)
    value = parsed("".join(parts))
    if isinstance(value, EvsumError):
        raise EvsumError(f"{path} is {value}")
    return value if isinstance(value, list) else [value]


def parquet_rows(path: Path) -> Iterator[FlatRow]:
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
    rest = lines.pieces(path, language)
    first = next((line for line in rest if line.strip()), "").lstrip()
    if not first:
        return []
    source = chain([first], rest)
    is_array = first.startswith("[") and suffix not in (".csv", ".tsv")
    is_whole_line = first.endswith("\n")
    is_record = isinstance(parsed(first), dict) if is_whole_line else first[0] == "{"
    if is_array or first.rstrip() == "{" or (suffix == ".json" and not is_record):
        return json_values(path, source)
    if first.startswith("{") or suffix in (".jsonl", ".ndjson"):
        return (parsed(line) for line in lines.whole(source) if str(line).strip())
    return csv_rows(path, source)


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
    if isinstance(table, Mapping):
        raise EvsumError(
            f"a corpus cannot be a mapping, with the keys {list(table)[:5]}; "
            'give a list of records, a DataFrame, or one split, such as data["test"]'
        )
    expected = "a corpus must be a name, a path, a DataFrame or a list of dicts"
    if not isinstance(table, Iterable):
        raise EvsumError(f"{expected}, not {type(table).__name__}")
    values = list(table) if isinstance(table, Iterator) else table
    first: object = next(iter(values), {})
    if not isinstance(first, Mapping):
        raise EvsumError(f"{expected}, not a list of {type(first).__name__}")
    return values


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


def as_row(value: Any) -> Row | EvsumError:
    """One listed value as a row, or why it is none."""
    if isinstance(value, EvsumError):
        return value
    if not isinstance(value, Mapping):
        return EvsumError('not an object, such as {"id": ..., "text": ...}')
    if value and all(isinstance(cell, dict) for cell in value.values()):
        return EvsumError(
            "it holds columns or named records; "
            'give a list, as to_json(orient="records") does'
        )
    row = {columns.plain(name): plain_value(cell) for name, cell in value.items()}
    return FlatRow(row) if isinstance(value, FlatRow) else row


def checked(values: Iterable[Any], name: str) -> Iterator[Row | EvsumError]:
    """Each value as a row, or in its place the reason that it is bad."""
    number = 0
    for number, value in enumerate(values, 1):
        row = as_row(value)
        if isinstance(row, EvsumError):
            row = EvsumError(f"{name}, record {number}: {row}")
        yield row
    if not number:
        raise EvsumError(f"{name} holds no records")


def read(path: Path, language: str = "en") -> Iterator[Row | EvsumError]:
    """The rows of a file."""
    name = "standard input" if path == reading.STDIN else path.name
    return checked(file_values(path, language), name)


def held(values: Iterable[Any]) -> Iterator[Row | EvsumError]:
    """The rows of a table in memory."""
    flat = (FlatRow(each) if isinstance(each, Mapping) else each for each in values)
    return checked(flat, "the table")


def id_of(row: Row, names: Sequence[str] = columns.IDS) -> str | None:
    """A row's id as text, from the first of these columns that has one."""
    id = next((row[name] for name in names if row.get(name) is not None), None)
    if isinstance(id, float) and id.is_integer():  # pandas, if another id is missing
        id = int(id)
    return None if id is None else reading.printable(str(id)).strip()


def items(value: Any, column: str) -> list[Row]:
    """The texts in a cell, each under `text`, with the other fields that it came with.

    A cell holds a text, Multi-News's joined texts, an object with a text, or a list
    of those. A list within that list is the sentences of one text.
    """
    found = []
    for part in value if isinstance(value, list) else [value]:
        fields = {}
        if isinstance(part, Mapping):
            fields = {columns.plain(name): plain_value(part[name]) for name in part}
            names = columns.documents(list(fields))
            part = fields[names[0]] if names else part
        if isinstance(part, list) and all(isinstance(s, str | None) for s in part):
            part = "\n".join(filter(None, part))
        if not isinstance(part, str | None):
            raise EvsumError(f"{column!r} must be a text or a list of texts")
        joined = (part or "").replace("NEWLINE_CHAR", "\n").split(SEPARATOR)
        found += [fields | {"text": text} for text in joined if text.strip()]
    return found


def texts(row: Row, names: Iterable[str]) -> list[str]:
    """The texts in some columns of a row."""
    return [item["text"] for name in names for item in items(row[name], name)]
