"""A table as a corpus: from its rows to clusters."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from evsum.corpora import columns, facts, files, reading, rows
from evsum.corpora.columns import FIELDS
from evsum.corpora.rows import Row
from evsum.errors import EvsumError
from evsum.text import Cluster, Corpus, Entry, Reference

Rows = Iterable[Row | EvsumError]
Group = tuple[str | None, list[Row] | EvsumError]  # a cluster's id, and its rows


def details(row: Row, column: str, place: int, count: int) -> Row:
    """What a row says of one of the `count` articles in a column.

    `title_2` goes with `text_2`, and a list of `titles` with a list of texts.
    """
    number = "".join(columns.NUMBER.findall(column))
    found = {}
    for field, names in FIELDS.items():
        keys = (key for name in names for key in (name + number, name + "s", name))
        given = (row[key] for key in keys if key != column and row.get(key))
        value = next(given, None)
        if isinstance(value, list):
            value = value[place] if len(value) == count else None
        found[field] = value
    return found


def row_articles(row: Row) -> list[Row]:
    """A row's articles, each with its `text`, and whatever else is known of it."""
    found = []
    for column in columns.documents(list(row)):
        listed = rows.items(row[column], column)
        for place, article in enumerate(listed):
            known = {key: value for key, value in article.items() if value is not None}
            shared = details(row, column, place, len(listed))
            for field, names in FIELDS.items():
                if known.keys() & names:
                    del shared[field]
            found.append(shared | known)
    for article in found:
        article["id"] = rows.id_of(article) or rows.id_of(row, columns.ARTICLE_IDS)
    return found


def named_articles(group: list[Row], id: str | None) -> dict[str, Row]:
    """A cluster's articles by id. Rows may repeat them, once for each reference."""
    articles: list[Row] = []
    seen: set[str] = set()
    for row in group:
        new = [each for each in row_articles(row) if each["text"] not in seen]
        seen.update(each["text"] for each in new)
        articles += new
    if not articles:
        raise EvsumError(
            f"no text under 'documents'; the record's fields are {list(group[0])[:10]}"
        )
    ids = [each["id"] or id or f"text{n}" for n, each in enumerate(articles, 1)]
    uses = Counter(ids)
    names = [own if uses[own] == 1 else f"{own}#{n}" for n, own in enumerate(ids, 1)]
    return dict(zip(names, articles, strict=True))


def references(group: list[Row]) -> tuple[Reference, ...]:
    """A cluster's references, which keep their own lines. Rows may repeat them."""
    found: list[str] = []
    for row in group:
        texts = rows.texts(row, columns.references(list(row)))
        found += [text for text in texts if text not in found]
    return tuple(Reference(reading.printable(text)) for text in found)


def cluster(group: Group, name: str, language: str) -> Cluster:
    """The cluster of some rows."""
    id, own = group
    if isinstance(own, EvsumError):
        raise own
    story = files.cluster(named_articles(own, id), id=name, language=language)
    listed = next((row["facts"] for row in own if row.get("facts")), None)
    return replace(story, references=references(own), facts=facts.given(listed))


def by_cluster_column(table: Rows, column: str) -> Iterator[Group]:
    """Rows that name their cluster, in any order. The table is held in memory."""
    groups: dict[str, list[Row]] = {}
    for row in table:
        if isinstance(row, EvsumError):
            yield None, row
        elif (id := rows.id_of(row, [column])) is None:
            yield rows.id_of(row), [row]
        else:
            groups.setdefault(id, []).append(row)
    yield from groups.items()


def by_id(table: Rows) -> Iterator[Group]:
    """A cluster for each record, or for each run of flat rows with one id."""
    id: str | None = None
    waiting: list[Row] = []
    for row in table:
        own = None if isinstance(row, EvsumError) else rows.id_of(row)
        if waiting and own != id:
            yield id, waiting
            waiting = []
        id = own
        if isinstance(row, EvsumError):
            yield None, row
        elif id and isinstance(row, rows.FlatRow):
            waiting.append(row)
        else:
            yield id, [row]
    if waiting:
        yield id, waiting


def cluster_column(row: Row | EvsumError) -> str | None:
    """The column that names a cluster, in a table with a row for each article."""
    if isinstance(row, EvsumError):
        return None
    if any(isinstance(row[name], list) for name in columns.documents(list(row))):
        return None
    return columns.first(row, columns.CLUSTERS)


def groups(table: Rows) -> Iterator[Group]:
    """The rows of each cluster."""
    rest = iter(table)
    first = next(rest)
    table = chain([first], rest)
    if isinstance(first, rows.FlatRow) and not columns.documents(list(first)):
        raise EvsumError(
            f"no column of articles among {list(first)[:10]}; name it `text`"
        )
    column = cluster_column(first)
    return by_cluster_column(table, column) if column else by_id(table)


def entries(table: Callable[[], Rows], language: str) -> Iterator[Entry]:
    """A lazy entry for each cluster, good or bad. One without an id gets its number."""
    seen = set()
    for number, (id, own) in enumerate(groups(table()), 1):
        name = id or str(number)
        if not isinstance(own, EvsumError):
            if name in seen:
                own = EvsumError(
                    f"record {number} repeats the id {name!r}; give each cluster its "
                    "own, or group articles by a column named `cluster`"
                )
            seen.add(name)
        yield Entry(name, partial(cluster, (id, own), name, language))


def load(path: Path, language: str) -> Corpus:
    """A corpus in a file, which is read a record at a time."""
    if path == reading.STDIN:
        name = "stdin"
    else:
        name = Path(path.name.removesuffix(".gz")).stem
        path = path.absolute()
    return Corpus(name, partial(entries, partial(rows.read, path, language), language))


def held(table: Any, language: str) -> Corpus:
    """A corpus in memory: a DataFrame, a list of dicts, or a Hugging Face Dataset."""
    read = partial(rows.held, rows.held_values(table))
    return Corpus("table", partial(entries, read, language))


def is_table(given: object) -> bool:
    """Whether some articles are a data frame, a Dataset, or a list of records."""
    if isinstance(given, list | tuple):
        return bool(given) and all(isinstance(each, Mapping) for each in given)
    return hasattr(given, "columns") or hasattr(given, "column_names")


def story(table: Any, language: str) -> Cluster:
    """One story from a table in memory, with a row for each article."""
    own = []
    for row in rows.held(rows.held_values(table)):
        if isinstance(row, EvsumError):
            raise row
        own.append(row)
    stories = {rows.id_of(row, columns.CLUSTERS) for row in own}
    if len(stories) > 1:
        raise EvsumError(
            f"the table holds {len(stories)} stories; give the rows of one of them"
        )
    return files.cluster(named_articles(own, None), language=language)
