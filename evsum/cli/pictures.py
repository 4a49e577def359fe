"""The commands that show a story's events and its graph. Each returns its exit status."""

import io
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import Any

import networkx as nx

from evsum import api, markup, systems
from evsum.cli import complain
from evsum.corpora.files import files_in, read_file
from evsum.corpora.reading import NotText
from evsum.display.drawing import columns, drawing
from evsum.display.events import anchored_rows, atomic_rows, legend, marked
from evsum.display.network import network
from evsum.display.svg import graph_page, svg
from evsum.errors import EvsumError
from evsum.events.elements import mark
from evsum.saving import save


def settings_of(variant: str, *allowed: str) -> dict[str, Any]:
    """The settings of a variant of one of these systems."""
    if variant.partition(":")[0] not in allowed:
        raise EvsumError(
            f"this command cannot show {variant!r}; choose {' or '.join(allowed)}"
        )
    return dict(systems.system(variant).settings)


def aligned(lines: list[list[str]]) -> str:
    """A table for a terminal."""
    widths = [max(map(columns, column)) + 2 for column in zip(*lines, strict=True)]
    padded = (
        [
            cell + " " * (width - columns(cell))
            for cell, width in zip(line, widths, strict=True)
        ]
        for line in lines
    )
    return "\n".join("".join(line).rstrip() for line in padded)


def events(args: Namespace) -> int:
    """Print the scored events of either paper."""
    settings = settings_of(args.system, "filatova", "xu")
    if settings.pop("level", "event") != "event":
        raise EvsumError(
            "events are ranked at level=event; for the other levels, see evsum graph --help"
        )
    cluster = api.read_cluster(args.paths, args.language, args.model)
    if args.system.startswith("filatova"):
        rows, marking = (
            atomic_rows(cluster, **settings),
            {"nouns": "top", "forms": "distinct"} | settings,
        )
    else:
        rows, marking = (
            anchored_rows(cluster, **settings),
            {"nouns": settings.get("nouns", "threshold")},
        )
    cells = [
        [
            f"{v:.4g}" if isinstance(v, float) else markup.without_controls(v)
            for v in row.values()
        ]
        for row in rows
    ]
    if args.format == "table":
        print(aligned([list(rows[0]), *cells]))
    elif args.format == "html":
        parts = [
            legend(),
            marked(cluster.sentences, mark(cluster, **marking)),
            f"<h2>{len(rows):,} events</h2>",
        ]
        print(
            *markup.page(
                f"Events, by {args.system}",
                [*parts, markup.table(list(rows[0]), cells)],
            ),
            sep="\n",
        )
    else:
        import pandas as pd

        from evsum.display.tables import to_csv, to_jsonl

        print(
            (to_csv if args.format == "csv" else to_jsonl)(pd.DataFrame(rows)), end=""
        )
    return 0


def check_output(output: Path, inputs: list[Path]) -> None:
    """Refuse, before any work, a file that cannot be written or must not be."""
    if output.suffix.lower() not in (".html", ".svg", ".graphml"):
        raise EvsumError(
            f"cannot write {output}: its name must end in .html, .svg or .graphml"
        )
    if output.is_dir() or not output.parent.is_dir():
        raise EvsumError(
            f"cannot write {output}: "
            + ("it is a folder" if output.is_dir() else "no such folder")
        )
    if output.exists() and any(
        file.exists() and file.samefile(output)
        for path in inputs
        for file in files_in(path)
    ):
        with suppress(NotText):  # such as an earlier graph
            read_file(output)
            raise EvsumError(
                f"{output} is among the articles; write the graph somewhere else"
            )


def graph(args: Namespace) -> int:
    """Write the document graph as a page, a drawing or GraphML."""
    settings = settings_of(args.system, "xu") | (
        {"level": args.level} if args.level else {}
    )
    check_output(args.output, args.paths)
    ranked = network(
        api.read_cluster(args.paths, args.language, args.model), **settings
    )
    if (suffix := args.output.suffix.lower()) == ".graphml":
        nx.write_graphml_xml(
            whole := ranked.to_networkx(args.top),
            file := io.BytesIO(),
            named_key_ids=True,
        )
        if len(whole) < min(len(ranked.nodes), args.top or len(ranked.nodes)):
            complain(
                f"the whole graph is too dense; writing the {len(whole):,} highest-ranked of {len(ranked.nodes):,}"
            )
        data = file.getvalue()
    else:
        data = (
            svg(drawing(ranked, args.top))
            if suffix == ".svg"
            else graph_page(ranked, args.top)
        ).encode()
    try:
        save(args.output, data)
    except OSError as error:
        raise EvsumError(f"cannot write {args.output}: {error.strerror}") from None
    return 0
