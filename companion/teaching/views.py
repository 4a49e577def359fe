"""What the labs show of a reader's story. Each summary is cut, as in the papers."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

import evsum
from companion.teaching.embedding import framed
from companion.teaching.labs import Part, remark
from companion.teaching.matrix import matrix_figure, rows_to_show
from evsum.api import listed
from evsum.display.drawing import drawing, lines_of
from evsum.display.events import atomic_rows, marked
from evsum.display.figures import graph_figure
from evsum.display.network import Node, network
from evsum.display.results import counted
from evsum.display.svg import graph_page
from evsum.evaluation.english import language_of
from evsum.evaluation.rouge import rouge
from evsum.evaluation.tokens import tokens
from evsum.events import atomic
from evsum.events.elements import Forms, Mention, Nouns, elements, mark
from evsum.graph.build import Level
from evsum.graph.pagerank import pagerank
from evsum.running.options import variant_name
from evsum.running.summary import Summary
from evsum.selection.steps import Selection
from evsum.text import Cluster

# Each kind of concept, and the system that fills the matrix with it.
CONCEPTS = {"events": "filatova", "words": "tfidf", "graph nodes": "xu"}
SELECTORS = ["static", "adaptive", "modified", "per-word", "mmr"]
TOP_EVENTS = 10  # rows in a table
TOP_NODES = {"element": 38, "event": 12, "sentence": 7}  # that can be read on a page
ROUGES = ["rouge-1", "rouge-2", "rouge-l"]
ROWS = 10  # in the picture of a matrix, unless more are chosen


def as_published(cluster: Cluster, words: int, system: str, **options: Any) -> Summary:
    """A system's choices in their order, cut off at the limit."""
    return evsum.summarize(cluster, words, variant_name(system, options), budget="cut")


def quoted_events(
    cluster: Cluster, nouns: Nouns = "top", forms: Forms = "distinct"
) -> pd.DataFrame:
    """A cluster's atomic events, each with its first sentence, the highest first."""
    table = pd.DataFrame(atomic_rows(cluster, nouns=nouns, forms=forms))
    ranked = atomic.highest_first(atomic.scores(elements(cluster, nouns, forms)))
    # Those rows widen a connector to any "not" or "would" near it. The paper does not.
    table["term"] = [event.connector for event in ranked]
    return table


def event_table(cluster: Cluster, **settings: Any) -> pd.DataFrame:
    """A cluster's atomic events with their scores, the highest first."""
    titles = {
        "term": "connector",
        "relation": "relation score",
        "connector": "connector score",
    }
    table = quoted_events(cluster, **settings)
    return table.drop(columns=["sentence", "source"]).rename(columns=titles)


def marks(cluster: Cluster, sentence: int, **settings: Any) -> Iterator[Part]:
    """One sentence, counted from 1, with its marks; and the story's frequent nouns."""
    mentions = mark(cluster, **settings)
    n = min(max(sentence, 1), len(mentions)) - 1
    found = atomic.triplets([mention.element for mention in mentions[n]])
    caption = f"Sentence {n + 1} of {len(mentions)} has {counted(len(found), 'event')}"
    yield Part(caption, marked([cluster.sentences[n]], [mentions[n]]))
    yield remark(f"Frequent nouns: {frequent_nouns(mentions) or 'none'}.")


def frequent_nouns(mentions: list[list[Mention]]) -> str:
    """The nouns that count as entities, each with its count."""
    counts = Counter(
        mention.element.name
        for sentence in mentions
        for mention in sentence
        if mention.tag == "FREQUENT"
    )
    return ", ".join(f"{noun} ({count})" for noun, count in counts.most_common())


def events(
    cluster: Cluster, sentence: int, nouns: Nouns, forms: Forms, words: int
) -> Iterator[Part]:
    """A marked sentence, the top atomic events, and the summary that they lead to."""
    yield from marks(cluster, sentence, nouns=nouns, forms=forms)
    table = quoted_events(cluster, nouns, forms)
    table["words"] = table[["first", "term", "second"]].agg(" – ".join, axis=1)
    top = table[["sentence", "words", "score"]].head(TOP_EVENTS)
    caption = "The top atomic events: a sentence, and the three words that count"
    yield Part(caption, top, "atomic-events")
    summary = as_published(cluster, words, "filatova", nouns=nouns, forms=forms)
    weightless = sum(summary.matrix.covers.sum(axis=1) == 0)
    yield remark(
        f"Events in all: {len(table):,}. "
        f"Events that occur in more than one sentence: {sum(table.sentences > 1):,}. "
        f"Sentences with no event: {weightless:,} of {len(cluster.sentences):,}."
    )
    yield Part("The summary", summary)


def greedy(cluster: Cluster, concepts: str, selector: str, words: int) -> Summary:
    """The summary that a selector makes from one kind of concept."""
    return as_published(cluster, words, CONCEPTS[concepts], selector=selector)


def step_count(cluster: Cluster, **settings: Any) -> int:
    """How many choices the selector makes."""
    return len(greedy(cluster, **settings).steps)


def replayed(summary: Summary, steps: int) -> Selection:
    """A summary's first steps, over rows that are the same however many those are."""
    whole = Selection(summary.matrix, summary.budget)
    for step in summary.steps:
        whole.add(summary.matrix.sentences.index(step.sentence))
    rows = rows_to_show(whole, ROWS)
    so_far = Selection(summary.matrix.rows(rows), summary.budget)
    for row in whole.rows[:steps]:
        so_far.add(rows.index(row))
    return so_far


def coverage(
    cluster: Cluster, step: int | None, selector: str, **settings: Any
) -> Iterator[Part]:
    """The matrix and the summary after some steps, and what other selectors reach."""
    summary = greedy(cluster, selector=selector, **settings)
    done = len(summary.steps[:step])
    so_far = replayed(summary, done)
    figure = matrix_figure(so_far, rows=len(so_far.matrix.sentences))
    caption = f"The {selector} selector, after {done} of "
    yield Part(caption + counted(len(summary.steps), "step"), figure, "story-matrix")
    height, width = summary.matrix.covers.shape
    size = f"{counted(height, 'row')} and {counted(width, 'column')}"
    filled = summary.matrix.covers.nnz / max(1, height * width)
    yield remark(f"The whole matrix has {size}. Its cells are {filled:.1%} filled.")
    if done:
        start = replace(summary, sentences=summary.sentences[:done])
        yield Part("The summary so far", start)
    rows = []
    for name in SELECTORS:
        other = greedy(cluster, selector=name, **settings)
        shared = {f"shared with {selector}": in_common(other, summary)}
        rows.append({"selector": name} | outcome(other) | shared)
    caption = "Where each selector ends, with its last sentence counted whole"
    yield Part(caption, pd.DataFrame(rows), "story-selectors")


def in_common(summary: Summary, other: Summary) -> str:
    """How many of another summary's sentences this one has, as `3 of 5`."""
    own, others = ({step.sentence for step in s.steps} for s in (summary, other))
    return f"{len(own & others)} of {len(others)}"


def outcome(summary: Summary) -> dict[str, Any]:
    """What a summary's steps take, cover and repeat."""
    steps = summary.steps
    return {
        "sentences": len(steps),
        "words": sum(summary.budget.cost(step.sentence.text) for step in steps),
        "weight covered": sum(step.gain for step in steps),
        "weight repeated": sum(abs(step.score - step.gain) for step in steps),
    }


def graph(
    cluster: Cluster,
    words: int,
    level: Level,
    name: str = "xu-elements",
    label: Callable[[Node], list[str]] = lines_of,
    top_elements: int = TOP_NODES["element"],
    **settings: Any,
) -> Iterator[Part]:
    """The top of Xu's graph, and the summary that its ranks lead to."""
    top = top_elements if level == "element" else TOP_NODES[level]
    picture = drawing(network(cluster, level, **settings), top, label)
    yield Part(f"The {level} graph. {picture.caption}", graph_figure(picture), name)
    summary = as_published(cluster, words, "xu", level=level, **settings)
    yield Part("The summary", summary)


def clickable(cluster: Cluster, style: str = "", **settings: Any) -> Iterator[Part]:
    """The graph as a page, on which choosing a node shows its sentences."""
    ranked = network(cluster, **settings)
    yield Part("", framed(graph_page(ranked, TOP_NODES[ranked.level], style=style)))


def damping_effects(
    cluster: Cluster, dampings: list[float], words: int, **settings: Any
) -> Iterator[Part]:
    """For each damping: how like plain strength the ranks are, and what is chosen."""
    weights = network(cluster, **settings).graph
    strength = weights @ np.ones(len(weights.nodes))
    usual = as_published(cluster, words, "xu", **settings)
    rows = []
    for damping in map(float, listed(dampings)):
        ranks = pagerank(weights, damping)
        summary = as_published(cluster, words, "xu", damping=damping, **settings)
        rows.append(
            {
                "damping": f"{damping:g}",
                "highest rank": f"{ranks.max():.2f}",
                "correlation with strength": correlation(ranks, strength),
                "sentences kept": in_common(summary, usual),
            }
        )
    caption = "The effect of damping on the story"
    yield Part(caption, pd.DataFrame(rows), "xu-damping-story")


def correlation(first: np.ndarray, second: np.ndarray) -> str:
    """Pearson's correlation, which two lists have only if both vary."""
    if any(np.allclose(values, values[0]) for values in (first, second)):
        return "(all equal)"
    return f"{np.corrcoef(first, second)[0, 1]:.3f}"


def scored(summary: str, reference: str, **flags: Any) -> Iterator[Part]:
    """The words that ROUGE sees in two texts, and how far they match."""
    language = language_of([summary, reference], "en")
    for name, words in [("summary", summary), ("reference", reference)]:
        seen = " ".join(tokens(words, language, **flags))
        yield remark(f"ROUGE sees the {name} as: {seen or '(nothing)'}")
    scores = rouge(summary, [reference], metrics=ROUGES, **flags)
    table = pd.DataFrame(scores.values(), index=ROUGES).reset_index(names="metric")
    yield Part("The scores", table, "rouge-lab")
