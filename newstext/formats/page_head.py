"""What a web page declares about its article: title, date, publisher and address."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from lxml.html import HtmlElement

from newstext import dates
from newstext.article import Article, one_line, unescape
from newstext.rules import rule

PUBLISHED = (  # the names of <meta> elements, best first
    "article:published_time",
    "datepublished",
    "pubdate",
    "publishdate",
    "publish-date",
    "parsely-pub-date",
    "dc.date.issued",
    "dcterms.issued",
    "dc.date",
    "date",
)
PUBLICATION_TIMES = (
    "//*[@itemprop='datePublished']/@datetime | //time[@pubdate]/@datetime"
)
WEB_ADDRESS = rule(r"https?://[^\s/]+/\S+$", "https://example.org/ferry")
SAVED_FROM = rule(
    r"<!-- saved from url=\(\d+\)(\S+)", "<!-- saved from url=(0021)https://a.org/ferry"
)


def metas(tree: HtmlElement) -> dict[str, str]:
    """The content of each <meta> element, by its name in lower case."""
    found: dict[str, str] = {}
    for meta in tree.iter("meta"):
        for key in ("property", "name", "itemprop"):
            if meta.get(key) and meta.get("content"):
                found.setdefault(meta.get(key).lower(), meta.get("content"))
    return found


def objects(value: Any) -> Iterator[dict[str, Any]]:
    """The objects at the top of some JSON-LD."""
    for part in value if isinstance(value, list) else [value]:
        if isinstance(part, dict):
            yield part
            yield from objects(part.get("@graph"))


def linked_data(tree: HtmlElement) -> dict[str, Any]:
    """What a page says of its article in JSON-LD."""
    for script in tree.xpath("//script[@type='application/ld+json']/text()"):
        with suppress(ValueError, RecursionError):
            for found in objects(json.loads(script, strict=False)):
                if "Article" in str(found.get("@type")) or "headline" in found:
                    return found
    return {}


def first_text(*values: object) -> str | None:
    """The first of some values that holds text."""
    return next((unescape(text) for text in map(one_line, values) if text), None)


def title(tree: HtmlElement, declared: str | None) -> str | None:
    """The headline as the page shows it. Its <title> often adds the site's name."""
    shown = [text for h1 in tree.iter("h1") if (text := one_line(h1.text_content()))]
    in_tab = one_line(tree.findtext(".//title"))
    confirmed = [text for text in shown if text in f"{declared} {in_tab}"]
    return first_text(
        max((text for text in confirmed if " " in text), key=len, default=None),
        declared,
        *shown[-1:],
        max((in_tab or "").split(" | "), key=len),
    )


def described(tree: HtmlElement, markup: str) -> Article:
    """A page's title, date, source and address."""
    meta = metas(tree)
    data = linked_data(tree)
    times = [
        *(meta.get(name) for name in PUBLISHED[:1]),
        data.get("datePublished"),
        *(meta.get(name) for name in PUBLISHED[1:]),
        *tree.xpath(PUBLICATION_TIMES),
    ]
    addresses = [
        *tree.xpath("//link[@rel='canonical']/@href"),
        meta.get("og:url", ""),
        *SAVED_FROM.findall(markup),
    ]
    return Article.of(
        title=title(tree, first_text(data.get("headline"), meta.get("og:title"))),
        date=next(filter(dates.parse, times), None),
        source=first_text(meta.get("og:site_name"), data.get("publisher")),
        url=next((str(url) for url in addresses if WEB_ADDRESS.match(url)), None),
    )
