"""Whether evsum's short cuts through spaCy change its answers."""

from collections import Counter

import spacy

from evsum.tagging import running
from evsum.text import Corpus

MODEL = "en_core_web_sm"


def agreement(corpus: Corpus) -> str:
    """The share of tokens on which evsum's copy of the pipeline agrees with the pipeline as it comes."""
    texts = [sentence.text for cluster in corpus for sentence in cluster.sentences]
    same: Counter[str] = Counter()
    for ours, theirs in zip(
        running.run(MODEL, texts), spacy.load(MODEL).pipe(texts), strict=True
    ):
        for a, b in zip(ours, theirs, strict=True):
            same.update(
                ["all"]
                + [
                    key
                    for key in ("tag", "ent_type", "lemma", "pos")
                    if getattr(a, key) == getattr(b, key)
                ]
            )
            same.update(
                ["content"] + ["content pos"] * (a.pos == b.pos)
                if not a.is_stop
                else []
            )
    tag, entity, lemma, pos = (
        f"{same[key] / same['all']:.2%}" for key in ("tag", "ent_type", "lemma", "pos")
    )
    return (
        f"On the {same['all']:,} tokens of {corpus.name}, it agrees with spaCy as it comes on {tag} of tags,"
        f" {entity} of entity labels and {lemma} of lemmas. It agrees on the coarse part of speech of"
        f" {same['content pos'] / same['content']:.2%} of the words that are not stop words, and {pos} of all tokens.\n"
    )
