"""Whether evsum's short cuts through spaCy change its answers."""

from statistics import fmean

import spacy

from evsum.tagging import running
from evsum.text import Cluster

MODEL = "en_core_web_sm"
CLUSTERS = 4


def agreement(clusters: list[Cluster]) -> str:
    """The share of tokens on which our copy of the pipeline agrees with spaCy's own."""
    texts = [each.text for cluster in clusters[:CLUSTERS] for each in cluster.sentences]
    docs = zip(running.run(MODEL, texts), spacy.load(MODEL).pipe(texts), strict=True)
    pairs = [pair for ours, theirs in docs for pair in zip(ours, theirs, strict=True)]

    def share(attribute: str) -> str:
        same = (getattr(a, attribute) == getattr(b, attribute) for a, b in pairs)
        return f"{fmean(same):.2%}"

    return (
        f"On {len(pairs):,} tokens, it agrees with spaCy as it comes on {share('tag')} "
        f"of tags, {share('ent_type')} of entity labels, {share('lemma')} of lemmas "
        f"and {share('pos')} of coarse parts of speech.\n"
    )
