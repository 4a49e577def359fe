"""The names that people give to a table's columns."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

NUMBER = re.compile(r"_?\d+$")  # as in "text_2"

# For each kind of column, groups of names. The first group that a table has is used.
DOCUMENTS = [
    {"document", "documents", "article", "articles", "text", "texts"},
    {"body", "content", "maintext", "full_text", "article_text", "doc", "docs"},
    {"source_text", "src", "input", "dialogue"},
]
NAMED_REFERENCES = [
    {"reference", "references", "ref", "refs", "reference_summary"},
    {"gold", "gold_summary", "target", "targets", "tgt"},
]
REFERENCES = [*NAMED_REFERENCES, {"summary", "summaries", "highlights"}, {"abstract"}]
PREDICTIONS = (
    "prediction", "predictions", "pred", "predicted_summary", "generated_summary",
    "system_summary", "candidate", "hypothesis", "output",
)  # fmt: skip
FIELDS = {  # what is known of an article
    "title": ("title", "headline"),
    "date": ("date", "published", "published_at", "publishedat", "publish_date"),
    "source": ("source", "publisher", "publication", "agency"),
    "url": ("url", "link"),
}
CLUSTERS = ("cluster", "cluster_id", "story", "story_id")
IDS = ("id", "doc_id", "document_id", "article_id")
ARTICLE_IDS = (*IDS[1:], "id")  # beside one of those, `id` is the cluster's


@lru_cache(1024)
def plain(name: object) -> str:
    """A column's name as we compare it: `Full Text` is `full_text`."""
    return re.sub(r"[\s-]+", "_", str(name).strip().lower())


def matching(names: Iterable[str], groups: Sequence[set[str]]) -> list[str]:
    """The names, perhaps numbered, that are in the first group to hold any."""
    unnumbered = {name: NUMBER.sub("", name) for name in names}
    for group in groups:
        if found := [name for name, base in unnumbered.items() if base in group]:
            return found
    return []


def documents(names: Sequence[str]) -> list[str]:
    """The columns with articles. Beside a `target`, `source` is no publisher."""
    found = matching(names, DOCUMENTS)
    return ["source"] if not found and {"source", "target"} <= set(names) else found


def references(names: Sequence[str]) -> list[str]:
    """The columns with reference summaries."""
    return matching(names, REFERENCES)


def first(names: Iterable[str], wanted: Sequence[str]) -> str | None:
    """The first of the wanted names that a table has."""
    return next((name for name in wanted if name in names), None)


def has_texts(names: Sequence[str]) -> bool:
    """Whether some names are the header of a table of articles or of summaries."""
    return bool(documents(names) or references(names) or first(names, PREDICTIONS))
