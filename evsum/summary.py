"""From a cluster to its summary: fill the matrix, select from it, and put the sentences in order."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.errors import EvsumError
from evsum.selection.repeats import without_repeats
from evsum.selection.steps import Step
from evsum.systems import System
from evsum.text import Cluster, Sentence

NEAR_DUPLICATE = 0.6


@dataclass(frozen=True, eq=False)
class Summary:
    """`sentences` are in the order to read them; `steps` are in the order that they were chosen."""

    sentences: tuple[Sentence, ...]
    steps: tuple[Step, ...] = field(repr=False)
    system: System = field(repr=False)
    budget: Budget
    cluster: Cluster = field(repr=False)
    matrix: ConceptMatrix = field(repr=False)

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
        return next(s for s in self.steps if (s.sentence.document, s.sentence.position) == place)


def reading_order(sentences: list[Sentence]) -> list[Sentence]:
    """Keep each article's sentences together and in order, and open with the one nearest to a lead."""
    by_place = sorted(sentences, key=lambda sentence: sentence.position)
    articles = list(dict.fromkeys(sentence.document for sentence in by_place))
    return sorted(by_place, key=lambda sentence: articles.index(sentence.document))


def select(cluster: Cluster, matrix: ConceptMatrix, system: System, budget: Budget) -> Summary:
    """Summarize a cluster from its concept matrix."""
    # Selectors give a tie to the first row, so the rows must not be in the order that the files came in.
    rows = matrix.sentences
    matrix = matrix.rows(sorted(range(len(rows)), key=lambda row: (rows[row].position, rows[row].text)))
    if repeats := system.repeats if budget.cut else min(system.repeats or 1, NEAR_DUPLICATE):
        steps = without_repeats(system.selector, matrix, budget, repeats).steps
    else:
        steps = system.selector(matrix, budget).steps
    if not steps:
        shortest = min(budget.cost(sentence.text) for sentence in cluster.sentences)
        raise EvsumError(f"no sentence fits in {budget}; the shortest has {shortest}")
    chosen = [step.sentence for step in steps]
    if budget.cut:
        texts = budget.clip([sentence.text for sentence in chosen])
        chosen = [replace(sentence, text=text) for sentence, text in zip(chosen, texts, strict=False)]
    else:
        chosen = reading_order(chosen)
    return Summary(tuple(chosen), tuple(steps), system, budget, cluster, matrix)


def summarizer(cluster: Cluster) -> Callable[[System, Budget], Summary]:
    """A function that summarizes this cluster, and fills each matrix once however often it is called."""

    @cache
    def matrix(concepts: Callable[..., ConceptMatrix], settings: tuple[tuple[str, Any], ...]) -> ConceptMatrix:
        return concepts(cluster, **dict(settings))

    return lambda system, budget: select(cluster, matrix(system.concepts, system.settings), system, budget)
