"""The commands that show a story's events, timeline and graph.

Each returns its exit status.
"""

import io
import json
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from evsum import api, markup, systems
from evsum.beyond.story import telling
from evsum.cli import complain
from evsum.concepts.events import require_events
from evsum.corpora.files import files_in, read_file
from evsum.corpora.reading import NotText
from evsum.display.drawing import columns, drawing
from evsum.display.events import (
    Listing,
    anchored_listing,
    atomic_listing,
    story_listing,
)
from evsum.display.network import RankedGraph, network, story_network
from evsum.display.svg import graph_page, svg
from evsum.errors import EvsumError
from evsum.language import language_code
from evsum.saving import save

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


def aligned(lines: list[list[str]], widest: int | None) -> str:
    """A table for a terminal, whose columns are padded to `widest` at most."""
    widths = [max(map(columns, column)) for column in zip(*lines, strict=True)]
    widths = [min(width, widest or width) for width in widths]
    padded = (
        [
            cell + " " * (2 + max(0, width - columns(cell)))
            for cell, width in zip(line, widths, strict=True)
        ]
        for line in lines
    )
    return "\n".join("".join(line).rstrip() for line in padded)


def cells(listing: Listing) -> list[list[str]]:
    """A listing's rows as text."""
    return [
        [
            f"{value:.4g}"
            if isinstance(value, float)
            else markup.without_controls(value)
            for value in row.values()
        ]
        for row in listing.rows
    ]


def print_records(rows: list[dict[str, Any]], format: str) -> None:
    """Print rows as CSV or as JSON Lines."""
    if format == "jsonl":
        for row in rows:
            print(json.dumps(row, ensure_ascii=False))
    else:
        import pandas as pd

        from evsum.display.tables import to_csv

        print(to_csv(pd.DataFrame(rows)), end="")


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
        print(aligned([header, *cells(listing)], widest))
    elif args.format == "html":
        parts = [*listing.marked_text(), f"<h2>{len(listing.rows):,} events</h2>"]
        parts.append(markup.table(header, cells(listing)))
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


def check_output(output: Path, inputs: list[Path]) -> None:
    """Refuse, before any work, a file that cannot be written or must not be."""
    if output.suffix.lower() not in (".html", ".svg", ".graphml"):
        raise EvsumError(
            f"cannot write {output}: its name must end in .html, .svg or .graphml"
        )
    if output.is_dir():
        raise EvsumError(f"cannot write {output}: it is a folder")
    if not output.parent.is_dir():
        raise EvsumError(f"cannot write {output}: no such folder")
    files = (file for path in inputs for file in files_in(path) if file.exists())
    if output.exists() and any(file.samefile(output) for file in files):
        with suppress(NotText):  # such as an earlier graph
            read_file(output)
            raise EvsumError(
                f"{output} is among the articles; write the graph somewhere else"
            )


def graphml(ranked: RankedGraph, top: int | None) -> bytes:
    """A graph as GraphML, with a warning if it is too dense to write whole."""
    import networkx as nx

    exported = ranked.to_networkx(top)
    total = len(ranked.nodes)
    if len(exported) < min(total, top or total):
        complain(
            "the whole graph is too dense; "
            f"writing the {len(exported):,} highest-ranked of {total:,}"
        )
    file = io.BytesIO()
    nx.write_graphml_xml(exported, file, named_key_ids=True)
    return file.getvalue()


def graph(args: Namespace) -> int:
    """Write the document graph as a page, a drawing or GraphML."""
    name, settings = chosen_system(args, "xu")
    if args.level:
        settings["level"] = args.level
    check_output(args.output, args.paths)
    cluster = api.read_cluster(args.paths, args.language, args.model)
    if name == "xu":
        ranked = network(cluster, **settings)
    else:
        ranked = story_network(telling.story(cluster), **settings)
    suffix = args.output.suffix.lower()
    if suffix == ".graphml":
        data = graphml(ranked, args.top)
    elif suffix == ".svg":
        data = svg(drawing(ranked, args.top)).encode()
    else:
        data = graph_page(ranked, args.top).encode()
    try:
        save(args.output, data)
    except OSError as error:
        raise EvsumError(f"cannot write {args.output}: {error.strerror}") from None
    return 0
