"""Summarize a corpus with one peer, as its documentation shows. This runs in the peers' own environment.

Usage: python peer.py NAME CORPUS.jsonl SPACY_MODEL_FOLDER
Each peer gives its best sentences, best first, up to the one that reaches 100 words; ROUGE cuts there.
"""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from typing import Any

Ranker = Callable[[str], Iterable[str]]
SUMY = {"SumBasic": "sum_basic", "Luhn": "luhn", "LexRank": "lex_rank"}


def sumy(method: str) -> Ranker:
    """One of sumy's summarizers, with its stop words."""
    from sumy.nlp.stemmers import Stemmer
    from sumy.nlp.tokenizers import Tokenizer
    from sumy.parsers.plaintext import PlaintextParser
    from sumy.utils import get_stop_words

    kind = getattr(
        import_module(f"sumy.summarizers.{SUMY[method]}"), f"{method}Summarizer"
    )
    summarizer = (
        kind() if method == "SumBasic" else kind(Stemmer("english"))
    )  # SumBasic fails on stems
    summarizer.stop_words = get_stop_words("english")
    tokenizer = Tokenizer("english")

    def rank(text: str) -> Iterable[str]:
        ranked: list[Any] = []
        summarizer(
            PlaintextParser.from_string(text, tokenizer).document,
            lambda best: ranked.extend(best) or [],  # type: ignore[func-returns-value]
        )
        return (str(info.sentence) for info in ranked)

    return rank


def summa() -> Ranker:
    """summa's TextRank."""
    from summa.summarizer import summarize

    return lambda text: (
        s
        for s, _ in sorted(
            summarize(text, ratio=1, scores=True), key=lambda pair: -pair[1]
        )
    )


def pytextrank(model: str) -> Ranker:
    """pytextrank, on the same spaCy model as evsum."""
    import spacy

    with redirect_stdout(sys.stderr):  # it prints its own path
        import_module("pytextrank")
    nlp = spacy.load(model)
    nlp.add_pipe("textrank")
    return lambda text: (
        span.text
        for span in nlp(text)._.textrank.summary(limit_phrases=15, limit_sentences=15)
    )


def enough(sentences: Iterable[str], words: int = 100) -> Iterator[str]:
    """The first sentences, each on one line."""
    for sentence in sentences:
        yield " ".join(sentence.split())
        if (words := words - len(sentence.split())) <= 0:
            return


if __name__ == "__main__":
    name, corpus, model = sys.argv[1:]
    rank = (
        summa()
        if name == "summa"
        else pytextrank(model)
        if name == "pytextrank"
        else sumy(name.split()[1])
    )
    for record in map(json.loads, Path(corpus).read_text("utf-8").splitlines()):
        summary = "\n".join(enough(rank("\n\n".join(record["documents"]))))
        print(json.dumps({"id": record["id"], "summary": summary}))
