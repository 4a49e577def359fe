"""`evsum evaluate`."""

from argparse import Namespace

import pandas as pd

from evsum import api
from evsum.cli import complain
from evsum.cli.printing import print_rows
from evsum.display import results
from evsum.display.overview import overview
from evsum.display.results import Table
from evsum.errors import EvsumError
from evsum.evaluation import protocols
from evsum.evaluation.experiment import IncompleteError
from evsum.running import systems

NOT_FOR_THE_EXPERIMENT = ("command", "format", "system", "measure")
FORMATS = {"table": overview, "latex": Table.latex, "markdown": Table.markdown}


def print_scores(scores: pd.DataFrame, args: Namespace) -> None:
    """Print an experiment's scores in the format that was asked for."""
    if args.format in ("csv", "jsonl"):
        signed = scores.assign(signature=scores.attrs["signature"])
        print_rows(signed.to_dict("records"), args.format)
    else:
        table = results.table(scores, args.measure, args.metrics)
        print(FORMATS[args.format](table), end="")


def evaluate(args: Namespace) -> int:
    """Print the scores of systems on a corpus."""
    options = {k: v for k, v in vars(args).items() if k not in NOT_FOR_THE_EXPERIMENT}
    protocol = protocols.protocol(args.protocol)
    args.measure = protocols.measure_named(args.measure or protocol.measure)
    if args.format in ("latex", "markdown") and not args.metrics:
        options["metrics"] = results.usual_metrics(protocol.metrics)
    options["grid"] = {}
    for option, values in args.grid or []:
        options["grid"].setdefault(option, []).extend(values)
    failures: list[EvsumError] = []
    try:
        scores = api.evaluate(args.system or systems.DEFAULT, **options)
    except IncompleteError as error:
        scores = error.scores
        failures = error.failures
    for failure in failures:
        complain(failure)
    if len(scores):
        print_scores(scores, args)
    return int(bool(failures))
