"""`evsum score`, which needs neither numpy nor pandas, and so starts at once."""

from argparse import Namespace
from statistics import fmean

from evsum.cli import sound
from evsum.cli.printing import Row, print_rows
from evsum.errors import EvsumError
from evsum.evaluation import pairs, protocols
from evsum.evaluation.rouge import check_metrics
from evsum.running.workers import progress
from evsum.version import __version__


def aligned(rows: list[Row], columns: dict[str, str], failed: int) -> str:
    """Some columns of the rows under their titles, and a last line with their means."""
    label = f"mean of {len(rows)}" + (f", without {failed} bad" if failed else "")
    means = {name: fmean(row[name] for row in rows) for name in columns.values()}
    lines = [["id", *columns]]
    for row in [*rows, {"id": label} | means]:
        figures = [f"{row[name]:.4f}" for name in columns.values()]
        lines.append([" ".join(str(row["id"]).split()), *figures])
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.rjust, line, widths)) for line in lines)


def score(args: Namespace) -> int:
    """Print the scores of ready summaries."""
    protocol = protocols.protocol(args.protocol)
    if args.words is not None and not protocol.limited:
        raise EvsumError(f"the protocol {protocol.name} cuts no text; omit --words")
    limit = protocol.budget(words=args.words, language=args.language or "en")
    metrics = args.metrics or protocol.metrics
    check_metrics(metrics, protocol.metrics)
    measure = protocols.measure_named(args.measure or protocol.measure)
    limit_label = limit if protocol.limited else "none"
    signature = (
        f"protocol:{protocol.name}|limit:{limit_label}"
        f"|language:{limit.language}|evsum:{__version__}"
    )
    failures: list[EvsumError] = []
    results = pairs.score_pairs(args.pairs, protocol, limit, metrics)
    scored = sound(progress(results, args.pairs.name), failures)
    if args.format != "table":
        print_rows((row | {"signature": signature} for row in scored), args.format)
    elif rows := list(scored):
        columns = {metric: metric + protocols.MEASURES[measure] for metric in metrics}
        print(f"{protocols.MEASURE_NAMES[measure].capitalize()}; limit {limit_label}")
        print(aligned(rows, columns, len(failures)), "", signature, sep="\n")
    return int(bool(failures))
