"""Filatova's model as she meant it: the concepts are a story's facts.

Nenkova & Passonneau (2004) weigh each fact by the references that state it.
"""

from collections import defaultdict
from collections.abc import Collection

from evsum.concepts.matrix import ConceptMatrix
from evsum.errors import EvsumError
from evsum.language import letters
from evsum.text import Cluster


def matches(quoted: str, sentences: Collection[str]) -> list[str]:
    """The sentences that a quotation stands for. Both are given as bare letters.

    Its maker may have split the article otherwise. So it may be part of a sentence,
    or a sentence may be most of it.
    """
    if quoted in sentences:
        return [quoted]
    within = [each for each in sentences if quoted and quoted in each]
    return within or [s for s in sentences if s in quoted and 2 * len(s) > len(quoted)]


def pyramid(cluster: Cluster) -> ConceptMatrix:
    """The true concept matrix: each sentence holds the facts that it states."""
    if not cluster.facts:
        raise EvsumError(
            "it has no facts; give its record a list of `facts`, "
            "or use a corpus that has them, such as reuters"
        )
    sentences = [letters(sentence.whole) for sentence in cluster.sentences]
    different = set(sentences)
    stated = defaultdict(list)
    weights = {}
    for number, fact in enumerate(cluster.facts, 1):
        name = f"fact {number}: {fact.text}" if fact.text else f"fact {number}"
        weights[name] = fact.weight
        for quoted in fact.sentences:
            if not (found := matches(letters(quoted), different)):
                raise EvsumError(f"no article has {quoted!r}, a sentence of {name}")
            for sentence in found:
                stated[sentence].append(name)
    return ConceptMatrix.of(cluster.sentences, (stated[s] for s in sentences), weights)
