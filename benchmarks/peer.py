"""Summarize a corpus with one peer, as its manual shows, in the peers' environment.

Each gives its best sentences first, up to the one that reaches 100 words.

Usage: python peer.py NAME CORPUS.jsonl SPACY_MODEL_FOLDER
"""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from typing import Any

Ranker = Callable[[str], Iterable[str]]
SUMY = {"SumBasic": "sum_basic", "LexRank": "lex_rank"}
CHARACTERS = 665  # what DUC allowed for 100 words


def sumy(method: str) -> Ranker:
    """One of sumy's summarizers, with its stop words."""
    from sumy.nlp.stemmers import Stemmer
    from sumy.nlp.tokenizers import Tokenizer
    from sumy.parsers.plaintext import PlaintextParser
    from sumy.utils import get_stop_words

    module = import_module(f"sumy.summarizers.{SUMY[method]}")
    kind = getattr(module, f"{method}Summarizer")
    fails_on_stems = method == "SumBasic"
    summarizer = kind() if fails_on_stems else kind(Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")
    tokenizer = Tokenizer("english")

    def rank(text: str) -> Iterable[str]:
        ranked: list[Any] = []

        def keep_all(best_first: list[Any]) -> list[Any]:
            ranked.extend(best_first)
            return []

        summarizer(PlaintextParser.from_string(text, tokenizer).document, keep_all)
        return (str(info.sentence) for info in ranked)

    return rank


def summa() -> Ranker:
    """summa's TextRank."""
    from summa.summarizer import summarize

    def rank(text: str) -> Iterable[str]:
        scored = summarize(text, ratio=1, scores=True)
        return (sentence for sentence, _ in sorted(scored, key=lambda pair: -pair[1]))

    return rank


def lede() -> Ranker:
    """lede, which takes its budget in characters."""
    from lede import summarize

    return lambda text: [summarize(text, max_length=CHARACTERS).summary]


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
        words -= len(sentence.split())
        if words <= 0:
            return


def ranker(name: str, model: str) -> Ranker:
    """The peer with this name."""
    if name.startswith("sumy "):
        return sumy(name.removeprefix("sumy "))
    if name == "pytextrank":
        return pytextrank(model)
    return summa() if name == "summa" else lede()


if __name__ == "__main__":
    name, corpus, model = sys.argv[1:]
    rank = ranker(name, model)
    for record in map(json.loads, Path(corpus).read_text("utf-8").splitlines()):
        summary = "\n".join(enough(rank("\n\n".join(record["documents"]))))
        print(json.dumps({"id": record["id"], "summary": summary}))
