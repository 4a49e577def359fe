"""Scoring ready summaries, each of which comes with its own references."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from evsum.budget import Budget
from evsum.corpora import columns, rows
from evsum.corpora.columns import Row
from evsum.errors import EvsumError
from evsum.evaluation import protocols

SUMMARIES = {"summary", "summaries"}


class Pair(NamedTuple):
    """A summary, its references, and the row that held them."""

    id: Any
    summary: str
    references: list[str]
    row: Row


def summary_of(row: Row) -> tuple[str, str]:
    """The column with a system's summary, and that text, which may be empty.

    `summary` is the reference instead, if it is the only one beside a prediction.
    """
    names = columns.matching(row, columns.PREDICTIONS)
    if not names or columns.with_text(row, columns.REFERENCES - SUMMARIES):
        names += columns.matching(row, SUMMARIES)
    if not names:
        raise EvsumError(f"no 'summary'; the fields are {', '.join(row)}")
    if len(names) > 1:
        raise columns.rivals(names, "summary to score")
    return names[0], "\n".join(rows.texts(row, names))


def as_pair(row: Row, id: Any) -> Pair:
    """The pair in a row."""
    column, summary = summary_of(row)
    others = {name: cell for name, cell in row.items() if name != column}
    if not (references := rows.texts(row, columns.references(others))):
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
        id = next((row[name] for name in columns.IDS if name in row), None)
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
