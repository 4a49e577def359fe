"""The commands that list a story's events. Each returns its exit status."""

from argparse import Namespace
from collections.abc import Callable
from typing import Any

from evsum import api, markup
from evsum.beyond.story import telling
from evsum.cli.rows import aligned, cells, print_records
from evsum.concepts.events import require_events
from evsum.display.events import (
    Listing,
    anchored_listing,
    atomic_listing,
    story_listing,
)
from evsum.errors import EvsumError
from evsum.language import language_code
from evsum.running import systems

LISTINGS: dict[str, Callable[..., Listing]] = {
    "events": story_listing,
    "filatova": atomic_listing,
    "xu": anchored_listing,
}
WIDEST_PHRASE = 44  # columns. A longer one pushes its own row along, and no other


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


def events(args: Namespace) -> int:
    """Print a story's scored events: the merged ones, or either paper's."""
    name, settings = chosen_system(args, "filatova", "xu")
    if settings.pop("level", "event") != "event":
        raise EvsumError(
            "events are ranked at level=event; "
            "for the other levels, see evsum graph --help"
        )
    cluster = api.read_cluster(args.paths, args.language, args.model)
    listing = LISTINGS[name](cluster, **settings)
    header = list(listing.rows[0])
    if args.format == "table":
        widest = WIDEST_PHRASE if name == "events" else None
        print(aligned([header, *cells(listing.rows)], widest))
    elif args.format == "html":
        parts = [*listing.marked_text(), f"<h2>{len(listing.rows):,} events</h2>"]
        parts.append(markup.table(header, cells(listing.rows)))
        print(*markup.page(f"Events, by {args.system or name}", parts), sep="\n")
    else:
        print_records(listing.rows, args.format)
    return 0


def timeline(args: Namespace) -> int:
    """Print a story's main events by date."""
    story = telling.story(api.read_cluster(args.paths, args.language, args.model))
    require_events(story.events)
    found = story.timeline() if args.top is None else story.timeline(args.top)
    if args.format == "text":
        print(found)
    elif args.format == "html":
        print(*markup.page("Timeline", [found._repr_html_()]), sep="\n")
    else:
        rows = found.records()
        if args.format == "csv":
            for row, event in zip(rows, found.events, strict=True):
                row.update(date=event.period or "undated", sources=found.places(event))
        print_records(rows, args.format)
    return 0
