"""`evsum summarize`."""

import json
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from typing import Any

from evsum import api
from evsum.budget import Budget
from evsum.cli import sound
from evsum.display import citing, markup
from evsum.errors import EvsumError
from evsum.running.summary import Summary
from evsum.running.workers import check_jobs, each_cluster
from evsum.text import Cluster


def as_jsonl(summary: Summary) -> str:
    """A summary as one line of JSON."""
    sentences = [
        {
            "text": sentence.text,
            "document": sentence.document,
            "score": round(summary.step(sentence).score, 6),
        }
        for sentence in summary.sentences
    ]
    line = {
        "id": summary.cluster.id,
        "summary": summary.text,
        "sentences": sentences,
        "sources": [citing.as_record(document) for document in summary.sources],
        "left_out": [document.id for document in summary.left_out],
    }
    return json.dumps(line, ensure_ascii=False)


def written(cluster: Cluster, *, format: str, titled: bool, **options: Any) -> str:
    """A cluster's summary, ready to print."""
    summary = api.summarize(cluster, **options)
    if format == "jsonl":
        return as_jsonl(summary)
    if format == "html":
        heading = f"<h2>{markup.text(cluster.id)}</h2>\n" if titled else ""
        return heading + summary.html()
    if format == "markdown":
        heading = f"## {markup.markdown_text(cluster.id)}\n\n"
        return f"{heading}{summary.markdown()}\n" if titled else summary.markdown()
    return f"# {cluster.id}\n{summary}\n" if titled else summary.text


def summarize(args: Namespace) -> int:
    """Print the summary of one cluster, or of each cluster of a corpus."""
    if bool(args.paths) == bool(args.corpus):
        raise EvsumError(
            "give files, a folder or - (one story), or else --corpus (many); "
            "see evsum summarize --help"
        )
    check_jobs(args.jobs)
    corpus = None
    words = Budget().limit
    if args.corpus:
        corpus = api.read_corpus(args.corpus, args.language, args.model)
        words = corpus.words or words
    if args.words is not None:
        words = args.words
    # A bad budget fails here once, and not for each cluster.
    api.make_budget(Budget(words), args.sentences, args.budget)
    system = api.adjust(args.system, args.trim, args.query)
    options = {
        "words": words,
        "system": system,
        "sentences": args.sentences,
        "budget": args.budget,
    }
    write: Callable[[Cluster], str] = partial(
        written, format=args.format, titled=bool(corpus), **options
    )
    failures: list[EvsumError] = []
    if corpus:
        texts = sound(each_cluster(write, corpus, args.jobs, args.scheduler), failures)
    else:
        texts = iter([write(api.read_cluster(args.paths, args.language, args.model))])
    for text in markup.page("Summary", texts) if args.format == "html" else texts:
        print(text)
    return int(bool(failures))
