"""Shortening English sentences, by deleting only words that state no fact.

Clauses and asides are never cut. Without understanding a sentence, nobody can tell
`, killing three men` from `, ending a quiet day`. Nor is a day, for "the next day" or
"then" may lean on it, even from another sentence.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from evsum.text import Cluster, Sentence

Span = tuple[int, int]

NUMBER = r"\d[\d,.]*"
METRIC = r"(?:(?:square )?(?:kilo|centi|milli)?(?:meter|metre|gram)s?|km|kph|cm|kg)"
IMPERIAL = r"(?:(?:square )?(?:miles?|feet|foot|yards?)|inch(?:es)?|mph|lbs?)"
SUBJECT = r"(?:the|an?|he|she|it|they|his|her|its|their)"

QUOTATION_MARK = re.compile(r"[\"“”„«»‘`]|(?<!\w)'|'(?!\w)(?<!s')")


class Cut(NamedTuple):
    """A pattern whose group is deleted, and an example with that part in brackets."""

    pattern: str
    example: str


RULES = {
    "opening conjunction": Cut(
        rf"^((?:But|And) )(?={SUBJECT} |[A-Z][a-z])",
        "[But ]the council closed the harbour bridge.",
    ),
    "opening adverb": Cut(
        r"^((?:However|Meanwhile|Moreover|Furthermore|Nevertheless|Nonetheless"
        rf"|Additionally|In addition), )(?={SUBJECT} |[A-Z][a-z])"
        r"(?!\S+ (?:said|says),)",
        "[However, ]the council closed the harbour bridge.",
    ),
    "also said": Cut(
        r"(?<!but)(?<!and)( also)(?= said )",
        "The mayor[ also] said the bridge had reopened.",
    ),
    "said that": Cut(
        r"\b(?:said|says)( that)(?= (?:the|he|she|it|they) )(?!.* that )",
        "The mayor said[ that] the bridge had reopened.",
    ),
    "measure in metric units": Cut(
        rf"{NUMBER}[ -]{IMPERIAL}( \({NUMBER}[ -]{METRIC}\))",
        "Winds reached 150 mph[ (240 kph)] over the island.",
    ),
    "measure in imperial units": Cut(
        rf"{NUMBER}[ -]{METRIC}( \({NUMBER}[ -]{IMPERIAL}\))",
        "The ferry sank 16 kilometres[ (10 miles)] from the port.",
    ),
}
PATTERNS = [re.compile(rule.pattern) for rule in RULES.values()]


def spans(text: str) -> list[Span]:
    """The parts that a sentence can do without. One that quotes is left whole."""
    if QUOTATION_MARK.search(text):
        return []
    matches = (match for pattern in PATTERNS for match in pattern.finditer(text))
    return sorted(match.span(1) for match in matches)


def shortened(sentence: Sentence) -> Sentence:
    """A sentence without those parts, and with a record of them."""
    text = ""
    cuts = []
    done = 0
    for start, end in spans(sentence.text):
        text += sentence.text[done:start]
        cuts.append((len(text), sentence.text[start:end]))
        done = end
    text += sentence.text[done:]
    if cuts and cuts[0][0] == 0:
        text = text[0].upper() + text[1:]
    return replace(sentence, text=text, cuts=tuple(cuts))


def trimmed(cluster: Cluster) -> Cluster:
    """A cluster with every sentence shortened. Other languages are left alone."""
    if cluster.language != "en":
        return cluster
    documents = (
        replace(document, sentences=tuple(map(shortened, document.sentences)))
        for document in cluster.documents
    )
    return replace(cluster, documents=tuple(documents))
