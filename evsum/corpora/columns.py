"""Which column of a table plays which part. Between two, the user must choose."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from evsum.errors import EvsumError
from newstext import finished

Row = dict[str, Any]  # by plain column name; an empty cell is None

NUMBER = re.compile(r"_?\d+$")  # as in "text_2"
CODE = re.compile(  # as in "REF-001", "1 024", "news/ferry" or "ferry.pdf"
    r"[!-~]*[\d/._-][!-~]*|[\d\s.,]+"
)

ARTICLES = {
    "document", "documents", "article", "articles", "text", "texts", "body", "content",
    "maintext", "full_text", "article_text", "doc", "docs", "source_text", "src",
    "input", "dialogue",
}  # fmt: skip
REFERENCES = {
    "reference", "references", "ref", "refs", "reference_summary", "gold",
    "gold_summary", "target", "targets", "tgt", "summary", "summaries", "highlights",
    "abstract",
}  # fmt: skip
PREDICTIONS = {
    "prediction", "predictions", "pred", "predicted_summary", "generated_summary",
    "system_summary", "candidate", "hypothesis", "output",
}  # fmt: skip
CLUSTERS = {"cluster", "cluster_id", "story", "story_id"}
IDS = ("id", "doc_id", "document_id", "article_id")
FIELDS = {  # of an article's origin
    "title": ("title", "headline"),
    "date": ("date", "published", "published_at", "publishedat", "publish_date"),
    "source": ("source", "publisher", "publication", "agency"),
    "url": ("url", "link"),
}


def plain(name: object) -> str:
    """A column's name as we compare it: `Full Text` is `full_text`."""
    return re.sub(r"[\s-]+", "_", str(name).strip().lower())


def matching(names: Iterable[str], wanted: Collection[str]) -> list[str]:
    """The names, perhaps numbered, that are among the wanted ones."""
    return [name for name in names if NUMBER.sub("", name) in wanted]


def is_code(cell: object) -> bool:
    """Whether a cell holds numbers or keys, and so no text."""
    if isinstance(cell, list):
        return bool(cell) and all(map(is_code, cell))
    if isinstance(cell, str):
        return bool(CODE.fullmatch(cell.strip())) and not finished(cell)
    return isinstance(cell, int | float)


def rivals(names: list[str], part: str) -> EvsumError:
    """The error for several columns that could play one part."""
    return EvsumError(
        f"{' and '.join(map(repr, names))} could each hold the {part}; "
        "keep one, and rename or remove the rest"
    )


def chosen(names: list[str], part: str) -> list[str]:
    """The columns that play a part: one, or a numbered series."""
    if len({NUMBER.sub("", name) for name in names}) > 1:
        raise rivals(names, part)
    return names


def with_text(row: Mapping[str, Any], wanted: Collection[str]) -> list[str]:
    """The columns that have a wanted name, and hold no code."""
    return [name for name in matching(row, wanted) if not is_code(row[name])]


def articles(row: Row) -> list[str]:
    """The columns with articles. Beside a `target`, `source` may be no publisher."""
    found = with_text(row, ARTICLES)
    if not found and "target" in row:
        found = with_text(row, {"source"})
    if not found:
        raise EvsumError(
            f"no column among {list(row)[:10]} holds articles; name theirs 'text'"
        )
    return chosen(found, "articles")


def references(row: Row) -> list[str]:
    """The columns with reference summaries."""
    return chosen(with_text(row, REFERENCES), "references")
