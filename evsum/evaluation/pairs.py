"""Scoring ready summaries, each of which comes with its own references."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from evsum.budget import Budget
from evsum.corpora import columns, rows
from evsum.corpora.rows import Row
from evsum.errors import EvsumError
from evsum.evaluation import protocols


class Pair(NamedTuple):
    """A summary, its references, and the row that held them."""

    id: Any
    summary: str
    references: list[str]
    row: Row


def summary_of(row: Row) -> tuple[str, str]:
    """The column with a system's summary, and that text, which may be empty.

    In a corpus with a column of predictions added, `summary` is the reference.
    """
    prediction = columns.first(row, columns.PREDICTIONS)
    has_references = columns.matching(row, columns.NAMED_REFERENCES)
    column = "summary" if has_references and "summary" in row else prediction
    column = column or "summary"
    if column not in row:
        raise EvsumError(f"no 'summary'; the fields are {', '.join(row)}")
    return column, "\n".join(rows.texts(row, [column]))


def as_pair(row: Row, id: Any) -> Pair:
    """The pair in a row. A column such as `summary_2` is never a reference."""
    column, summary = summary_of(row)
    others = [name for name in row if not name.startswith(("summary", "summaries"))]
    if column != "summary" and "summary" in row:
        others.append("summary")
    names = columns.references(others)
    if not (references := rows.texts(row, names)):
        raise EvsumError(f"no references; the fields are {', '.join(row)}")
    return Pair(id, summary, references, row)


def extends(pair: Pair, last: Pair) -> bool:
    """Whether a flat row repeats the id and summary above it, for another reference."""
    return (
        isinstance(pair.row, rows.FlatRow)
        and (pair.id, pair.summary) == (last.id, last.summary)
        and pair.row.get("system") == last.row.get("system")
        and pair.row.get("model") == last.row.get("model")
        and set(pair.references).isdisjoint(last.references)
    )


def pairs(table: Iterable[Row | EvsumError]) -> Iterator[Pair | EvsumError]:
    """Each row's pair, or why it has none."""
    for number, row in enumerate(table, 1):
        if isinstance(row, EvsumError):
            yield row
            continue
        id = row.get(columns.first(row, columns.IDS) or "id")
        id = str(number) if id is None else id
        try:
            yield as_pair(row, id)
        except EvsumError as error:
            yield EvsumError(f"{id}: {error}")


def pooled(found: Iterable[Pair | EvsumError]) -> Iterator[Pair | EvsumError]:
    """The same pairs, but as one where a flat table has a row for each reference."""
    last = None
    for pair in found:
        if isinstance(last, Pair) and isinstance(pair, Pair) and extends(pair, last):
            last.references.extend(pair.references)
            continue
        if last:
            yield last
        last = pair
    if last:
        yield last


def score_pairs(
    path: Path, protocol: protocols.Protocol, limit: Budget, metrics: Sequence[str]
) -> Iterator[dict[str, Any] | EvsumError]:
    """Each pair's scores, or why it has none."""
    for pair in pooled(pairs(rows.read(path, limit.language))):
        if isinstance(pair, EvsumError):
            yield pair
        else:
            scores = protocol.score(pair.summary, pair.references, limit, metrics)
            yield {"id": pair.id} | protocols.columns(scores)
