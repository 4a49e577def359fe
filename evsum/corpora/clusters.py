"""From articles to a cluster, and from clusters to a corpus. Every reader ends here."""

import logging
from collections.abc import Callable, Iterable, Mapping
from functools import partial

import newstext
from evsum.errors import EvsumError
from evsum.language import LANGUAGES
from evsum.text import Cluster, Corpus, Document, Entry, Reference, Sentence
from newstext import Article

MOST_SENTENCES = 200_000
log = logging.getLogger("evsum")


def reference(text: str, words: int | None = None, language: str = "en") -> Reference:
    """A summary with all of its text, one sentence a line."""
    return Reference("\n".join(newstext.sentences(text, language)), words)


def check_language(name: str, article: Article, language: str) -> None:
    """Refuse an article in another language, which would be summarized as nonsense."""
    likely = newstext.likely_language(article.sentences, language)
    wanted = LANGUAGES[language]
    if likely is None:
        raise EvsumError(
            f"{name} is not in {wanted}; leave it out, or translate it; "
            f"--language takes {', '.join(LANGUAGES)}"
        )
    if likely != language:
        raise EvsumError(
            f"{name} looks {LANGUAGES[likely]}, not {wanted}; give {wanted} articles, "
            f'or pass language="{likely}" in Python, or use --language {likely}'
        )


def document(name: str, article: Article) -> Document:
    """An article whose sentences know their places."""
    origin = article._asdict()
    del origin["text"], origin["sentences"]
    sentences = (Sentence(line, name, n) for n, line in enumerate(article.sentences))
    return Document(name, tuple(sentences), **origin)


def build(
    id: str,
    articles: Iterable[tuple[str, Article]],
    references: Iterable[Reference] = (),
    language: str = "en",
) -> Cluster:
    """A cluster of named articles, if they are in its language and limits."""
    documents, empty = [], []
    size = count = 0
    for name, article in articles:
        size += len(article.text)
        count += len(article.sentences)
        if size > newstext.MOST_BYTES:
            raise EvsumError(f"cannot read {id}: {newstext.TOO_LARGE}")
        if count > MOST_SENTENCES:
            raise EvsumError(
                f"{id} is over the limit of {MOST_SENTENCES:,} sentences a cluster; "
                "split it into parts"
            )
        if article.sentences:
            check_language(name, article, language)
            documents.append(document(name, article))
        else:
            empty.append(name)
    if not documents:
        raise EvsumError(
            f"{'the input' if id == 'input' else id} holds no text; give articles, "
            "or a folder that has them as .txt, .md, .html, .docx or .pdf files"
        )
    for name in empty:
        place = "" if id == "input" else f" (in {id})"
        log.warning("skipped %s: it holds no text%s", name, place)
    return Cluster(id, tuple(documents), tuple(references), language)


def corpus(
    name: str, readers: Mapping[str, Callable[[], Cluster]], words: int | None = None
) -> Corpus:
    """A corpus whose clusters are known by id before any is read."""
    entries = tuple(Entry(id, readers[id]) for id in sorted(readers))
    return Corpus(name, partial(iter, entries), len(entries), words)
