"""The calls that most users need: `summarize`, `story` and `evaluate`."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from evsum import corpora
from evsum.budget import Budget, Mode
from evsum.corpora.files import Sources
from evsum.errors import EvsumError
from evsum.running import own
from evsum.running.summary import Summary, other_stories, summarizer
from evsum.running.systems import DEFAULT, System
from evsum.text import Cluster, Corpus, Entry

if TYPE_CHECKING:
    import pandas as pd

    from evsum.beyond.story.stories import Story
    from evsum.evaluation.entrants import Given
    from evsum.evaluation.protocols import Protocol

Texts = Sources | Cluster


def make_budget(usual: Budget, sentences: int | None, mode: Mode | None) -> Budget:
    """A usual budget, changed as the user asks."""
    if sentences is not None:
        usual = replace(usual, limit=sentences, unit="sentences")
    return usual if mode is None else usual.under(mode)


def listed(option: Any) -> list[Any]:
    """The values of an option that takes one or several."""
    if isinstance(option, str) or not isinstance(option, Iterable):
        return [option]
    if not (values := list(option)):
        raise EvsumError("a list of protocols, lengths or values is empty")
    return values


def adjust(given: object, trim: bool, query: str | None) -> System | own.Writer:
    """A system that also trims, or follows a query, if the user asks."""
    system = own.system(given)
    if not isinstance(query, str | None):
        raise EvsumError(f"a query must be one string, not {type(query).__name__}")
    if isinstance(system, own.Writer):
        if trim or query:
            raise EvsumError(f"{system.name} writes its own text: omit trim and query")
        return system
    query = system.query if query is None else query
    return replace(system, trim=system.trim or trim, query=query)


def read_cluster(
    texts: Texts, language: str | None = None, model: str | None = None
) -> Cluster:
    """One cluster from texts, files and folders, to be tagged by `model`."""
    if isinstance(texts, Corpus):
        raise EvsumError(
            f"{texts.name} is many stories; give one of its clusters, such as corpus[0]"
        )
    if isinstance(texts, Cluster):
        cluster = texts
    else:
        cluster = corpora.cluster(texts, language=language or "en")
    return replace(cluster, model=model) if model else cluster


def read_entry(entry: Entry, model: str) -> Cluster:
    """A corpus's cluster, to be tagged by `model`."""
    return read_cluster(entry.read(), model=model)


def read_corpus(
    name: Any, language: str | None = None, model: str | None = None
) -> Corpus:
    """A corpus, to be tagged by `model`."""
    corpus = corpora.load(name, language)
    if not model:
        return corpus
    return replace(
        corpus,
        entries=lambda: (
            Entry(e.id, partial(read_entry, e, model)) for e in corpus.entries()
        ),
    )


def summarize(
    texts_or_paths: Texts,
    words: int = 100,
    system: str | System | Callable[..., object] = DEFAULT,
    *,
    sentences: int | None = None,
    budget: Mode | None = None,
    trim: bool = False,
    query: str | None = None,
    language: str | None = None,
    model: str | None = None,
) -> Summary:
    """Summarize articles on one story, given as texts, files or folders.

    The summary has at most `words` words or, if that is given, `sentences` sentences.
    The budget `fit` writes for readers; `fill` lets the system's own selector use the
    whole limit; `cut` ranks sentences and cuts them off at the limit, as the papers do.
    The default system uses `fit`, and every other `fill`, unless `budget` is given.
    `system` is a name such as `xu:level=event`. `trim` shortens sentences, and `query`
    steers to a topic. `language` is English unless given, and `model` names another
    spaCy pipeline for the event systems.
    """
    chosen = adjust(system, trim, query)
    limit = make_budget(Budget(words).under(chosen.usual_budget), sentences, budget)
    cluster = read_cluster(texts_or_paths, language, model)
    limit = replace(limit, language=cluster.language)
    if isinstance(chosen, own.Writer):
        return chosen.summarize(cluster, limit)
    summary = summarizer(cluster)(chosen, limit)
    if summary.left_out:
        note = other_stories(summary.left_out)
        logging.getLogger("evsum").warning("%s: %s", cluster.id, note)
    return summary


def story(texts_or_paths: Texts, *, model: str | None = None) -> "Story":
    """The entities and events of English articles on one story.

    Each of `.entities` has a `.name`, a `.kind` and its `.mentions`. Each of `.events`
    is a source `.sentence`, with its `.who`, `.action`, `.whom`, `.when` and `.where`.
    `model` names another spaCy pipeline, which must have a parser.
    """
    from evsum.beyond.story import stories

    return stories.story(read_cluster(texts_or_paths, model=model))


def evaluate(
    systems: "Given | Iterable[Given] | Mapping[str, Given]",
    corpus: "str | Path | Corpus | pd.DataFrame | Iterable[Mapping[str, Any]]",
    protocol: "str | Protocol | list[str | Protocol]" = "hong2014",
    *,
    words: int | Sequence[int] | None = None,
    sentences: int | None = None,
    budget: Mode | None = None,
    trim: bool = False,
    query: str | None = None,
    language: str | None = None,
    model: str | None = None,
    metrics: Sequence[str] | None = None,
    grid: Mapping[str, Any] | None = None,
    seed: int = 0,
    jobs: int = 1,
    scheduler: str | None = None,
) -> "pd.DataFrame":
    """Score systems with ROUGE or by `facts`, in a row for each system and cluster.

    A system is a name, a System, a function, `FILE.py:NAME`, or ready summaries; a dict
    names them. A `grid` such as `{"damping": [0.5, 0.85]}` runs every combination of
    options. Lists of protocols and of `words` give rows for each. The other options are
    those of `summarize`. `attrs["signature"]` names the settings. If a cluster fails,
    the rest are scored, and an IncompleteError carries them.
    """
    from evsum.evaluation import entrants, protocols
    from evsum.evaluation.experiment import Condition, Experiment

    clusters = read_corpus(corpus, language, model).for_scoring()
    found = entrants.entrants(systems, clusters)
    for name, each in found.items():
        if isinstance(each, System):
            found[name] = adjust(each, trim, query)
    if grid:
        found = entrants.on_grid(found, {key: listed(grid[key]) for key in grid})
    conditions = []
    for rules in map(protocols.protocol, listed(protocol)):
        for length in listed(words):
            limit = rules.budget(clusters, length)
            allowed = make_budget(limit, sentences, budget)
            conditions.append(Condition(rules, allowed, limit))
    wanted = listed(metrics) if metrics else None
    return Experiment(found, conditions, wanted, seed).run(clusters, jobs, scheduler)
