"""The default's facts on stories that it never saw, at other lengths and inputs too.

Usage: python -m companion.fitting.check DUC WEB.tsv

It writes data/briefing/held-out.csv.
"""

import logging
import random
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pandas as pd

import evsum
from companion.fitting import labels
from companion.fitting.reader import matrix_of
from evsum.budget import Budget
from evsum.corpora import duc
from evsum.evaluation.facts import FactScorer
from evsum.language import content_words, idf, stems
from evsum.saving import save
from evsum.text import Cluster, Document, Sentence

HELD_OUT = labels.DATA / "briefing" / "held-out.csv"
DEFAULT, FILLED = "learned, the default", "learned, fill"
OPENING = "the best article's opening"
MANY = 50  # articles
ENOUGH = 10  # articles, for a story to be the main one among so many
QUERY_WORDS = 3


def held_out(folder: Path, web: Path) -> dict[str, list[Cluster]]:
    """The stories that played no part in any fitting."""
    return {
        "DUC 2004": list(duc.load(folder, "duc2004")),
        "DUC 2001 test": list(duc.load(folder, "duc2001")),
        "web": list(islice(labels.web_stories(web), labels.FITTED_WEB, None)),
    }


def best_opening(cluster: Cluster, budget: Budget) -> Sequence[Sentence]:
    """Of each article's first sentences up to the limit, those that weigh most."""
    matrix = matrix_of(cluster)
    rows = {sentence: row for row, sentence in enumerate(matrix.sentences)}
    openings = []
    for article in cluster.documents:
        texts = [sentence.text for sentence in article.sentences]
        whole = zip(article.sentences, budget.clip(texts), strict=False)
        openings.append([each for each, kept in whole if kept == each.text])
    return max(
        openings, key=lambda own: matrix.value(rows[s] for s in own if s in rows)
    )


def summaries(cluster: Cluster, words: int, query: str | None = None) -> dict[str, str]:
    """The default's summary, and those that it is compared with."""
    opening = best_opening(cluster, Budget(words))
    return {
        DEFAULT: evsum.summarize(cluster, words, query=query).text,
        FILLED: evsum.summarize(cluster, words, budget="fill", query=query).text,
        "lead": evsum.summarize(cluster, words, "lead", query=query).text,
        OPENING: "\n".join(sentence.text for sentence in opening),
    }


def one_article(story: Cluster) -> Cluster:
    """A story's article that states most facts, with the sentences that state them."""
    stating = {text for fact in story.facts for text in fact.sentences}
    article = max(
        story.documents, key=lambda each: sum(s.text in stating for s in each.sentences)
    )
    own = {sentence.text for sentence in article.sentences}
    facts = (replace(f, sentences=tuple(own & {*f.sentences})) for f in story.facts)
    return replace(story, documents=(article,), facts=tuple(facts))


def renamed(article: Document, id: str) -> Document:
    """An article under another id."""
    sentences = tuple(replace(each, document=id) for each in article.sentences)
    return replace(article, id=id, sentences=sentences)


def among_others(story: Cluster, stories: list[Cluster]) -> Cluster:
    """A story, with one or two articles from each of many others."""
    others = [
        renamed(article, f"{other.id}/{article.id}")
        for other in stories
        if other is not story
        for article in other.documents[:2]
    ]
    extra = random.Random(story.id).sample(others, MANY - len(story.documents))
    return replace(story, documents=(*story.documents, *extra))


def one_fact(story: Cluster) -> tuple[Cluster, str]:
    """A story with only its lightest fact, and the rarest words that state it."""
    fact = min((f for f in story.facts if f.sentences), key=lambda f: f.weight)
    used = sorted(set(content_words(fact.sentences[0])))
    rarest = sorted(used, key=lambda word: -idf(stems([word])[0]))[:QUERY_WORDS]
    return replace(story, facts=(fact,)), " ".join(rarest)


def scores(story: Cluster, stories: list[Cluster]) -> Iterator[tuple[str, str, float]]:
    """For each kind of input and each system, the story's score in facts."""
    asked, query = one_fact(story)
    inputs: dict[str, tuple[Cluster, int, str | None]] = {
        **{f"{words} words": (story, words, None) for words in (50, 100, 250)},
        "one article": (one_article(story), 100, None),
        "a query": (asked, 100, query),
    }
    if len(story.documents) >= ENOUGH:
        inputs[f"among {MANY} articles"] = (among_others(story, stories), 100, None)
    for name, (cluster, words, topic) in inputs.items():
        scorer = FactScorer(cluster)
        for system, text in summaries(cluster, words, topic).items():
            yield name, system, scorer.score(text, Budget(words))


def experiment(kinds: dict[str, list[Cluster]]) -> pd.DataFrame:
    """A row for each story, input and system."""
    rows = [
        (kind, story.id, *row)
        for kind, stories in kinds.items()
        for story in stories
        if any(fact.sentences for fact in story.facts)  # some pages are only notices
        for row in scores(story, stories)
    ]
    return pd.DataFrame(rows, columns=["kind", "story", "input", "system", "facts"])


if __name__ == "__main__":
    logging.disable(logging.WARNING)  # on the articles that are left out
    table = experiment(held_out(*map(Path, sys.argv[1:])))
    save(HELD_OUT, table.round(4).to_csv(index=False, lineterminator="\n").encode())
