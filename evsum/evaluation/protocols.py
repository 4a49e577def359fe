"""Named settings for ROUGE and the budget, to score as the papers did."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from evsum.budget import Budget
from evsum.errors import chosen
from evsum.evaluation import rouge, rouge_score
from evsum.evaluation.rouge import Score
from evsum.language import language_code
from evsum.text import Corpus

# What each measure adds to a metric's name, to name its column.
MEASURES = {"recall": "", "precision": "-precision", "f": "-f"}
MEASURE_NAMES = {"recall": "recall", "precision": "precision", "f": "F1"}


@dataclass(frozen=True)
class Protocol:
    """How a paper scored, with the Perl ROUGE.

    Its own length is `bytes` if that is given, or else `words`. With `bytes_on`, the
    bytes are for that corpus alone, where they outrank the corpus's own length.
    """

    name: str
    stem: bool = True
    remove_stop_words: bool = False
    words: int = 100
    bytes: int | None = None
    cut: bool = False
    bytes_on: str | None = None

    metrics: ClassVar[Sequence[str]] = rouge.METRICS
    measure: ClassVar[str] = "recall"  # what such papers report
    limited: ClassVar[bool] = True  # whether ROUGE cuts the texts at the budget

    def budget(
        self,
        corpus: Corpus | None = None,
        words: int | None = None,
        language: str = "en",
    ) -> Budget:
        """The limit: `words`, or else the corpus's own length, or else ours."""
        corpus_words = corpus.words if corpus else None
        is_bytes_corpus = corpus is not None and corpus.name == self.bytes_on
        if words is not None:
            limit = Budget(words)
        elif self.bytes and is_bytes_corpus:
            limit = Budget(self.bytes, "bytes")
        elif corpus_words:
            limit = Budget(corpus_words)
        elif self.bytes and not self.bytes_on:
            limit = Budget(self.bytes, "bytes")
        else:
            limit = Budget(self.words)
        limit = replace(limit, language=language_code(language))
        return limit.under("cut" if self.cut else "fill")

    def score(
        self,
        summary: str,
        references: Sequence[str],
        limit: Budget,
        metrics: Sequence[str] | None = None,
    ) -> dict[str, Score]:
        """ROUGE with this protocol's settings, in the budget's language."""
        return rouge.rouge(
            summary,
            references,
            limit=limit,
            stem=self.stem,
            remove_stop_words=self.remove_stop_words,
            language=limit.language,
            metrics=metrics or self.metrics,
        )


class RougeScoreProtocol(Protocol):
    """How today's papers score. The budget binds the systems, and not ROUGE."""

    metrics = rouge_score.METRICS
    measure = "f"
    limited = False

    def score(
        self,
        summary: str,
        references: Sequence[str],
        limit: Budget,
        metrics: Sequence[str] | None = None,
    ) -> dict[str, Score]:
        """The library's ROUGE, in the budget's language."""
        return rouge_score.rouge_score(
            summary, references, limit.language, metrics or self.metrics
        )


PROTOCOLS = {
    each.name: each
    for each in (
        Protocol("hong2014"),
        Protocol("duc2004", bytes=665, cut=True),
        Protocol(
            "xu2006", stem=False, words=200, bytes=665, bytes_on="duc2004", cut=True
        ),
        Protocol("filatova2004", remove_stop_words=True, words=200, cut=True),
        RougeScoreProtocol("rouge-score"),
    )
}


def protocol(name_or_protocol: str | Protocol) -> Protocol:
    """The protocol with this name, or the one that is given."""
    if isinstance(name_or_protocol, Protocol):
        return name_or_protocol
    return PROTOCOLS[chosen("protocol", name_or_protocol, PROTOCOLS)]


def columns(scores: Mapping[str, Score]) -> dict[str, float]:
    """Recall under each metric's own name, then precision, and then F."""
    return {
        metric + ending: getattr(score, measure)
        for measure, ending in MEASURES.items()
        for metric, score in scores.items()
    }


def measure_named(name: str) -> str:
    """The measure that `recall`, `precision`, `f` or `F1` stands for."""
    return chosen("measure", name.lower().replace("f1", "f"), MEASURES)
