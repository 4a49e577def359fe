"""`evsum summarize`."""

from argparse import Namespace
from functools import partial

from evsum import api
from evsum.budget import Budget
from evsum.cli.printing import Row, Shown, print_stories, read_stories
from evsum.display import citing
from evsum.running.summary import Summary
from evsum.running.workers import check_jobs
from evsum.text import Cluster


def as_record(summary: Summary) -> Row:
    """A summary as JSON's kind of data."""
    sentences = [
        {
            "text": sentence.text,
            "document": sentence.document,
            "score": round(summary.step(sentence).score, 6),
        }
        for sentence in summary.sentences
    ]
    return {
        "id": summary.cluster.id,
        "summary": summary.text,
        "sentences": sentences,
        "sources": [citing.as_record(document) for document in summary.sources],
        "left_out": [document.id for document in summary.left_out],
    }


def written(args: Namespace, cluster: Cluster) -> Shown:
    """A cluster's summary, ready to print."""
    summary = api.summarize(
        cluster, args.words, args.system, sentences=args.sentences, budget=args.budget
    )
    if args.format == "jsonl":
        return [as_record(summary)]
    if args.format == "html":
        return summary.html()
    return summary.markdown() if args.format == "markdown" else summary.text


def summarize(args: Namespace) -> int:
    """Print the summary of one cluster, or of each cluster of a corpus."""
    check_jobs(args.jobs)
    args.system = api.adjust(args.system, args.trim, args.query)
    stories = read_stories(args, args.paths)
    if args.words is None:
        args.words = getattr(stories, "words", None) or Budget.limit
    # A bad budget fails here once, and not for each cluster.
    api.make_budget(Budget(args.words), args.sentences, args.budget)
    show = partial(written, args)
    return print_stories(
        stories, show, args.format, "Summary", jobs=args.jobs, scheduler=args.scheduler
    )
