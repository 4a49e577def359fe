"""Summarize a corpus with two pretrained models, and record their ROUGE scores.

Neither model is part of evsum's environment. In an environment of their own:

    pip install . torch transformers sentence-transformers
    python -m examples.neural DIR:duc2004 SUMMARIES --record data/duc

Each summary is saved under SUMMARIES as it comes, so a stopped run can go on. Keep that
folder out of the repository: it holds the corpus's words. No setting here was tuned.
"""

import argparse
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

import evsum
from evsum import corpora
from evsum.beyond.mmr import mmr
from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.text import Cluster

WORDS = 100
MINILM = "sentence-transformers/all-MiniLM-L6-v2"
BART = "facebook/bart-large-cnn"
LIBRARIES = ["torch", "transformers", "sentence-transformers"]
METRICS = ["rouge-1", "rouge-2", "rouge-4"]
WINDOW = 1024  # tokens: all that BART can read
GENERATION = {"num_beams": 2, "min_length": 120, "max_length": 160}  # tokens


@cache
def encoder() -> Any:
    """The model that turns a sentence into a vector."""
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(MINILM)


@cache
def writer() -> tuple[Any, Any]:
    """BART's tokenizer and network."""
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    return (
        AutoTokenizer.from_pretrained(BART),
        AutoModelForSeq2SeqLM.from_pretrained(BART),
    )


def minilm(cluster: Cluster) -> str:
    """MiniLM reads every sentence, each by itself, and MMR chooses among them."""
    texts = [sentence.text for sentence in cluster.sentences]
    vectors = encoder().encode(texts, normalize_embeddings=True)
    relevance = (vectors @ vectors.mean(axis=0)).clip(0)  # to the story as a whole
    matrix = ConceptMatrix.of_scores(cluster.sentences, relevance)
    summary = mmr(matrix, Budget(WORDS, fill=True), vectors)
    return "\n".join(step.sentence.text for step in summary.steps)


def bart(cluster: Cluster) -> str:
    """BART reads only the openings: an equal share of its window for each article."""
    tokenizer, network = writer()
    share = WINDOW // len(cluster.documents)
    openings = []
    for document in cluster.documents:
        texts = [sentence.text for sentence in document.sentences]
        ends = np.cumsum([len(tokenizer.tokenize(f" {text}")) for text in texts])
        openings += texts[: max(1, int(np.sum(ends <= share)))]
    given = tokenizer(
        " ".join(openings), max_length=WINDOW, truncation=True, return_tensors="pt"
    )
    [written] = network.generate(**given, **GENERATION)
    return tokenizer.decode(written, skip_special_tokens=True)


MODELS: dict[str, Callable[[Cluster], str]] = {
    "bart-large-cnn": bart,
    "all-MiniLM-L6-v2": minilm,
}


def main() -> None:
    """Write the summaries that are missing, and score them all."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus")
    parser.add_argument("summaries", type=Path)
    parser.add_argument("--record", type=Path, help="the folder of recorded scores")
    args = parser.parse_args()
    corpus = corpora.load(args.corpus)
    for name, summarize in MODELS.items():
        (args.summaries / name).mkdir(parents=True, exist_ok=True)
        for cluster in corpus:
            file = args.summaries / name / f"{cluster.id}.txt"
            if not file.exists():
                file.write_text(summarize(cluster), "utf-8")
    folders = {name: args.summaries / name for name in MODELS}
    scores = evsum.evaluate(folders, corpus, metrics=METRICS)
    settings = ",".join(f"{name}={value}" for name, value in GENERATION.items())
    libraries = ",".join(f"{name}-{version(name)}" for name in LIBRARIES)
    scores.attrs["signature"] += f"|generation:{settings}|neural:{libraries}"
    print(scores.groupby("system")[METRICS].mean())
    if args.record:
        from companion.replication.record import write

        write(
            scores[["system", "cluster", "protocol", "limit", *METRICS]],
            f"neural-{corpus.name}",
            args.record,
        )


if __name__ == "__main__":
    main()
