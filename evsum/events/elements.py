"""What events are made of: entities, and the terms that stand between them.

An entity is a name or a frequent noun. A term is a verb or an action noun.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from evsum import resources
from evsum.language import stop_words
from evsum.tagging import ENTITY_TAGS, Token, tag
from evsum.text import Cluster

# Which nouns are entities. `proper` is `threshold`, for proper nouns too.
Nouns = Literal["top", "threshold", "proper", "none"]
Forms = Literal["merged", "distinct"]
WORDLIKE = re.compile(r"\w\w|[\u3400-\u9fff]")  # not "%", nor the "e" of "e-mail"
TOP = 10  # Filatova §4: this many of the most frequent nouns are entities
THRESHOLD = 10  # Xu §3.1: a noun that occurs more often than this is an entity
NAMED = frozenset(ENTITY_TAGS.values())


class Element(NamedTuple):
    """An entity (NE in the papers: a name or a frequent noun) or an event term (ET)."""

    name: str
    kind: Literal["entity", "term"]

    def __str__(self) -> str:
        return self.name


class Mention(NamedTuple):
    """An element at one place in a sentence."""

    element: Element
    tag: str  # the kind of a named entity, or FREQUENT, VERB or ACTION
    start: int
    end: int


@cache
def action_nouns() -> dict[str, str]:
    """WordNet's action nouns, each with its verb."""
    return resources.table("action_nouns.tsv")


def frequent(counts: Counter[str], nouns: Nouns) -> set[str]:
    """The nouns that count as entities."""
    if nouns == "none":
        return set()
    if nouns == "top":
        return set(sorted(counts, key=lambda noun: (-counts[noun], noun))[:TOP])
    return {noun for noun, count in counts.items() if count > THRESHOLD}


def usual_spellings(names: Counter[str]) -> dict[str, str]:
    """From a name in lower case to its commonest spelling, such as `NATO`."""
    rarest_first = sorted(names, key=lambda name: (names[name], name))
    return {name.lower(): name for name in rarest_first}


class Marker:
    """Which tokens of a cluster are elements, and under what names."""

    def __init__(
        self, tokens: Sequence[Token], nouns: Nouns, forms: Forms, language: str
    ) -> None:
        self.is_merged = forms == "merged"
        self.stop_words = stop_words(language)
        self.action_nouns = action_nouns() if language == "en" else {}
        self.noun_tags = {"NOUN", "PROPN"} if nouns == "proper" else {"NOUN"}
        candidates = [token for token in tokens if token.tag in self.noun_tags]
        counts = Counter(map(self.form, filter(self.is_content, candidates)))
        self.frequent = frequent(counts, nouns)
        names = Counter(token.text for token in tokens if token.tag in NAMED)
        names.update(map(self.form, filter(self.is_frequent, candidates)))
        self.spelling = usual_spellings(names)  # letter case makes no new entity

    def form(self, token: Token) -> str:
        """A word in lower case. With merged forms, `sued` is `sue`."""
        return (token.lemma if self.is_merged else token.text).lower()

    def is_content(self, token: Token) -> bool:
        """Whether a token is a word, and not a stop word."""
        is_word = bool(WORDLIKE.match(token.text))
        return is_word and token.lemma.lower() not in self.stop_words

    def is_frequent(self, token: Token) -> bool:
        """Whether a token is one of the nouns that count as entities."""
        return token.tag in self.noun_tags and self.form(token) in self.frequent

    def is_action(self, token: Token) -> bool:
        """Whether a token is a noun that names an action, such as `arrival`."""
        is_listed = token.tag == "NOUN" and token.lemma.lower() in self.action_nouns
        return is_listed and self.is_content(token)

    def element(self, token: Token) -> tuple[Element, str] | None:
        """The element that a token is, if any, and the tag that says why."""
        if token.tag in NAMED:
            return Element(self.spelling[token.text.lower()], "entity"), token.tag
        if token.tag == "VERB" and self.is_content(token):
            return Element(self.form(token), "term"), "VERB"
        if self.is_frequent(token):
            return Element(self.spelling[self.form(token)], "entity"), "FREQUENT"
        if self.is_action(token):
            verb = self.action_nouns[token.lemma.lower()]  # `arrival` is `arrive`
            name = verb if self.is_merged else self.form(token)
            return Element(name, "term"), "ACTION"
        return None

    def mentions(self, sentence: Sequence[Token]) -> list[Mention]:
        """A sentence's elements, and where each stands."""
        return [
            Mention(*found, token.start, token.start + len(token.text))
            for token in sentence
            if (found := self.element(token))
        ]


def mark_tokens(
    sentences: Sequence[Sequence[Token]],
    nouns: Nouns,
    forms: Forms,
    language: str = "en",
) -> list[list[Mention]]:
    """The elements of tagged sentences."""
    tokens = [token for sentence in sentences for token in sentence]
    marker = Marker(tokens, nouns, forms, language)
    return [marker.mentions(sentence) for sentence in sentences]


def mark(
    cluster: Cluster, nouns: Nouns = "threshold", forms: Forms = "merged"
) -> list[list[Mention]]:
    """Tag a cluster, and mark the elements of each of its sentences."""
    return mark_tokens(tag(cluster), nouns, forms, cluster.language)


def elements(
    cluster: Cluster, nouns: Nouns = "threshold", forms: Forms = "merged"
) -> list[list[Element]]:
    """Each sentence as just its elements, which is all that the extractors look at."""
    return [
        [mention.element for mention in sentence]
        for sentence in mark(cluster, nouns, forms)
    ]
