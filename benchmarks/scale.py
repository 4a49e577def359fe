"""Each feature on a cluster of DUC's size, and on one ten times as large; and a corpus of thousands."""

import sys
from collections.abc import Callable
from functools import partial
from html import escape
from itertools import accumulate, cycle, islice
from pathlib import Path
from typing import Any

import docx
import pandas as pd
from matplotlib import rc_context
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from benchmarks.timing import EVSUM, measure, text_of, write_folder, write_jsonl
from benchmarks.versus import as_record, table
from evsum.systems import SYSTEMS
from evsum.text import Corpus, Document

WORDS = 5_900  # the mean size of a DUC 2004 cluster
# Prints the seconds that one call takes in Python, once a first call has loaded what it needs.
WARM = """import evsum, evsum.corpora, sys, time
evsum.summarize(evsum.corpora.load("sample")[0], system=sys.argv[2]); start = time.perf_counter()
evsum.summarize(sys.argv[1], system=sys.argv[2]); print(time.perf_counter() - start)"""


def first_words(corpus: Corpus, words: int) -> list[Document]:
    """The corpus's first articles, up to so many words."""
    documents = [document for cluster in corpus for document in cluster.documents]
    totals = accumulate(len(text_of(document).split()) for document in documents)
    return [
        document
        for document, total in zip(documents, totals, strict=True)
        if total <= words
    ]


def save_as(document: Document, path: Path) -> None:
    """An article in the format that its file's name asks for."""
    lines = [sentence.text for sentence in document.sentences]
    if path.suffix == ".docx":
        file = docx.Document()
        file.add_paragraph(" ".join(lines))
        file.save(str(path))
    elif path.suffix == ".pdf":
        with rc_context({"pdf.use14corefonts": True}), PdfPages(path) as pdf:
            (page := Figure()).text(
                0,
                0,
                "\n".join(lines),
                size=2,
                parse_math=False,
                family="Helvetica",
                weight="medium",
            )
            pdf.savefig(page)
    else:
        body = "".join(f"<p>{escape(line)}</p>\n" for line in lines)
        forms = {
            ".html": f"<html><body><article>{body}</article></body></html>",
            ".sgml": f"<DOC><TEXT>{body}</TEXT></DOC>",
        }
        path.write_text(forms.get(path.suffix, "\n\n".join(lines)), "utf-8")


def features(corpus: Corpus, scratch: Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The systems, in Python; and the pictures and readers, as commands."""
    stories = [first_words(corpus, WORDS), first_words(corpus, 10 * WORDS)]
    folders = [
        write_folder(scratch / f"story-{n}", story) for n, story in enumerate(stories)
    ]

    def row(
        name: str, command: Callable[[Path], list[Any]], inside: bool = False
    ) -> tuple[Any, ...]:
        runs = [measure(name, command(folder)) for folder in folders]
        small, large = (float(run.output) if inside else run.seconds for run in runs)
        return name, small, large, large / small, runs[1].megabytes

    variants = [
        *SYSTEMS,
        "xu:level=event",
        "xu:level=sentence",
        "learned:trim=yes",
        "learned:selector=exact",
    ]
    systems = [
        row(system, partial(in_python, system), inside=True) for system in variants
    ]
    lines = [
        "summarize {}",
        "summarize {} --query talks",
        "summarize {} --format html",
        "events {} --format html",
    ]
    lines += [
        f"graph {{}} -o {{}}.html --level {level}"
        for level in ("element", "event", "sentence")
    ]
    lines += ["graph {} -o {}.graphml --level event"]
    for suffix in (".md", ".html", ".sgml", ".docx", ".pdf"):
        lines.append(f"summarize {{}}-as{suffix}")
        for folder, story in zip(folders, stories, strict=True):
            (saved := Path(f"{folder}-as{suffix}")).mkdir()
            for number, document in enumerate(story):
                save_as(document, saved / f"{number}{suffix}")
    commands = [
        row(
            line.replace("{}-as", "DIR/*").replace("{}.", "out.").replace("{}", "DIR"),
            partial(filled, line),
        )
        for line in lines
    ]
    columns = ["Run", "small, s", "large, s", "ratio", "large, MB"]
    return pd.DataFrame(systems, columns=columns), pd.DataFrame(
        commands, columns=columns
    )


def in_python(system: str, folder: Path) -> list[Any]:
    """The command that times one call of `evsum.summarize`."""
    return [sys.executable, "-c", WARM, folder, system]


def filled(line: str, folder: Path) -> list[str]:
    """A command, with a folder in place of each {}."""
    return [*EVSUM, *(word.replace("{}", str(folder)) for word in line.split())]


def streaming(corpus: Corpus, scratch: Path) -> pd.DataFrame:
    """The same clusters over and over: memory must not grow with their number."""
    records, runs = list(map(as_record, corpus)), {}
    for size, jobs in [(500, 1), (5_000, 1), (5_000, 2)]:
        many = (
            record | {"id": n} for n, record in enumerate(islice(cycle(records), size))
        )
        command = [
            *EVSUM,
            "summarize",
            "--corpus",
            write_jsonl(scratch / "many.jsonl", many),
            "--jobs",
            jobs,
        ]
        name = f"{size:,} clusters, --jobs {jobs}"
        runs[name] = measure(name, command, jobs)
    return table(runs)
