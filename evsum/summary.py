"""From a cluster to its summary: fill the matrix, select from it, and put the sentences in order."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache

from evsum.beyond.briefing.readable import readable, reading_order
from evsum.beyond.query import steered
from evsum.beyond.trim import trimmed
from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.errors import EvsumError
from evsum.selection.repeats import without_repeats
from evsum.selection.steps import Step
from evsum.systems import System
from evsum.text import Cluster, Sentence

NEAR_DUPLICATE = 0.5
log = logging.getLogger("evsum")


@dataclass(frozen=True, eq=False)
class Summary:
    """`sentences` are in the order to read them; `steps` are in the order that they were chosen."""

    sentences: tuple[Sentence, ...]
    steps: tuple[Step, ...] = field(repr=False)
    system: System = field(repr=False)
    budget: Budget
    cluster: Cluster = field(repr=False)
    matrix: ConceptMatrix = field(repr=False)
    gap: float | None = None  # from the exact solver: 0 if the summary is proved best

    @property
    def text(self) -> str:
        """The summary, one sentence a line."""
        return "\n".join(sentence.text for sentence in self.sentences)

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        from evsum.display.explained import explained

        return explained(self)

    def step(self, sentence: Sentence) -> Step:
        """The step that chose one of the summary's sentences."""
        place = sentence.document, sentence.position
        return next(
            s for s in self.steps if (s.sentence.document, s.sentence.position) == place
        )


def in_order(cluster: Cluster, matrix: ConceptMatrix) -> ConceptMatrix:
    """Selectors give a tie to the first row, so the rows must not be in the order that the files came in."""
    articles = sorted(
        cluster.documents,
        key=lambda d: ([sentence.text for sentence in d.sentences], d.id),
    )
    rank = {document.id: n for n, document in enumerate(articles)}
    keys = [
        (s.position, len(s.cuts), s.text, rank.get(s.document, 0))
        for s in matrix.sentences
    ]
    return matrix.rows(sorted(range(len(keys)), key=keys.__getitem__))


def select(
    cluster: Cluster, matrix: ConceptMatrix, system: System, budget: Budget
) -> Summary:
    """Summarize a cluster from its concept matrix."""
    matrix = in_order(cluster, matrix)
    if system.query:
        matrix = steered(matrix, system.query, cluster.language)
    overlap = min(system.repeats or 1, NEAR_DUPLICATE)
    if budget.mode == "fit":
        selection = readable(system.selector, matrix, budget, overlap)
    elif budget.mode == "fill":
        selection = without_repeats(system.selector, matrix, budget, overlap)
    elif system.repeats:
        selection = without_repeats(system.selector, matrix, budget, system.repeats)
    else:
        selection = system.selector(matrix, budget)
    if not (steps := selection.steps):
        shortest = min(budget.cost(sentence.text) for sentence in matrix.sentences)
        raise EvsumError(f"no sentence fits in {budget}; the shortest has {shortest}")
    if selection.gap:
        log.warning(
            "the exact solver stopped at its limit, within %.2f%% of the best",
            100 * selection.gap,
        )
    if budget.cut:
        texts = budget.clip([step.sentence.text for step in steps])
        chosen = [
            clipped(step.sentence, text)
            for step, text in zip(steps, texts, strict=False)
        ]
    else:
        chosen = reading_order(steps)
    return Summary(
        tuple(chosen), tuple(steps), system, budget, cluster, matrix, selection.gap
    )


def clipped(sentence: Sentence, text: str) -> Sentence:
    """The start of a sentence, with the cuts that fall within it."""
    return replace(
        sentence,
        text=text,
        cuts=tuple(cut for cut in sentence.cuts if cut[0] <= len(text)),
    )


def summarizer(cluster: Cluster) -> Callable[[System, Budget], Summary]:
    """A function that summarizes this cluster, and fills each matrix once however often it is called."""

    @cache
    def prepared(trim: bool) -> Cluster:
        return trimmed(cluster) if trim else cluster

    @cache
    def matrix(concepts: Callable, settings: tuple, trim: bool) -> ConceptMatrix:
        return concepts(prepared(trim), **dict(settings))

    def summarize(system: System, budget: Budget) -> Summary:
        filled = matrix(system.concepts, system.settings, system.trim)
        return select(prepared(system.trim), filled, system, budget)

    return summarize
