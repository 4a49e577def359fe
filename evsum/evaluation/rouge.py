"""ROUGE (Lin 2004), as the Perl original, ROUGE-1.5.5, computes it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from evsum.budget import Budget
from evsum.errors import EvsumError, chosen
from evsum.evaluation.english import language_of
from evsum.evaluation.lcs import union_hits, union_lcs
from evsum.evaluation.tokens import Words, tokens
from evsum.language import language_code

METRICS = ("rouge-1", "rouge-2", "rouge-4", "rouge-l", "rouge-w", "rouge-su4")
LCS_WEIGHTS = {"rouge-l": 1, "rouge-w": 1.2}
LONGEST_SKIP = 4  # words, between the two of a skip-bigram
LONGEST_REMEMBERED = 4000  # characters


class Score(NamedTuple):
    """The share of the references that a summary holds, the reverse, and their F1."""

    recall: float
    precision: float
    f: float


@dataclass(frozen=True)
class Text:
    """A text as ROUGE reads it: `words` to count, and `sentences` for subsequences."""

    words: Words
    sentences: tuple[Words, ...]
    counted: dict[str, Counter[Any]] = field(default_factory=dict, compare=False)

    def grams(self, metric: str) -> Counter[Any]:
        """The words, n-grams or skip-bigrams that a metric counts."""
        if metric not in self.counted:
            if metric == "rouge-su4":
                self.counted[metric] = skip_bigrams(self.words)
            else:
                self.counted[metric] = n_grams(self.words, int(metric[-1]))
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
    """Score a summary against pooled references.

    Texts have one sentence a line, and all are cut at `limit`.
    """
    check_references(references)
    check_metrics(metrics, METRICS)
    limit = limit and replace(limit, language=language_code(language))
    known = language_of([summary, *references], language)
    settings = limit, known, stem, remove_stop_words
    ours = read(summary, *settings)
    theirs = [
        (remembered if len(text) < LONGEST_REMEMBERED else read)(text, *settings)
        for text in references
    ]
    return {
        metric: (rouge_lcs if metric in LCS_WEIGHTS else rouge_n)(ours, theirs, metric)
        for metric in metrics
    }


def check_references(references: Sequence[str]) -> None:
    """Refuse to score against nothing."""
    if isinstance(references, str) or not any(text.strip() for text in references):
        raise EvsumError(
            "no references to score against: give a list of one or more texts"
        )


def check_metrics(metrics: Sequence[str], known: Sequence[str]) -> None:
    """Refuse a metric that the scorer does not have."""
    for metric in metrics:
        chosen("metric", metric, known)


def read(
    text: str,
    limit: Budget | None,
    language: str | None,
    stem: bool,
    remove_stop_words: bool,
) -> Text:
    """Cut a text at the limit, and split it into words."""
    lines = [line for line in text.splitlines() if line]
    kept = limit.clip(lines) if limit else lines
    sentences = each_within(limit, lines) if limit and limit.unit == "bytes" else kept
    split = {
        line: tokens(line, language, stem, remove_stop_words)
        for line in {*kept, *sentences}
    }
    words = chain.from_iterable(split[line] for line in kept)
    return Text(tuple(words), tuple(split[line] for line in sentences))


remembered = lru_cache(256)(read)  # for references, which every system meets again


def each_within(limit: Budget, lines: list[str]) -> list[str]:
    """For L and W, ROUGE-1.5.5 stops only at a sentence that alone is too long."""
    for number, line in enumerate(lines):
        if limit.cost(line) >= limit.limit:
            return lines[:number] + limit.clip([line])
    return lines


def n_grams(words: Words, n: int) -> Counter[Any]:
    """How often each run of n words occurs."""
    if n == 1:
        return Counter(words)
    return Counter(zip(*(words[start:] for start in range(n)), strict=False))


def skip_bigrams(words: Words) -> Counter[Any]:
    """Lin §5: pairs of nearby words, and single words but the last, as in the Perl."""
    skips = range(LONGEST_SKIP + 1)
    pairs = (zip(words, words[1 + skip :], strict=False) for skip in skips)
    return Counter(chain(words[:-1], *pairs))


def overlap(ours: Counter[Any], theirs: Counter[Any]) -> int:
    """How many n-grams match. Each counts no more often than both texts hold it."""
    shared = ours.keys() & theirs.keys()
    return sum(map(min, map(ours.__getitem__, shared), map(theirs.__getitem__, shared)))


def rouge_n(summary: Text, references: list[Text], metric: str) -> Score:
    """Lin §2: the matching n-grams, as a share of those in all the references."""
    ours = summary.grams(metric)
    theirs = [reference.grams(metric) for reference in references]
    hits = sum(overlap(ours, grams) for grams in theirs)
    wanted = sum(grams.total() for grams in theirs)
    offered = len(references) * ours.total()
    return shares(hits, wanted, offered)


def rouge_lcs(summary: Text, references: list[Text], metric: str) -> Score:
    """Lin §3.2 and §4: ROUGE-L and ROUGE-W, over the union LCS of each sentence."""
    weight = LCS_WEIGHTS[metric]
    hits = wanted = 0.0
    for reference in references:
        sentences = reference.sentences
        unions = [union_lcs(each, summary.sentences, weight) for each in sentences]
        spare = reference.grams("rouge-1") & summary.grams("rouge-1")
        hits += union_hits(sentences, unions, spare, weight)
        length = sum(len(sentence) ** weight for sentence in sentences)
        wanted += length**weight  # ROUGE-1.5.5 weights the length twice
    offered = len(references) * len(summary.words) ** weight
    return shares(hits, wanted, offered, weight)


def shares(hits: float, wanted: float, offered: float, weight: float = 1) -> Score:
    """Recall, precision and F, from the hits and the sizes of the two sides."""
    if not hits:
        return Score(0.0, 0.0, 0.0)
    recall = (hits / wanted) ** (1 / weight)
    precision = (hits / offered) ** (1 / weight)
    return Score(recall, precision, 2 * precision * recall / (precision + recall))
