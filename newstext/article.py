"""An article, and the clean text of its fields."""

import datetime
import html
import re
from collections.abc import Mapping
from html.entities import html5
from typing import NamedTuple

from newstext import dates
from newstext.prose.tidy import visible
from newstext.rules import rule

ENTITY = rule(r"&(?:amp;)?(#?\w{2,8};)", "the firm&#8217;s chief")


class Article(NamedTuple):
    """An article's text, what is known of its origin, and its body's sentences."""

    text: str = ""  # all of it, with blank lines between the paragraphs
    title: str | None = None
    date: datetime.date | None = None
    source: str | None = None  # the publisher or the agency
    url: str | None = None
    date_is_utc: bool = False  # if so, the writer's own day may be one off
    sentences: tuple[str, ...] = ()

    @classmethod
    def of(
        cls,
        title: object = None,
        date: object = None,
        source: object = None,
        url: object = None,
    ) -> "Article":
        """What some fields say, however they are written. An unclear date is None."""
        day = dates.parse(date)
        is_utc = day is not None and dates.is_utc(date)
        return cls("", one_line(title), day, one_line(source), one_line(url), is_utc)

    def filled_from(self, other: "Article") -> "Article":
        """This article, with whatever it lacks taken from another."""
        return Article(
            self.text or other.text,
            self.title or other.title,
            self.date or other.date,
            self.source or other.source,
            self.url or other.url,
            self.date_is_utc if self.date else other.date_is_utc,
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
