"""ROUGE (Lin 2004), as the Perl original, ROUGE-1.5.5, computes it. See docs/rouge.md."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from evsum.budget import Budget
from evsum.errors import EvsumError, SetupError
from evsum.evaluation.lcs import Words, union_hits
from evsum.evaluation.tokens import could_be_english, tokens
from evsum.language import language_code

METRICS = ("rouge-1", "rouge-2", "rouge-4", "rouge-l", "rouge-w", "rouge-su4")
LCS_WEIGHTS = {"rouge-l": 1, "rouge-w": 1.2}


class Score(NamedTuple):
    """The share of the references that a summary holds, the share of it that they hold, and their F1."""

    recall: float
    precision: float
    f: float


@dataclass(frozen=True)
class Text:
    """A text as ROUGE reads it: `words` for counting, and `sentences` for subsequences."""

    words: Words
    sentences: tuple[Words, ...]
    counted: dict[str, Counter[Words]] = field(default_factory=dict, compare=False)

    def grams(self, metric: str) -> Counter[Words]:
        """The n-grams or skip-bigrams that a metric counts."""
        from rouge_score.rouge_scorer import _create_ngrams

        if metric not in self.counted:
            skip = metric == "rouge-su4"
            self.counted[metric] = (
                skip_bigrams(self.words)
                if skip
                else _create_ngrams(self.words, int(metric[-1]))
            )
        return self.counted[metric]


def rouge(
    summary: str,
    references: Sequence[str],
    *,
    limit: Budget | None = None,
    stem: bool = False,
    remove_stop_words: bool = False,
    language: str = "en",
    metrics: Sequence[str] = METRICS,
) -> dict[str, Score]:
    """Score a summary against pooled references. Texts have one sentence a line, and are cut at `limit`."""
    if isinstance(references, str) or not any(text.strip() for text in references):
        raise EvsumError(
            "no references to score against: give a list of one or more texts"
        )
    if unknown := [metric for metric in metrics if metric not in METRICS]:
        raise SetupError(
            f"unknown metric {unknown[0]!r}; choose from {', '.join(METRICS)}"
        )
    language = language_code(language)
    limit = limit and replace(limit, language=language)
    known = (
        language if language != "en" or could_be_english("".join(references)) else None
    )
    settings = limit, known, stem, remove_stop_words
    ours = read(summary, *settings)
    theirs = [
        (remembered if len(text) < 4000 else read)(text, *settings)
        for text in references
    ]
    return {
        name: (rouge_lcs if name in LCS_WEIGHTS else rouge_n)(ours, theirs, name)
        for name in metrics
    }


def read(
    text: str,
    limit: Budget | None,
    language: str | None,
    stem: bool,
    remove_stop_words: bool,
) -> Text:
    """Cut a text at the limit, and split it into words."""
    lines = [line for line in text.splitlines() if line]
    kept = whole = limit.clip(lines) if limit else lines
    if (
        limit and limit.unit == "bytes"
    ):  # For L and W, ROUGE-1.5.5 holds each sentence to the limit alone.
        last = next(
            (i for i, line in enumerate(lines) if limit.cost(line) >= limit.limit),
            len(lines),
        )
        whole = lines[:last] + limit.clip(lines[last:])
    split = {
        line: tokens(line, language, stem, remove_stop_words)
        for line in {*kept, *whole}
    }
    return Text(
        tuple(chain.from_iterable(map(split.__getitem__, kept))),
        tuple(split[line] for line in whole),
    )


remembered = lru_cache(256)(
    read
)  # For short references, which every system meets again.


def skip_bigrams(words: Words) -> Counter[Words]:
    """Lin (2004, §5): pairs that skip up to four words, and single words, less the last as in the Perl."""
    pairs = (zip(words, words[gap:], strict=False) for gap in range(1, 6))
    return Counter(chain(zip(words[:-1]), *pairs))


def rouge_n(summary: Text, references: list[Text], metric: str) -> Score:
    """Lin (2004, §2): rouge-score's recall for each reference, weighted by that reference's n-gram count."""
    from rouge_score.rouge_scorer import _score_ngrams

    ours, theirs = (
        summary.grams(metric),
        [reference.grams(metric) for reference in references],
    )
    hits = sum(
        round(_score_ngrams(grams, ours).recall * grams.total()) for grams in theirs
    )
    return pooled(
        hits, sum(grams.total() for grams in theirs), len(theirs) * ours.total()
    )


def rouge_lcs(summary: Text, references: list[Text], metric: str) -> Score:
    """Lin (2004, §3.2, §4): ROUGE-L and ROUGE-W. ROUGE-1.5.5 weights a reference's length twice."""
    weight, counts = LCS_WEIGHTS[metric], Counter(summary.words)
    hits = sum(
        union_hits(r.sentences, summary.sentences, Counter(r.words) & counts, weight)
        for r in references
    )
    wanted = sum(
        sum(len(sentence) ** weight for sentence in r.sentences) ** weight
        for r in references
    )
    return pooled(hits, wanted, len(references) * len(summary.words) ** weight, weight)


def pooled(hits: float, wanted: float, offered: float, weight: float = 1) -> Score:
    """Recall, precision and F from counts that are summed over the references."""
    if not hits:
        return Score(0.0, 0.0, 0.0)
    recall, precision = (
        (hits / wanted) ** (1 / weight),
        (hits / offered) ** (1 / weight),
    )
    return Score(recall, precision, 2 * recall * precision / (recall + precision))
