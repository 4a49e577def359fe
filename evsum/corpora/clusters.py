"""From texts to a cluster, and from clusters to a corpus. Every reader ends here."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from itertools import islice

from evsum.corpora import foreign, layout, splitting
from evsum.corpora.article import Article, log
from evsum.corpora.body import body
from evsum.corpora.reading import check_size
from evsum.corpora.rules import rule
from evsum.errors import EvsumError
from evsum.text import Cluster, Corpus, Document, Entry, Reference, Sentence

MOST_SENTENCES = 200_000
MOST_MARKS = 2_000_000  # line ends, or stops of one kind
SHORTEST_SENTENCE = 4  # characters
SURE_END = rule(r"[.!?。](?:(?<=[a-z]{4}.)\s+[A-Z]|(?<=\w。))", "It sank. It rose.")


def reference(text: str, words: int | None = None, language: str = "en") -> Reference:
    """A summary with all of its text, one sentence a line."""
    lines = splitting.sentences_in(layout.paragraphs(text), language)
    return Reference("\n".join(lines), words)


def check_sentences(count: int, id: str) -> None:
    """Refuse what is past the limit."""
    if count > MOST_SENTENCES:
        raise EvsumError(
            f"{id} is over the limit of {MOST_SENTENCES:,} sentences a cluster; "
            "split it into parts"
        )


def check_limits(texts: Collection[str], id: str) -> None:
    """Refuse what is plainly too much, before time or memory goes into splitting."""
    size = sum(map(len, texts))
    check_size(size, id)
    if size <= SHORTEST_SENTENCE * MOST_SENTENCES:
        return
    ends = (end for text in texts for end in SURE_END.finditer(text))
    check_sentences(sum(1 for _ in islice(ends, MOST_SENTENCES + 1)), id)
    if sum(max(map(text.count, "\n\r.!?")) for text in texts) > MOST_MARKS:
        raise EvsumError(
            f"{id} is over the limit of {MOST_MARKS:,} lines or full stops; "
            "split it into parts"
        )


def document(name: str, article: Article, language: str) -> Document:
    """An article's sentences, with its title, date, source and address."""
    paragraphs, known = body(article, language)
    lines = splitting.sentences_in(paragraphs, language)
    sentences = tuple(Sentence(line, name, n) for n, line in enumerate(lines))
    return Document(name, sentences, known.title, known.date, known.source, known.url)


def build(
    id: str,
    texts: Mapping[str, str | Article],
    references: Iterable[Reference] = (),
    language: str = "en",
) -> Cluster:
    """A cluster of texts by document id, if they are in its language and limits."""
    articles = {
        name: Article(text) if isinstance(text, str) else text
        for name, text in texts.items()
    }
    check_limits([article.text for article in articles.values()], id)
    documents = []
    count = 0
    for name, article in articles.items():
        found = document(name, article, language)
        count += len(found.sentences)
        check_sentences(count, id)
        if found.sentences:
            foreign.check(found, language)
            documents.append(found)
    if not documents:
        raise EvsumError(f"{id} holds no text to summarize")
    for name in sorted(texts.keys() - {document.id for document in documents}):
        log.warning(
            "skipped %s: it holds no text%s",
            name,
            "" if id == "input" else f" (in {id})",
        )
    return Cluster(id, tuple(documents), tuple(references), language)


def corpus(
    name: str, readers: Mapping[str, Callable[[], Cluster]], words: int | None = None
) -> Corpus:
    """A corpus whose clusters are known by id before any is read."""
    entries = tuple(Entry(id, readers[id]) for id in sorted(readers))
    return Corpus(name, partial(iter, entries), len(entries), words)
