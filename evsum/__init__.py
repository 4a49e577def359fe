"""Extractive news summarization, after two papers on events.

To use it, call `summarize`, `story` and `evaluate`. To learn from it, read text.py
and then the following, in order. Each line names a part of a paper, and its code.

Filatova & Hatzivassiloglou 2004, "Event-Based Extractive Summarization"::

    §2    sentences by weighted concepts    concepts.matrix.ConceptMatrix
    §4    entities and connectors           events.elements.Marker
    §4    relations and atomic events       events.atomic.relations
                                            events.atomic.triplets
    §4    relation and connector scores     events.atomic.scores
    §4    events as concepts                concepts.events.atomic_events
    §5    the weight that a sentence adds   selection.steps.Selection.gains
    §5.1  static greedy                     selection.greedy.static
    §5.3  adaptive greedy                   selection.greedy.adaptive
    §5.4  modified adaptive greedy          selection.greedy.modified
    §6    the baseline, tf*idf              concepts.words.tfidf

Xu et al. 2006, "Building Document Graphs for Multiple News Articles Summarization"::

    §3.1  event terms                       events.anchored.event_terms
    §3.1  triples and couples               events.anchored.anchored_events
    §3.2  R(et, ne), split as 1/n           graph.weights.link_weights
    E1    relevance of two terms            graph.weights.term_relevance
    E2    relevance of two entities         graph.weights.entity_relevance
    §3.2  the three levels of node          graph.build.nodes_at
    §3.2  links of events and sentences     graph.build.Graph.weight
    E3    PageRank                          graph.pagerank.iterations
    §3.3  ranked nodes as concepts          concepts.events.ranked_nodes
    §3.3  removing duplicate sentences      selection.repeats.without_repeats
    §4    the baseline, Centroid            concepts.words.centroid

running/systems.py pairs each kind of concept with a selector, and running/summary.py
runs the pair. Only the budget `cut` also cuts off the summary as the papers do.
All that came after the papers is in beyond/, with the default system, `learned`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from evsum.errors import EvsumError
from evsum.version import __version__

if TYPE_CHECKING:
    from evsum.api import Summary, System, evaluate, story, summarize
    from evsum.display.results import table

__all__ = [
    "EvsumError",
    "Summary",
    "System",
    "__version__",
    "evaluate",
    "story",
    "summarize",
    "table",
]


def __getattr__(name: str) -> Any:
    """Import the rest on first use, so that the command line starts at once."""
    if name == "table":
        return import_module("evsum.display.results").table
    if name in __all__:
        return getattr(import_module("evsum.api"), name)
    raise AttributeError(f"module 'evsum' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
