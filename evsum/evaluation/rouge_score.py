"""ROUGE as Google's library rouge-score computes it, which today's papers report.

Unlike the Perl, it cuts no text, and takes the best reference instead of pooling them.
Its ROUGE-L reads each text as one sentence, and it calls the Perl's ROUGE-L "Lsum".
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from operator import attrgetter

from evsum.evaluation.english import language_of
from evsum.evaluation.lcs import lcs_length
from evsum.evaluation.rouge import (
    LONGEST_REMEMBERED,
    Score,
    Text,
    check_metrics,
    check_references,
    rouge_lcs,
    rouge_n,
    shares,
)
from evsum.evaluation.tokens import rouge_score_tokens

METRICS = ("rouge-1", "rouge-2", "rouge-l", "rouge-lsum")


def read(text: str, language: str | None) -> Text:
    """A whole text as stems, with a sentence for each line."""
    sentences = tuple(rouge_score_tokens(line, language) for line in text.split("\n"))
    return Text(tuple(chain.from_iterable(sentences)), sentences)


remembered = lru_cache(256)(read)


def against_one(summary: Text, reference: Text, metric: str) -> Score:
    """One metric, for one reference."""
    if metric == "rouge-l":
        hits = lcs_length(reference.words, summary.words)
        return shares(hits, len(reference.words), len(summary.words))
    if metric == "rouge-lsum":
        return rouge_lcs(summary, [reference], "rouge-l")
    return rouge_n(summary, [reference], metric)


def rouge_score(
    summary: str,
    references: Sequence[str],
    language: str = "en",
    metrics: Sequence[str] = METRICS,
) -> dict[str, Score]:
    """For each metric, the score against the reference that gives the highest F1."""
    check_references(references)
    check_metrics(metrics, METRICS)
    known = language_of([summary, *references], language)
    ours = read(summary, known)
    theirs = [
        (remembered if len(text) < LONGEST_REMEMBERED else read)(text, known)
        for text in references
    ]
    return {
        metric: max(
            (against_one(ours, reference, metric) for reference in theirs),
            key=attrgetter("f"),
        )
        for metric in metrics
    }
