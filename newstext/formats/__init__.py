"""Which format a file or a string is in. Each format has a reader of its own."""

from contextlib import suppress
from importlib import import_module
from types import ModuleType

from newstext.article import Article, unescape
from newstext.errors import ReadError
from newstext.files import decode
from newstext.formats import sgml
from newstext.prose import hyphens
from newstext.rules import rule

START = 2000  # characters that tell the format
SGML = rule(r"(?i)<doc[ >]", "<DOC>")
MARKDOWN = rule(
    r"(?s)(?:# |---\s).*(?:\]\(|\*\*\w|~~\w)|---\s+title:", "# Ferry\n\nIt **sank**."
)
WEB_PAGE = rule(r"(?is)(?=<).*<(?:!doctype html|html)", "<!-- saved --><html>")
PART_OF_PAGE = rule(
    r"(?is)<(?:p|div|article|section|main|body|h[12])[ >].*</\w+>", "<p>It sank.</p>"
)
QUOTED_MAIL = rule(r"(?m)^>+ .*\n>", "> It sank\n> at noon.")
QUOTE_MARKS = rule(r"(?m)^(?:>+(?: |$))+", "> > It sank.")
CHARSET = rule(
    r"(?i)<(?:meta\s[^>]*charset|\?xml\s[^>]*encoding)\s*=\s*[\"']?([\w-]+)",
    '<meta charset="iso-8859-2">',
)


def reader(name: str) -> ModuleType:
    """The reader of a format. It is loaded late, since its libraries are slow to."""
    try:
        return import_module(f"newstext.formats.{name}")
    except ImportError as error:
        raise ReadError(
            f'it needs {error.name}; in a checkout, run: pip install ".[files]"'
        ) from None


def is_web_page(start: str, suffix: str) -> bool:
    """Whether a text is HTML, by its file's name or by its first tags."""
    has_tags = WEB_PAGE.match(start) or PART_OF_PAGE.match(start)
    return suffix in (".html", ".htm", ".xhtml") or bool(has_tags)


def as_text(data: bytes, suffix: str, language: str) -> str:
    """A file's text. A page that is not UTF-8 is read in the charset it declares."""
    raw = data.decode("latin-1")
    if is_web_page(raw[:START].lstrip(), suffix) and (declared := CHARSET.search(raw)):
        import webencodings

        with suppress(UnicodeError):
            return data.decode()
        charset = webencodings.lookup(declared[1])
        if charset and not charset.name.startswith("utf"):
            return str(webencodings.decode(data, charset)[0])
    return decode(data, language)


def from_text(text: str, suffix: str, language: str) -> list[Article]:
    """The articles in a text: one, unless it is SGML."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    start = text[:START].lstrip("\ufeff \t\r\n")
    if SGML.match(start):
        return sgml.articles(text)
    if suffix in (".md", ".markdown") or MARKDOWN.match(start):
        return [reader("markdown").article(text)]
    if is_web_page(start, suffix):
        return [reader("web").article(text)]
    if "\n>" in text and QUOTED_MAIL.search(text):
        text = QUOTE_MARKS.sub("", text)
    return [Article(hyphens.softened(unescape(text), language, is_typeset=False))]


def articles(
    data: bytes | str, suffix: str = "", language: str = "en"
) -> list[Article]:
    """The articles in a file or a string."""
    try:
        if isinstance(data, str):
            return from_text(data, suffix, language)
        if data.startswith(b"%PDF-") or suffix == ".pdf":
            return [reader("pdf").article(data, language)]
        if suffix == ".docx":
            return [reader("word").article(data)]
        return from_text(as_text(data, suffix, language), suffix, language)
    except (ReadError, MemoryError):
        raise
    except Exception as error:  # a damaged file can make a parser raise anything
        raise ReadError(
            f"it is damaged or locked ({type(error).__name__}); save it again"
        ) from None
