"""The commands that list a story's events. Each returns its exit status."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Sized
from typing import Any

from evsum import api
from evsum.beyond.story.stories import story
from evsum.beyond.story.timeline import main_events
from evsum.cli import complain, sound
from evsum.corpora import rows
from evsum.display import markup, stories
from evsum.display.events import (
    Listing,
    anchored_listing,
    atomic_listing,
    legend,
    marked,
    story_listing,
)
from evsum.errors import EvsumError
from evsum.language import language_code
from evsum.running import systems
from evsum.running.workers import each_cluster
from evsum.text import Cluster

LISTINGS: dict[str, Callable[..., Listing]] = {
    "events": story_listing,
    "filatova": atomic_listing,
    "xu": anchored_listing,
}
TABLES = (".csv", ".tsv", ".json", ".jsonl", ".parquet")

NO_EVENT = (
    "the text has no event that it states as its own; "
    "`evsum events --system filatova` lists any verb between two entities"
)

Rows = list[dict[str, Any]]


def check_found(found: Sized, format: str) -> None:
    """Say that there is no event. For a program that reads JSON, that is an answer."""
    if not found and format != "jsonl":
        raise EvsumError(NO_EVENT)
    if not found:
        complain(NO_EVENT)


def chosen_system(args: Namespace, *papers: str) -> tuple[str, dict[str, Any]]:
    """The system to show, and its settings: `events` in English, or else a paper's."""
    is_english = language_code(args.language or "en") == "en"
    variant = args.system or ("events" if is_english else papers[0])
    name = variant.partition(":")[0]
    if name not in ("events", *papers):
        choices = " or ".join([*papers, "events"])
        raise EvsumError(f"this command cannot show {variant!r}; choose {choices}")
    settings = dict(systems.system(variant).settings)
    settings.pop("pairs", None)  # it changes summaries only
    return name, settings


def one_story(args: Namespace) -> Cluster:
    """The articles in some files and folders, or in the rows of one table."""
    path, *others = args.paths
    if others or not path.name.lower().removesuffix(".gz").endswith(TABLES):
        return api.read_cluster(args.paths, args.language, args.model)
    table = []
    for row in rows.read(path, args.language or "en"):
        if isinstance(row, EvsumError):
            raise row
        table.append(row)
    return api.read_cluster(table, args.language, args.model)


def print_rows(found: Iterable[Rows], format: str) -> None:
    """Print each story's rows as JSON Lines, or all of them as CSV."""
    every = (row for own in found for row in own)
    if format == "jsonl":
        for row in every:
            print(json.dumps(row, ensure_ascii=False))
    else:
        import pandas as pd

        from evsum.display.tables import to_csv

        print(to_csv(pd.DataFrame(every)), end="")


def print_stories(args: Namespace, title: str, show: Callable[[Cluster], Any]) -> int:
    """Print what `show` gives, text or rows, for a story or for each of a corpus."""
    if bool(args.paths) == bool(args.corpus):
        raise EvsumError(
            "give files, a folder or a table (one story), or else --corpus (many); "
            f"see evsum {args.command} --help"
        )

    def titled(cluster: Cluster) -> Any:
        shown = show(cluster)
        if isinstance(shown, list):
            return [{"id": cluster.id} | row for row in shown]
        if args.format == "html":
            return f"<h2>{markup.text(cluster.id)}</h2>\n{shown}"
        return f"# {markup.without_controls(cluster.id)}\n{shown}\n"

    failures: list[EvsumError] = []
    if args.corpus:
        corpus = api.read_corpus(args.corpus, args.language, args.model)
        found = sound(each_cluster(titled, corpus), failures)
    else:
        found = iter([show(one_story(args))])
    if args.format in ("csv", "jsonl"):
        print_rows(found, args.format)
    else:
        for text in markup.page(title, found) if args.format == "html" else found:
            print(text)
    return int(bool(failures))


def events(args: Namespace) -> int:
    """Print a story's scored events: the merged ones, or either paper's."""
    name, settings = chosen_system(args, "filatova", "xu")
    if settings.pop("level", "event") != "event":
        raise EvsumError(
            "events are ranked at level=event; "
            "for the other levels, see evsum graph --help"
        )

    def show(cluster: Cluster) -> str | Rows:
        listed, mentions, tags = LISTINGS[name](cluster, **settings)
        check_found(listed, args.format)
        if args.format == "table":
            styled = sys.stdout.isatty()
            return "\n".join(stories.event_text(each, styled) for each in listed)
        if args.format == "html":
            text = legend(tags) + marked(cluster.sentences, mentions)
            return f"{stories.event_table(listed)}\n<h3>The articles</h3>\n{text}"
        return [each.row for each in listed]

    return print_stories(
        args, f"Events, by {args.system}" if args.system else "Events", show
    )


def timeline(args: Namespace) -> int:
    """Print a story's main events by date."""

    def show(cluster: Cluster) -> str | Rows:
        found = main_events(story(cluster).events, args.top)
        check_found(found, args.format)
        if args.format == "text":
            return stories.timeline_text(found, sys.stdout.isatty())
        if args.format == "html":
            return stories.timeline_html(found)
        records = list(map(stories.timeline_record, found))
        if args.format == "csv":
            for row, event in zip(records, found, strict=True):
                row.update(
                    date=event.period or "undated", sources=stories.places(event)
                )
        return records

    return print_stories(args, "Timeline", show)
