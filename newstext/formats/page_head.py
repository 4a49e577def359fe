"""What a web page declares about its article: title, date, publisher and address.

A page also names its site and other stories, so a claim must fit the article.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from lxml.html import HtmlElement

from newstext.article import Article, one_line, unescape
from newstext.formats.blocks import Block
from newstext.rules import rule
from newstext.words import stems

PUBLISHED = (  # the names of <meta> elements, best first
    "datepublished", "pubdate", "publishdate", "publish-date", "parsely-pub-date",
    "dc.date.issued", "dcterms.issued", "dc.date", "date",
)  # fmt: skip
SITE_NAMES = (  # links to the home page, and a banner above an <article>'s own headline
    "//a[@href='/' or @rel='home'] | //h1[contains(@class, 'site-title')]"
    " | body/header//h1[following::article[1][.//p[2]]/*[1][self::h1 or self::h2]]"
)
SEPARATOR = rule(r" (?:[|·•»:–—-]|::) ", "Ferry sinks | Valley Post")
WEB_ADDRESS = rule(r"https?://[^\s/]+/\S+$", "https://example.org/ferry")
MOST = 0.6  # of a headline's words, which another wording of it has too
ENOUGH = 2  # words of a title that the article repeats


class Head(NamedTuple):
    """All that a page declares, before it is known which of it is about the article."""

    meta: dict[str, str]
    stories: list[dict[str, Any]]  # in JSON-LD
    tab: str  # the <title>
    sites: set[str]  # names, in lower case
    url: str | None


def clean(value: object) -> str:
    """A field's text on one line, without entities."""
    return unescape(one_line(value) or "")


def objects(value: Any) -> Iterator[dict[str, Any]]:
    """The objects at the top of some JSON-LD."""
    for part in value if isinstance(value, list) else [value]:
        if isinstance(part, dict):
            yield part
            yield from objects(part.get("@graph"))


def stories(tree: HtmlElement) -> Iterator[dict[str, Any]]:
    """The articles that a page describes in JSON-LD."""
    for script in tree.xpath("//script[@type='application/ld+json']/text()"):
        with suppress(ValueError, RecursionError):
            for found in objects(json.loads(script, strict=False)):
                if "headline" in found or "Article" in str(found.get("@type")):
                    yield found


def read(tree: HtmlElement) -> Head:
    """A page's claims. An `itemprop` in its body may be another story's."""
    meta: dict[str, str] = {}
    for key in tree.xpath("//meta/@property | //meta/@name | head/meta/@itemprop"):
        if content := key.getparent().get("content"):
            meta.setdefault(key.lower(), content)
    told = list(stories(tree))
    sites = [
        meta.get("og:site_name"),
        *(story.get("publisher") for story in told),
        *(element.text_content() for element in tree.xpath(SITE_NAMES)),
    ]
    addresses = [*tree.xpath("//link[@rel='canonical']/@href"), meta.get("og:url", "")]
    url = next(filter(WEB_ADDRESS.match, addresses), None)
    tab = clean(tree.findtext(".//title"))
    return Head(meta, told, tab, {clean(site).lower() for site in sites}, url)


def agreement(name: str, words: set[str]) -> float:
    """The share of a name's words that are among some others."""
    own = stems(name)
    return len(own & words) / max(1, len(own))


def title(head: Head, headings: list[Block], text: str) -> str:
    """The headline, given the headings above the article's text, the nearest first.

    The site's name may stand in each place that a headline does. It is told by the
    page's own word for it, or else by how little it shares with the article.
    """
    words = stems(text)

    def shared(name: str) -> int:
        return len(stems(name) & words)

    names = [clean(head.meta.get("og:title")), head.tab]
    pieces = (part for name in names for part in SEPARATOR.split(name))
    parts = [part for part in pieces if part and part.lower() not in head.sites]
    headlines = [clean(story.get("headline")) for story in head.stories]
    declared = stems(" ".join(parts + headlines))
    headings = [block for block in headings if block.text.lower() not in head.sites]
    confirmed = [b for b in headings if agreement(b.text, declared) > MOST]
    confirmed.sort(key=lambda block: shared(block.text), reverse=True)
    tops = [block for block in headings if "h1" in block.tags]
    if inside := [block for block in confirmed + tops if "article" in block.tags]:
        return max(inside, key=lambda block: "h1" in block.tags).text
    likely = [*(b.text for b in confirmed), *parts, *(b.text for b in tops)]
    others = [*headlines[:1], *(block.text for block in headings[-1:])]
    candidates = list(filter(shared, likely)) or filter(shared, others)
    return max(candidates, key=lambda name: min(shared(name), ENOUGH), default="")


def own_story(head: Head, title: str) -> dict[str, Any]:
    """The JSON-LD whose headline is most nearly the page's own, or the only one."""
    own = stems(f"{title} {head.tab} {head.meta.get('og:title', '')}")

    def fit(story: dict[str, Any]) -> tuple[float, int]:
        name = clean(story.get("headline") or story.get("name"))
        share = agreement(name, own) if name and own else 1 / len(head.stories)
        return share, len(name)  # another story's may be a part of ours

    best = max(head.stories, key=fit, default=None)
    return best if best and fit(best)[0] > MOST else {}


def described(head: Head, headings: list[Block], text: str) -> Article:
    """A page's title, date, source and address."""
    headline = title(head, headings, text)
    story = own_story(head, headline)
    times = [
        head.meta.get("article:published_time"),
        story.get("datePublished"),
        *map(head.meta.get, PUBLISHED),
    ]
    date = next((time for time in times if Article.of(date=time).date), None)
    source = clean(head.meta.get("og:site_name")) or clean(story.get("publisher"))
    return Article.of(headline, date, source, head.url)
