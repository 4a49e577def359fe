"""Inputs that break summarizers by size. None is timed: a blow-up would never end."""

import itertools
import random
import tracemalloc

import pytest

import evsum
from evsum import corpora
from evsum.events.anchored import anchored_events
from evsum.graph.build import document_graph
from evsum.graph.pagerank import pagerank
from evsum.running.workers import each_cluster
from evsum.text import Corpus, Entry
from tests.helpers import cluster_of, marked

SENTENCES = [
    sentence.text
    for cluster in corpora.load("sample")
    for sentence in cluster.sentences
]


@pytest.mark.parametrize("system", ["learned", "xu"])
def test_one_text_of_over_a_million_characters(system):
    text = " ".join(SENTENCES * 100)
    assert len(text) > 1_000_000
    lines = evsum.summarize(text, 250, system).text.splitlines()
    assert 2 < len(lines) == len(set(lines))


@pytest.mark.parametrize("system", ["learned", "filatova", "xu"])
def test_five_thousand_names_with_no_full_stop(system):
    names = (
        f"{first} {last}son"
        for first in ("Maria", "John")
        for last in map(
            "".join, itertools.product("BDHKLMNPRT", "aeiou", "bdklmnprst", "aeiou")
        )
    )
    assert (
        0
        < len(
            evsum.summarize(
                "France thanked " + ", ".join(names), system=system
            ).text.split()
        )
        <= 100
    )


@pytest.mark.parametrize("level", ["event", "sentence"])
def test_a_nearly_complete_graph_is_ranked_without_being_formed(level):
    pick = random.Random(0).randrange
    events = anchored_events(
        marked(*(f"Hub t{pick(100)} E{pick(500)}" for _ in range(8_000)))
    )
    tracemalloc.start()
    ranks = pagerank(document_graph(events, level))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(ranks) > 7_000 and ranks.mean() == pytest.approx(1)
    assert peak < 30e6  # its links alone would take 600 MB


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_corpus_is_read_only_as_far_as_it_is_used(jobs):
    endless = (
        Entry(str(n), lambda: cluster_of(["A ferry sank."])) for n in itertools.count()
    )
    results = each_cluster(
        lambda cluster: len(cluster.sentences), Corpus("endless", lambda: endless), jobs
    )
    assert list(itertools.islice(results, 300)) == [1] * 300
    assert int(next(endless).id) < 500
