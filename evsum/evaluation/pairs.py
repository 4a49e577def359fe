"""Scoring ready summaries, each of which comes with its own references."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from evsum.budget import Budget
from evsum.corpora import records
from evsum.errors import EvsumError
from evsum.evaluation.protocols import Protocol


def score_pair(
    pair: records.Record, protocol: Protocol, limit: Budget
) -> dict[str, Any]:
    """The recall of one `{"id", "summary", "references"}`. A summary is a text, or a list of sentences."""
    if "summary" not in pair:
        raise EvsumError(f"no 'summary'; the fields are {', '.join(pair)}")
    summary = "\n".join(records.texts(pair["summary"], "summary"))
    references = records.fields(
        {name: value for name, value in pair.items() if name != "summary"},
        records.REFERENCES,
    )
    scores = protocol.score(summary, references, limit)
    return {"id": pair["id"]} | {
        metric: score.recall for metric, score in scores.items()
    }


def score_pairs(
    path: Path, protocol: Protocol, limit: Budget
) -> Iterator[dict[str, Any] | EvsumError]:
    """Each pair's scores, or why it has none."""
    for pair in records.scan(path, limit.language):
        if isinstance(pair, EvsumError):
            yield pair
            continue
        try:
            yield score_pair(pair, protocol, limit)
        except EvsumError as error:
            yield EvsumError(f"{pair['id']}: {error}")
