"""An article as a reader hands it on: its text, and what is known of its origin."""

import datetime
import html
import logging
import re
from collections.abc import Mapping
from html.entities import html5
from typing import Any, NamedTuple

from evsum.corpora import dates
from evsum.corpora.rules import rule
from evsum.corpora.tidy import visible

FIELDS = {  # the names that each may have in a record
    "title": ("title", "headline"),
    "date": ("date", "published", "published_at", "publishedat", "publish_date"),
    "source": ("source", "publisher", "publication", "agency"),
    "url": ("url", "link"),
}
ENTITY = rule(r"&(?:amp;)?(#?\w{2,8};)", "the firm&#8217;s chief")
log = logging.getLogger("evsum")


class Article(NamedTuple):
    """Text that is not split yet. Blank lines end its paragraphs."""

    text: str = ""
    title: str | None = None
    date: datetime.date | None = None
    source: str | None = None
    url: str | None = None

    def filled_from(self, other: "Article") -> "Article":
        """This article, with whatever it lacks taken from another."""
        return Article(
            self.text or other.text,
            self.title or other.title,
            self.date or other.date,
            self.source or other.source,
            self.url or other.url,
        )


def character(entity: re.Match[str]) -> str:
    """What an entity stands for. A name that HTML lacks, as in `R&D;`, stays."""
    name = entity[1]
    return html.unescape(f"&{name}") if name[0] == "#" or name in html5 else entity[0]


def unescape(text: str) -> str:
    """A text with characters in place of the entities that a scraper has left."""
    return ENTITY.sub(character, text)


def one_line(value: object) -> str | None:
    """A field's text with single spaces, or None if it has none."""
    if isinstance(value, Mapping):  # a source such as {"id": 7, "name": "Reuters"}
        value = value.get("name")
    if not isinstance(value, str):
        return None
    return " ".join(visible(value).split()) or None


def described_by(record: Mapping[Any, Any], name: str) -> Article:
    """The title, date, source and address in a record, under any of their names."""
    given = {str(key).strip().lower(): value for key, value in record.items()}
    found = {
        field: next((given[key] for key in keys if given.get(key) is not None), None)
        for field, keys in FIELDS.items()
    }
    date = dates.parse(found["date"])
    if date is None and (written := one_line(found["date"])):
        log.warning("%s has no clear date in %r; write it as 2024-01-31", name, written)
    return Article(
        title=one_line(found["title"]),
        date=date,
        source=one_line(found["source"]),
        url=one_line(found["url"]),
    )
