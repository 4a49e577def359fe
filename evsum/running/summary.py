"""From a cluster to its summary: fill the matrix, and select from it."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from evsum.beyond.briefing.writing import Briefing, brief
from evsum.beyond.query import steered
from evsum.beyond.trim import trimmed
from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.errors import EvsumError
from evsum.running.systems import System
from evsum.selection.repeats import without_repeats
from evsum.selection.steps import Selection, Step
from evsum.text import Cluster, Document, Sentence

QUERY_CAUTION = 0.25  # few sentences answer a query, so their flaws count for less
NAMED = 5  # articles in a message; the rest are counted
log = logging.getLogger("evsum")


@dataclass(frozen=True, eq=False)
class Summary:
    """`sentences` are in reading order, and `steps` in the order of their choice."""

    sentences: tuple[Sentence, ...]
    steps: tuple[Step, ...] = field(repr=False)
    system: System = field(repr=False)
    budget: Budget
    cluster: Cluster = field(repr=False)
    matrix: ConceptMatrix = field(repr=False)
    gap: float | None = None  # from the exact solver: 0 if its choice is proved best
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
        from evsum.display import summaries

        return summaries.in_markdown(self)

    def html(self) -> str:
        """The summary with its sources, and the reasons for each sentence."""
        from evsum.display import summaries

        return summaries.in_html(self)

    _repr_html_ = html


def other_stories(left_out: Sequence[Document]) -> str:
    """A sentence that names the articles which a summary passes over, if any."""
    names = [document.id for document in left_out[:NAMED]]
    if len(left_out) > NAMED:
        names.append(f"{len(left_out) - NAMED} more")
    return f"Left out, as not on the main story: {', '.join(names)}." if names else ""


def in_order(cluster: Cluster, matrix: ConceptMatrix) -> ConceptMatrix:
    """Sort the rows, so that the order of the files cannot decide a tie."""
    articles = sorted(
        cluster.documents,
        key=lambda d: ([sentence.text for sentence in d.sentences], d.id),
    )
    rank = {document.id: n for n, document in enumerate(articles)}
    keys = [(s.position, s.text, rank.get(s.document, 0)) for s in matrix.sentences]
    return matrix.rows(sorted(range(len(keys)), key=keys.__getitem__))


def selected(matrix: ConceptMatrix, system: System, budget: Budget) -> Selection:
    """What a selector chooses. Under `cut`, only its paper's limit on repeats holds."""
    limit = system.repeats
    if not budget.cut:
        limit = min(limit or 1, system.fill_repeats)
    if limit:
        selection = without_repeats(system.selector, matrix, budget, limit)
    else:
        selection = system.selector(matrix, budget)
    if selection.gap:
        log.warning(
            "the exact solver stopped at its limit, within %.2f%% of the best",
            100 * selection.gap,
        )
    return selection


def briefed(
    cluster: Cluster, matrix: ConceptMatrix, system: System, budget: Budget
) -> Briefing:
    """A summary for readers. A selector that the user names proposes its sentences."""
    penalties = system.penalties.scaled(QUERY_CAUTION if system.query else 1)
    if not system.own_selector:
        return brief(cluster, matrix, budget, penalties)
    proposal = selected(matrix, system, budget)
    nominees = [matrix.sentences.index(step.sentence) for step in proposal.steps]
    briefing = brief(cluster, matrix, budget, penalties, nominees)
    briefing.selection.gap = proposal.gap
    return briefing


def by_article(steps: Sequence[Step]) -> list[Sentence]:
    """Each article's sentences together and in order, from the earliest of all."""
    ranked = sorted(
        steps,
        key=lambda s: (s.sentence.position, -round(s.score, 9), s.sentence.text),
    )
    sentences = [step.sentence for step in ranked]
    articles = list(dict.fromkeys(sentence.document for sentence in sentences))
    return sorted(sentences, key=lambda sentence: articles.index(sentence.document))


def arranged(selection: Selection) -> list[Sentence]:
    """The chosen sentences, as the budget has them printed."""
    if selection.budget.mode == "fill":
        return by_article(selection.steps)
    sentences = [step.sentence for step in selection.steps]
    texts = selection.budget.clip([sentence.text for sentence in sentences])
    return list(map(clipped, sentences, texts))


def select(
    cluster: Cluster, matrix: ConceptMatrix, system: System, budget: Budget
) -> Summary:
    """Summarize a cluster from its concept matrix."""
    matrix = in_order(cluster, matrix)
    if system.query:
        general, matrix = matrix, steered(matrix, system.query, cluster.language)
        if matrix is general:  # nothing matches, so the summary is the general one
            system = replace(system, query=None)
    if budget.mode == "fit":
        selection, left_out = briefed(cluster, matrix, system, budget)
    else:
        selection, left_out = selected(matrix, system, budget), ()
    if not selection.steps:
        shortest = min(budget.cost(sentence.text) for sentence in matrix.sentences)
        raise EvsumError(f"no sentence fits in {budget}; the shortest has {shortest}")
    return Summary(
        tuple(arranged(selection)),
        tuple(selection.steps),
        system,
        budget,
        cluster,
        matrix,
        selection.gap,
        left_out,
    )


def clipped(sentence: Sentence, text: str) -> Sentence:
    """The start of a sentence, with the cuts that fall within it."""
    return replace(
        sentence,
        text=text,
        cuts=tuple(cut for cut in sentence.cuts if cut[0] <= len(text)),
    )


def summarizer(cluster: Cluster) -> Callable[[System, Budget], Summary]:
    """A function that summarizes this cluster, and fills each matrix only once."""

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
