"""What each command does. Each returns its exit status, and imports only what it needs."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from evsum import api, markup, systems
from evsum.beyond import citing
from evsum.budget import Budget
from evsum.cli import complain, wipe
from evsum.errors import EvsumError
from evsum.parallel import check_jobs, each_cluster, progress
from evsum.summary import Summary
from evsum.text import Cluster
from evsum.version import __version__

if TYPE_CHECKING:
    import pandas as pd

T = TypeVar("T")


def sound(results: Iterable[T | EvsumError], failures: list[EvsumError]) -> Iterator[T]:
    """The results that are not errors. The errors are reported as they come, and added to `failures`."""
    for result in results:
        print(wipe(), end="", file=sys.stderr, flush=True)
        if isinstance(result, EvsumError):
            complain(result)
            failures.append(result)
        else:
            yield result


def as_jsonl(summary: Summary) -> str:
    """A summary as one line of JSON."""
    sentences = [
        {
            "text": sentence.text,
            "document": sentence.document,
            "score": round(summary.step(sentence).score, 6),
        }
        for sentence in summary.sentences
    ]
    line = {
        "id": summary.cluster.id,
        "summary": summary.text,
        "sentences": sentences,
        "sources": [citing.as_record(document) for document in summary.sources],
        "left_out": [document.id for document in summary.left_out],
    }
    return json.dumps(line, ensure_ascii=False)


def written(cluster: Cluster, *, format: str, titled: bool, **options: Any) -> str:
    """A cluster's summary, ready to print."""
    summary = api.summarize(cluster, **options)
    if format == "jsonl":
        return as_jsonl(summary)
    if format == "html":
        heading = f"<h2>{markup.text(cluster.id)}</h2>\n" if titled else ""
        return heading + summary.html()
    if format == "markdown":
        heading = f"## {citing.markdown_text(cluster.id)}\n\n"
        return f"{heading}{summary.markdown()}\n" if titled else summary.markdown()
    return f"# {cluster.id}\n{summary}\n" if titled else summary.text


def summarize(args: Namespace) -> int:
    """Print the summary of one cluster, or of each cluster of a corpus."""
    if bool(args.paths) == bool(args.corpus):
        raise EvsumError(
            "give files, a folder or - (one story), or else --corpus (many); see evsum summarize --help"
        )
    check_jobs(args.jobs)
    corpus = (
        api.read_corpus(args.corpus, args.language, args.model) if args.corpus else None
    )
    words = (corpus and corpus.words) or 100 if args.words is None else args.words
    api.make_budget(
        Budget(words), args.sentences, args.budget
    )  # a bad one fails once, not for each cluster
    system = api.adjust(args.system, args.trim, args.query)
    options = {
        "words": words,
        "system": system,
        "sentences": args.sentences,
        "budget": args.budget or "fit",
    }
    write: Callable[[Cluster], str] = partial(
        written, format=args.format, titled=bool(corpus), **options
    )
    failures: list[EvsumError] = []
    if corpus:
        texts = sound(each_cluster(write, corpus, args.jobs, args.scheduler), failures)
    else:
        texts = iter([write(api.read_cluster(args.paths, args.language, args.model))])
    for text in markup.page("Summary", texts) if args.format == "html" else texts:
        print(text)
    return int(bool(failures))


def print_rows(rows: "pd.DataFrame", format: str) -> None:
    """Print a table as CSV or as JSON Lines, with its signature in each row."""
    from evsum.display import tables

    signed = rows.assign(signature=rows.attrs["signature"])
    print(tables.to_csv(signed) if format == "csv" else tables.to_jsonl(signed), end="")


def evaluate(args: Namespace) -> int:
    """Print the scores of systems on a corpus."""
    from evsum.display import tables
    from evsum.evaluation.experiment import IncompleteError

    options = {
        name: value
        for name, value in vars(args).items()
        if name not in ("command", "format", "system")
    }
    failures: list[EvsumError] = []
    try:
        scores = api.evaluate(args.system or systems.DEFAULT, **options)
    except IncompleteError as error:
        scores, failures = error.scores, error.failures
    for failure in failures:
        complain(failure)
    if len(scores) and args.format == "table":
        print(tables.overview(scores, len(failures)), end="")
    elif len(scores):
        print_rows(scores, args.format)
    return int(bool(failures))


def score(args: Namespace) -> int:
    """Print the recall of ready summaries."""
    import pandas as pd

    from evsum.evaluation import pairs, protocols

    protocol = protocols.protocol(args.protocol)
    limit = protocol.budget(words=args.words, language=args.language or "en")
    failures: list[EvsumError] = []
    scored = sound(
        progress(pairs.score_pairs(args.pairs, protocol, limit), args.pairs.name),
        failures,
    )
    rows = pd.DataFrame(list(scored), dtype=object)
    rows.attrs["signature"] = (
        f"protocol:{protocol.name}|limit:{limit}|language:{limit.language}|evsum:{__version__}"
    )
    if len(rows) and args.format == "table":
        mean = {
            "id": f"mean of {len(rows)}"
            + (f", without {len(failures)} bad" if failures else "")
        }
        rows.loc[len(rows)] = mean | rows.drop(columns="id").mean().to_dict()
        table = rows.infer_objects().to_string(
            index=False, float_format="{:.4f}".format
        )
        print(f"Recall; limit {limit}", table, "", rows.attrs["signature"], sep="\n")
    elif len(rows):
        print_rows(rows, args.format)
    return int(bool(failures))
