"""From a file or a text to articles, within the limits."""

from pathlib import Path

from newstext import files, formats
from newstext.article import Article
from newstext.errors import NotAnArticle, ReadError
from newstext.prose import layout, splitting
from newstext.prose.body import body
from newstext.rules import word_set

MOST_MARKS = 2_000_000  # line ends, or stops of one kind
TABLE = "it is a table"
NOT_ARTICLES = {  # by suffix, so that a film is not read to find out
    TABLE: word_set("jsonl ndjson json csv tsv parquet"),
    "it is not an article": word_set("css js py sh ipynb graphml url webloc"),
    "save it as .docx or .txt first": word_set(
        "doc odt pages rtf mht mhtml webarchive eml epub"
    ),
    "it is not text": word_set(
        "png jpg jpeg gif webp svg heic tif tiff mp3 mp4 m4a mov mkv wav zip gz xlsx "
        "pptx"
    ),
}


def check_suffix(path: Path) -> None:
    """Refuse a file whose name shows that it is no article."""
    suffixes = [suffix[1:].lower() for suffix in path.suffixes]
    kinds = suffixes[-2:] if suffixes[-1:] == ["gz"] else suffixes[-1:]
    for reason, refused in NOT_ARTICLES.items():
        if not refused.isdisjoint(kinds):
            raise NotAnArticle(reason)


def check_start(start: bytes) -> None:
    """Refuse a file whose first bytes show that it is no article."""
    if start.startswith((b'{"', b'[{"')):
        raise NotAnArticle(TABLE)
    if start.startswith(b"<?xml") and b"<html" not in start.lower():
        raise NotAnArticle("it is XML; save its text as .txt first")


def check_limits(text: str) -> None:
    """Refuse what is plainly too much, before time or memory goes into splitting."""
    if len(text) > MOST_MARKS and max(map(text.count, "\n\r.!?。")) > MOST_MARKS:
        raise ReadError(
            f"it is over the limit of {MOST_MARKS:,} lines or full stops; "
            "split it into parts"
        )


def with_sentences(article: Article, language: str) -> Article:
    """An article with its body's sentences, and with what its first lines say of it."""
    check_limits(article.text)
    paragraphs, known = body(article, language)
    return known._replace(sentences=tuple(splitting.sentences(paragraphs, language)))


def read(path: Path | str, language: str = "en") -> list[Article]:
    """The articles in a file, or in standard input for `-`. Only SGML holds several."""
    path = Path(path)
    check_suffix(path)
    data = files.read_bytes(path)
    check_start(data[: formats.START])
    found = formats.articles(data, path.suffix.lower(), language) if data else []
    return [with_sentences(article, language) for article in found or [Article()]]


def parse(text: str, language: str = "en", known: Article | None = None) -> Article:
    """A string as one article, whatever its format. What is `known` of it holds."""
    files.check_size(len(text))
    parts = formats.articles(text, "", language) or [Article()]
    found = parts[0]._replace(text="\n\n".join(part.text for part in parts))
    return with_sentences(known.filled_from(found) if known else found, language)


def sentences(text: str, language: str = "en") -> list[str]:
    """Every sentence of a plain text, such as a summary, which has no head to drop."""
    return splitting.sentences(layout.paragraphs(text), language)
