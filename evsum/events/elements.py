"""What events are made of: named entities and frequent nouns, and the verbs and action nouns between them."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from evsum import resources
from evsum.language import stop_words
from evsum.tagging import ENTITY_TAGS, Token, tag
from evsum.text import Cluster

Nouns = Literal[
    "top", "threshold", "proper", "none"
]  # `proper`: the threshold, for proper nouns too
Forms = Literal["merged", "distinct"]
WORDLIKE = re.compile(r"\w\w|[\u3400-\u9fff]")  # not "%", nor the "e" of "e-mail"
NAMED = frozenset(ENTITY_TAGS.values())


class Element(NamedTuple):
    """An entity (NE in the papers: a name or a frequent noun) or an event term (ET)."""

    name: str
    kind: Literal["entity", "term"]

    def __str__(self) -> str:
        return self.name


class Mention(NamedTuple):
    """An element at one place in a sentence. Its tag is an entity's kind, FREQUENT, VERB or ACTION."""

    element: Element
    tag: str
    start: int
    end: int


@cache
def action_nouns() -> dict[str, str]:
    """WordNet's action nouns, each with its verb."""
    return resources.table("action_nouns.tsv")


def frequent(counts: Counter[str], nouns: Nouns) -> set[str]:
    """Filatova §4 takes the ten most frequent nouns; Xu §3.1 takes those that occur more than ten times."""
    if nouns == "top":
        return set(sorted(counts, key=lambda noun: (-counts[noun], noun))[:10])
    return {noun for noun, count in counts.items() if count > 10 and nouns != "none"}


def mark_tokens(
    sentences: Sequence[Sequence[Token]],
    nouns: Nouns,
    forms: Forms,
    language: str = "en",
) -> list[list[Mention]]:
    """The elements of tagged sentences. With merged forms, `sued` is `sue`, and `arrival` is `arrive`."""
    stop, actions = stop_words(language), action_nouns() if language == "en" else {}

    def form(token: Token) -> str:
        return (token.lemma if forms == "merged" else token.text).lower()

    def is_content(token: Token, *tags: str) -> bool:
        return (
            token.tag in tags
            and token.lemma.lower() not in stop
            and bool(WORDLIKE.match(token.text))
        )

    tokens = [token for sentence in sentences for token in sentence]
    noun_tags = ("NOUN", "PROPN") if nouns == "proper" else ("NOUN",)
    common = frequent(
        Counter(form(token) for token in tokens if is_content(token, *noun_tags)), nouns
    )
    # Letter case makes no new entity: all spellings of a name take the commonest one.
    names = Counter(token.text for token in tokens if token.tag in NAMED)
    names.update(
        form(token)
        for token in tokens
        if token.tag in noun_tags and form(token) in common
    )
    spelling = {
        name.lower(): name
        for name in sorted(names, key=lambda name: (names[name], name))
    }

    def element(token: Token) -> tuple[Element, str] | None:
        if token.tag in NAMED:
            return Element(spelling[token.text.lower()], "entity"), token.tag
        if is_content(token, "VERB"):
            return Element(form(token), "term"), "VERB"
        if token.tag in noun_tags and form(token) in common:
            return Element(spelling[form(token)], "entity"), "FREQUENT"
        if is_content(token, "NOUN") and (verb := actions.get(token.lemma.lower())):
            return Element(verb if forms == "merged" else form(token), "term"), "ACTION"
        return None

    return [
        [
            Mention(*found, t.start, t.start + len(t.text))
            for t in sentence
            if (found := element(t))
        ]
        for sentence in sentences
    ]


def mark(
    cluster: Cluster, nouns: Nouns = "threshold", forms: Forms = "merged"
) -> list[list[Mention]]:
    """Tag a cluster, and mark the elements of each of its sentences."""
    return mark_tokens(tag(cluster), nouns, forms, cluster.language)


def elements(
    cluster: Cluster, nouns: Nouns = "threshold", forms: Forms = "merged"
) -> list[list[Element]]:
    """Each sentence as just its elements, in order: all that the two extractors look at."""
    return [
        [mention.element for mention in sentence]
        for sentence in mark(cluster, nouns, forms)
    ]
