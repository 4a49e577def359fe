"""From a cluster to its summary: fill the matrix, select from it, and put the sentences in order."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from evsum import markup
from evsum.beyond import citing, explanation
from evsum.beyond.briefing.readable import readable, reading_order
from evsum.beyond.query import steered
from evsum.beyond.trim import trimmed
from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.errors import EvsumError
from evsum.selection.repeats import without_repeats
from evsum.selection.steps import Step
from evsum.systems import System
from evsum.text import Cluster, Document, Sentence

NEAR_DUPLICATE = 0.5
NAMED = 5  # articles in a message; the rest are counted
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
    left_out: tuple[Document, ...] = field(default=(), repr=False)  # other stories

    @property
    def text(self) -> str:
        """The summary, one sentence a line."""
        return "\n".join(sentence.text for sentence in self.sentences)

    def __str__(self) -> str:
        return self.text

    @property
    def sources(self) -> list[Document]:
        """The articles that the sentences come from, in the order of first use."""
        articles = {document.id: document for document in self.cluster.documents}
        used = dict.fromkeys(sentence.document for sentence in self.sentences)
        return [articles[id] for id in used]

    def citation(self, sentence: Sentence) -> str:
        """The number of a sentence's source, such as `[2]`."""
        ids = [document.id for document in self.sources]
        return f"[{ids.index(sentence.document) + 1}]"

    def step(self, sentence: Sentence) -> Step:
        """The step that chose one of the summary's sentences."""
        return next(s for s in self.steps if s.sentence.source == sentence.source)

    def markdown(self) -> str:
        """The summary as a paragraph, above its numbered sources."""
        cited = [
            f"{citing.markdown_text(sentence.text)} {self.citation(sentence)}"
            for sentence in self.sentences
        ]
        sources = [
            f"{number}. {citing.in_markdown(document)}"
            for number, document in enumerate(self.sources, 1)
        ]
        lines = [*cited, "", "Sources:", "", *sources]
        if self.left_out:
            lines += ["", citing.markdown_text(other_stories(self.left_out))]
        return "\n".join(lines)

    def html(self) -> str:
        """The summary with its sources, and the reasons for each sentence."""
        parts = []
        for sentence in self.sentences:
            step = self.step(sentence)
            origin = (
                f"{sentence.document}, sentence {sentence.position + 1} · "
                f"source {self.citation(sentence)} · "
                f"choice {self.steps.index(step) + 1}"
            )
            why = explanation.reasons(step, self.matrix, self.cluster.language)
            parts.append(explanation.explained(sentence, origin, why))
        sources = "".join(f"<li>{citing.in_html(each)}</li>" for each in self.sources)
        used = sum(self.budget.cost(sentence.text) for sentence in self.sentences)
        note = (
            f"{self.system.name} chose {len(self.sentences)} of "
            f"{len(self.cluster.sentences)} sentences, and used {used} of "
            f"{self.budget}. The figures are weights. {other_stories(self.left_out)}"
        )
        parts += [f"<ol>{sources}</ol>", f"<p>{markup.small(markup.text(note))}</p>"]
        return "\n".join(["<div>", *parts, "</div>"])

    _repr_html_ = html


def other_stories(left_out: Sequence[Document]) -> str:
    """A sentence that names the articles which a summary passes over, if any."""
    names = [document.id for document in left_out[:NAMED]]
    if len(left_out) > NAMED:
        names.append(f"{len(left_out) - NAMED} more")
    return f"Left out, as not on the main story: {', '.join(names)}." if names else ""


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
