"""What the commands share: one story or many in, and text or rows out."""

import csv
import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from evsum.cli import sound
from evsum.display import markup
from evsum.display.tables import inert
from evsum.errors import EvsumError
from evsum.running.workers import each_cluster
from evsum.text import Cluster, Corpus

Row = dict[str, Any]
Shown = str | list[Row]


def print_rows(rows: Iterable[Row], format: str) -> None:
    """Print rows as they come: as JSON Lines, or as CSV that a spreadsheet may open."""
    writer = csv.writer(sys.stdout, lineterminator="\n")
    for number, row in enumerate(rows):
        if format == "jsonl":
            print(json.dumps(row, ensure_ascii=False, default=str))
            continue
        if number == 0:
            writer.writerow(row)
        writer.writerow(map(inert, row.values()))


def titled(show: Callable[[Cluster], Shown], format: str, cluster: Cluster) -> Shown:
    """What `show` gives for one of a corpus's stories, with that story's id."""
    shown = show(cluster)
    if isinstance(shown, list):
        return [{"id": cluster.id} | row for row in shown]
    if format == "html":
        return f"<h2>{markup.text(cluster.id)}</h2>\n{shown}"
    if format == "markdown":
        return f"## {markup.markdown_text(cluster.id)}\n\n{shown}\n"
    return f"# {markup.without_controls(cluster.id)}\n{shown}\n"


def read_stories(args: Namespace, articles: list[Any]) -> Cluster | Corpus:
    """The story that some articles tell, or else the corpus that was named."""
    from evsum import api  # it needs numpy, which `evsum score` does without

    if bool(args.paths) == bool(args.corpus):
        raise EvsumError(
            "give files, a folder or - (one story), or else --corpus (many); "
            f"see evsum {args.command} --help"
        )
    if args.corpus:
        return api.read_corpus(args.corpus, args.language, args.model)
    return api.read_cluster(articles, args.language, args.model)


def print_stories(
    stories: Cluster | Corpus,
    show: Callable[[Cluster], Shown],
    format: str,
    title: str,
    **workers: Any,
) -> int:
    """Print what `show` gives for each story, and return the exit status."""
    failures: list[EvsumError] = []
    found: Iterable[Any]
    if isinstance(stories, Corpus):
        results = each_cluster(partial(titled, show, format), stories, **workers)
        found = sound(results, failures)
    else:
        found = [show(stories)]
    if format in ("csv", "jsonl"):
        print_rows((row for rows in found for row in rows), format)
    else:
        for text in markup.page(title, found) if format == "html" else found:
            print(text)
    return int(bool(failures))
