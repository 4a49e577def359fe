"""The default system: a word, or a pair of words, weighs the chance that a person's summary holds it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array, eye_array, hstack, vstack

from evsum import resources
from evsum.beyond.learned.features import Grams, Mentions, grams, pair_features
from evsum.beyond.learned.network import HIDDEN, Example, Network, logistic
from evsum.concepts.matrix import ConceptMatrix
from evsum.errors import EvsumError
from evsum.language import WORD
from evsum.sparse import incidence
from evsum.text import Cluster, Sentence

Model = tuple[Network, Network]  # for words, and for pairs
Analysis = tuple[list[Sentence], Grams, Grams]
COEFFICIENTS = resources.FOLDER / "learned.tsv"


def analysis(cluster: Cluster) -> Analysis:
    """The sentences, in an order that depends on their text alone; their words; and their pairs."""
    articles = {
        tuple(s.text for s in d.sentences): d
        for d in sorted(cluster.documents, key=lambda d: d.id)[::-1]
    }
    sentences = [
        sentence for key in sorted(articles) for sentence in articles[key].sentences
    ]
    if not any(WORD.search(sentence.text) for sentence in sentences):
        raise EvsumError(f"{cluster.id} holds no text to summarize")
    text = Mentions(sentences, cluster.language)
    return sentences, Grams(text, 1), Grams(text, 2)


def learned(
    cluster: Cluster,
    unigrams: float = 0.7,
    again: float = 0.3,
    *,
    rivals: Sequence[Sentence] = (),
    model: Model | None = None,
    analyse: Callable[[Cluster], Analysis] = analysis,
) -> ConceptMatrix:
    """A pair weighs its chance p, and a word `unigrams` times that. `rivals` are further rows, such as trims.

    People repeat the likeliest of them, so a part of the chance, `again` p², is earned at every mention.
    Each sentence holds those parts as one concept of its own.
    """
    for_words, for_pairs = model or shipped()
    sentences, singles, pairs = analyse(cluster)
    odds = for_words.odds(singles.names, singles.features)
    word, pair = (
        logistic(odds),
        logistic(for_pairs.odds(pairs.names, pair_features(pairs, singles, odds))),
    )
    names, counts = (
        singles.names + pairs.names,
        hstack([singles.counts, pairs.counts], "csr"),
    )
    if rivals:
        kept = {sentence.document for sentence in sentences}
        rivals = sorted(
            (s for s in rivals if s.document in kept),
            key=lambda s: (s.text, s.position),
        )
        sentences = [*sentences, *rivals]
        counts = vstack(
            [
                counts,
                incidence((grams(s.text, cluster.language) for s in rivals), names),
            ],
            "csr",
        )
    chance, worth = (
        np.append(word, pair),
        np.repeat([unigrams, 1], [len(word), len(pair)]),
    )
    each = again * chance**2
    weights = np.append(worth * (chance - each), counts @ (worth * each))
    names += [f"(mentions in sentence {row + 1})" for row in range(len(sentences))]
    covers = csr_array(
        hstack([counts.sign(), eye_array(len(sentences), format="csr")], "csr")
    )
    return ConceptMatrix(tuple(sentences), tuple(names), covers, weights)


def fit(
    clusters: Iterable[Cluster],
    analyse: Callable[[Cluster], Analysis] = analysis,
    seed: int = 0,
) -> Model:
    """Fit to references of 50 to 200 words: first the words, then the pairs. One id is one story."""
    words, pairs, parts = list[Example](), list[Example](), []
    for cluster in clusters:
        both = analyse(cluster)[1:]
        references = [
            r.text for r in cluster.references if 50 <= (r.words or 100) <= 200
        ]
        held = Counter(
            gram for text in references for gram in set(grams(text, cluster.language))
        )
        for kind, examples in zip(both, (words, pairs), strict=True):
            shares = np.array([held[name] for name in kind.names]) / len(references)
            examples.append(
                Example(
                    cluster.id,
                    kind.names,
                    kind.features,
                    shares,
                    min(len(references), 4) ** 0.5,
                )
            )
        parts.append(both)
    for_words = Network.fit(words, seed)
    for n, (singles, doubles) in enumerate(parts):
        odds = for_words.odds(singles.names, singles.features)
        pairs[n] = pairs[n]._replace(features=pair_features(doubles, singles, odds))
    return for_words, Network.fit(pairs, seed)


def as_text(model: Model) -> str:
    """A model as a table: a line for each feature, and then for each word or pair with a bias of its own."""
    lines = [
        [
            "kind",
            "name",
            "low",
            "high",
            "direct",
            *(f"unit {n + 1}" for n in range(HIDDEN)),
        ]
    ]
    for kind, network in zip(("word", "pair"), model, strict=True):
        lines += [
            [f"{kind} feature", name, *(f"{x:z.4f}" for x in row)]
            for name, row in network.rows.items()
        ]
    for kind, network in zip(("word", "pair"), model, strict=True):
        lines += [[kind, name, f"{bias:.2f}"] for name, bias in network.biases.items()]
    return "".join("\t".join(line) + "\n" for line in lines)


@cache
def shipped(path: Path = COEFFICIENTS) -> Model:
    """The model that `make fit` wrote."""
    lines = [line.split("\t") for line in path.read_text("utf-8").splitlines()]
    for_words, for_pairs = (
        Network(
            {
                line[1]: np.array(line[2:], float)
                for line in lines
                if line[0] == f"{kind} feature"
            },
            {line[1]: float(line[2]) for line in lines if line[0] == kind},
        )
        for kind in ("word", "pair")
    )
    return for_words, for_pairs
