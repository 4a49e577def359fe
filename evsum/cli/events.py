"""The commands that list a story's events. Each returns its exit status."""

import sys
from argparse import Namespace
from collections.abc import Callable, Sized
from typing import Any

from evsum.beyond.story.stories import story
from evsum.beyond.story.timeline import main_events
from evsum.cli import complain
from evsum.cli.printing import Shown, print_stories, read_stories
from evsum.corpora import rows
from evsum.display import stories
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


def articles(args: Namespace) -> list[Any]:
    """The files and folders that were given, or the rows of the one table."""
    names = [path.name.lower().removesuffix(".gz") for path in args.paths]
    if len(names) == 1 and names[0].endswith(TABLES):
        return rows.sound(rows.read(args.paths[0], args.language or "en"))
    return args.paths


def events(args: Namespace) -> int:
    """Print a story's scored events: the merged ones, or either paper's."""
    name, settings = chosen_system(args, "filatova", "xu")
    if settings.pop("level", "event") != "event":
        raise EvsumError(
            "events are ranked at level=event; "
            "for the other levels, see evsum graph --help"
        )

    def show(cluster: Cluster) -> Shown:
        listed, mentions, tags = LISTINGS[name](cluster, **settings)
        check_found(listed, args.format)
        if args.format == "table":
            styled = sys.stdout.isatty()
            return "\n".join(stories.event_text(each, styled) for each in listed)
        if args.format == "html":
            text = legend(tags) + marked(cluster.sentences, mentions)
            return f"{stories.event_table(listed)}\n<h3>The articles</h3>\n{text}"
        return [each.row for each in listed]

    title = "Events" if args.system in (None, "events") else f"Events, by {args.system}"
    return print_stories(read_stories(args, articles(args)), show, args.format, title)


def timeline(args: Namespace) -> int:
    """Print a story's main events by date."""

    def show(cluster: Cluster) -> Shown:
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

    return print_stories(
        read_stories(args, articles(args)), show, args.format, "Timeline"
    )
