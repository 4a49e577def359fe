"""A table as a corpus: from its rows to clusters."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import Any

from evsum.corpora import clusters, columns, facts, reading, rows
from evsum.corpora.columns import FIELDS, Row
from evsum.corpora.rows import Rows
from evsum.errors import EvsumError, SetupError
from evsum.text import Cluster, Corpus, Entry, Reference
from newstext import Article

Group = list[Row | EvsumError]  # the rows of one cluster, or one bad record
ARTICLE_IDS = columns.IDS[::-1]  # beside one of the others, `id` is the cluster's


def origin(row: Row) -> Article:
    """The title, date, source and address in a row. A doubtful date stays unknown."""
    given = {
        field: {name: row[name] for name in names if row.get(name) is not None}
        for field, names in FIELDS.items()
    }
    known = Article.of(*(next(iter(cells.values()), None) for cells in given.values()))
    days = {Article.of(date=cell).date for cell in given["date"].values()}
    if None in days or len(days) > 1:
        advice = "give one, written as 2024-01-31"
        clusters.log.warning("no clear date in %s; %s", given["date"], advice)
        return known._replace(date=None, date_is_utc=False)
    return known


def details(row: Row, column: str, place: int, count: int) -> Row:
    """What a row says of one of the `count` articles in a column.

    `title_2` goes with `text_2`, and a list of `titles` with a list of texts.
    """
    number = "".join(columns.NUMBER.findall(column))
    found = {}
    for name in {*chain(*FIELDS.values())} - {column}:
        value = row.get(name + number) or row.get(name + "s") or row.get(name)
        if isinstance(value, list):
            value = value[place] if len(value) == count else None
        found[name] = value
    return found


def row_articles(row: Row) -> Iterator[tuple[str, str | None, Article]]:
    """Each text in a row, with its id and its origin."""
    for column in columns.articles(row):
        listed = rows.items(row[column], column)
        for place, (text, own) in enumerate(listed):
            shared = origin(details(row, column, place, len(listed)))
            id = rows.id_of(own) or rows.id_of(row, ARTICLE_IDS)
            yield text, id, origin(own).filled_from(shared)


def articles(
    group: list[Row], id: str | None, language: str
) -> Iterator[tuple[str, Article]]:
    """A cluster's articles by id. Rows may repeat them, once for each reference."""
    found: list[tuple[str, str | None, Article]] = []
    seen: set[str] = set()
    for row in group:
        new = [each for each in row_articles(row) if each[0] not in seen]
        seen.update(text for text, _, _ in new)
        found += new
    ids = [own or id or f"text{n}" for n, (_, own, _) in enumerate(found, 1)]
    uses = Counter(ids)
    for n, (own, (text, _, known)) in enumerate(zip(ids, found, strict=True), 1):
        name = own if uses[own] == 1 else f"{own}#{n}"
        yield name, reading.parse(name, text, language, known)


@dataclass(frozen=True)
class Unclear:
    """In place of references that cannot be read. Only what needs them is stopped."""

    error: EvsumError
    words = None

    @property
    def text(self) -> str:
        raise self.error


def references(group: list[Row]) -> list[Any]:
    """A cluster's references, which keep their own lines. Rows may repeat them."""
    found: list[str] = []
    try:
        for row in group:
            texts = rows.texts(row, columns.references(row))
            found += [text for text in texts if text not in found]
    except EvsumError as error:
        has_rivals = len(columns.with_text(row, columns.REFERENCES)) > 1
        is_of_table = has_rivals and isinstance(row, rows.FlatRow)  # so say it once
        return [Unclear(SetupError(error) if is_of_table else error)]
    return [Reference(reading.printable(text)) for text in found]


def cluster(group: Group, id: str | None, name: str, language: str) -> Cluster:
    """The cluster of some rows."""
    own = rows.sound(group)
    story = clusters.build(name, articles(own, id, language), references(own), language)
    listed = next((row["facts"] for row in own if row.get("facts")), None)
    return replace(story, facts=facts.given(listed))


def cluster_columns(row: Row) -> list[str]:
    """The column that names a cluster, in a table with a row for each article."""
    texts = columns.matching(row, columns.ARTICLES)
    if any(isinstance(row[name], list) for name in texts):
        return []
    return columns.chosen(sorted(columns.CLUSTERS & row.keys()), "cluster's name")


def groups(table: Rows) -> Iterator[tuple[str | None, Group]]:
    """The id and the rows of each cluster.

    Rows that name their cluster come in any order, and so are held to the end.
    Flat rows with one id are held only until the next id.
    """
    first = next(table)
    if isinstance(first, rows.FlatRow):  # wrong names would fail every row alike
        has_text = columns.with_text(first, columns.ARTICLES)
        columns.articles(first if has_text else dict.fromkeys(first))
    names = cluster_columns(first) if isinstance(first, dict) else []
    held: dict[str, Group] = {}
    for row in chain([first], table):
        cells = row if isinstance(row, dict) else {}
        id = rows.id_of(cells, names or columns.IDS)
        if held and not names and id not in held:
            yield held.popitem()
        if id and (names or isinstance(row, rows.FlatRow)):
            held.setdefault(id, []).append(row)
        else:
            yield rows.id_of(cells), [row]
    yield from held.items()


def entries(table: Callable[[], Rows], language: str) -> Iterator[Entry]:
    """A lazy entry for each cluster, good or bad. One without an id gets its number."""
    seen = set()
    for number, (id, group) in enumerate(groups(table()), 1):
        name = id or str(number)
        if name in seen:
            advice = "give each cluster its own, or group rows by a `cluster` column"
            group += [EvsumError(f"record {number} repeats the id {name!r}; {advice}")]
        seen.add(name)
        yield Entry(name, partial(cluster, group, id, name, language))


def corpus(name: str, table: Callable[[], Rows], language: str) -> Corpus:
    """The corpus in a table, which is read a record at a time."""
    return Corpus(name, partial(entries, table, language))


def story(table: object, language: str) -> Iterator[tuple[str, Article]]:
    """The articles of one story, from a table in memory with a row for each."""
    own = rows.sound(rows.held(rows.held_values(table)))
    stories = {rows.id_of(row, cluster_columns(row)) for row in own}
    if len(stories) > 1:
        raise EvsumError(
            f"the table holds {len(stories)} stories; give the rows of one of them"
        )
    return articles(own, None, language)
