"""The commands' options and their help."""

from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from pathlib import Path
from typing import Any, NoReturn

from evsum.version import __version__

EXAMPLES = {
    "summarize": """
  evsum summarize articles/
  evsum summarize a.html b.pdf --words 50 --query "flood damage"
  evsum summarize --corpus sample --system xu:level=event --format jsonl""",
    "evaluate": """
  evsum evaluate --corpus sample --system lead filatova xu
  evsum evaluate --corpus news.jsonl --system lead my-summaries/ --format csv
  evsum evaluate --corpus news.parquet --protocol rouge-score --format latex \\
      --system lead idea.py:mine --grid power=1,2 selector=static,search""",
    "score": """
  evsum score pairs.jsonl --protocol duc2004 --format jsonl
  evsum score predictions.csv --protocol rouge-score""",
    "events": """
  evsum events articles/
  evsum events --corpus sample --format csv
  evsum events articles/ --system xu --format html > events.html""",
    "graph": """
  evsum graph articles/ -o graph.html
  evsum graph articles/ -o events.svg --level event --top 15""",
    "timeline": """
  evsum timeline articles/
  evsum timeline articles.csv --format jsonl
  evsum timeline articles/ --top 30 --format html > timeline.html""",
}
CORPUS = (
    "sample, reuters, a DUC or MultiLing folder, a folder of cluster folders, "
    "or JSON Lines, JSON, CSV (each also as .gz) or Parquet"
)
# The names are repeated here because importing the systems would slow every command.
DEFAULT = "learned"
SYSTEMS = "filatova, xu, tfidf, centroid, lead, lexrank, icsi, events, learned"
SYSTEM = f"{SYSTEMS}; a variant such as xu:level=event; your own, as FILE.py:NAME"


class Parser(ArgumentParser):
    """A parser that reports a mistake in one line."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            formatter_class=RawDescriptionHelpFormatter, allow_abbrev=False, **options
        )

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"evsum: {message}; see {self.prog} --help\n")


def path(text: str) -> Path:
    """A path. An empty one, as from an unset variable, would mean this folder."""
    if not text:
        raise ArgumentTypeError("it is empty")
    return Path(text)


def add_paths(
    command: ArgumentParser, count: str, kinds: str = "files, folders, or - for stdin"
) -> None:
    """The articles on one story."""
    command.add_argument("paths", nargs=count, type=path, metavar="PATH", help=kinds)


def add_language(command: ArgumentParser, tagged: bool = True) -> None:
    """The options that say what language the text is in."""
    command.add_argument(
        "--language", metavar="L", help="a code such as fr or zh (default: en)"
    )
    if tagged:
        command.add_argument(
            "--model",
            metavar="NAME",
            help="another spaCy pipeline, for the event systems",
        )


def add_summarizing(command: ArgumentParser, usual: str, budget: str) -> None:
    """The options that `summarize` and `evaluate` share."""
    length = command.add_mutually_exclusive_group()
    length.add_argument(
        "--words",
        type=int,
        metavar="N",
        help=f"default: the corpus's own length, or {usual}",
    )
    length.add_argument(
        "--sentences", type=int, metavar="N", help="count sentences instead"
    )
    command.add_argument(
        "--budget",
        choices=["fit", "fill", "cut"],
        help="fit: for readers, and may stop short; fill: whole sentences up to "
        "the limit, for benchmarks; cut: as published, cut off at the limit "
        f"(default: {budget})",
    )
    command.add_argument(
        "--trim", action="store_true", help="delete words that state no fact"
    )
    command.add_argument(
        "--query", metavar="TEXT", help="steer the summary toward a topic"
    )
    add_language(command)
    command.add_argument(
        "--jobs",
        type=int,
        default=1,
        metavar="N",
        help="processes for a corpus; -1 is all",
    )
    command.add_argument(
        "--scheduler", metavar="ADDRESS", help="spread a corpus over a Dask cluster"
    )


def option_values(text: str) -> tuple[str, list[str]]:
    """One axis of a grid, such as `damping=0.5,0.85`."""
    option, _, values = text.partition("=")
    if not option or not values.strip(","):
        raise ArgumentTypeError(f"{text!r} is not like damping=0.5,0.85")
    return option.strip(), [value.strip() for value in values.split(",") if value]


def add_scoring(command: ArgumentParser, metrics: str, *formats: str) -> None:
    """The options that `evaluate` and `score` share."""
    protocols = "hong2014 (default), rouge-score, duc2004, xu2006 or filatova2004"
    command.add_argument("--protocol", default="hong2014", metavar="P", help=protocols)
    command.add_argument(
        "--metrics",
        nargs="+",
        action="extend",
        type=str.lower,
        metavar="M",
        help=f"compute only these, such as {metrics}",
    )
    command.add_argument(
        "--measure",
        metavar="M",
        help="what a table shows: recall, precision or f (default: the protocol's)",
    )
    command.add_argument(
        "--format", choices=["table", "csv", "jsonl", *formats], default="table"
    )


def parser() -> Parser:
    """The whole command line."""
    examples = "".join("\n" + text.splitlines()[1] for text in EXAMPLES.values())
    top = Parser(
        prog="evsum",
        description="Summarize news by extraction.",
        epilog=f"examples:{examples}",
    )
    top.add_argument("--version", action="version", version=f"evsum {__version__}")
    commands = top.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, purpose: str) -> ArgumentParser:
        return commands.add_parser(
            name, help=purpose, description=purpose, epilog=f"examples:{EXAMPLES[name]}"
        )

    summarize = command(
        "summarize", "summarize articles on one story, or each cluster of a corpus"
    )
    add_paths(summarize, "*")
    summarize.add_argument("--corpus", metavar="C", help=CORPUS)
    summarize.add_argument(
        "--system", default=DEFAULT, metavar="S", help=f"{SYSTEM} (default: {DEFAULT})"
    )
    summarize.add_argument(
        "--format", choices=["text", "markdown", "html", "jsonl"], default="text"
    )
    add_summarizing(
        summarize, "100", f"fit for {DEFAULT}, and fill for every other system"
    )

    evaluate = command(
        "evaluate", "score systems on a corpus, with ROUGE or by its facts"
    )
    evaluate.add_argument("--corpus", required=True, metavar="C", help=CORPUS)
    evaluate.add_argument(
        "--system",
        nargs="+",
        action="extend",
        metavar="S",
        help=f"{SYSTEM}; oracle or pyramid, which see the answers; "
        "or ready summaries, in a folder of ID.txt or a table",
    )
    evaluate.add_argument(
        "--grid",
        nargs="+",
        action="extend",
        type=option_values,
        metavar="OPTION=A,B",
        help="run every combination, for each system that has these options",
    )
    add_scoring(
        evaluate, "rouge-1 rouge-2; facts, if the corpus has them", "latex", "markdown"
    )
    add_summarizing(evaluate, "the protocol's", "the protocol's")
    evaluate.add_argument(
        "--seed",
        type=int,
        default=0,
        metavar="N",
        help="for the intervals and the tests",
    )

    score = command("score", "score ready summaries with ROUGE")
    score.add_argument(
        "pairs",
        type=Path,
        metavar="PAIRS.jsonl",
        help="JSON Lines, CSV or Parquet, with id, summary and references",
    )
    score.add_argument(
        "--words", type=int, metavar="N", help="the limit (default: the protocol's)"
    )
    add_scoring(score, "rouge-1 rouge-2")
    add_language(score, tagged=False)

    events = command(
        "events", "list the events of articles on one story, highest score first"
    )
    graph = command("graph", "draw the document graph of articles on one story")
    timeline = command("timeline", "list the main events of a story by date")
    for listing in (events, timeline):
        add_paths(listing, "*", "files, folders, a table of articles, or - for stdin")
        listing.add_argument("--corpus", metavar="C", help=CORPUS)
    add_paths(graph, "+")
    for picture in (events, graph, timeline):
        add_language(picture)
    for picture, papers in [(events, "filatova or xu"), (graph, "xu")]:
        picture.add_argument(
            "--system",
            metavar="S",
            help=f"events (the default in English); or, as published, {papers}; "
            "or a variant such as xu:nouns=top",
        )
    timeline.add_argument(
        "--format", choices=["text", "csv", "jsonl", "html"], default="text"
    )
    timeline.add_argument(
        "--top",
        type=int,
        default=15,
        metavar="N",
        help="list this many events (default: 15)",
    )
    events.add_argument(
        "--format", choices=["table", "csv", "jsonl", "html"], default="table"
    )
    graph.add_argument(
        "-o",
        "--output",
        required=True,
        type=Path,
        metavar="OUT",
        help="a .html, .svg or .graphml file",
    )
    graph.add_argument(
        "--level",
        choices=["element", "event", "sentence"],
        help="what a node is (default: element)",
    )
    graph.add_argument(
        "--top",
        type=int,
        metavar="N",
        help="draw this many of the highest-ranked nodes",
    )
    return top
