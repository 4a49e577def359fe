"""Citing an article by its title, source, date and address, where they are known."""

from urllib.parse import quote

from evsum.display.markup import markdown_text, text, xml
from evsum.text import Document

KEPT_IN_ADDRESSES = "%/:?=&#+,;@"


def link(document: Document) -> str | None:
    """An article's address, if it is a web page's and so safe to follow."""
    if document.url and document.url.lower().startswith(("http://", "https://")):
        return quote(document.url, safe=KEPT_IN_ADDRESSES)
    return None


def imprint(document: Document) -> list[str]:
    """An article's source and date, if they are known."""
    return [str(part) for part in (document.source, document.date) if part]


def in_markdown(document: Document) -> str:
    """A citation, such as `[Ferry sinks](https://example.org/1), AP, 2024-05-03`."""
    title = markdown_text(document.title or document.id)
    if address := link(document):
        title = f"[{title}]({address})"
    return ", ".join([title, *map(markdown_text, imprint(document))])


def in_html(document: Document) -> str:
    """The same citation, in HTML."""
    title = text(document.title or document.id)
    if address := link(document):
        title = f'<a href="{xml(address)}">{title}</a>'
    return ", ".join([title, *map(text, imprint(document))])


def as_record(document: Document) -> dict[str, str | None]:
    """The same citation, as JSON's kind of data."""
    return {
        "document": document.id,
        "title": document.title,
        "date": document.date.isoformat() if document.date else None,
        "source": document.source,
        "url": document.url,
    }
