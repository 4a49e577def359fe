"""Stories with their facts, for the assignment on facts.

The facts and their links to sentences are model-labelled, and the references are
model-written.
"""

from collections.abc import Callable, Sequence
from copy import deepcopy
from numbers import Integral
from random import Random
from statistics import fmean
from string import ascii_uppercase
from typing import NamedTuple

from evsum.beyond.exact import exact
from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.text import Cluster, Reference, Sentence

from . import frozen
from .contest import WORDS, recall

TO_LABEL = 10  # facts
PRACTICE = 4  # stories
Labels = dict[str, set[int]]  # under each fact's letter, the sentences that state it


class Fact(NamedTuple):
    """A fact's weight, and the numbers of the sentences that state it."""

    weight: int
    rows: set[int]
    text: str = ""


class Story(NamedTuple):
    """Sentences and their lengths in words; `lead` is that system's summary."""

    id: str
    sentences: list[str]
    costs: list[int]
    facts: list[Fact]
    references: list[str]
    lead: list[int]


def facts_of(cluster: Cluster) -> list[Fact]:
    """A story's recorded facts, if it has any."""
    return [
        Fact(int(row["weight"]), set(map(int, row["sentences"].split())), row["fact"])
        for row in frozen.rows("facts.csv")
        if row["story"] == cluster.id
    ]


def story(cluster: Cluster) -> Story:
    """A story as plain lists. Its references are the model-written ones."""
    texts = [sentence.text for sentence in cluster.sentences]
    costs = [len(text.split()) for text in texts]
    references = [reference.text for reference in frozen.references(cluster.id)]
    lead = list(map(texts.index, frozen.choices(cluster, WORDS)["lead"]))
    return Story(cluster.id, texts, costs, facts_of(cluster), references, lead)


def stories(seed: int) -> tuple[list[Story], list[Story]]:
    """The Reuters stories to practise on, and those that are kept for grading."""
    every = [story(cluster) for cluster in frozen.load("reuters") if facts_of(cluster)]
    Random(f"facts {seed}").shuffle(every)
    return every[:PRACTICE], every[PRACTICE:]


def to_label(seed: int) -> tuple[Cluster, dict[str, Fact]]:
    """A story of the sample, and some of its facts: half are the most repeated ones."""
    random = Random(f"labels {seed}")
    cluster = random.choice(frozen.load("sample"))
    facts = sorted(facts_of(cluster), key=lambda fact: -len(fact.rows))
    half = TO_LABEL // 2
    chosen = facts[:half] + random.sample(facts[half:], half)
    random.shuffle(chosen)
    return cluster, dict(zip(ascii_uppercase, chosen, strict=False))


def worksheet(seed: int) -> str:
    """The facts to label, and the numbered sentences, without our labels."""
    cluster, facts = to_label(seed)
    lines = [f"{letter}. {fact.text}" for letter, fact in facts.items()]
    for row, sentence in enumerate(cluster.sentences):
        if sentence.position == 0:
            lines.append(f"\n{sentence.document}")
        lines.append(f"{row:4}  {sentence.text}")
    return "\n".join(lines)


def our_labels(seed: int) -> Labels:
    """Our answers to the worksheet."""
    return {letter: fact.rows for letter, fact in to_label(seed)[1].items()}


def are_rows(rows: object, count: int) -> bool:
    """Whether these are numbers of sentences, in a story that has `count` of them."""
    return isinstance(rows, list | tuple | set | frozenset) and all(
        isinstance(row, Integral) and row in range(count) for row in rows
    )


def rouge(story: Story, rows: Sequence[int], metric: str) -> float:
    """A summary's recall of the references, by `rouge-1` or `rouge-2`."""
    scored = Cluster(story.id, (), tuple(map(Reference, story.references)))
    return recall([story.sentences[row] for row in rows], scored, metric)


def score(story: Story, rows: Sequence[int]) -> float:
    """A summary's pyramid score, by the package's own search."""
    held = [
        [str(n) for n, fact in enumerate(story.facts) if row in fact.rows]
        for row in range(len(story.sentences))
    ]
    weights = {str(n): fact.weight for n, fact in enumerate(story.facts)}
    texts = [Sentence(text, position=row) for row, text in enumerate(story.sentences)]
    matrix = ConceptMatrix.of(texts, held, weights)
    return matrix.value(list(rows)) / exact(matrix, Budget(WORDS).under("fill")).value


def lead(story: Story, metric: str) -> list[int]:
    """The articles' opening sentences, whatever the metric."""
    return story.lead


def trial(
    system: Callable[[Story, str], list[int]], among: list[Story], metric: str
) -> tuple[float, float]:
    """A system's mean ROUGE and mean pyramid score. It fails if a rule is broken."""
    rouges, scores = [], []
    for each in among:
        rows = system(deepcopy(each), metric)
        assert rows is not None, "Your function returned None: is a `return` missing?"
        assert are_rows(rows, len(each.sentences)), (
            f"On {each.id}, give a list of the sentences' numbers, not {rows!r}."
        )
        assert len({each.sentences[row] for row in rows}) == len(rows), (
            f"On {each.id}, a sentence's text is there twice."
        )
        assert (words := sum(each.costs[row] for row in rows)) <= WORDS, (
            f"On {each.id}, the summary has {words} words, which is over {WORDS}."
        )
        rouges.append(rouge(each, rows, metric))
        scores.append(score(each, rows))
    return fmean(rouges), fmean(scores)
