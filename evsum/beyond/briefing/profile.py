"""What a cluster's articles have in common, and which of them tell another story."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from evsum.language import content_stems, idf
from evsum.text import Cluster, Document, Sentence
from newstext import finished

LEAD = 3  # sentences in which an article gives its main news
TOP = 10  # sentences that are enough to tell what an article is about
RELATED = 0.14  # the cosine at which an article joins a story
AGREEMENT = 2.5  # the power of the number of articles that hold a stem
TELLING = 12  # an article with fewer keywords says too little to be set apart

Keywords = dict[str, float]


def stem_counts(sentences: Sequence[Sentence], language: str) -> Counter[str]:
    """How often some sentences use each content stem."""
    text = " ".join(sentence.text for sentence in sentences)
    return Counter(content_stems(text, language))


def unit(vector: Keywords) -> Keywords:
    """A vector scaled to length 1."""
    length = math.hypot(*vector.values()) or 1
    return {stem: weight / length for stem, weight in vector.items()}


def cosine(first: Keywords, second: Keywords) -> float:
    """The cosine of two unit vectors."""
    return math.fsum(
        [first[stem] * second[stem] for stem in first.keys() & second.keys()]
    )


@dataclass(frozen=True, eq=False)
class Article:
    """An article's sentences, the stems of its lead, and the tf*idf of its top."""

    texts: list[str]
    lead: set[str]
    keywords: Keywords

    @cached_property
    def clutter(self) -> float:
        """The share of its lines that are no sentences, as on a page full of links."""
        return sum(not finished(text) for text in self.texts) / (1 + len(self.texts))

    @classmethod
    def of(cls, document: Document, language: str) -> "Article":
        """Read the top of a document."""
        lead = stem_counts(document.sentences[:LEAD], language)
        counts = stem_counts(document.sentences[LEAD:TOP], language)
        counts.update(lead)
        weights = {stem: n * idf(stem, language) for stem, n in counts.items()}
        texts = [sentence.text for sentence in document.sentences]
        return cls(texts, set(lead), unit(weights))


def centroid(articles: Sequence[Article]) -> Keywords:
    """The mean direction of some articles' keywords."""
    total: Keywords = {}
    for article in articles:
        for stem, weight in article.keywords.items():
            total[stem] = total.get(stem, 0) + weight
    return unit(total)


class Profile:
    """A story's different articles, and how widely they share each stem."""

    def __init__(self, cluster: Cluster) -> None:
        self.language = cluster.language
        self.english = cluster.language == "en"  # which has lists of words
        by_text: dict[tuple[str, ...], Article] = {}
        self.article: dict[str, Article] = {}  # by id; copies share one
        for document in sorted(cluster.documents, key=lambda document: document.id):
            text = tuple(sentence.text for sentence in document.sentences)
            if text not in by_text:
                by_text[text] = Article.of(document, self.language)
            self.article[document.id] = by_text[text]
        self.articles = [by_text[text] for text in sorted(by_text)]
        self.documents = {document.id: document for document in cluster.documents}
        self.in_leads = Counter(s for each in self.articles for s in each.lead)
        self.in_articles = Counter(s for each in self.articles for s in each.keywords)

    @cached_property
    def keywords(self) -> Keywords:
        """What the articles are about, taken together."""
        return centroid(self.articles)

    @cached_property
    def main_news(self) -> Keywords:
        """Each stem's share of the main news: most for rare stems that all report."""
        weights = {
            stem: articles**AGREEMENT * idf(stem, self.language)
            for stem, articles in self.in_articles.items()
            if articles >= min(2, len(self.articles))
        }
        total = math.fsum(weights.values()) or 1
        return {stem: weight / total for stem, weight in weights.items()}

    @cached_property
    def usual_length(self) -> float:
        """The mean number of sentences in an article."""
        return sum(len(each.texts) for each in self.articles) / len(self.articles)

    @cached_property
    def text(self) -> str:
        """All the articles' sentences, to search in."""
        return " ".join(text for each in self.articles for text in each.texts)

    def before(self, sentence: Sentence) -> list[str]:
        """The texts that come before a sentence in its article."""
        return self.article[sentence.document].texts[: sentence.position]

    def after(self, sentence: Sentence) -> list[str]:
        """The texts that come after it."""
        return self.article[sentence.document].texts[sentence.position + 1 :]

    def strays(self, document: str) -> tuple[Document, ...]:
        """The documents that no chain of similar articles connects with this one."""
        main = self.article[document]
        members = [main]
        others = [article for article in self.articles if article is not main]
        while others:
            subject = centroid(members)
            near = [a for a in others if cosine(a.keywords, subject) >= RELATED]
            if not near:
                break
            members += near
            others = [article for article in others if article not in near]
        if len(main.keywords) < TELLING:
            return ()
        apart = {article for article in others if len(article.keywords) >= TELLING}
        return tuple(self.documents[id] for id, a in self.article.items() if a in apart)
