"""The command that draws a story's graph."""

import io
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from evsum import api
from evsum.beyond.story import stories
from evsum.cli import complain
from evsum.cli.events import chosen_system
from evsum.corpora.files import files_in, read_file
from evsum.corpora.reading import named
from evsum.display.drawing import drawing
from evsum.display.network import RankedGraph, network, story_network
from evsum.display.svg import graph_page, svg
from evsum.errors import EvsumError
from evsum.saving import save
from newstext import NotAnArticle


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
        with named(output), suppress(NotAnArticle):  # such as an earlier graph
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
        ranked = story_network(stories.story(cluster), **settings)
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
