"""Each feature on a story of DUC's size, and on one with ten times the text."""

import sys
from html import escape
from itertools import accumulate
from pathlib import Path
from typing import Any

import docx
import pandas as pd
from matplotlib import rc_context
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from benchmarks.timing import EVSUM, once, text_of, write_folder, write_jsonl
from evsum.text import Cluster, Document

WORDS = 5_900  # the mean size of a DUC 2004 cluster
GROWTH = 10
VARIANTS = ["learned", "learned:trim=yes", "lexrank", "events", "xu", "filatova"]
FORMATS = [".html", ".docx", ".pdf"]
COMMANDS = [
    "summarize STORY --format html",
    *(f"summarize STORY{suffix}" for suffix in FORMATS),
    "timeline STORY",
    "graph STORY -o STORY-graph.html",
    "evaluate --corpus STORY.jsonl --system lead learned --format latex",
]
# Prints the seconds of a call on each folder, once another has loaded what it needs.
WARM = """
import sys, time, evsum, evsum.corpora
system, *folders = sys.argv[1:]
evsum.summarize(evsum.corpora.load("sample")[0], system=system)
for folder in folders:
    start = time.process_time()
    evsum.summarize(folder, system=system)
    print(time.process_time() - start)
"""


def stories(clusters: list[Cluster]) -> list[list[Document]]:
    """The small story and the large one, which share no article, and so no cache."""
    documents = [document for cluster in clusters for document in cluster.documents]
    small = first_words(documents, WORDS)
    size = sum(map(words_in, small))
    return [small, first_words(documents[len(small) :], GROWTH * size)]


def words_in(document: Document) -> int:
    """The length of an article."""
    return len(text_of(document).split())


def first_words(documents: list[Document], words: int) -> list[Document]:
    """The first articles, up to so many words."""
    totals = accumulate(map(words_in, documents))
    return documents[: sum(total <= words for total in totals)]


def save_as(document: Document, path: Path) -> None:
    """An article in the format that its file's name asks for."""
    lines = [sentence.text for sentence in document.sentences]
    if path.suffix == ".docx":
        file = docx.Document()
        file.add_paragraph(" ".join(lines))
        file.save(str(path))
    elif path.suffix == ".pdf":
        font: dict[str, Any] = {"family": "Helvetica", "weight": "medium", "size": 2}
        page = Figure()
        page.text(0, 0, "\n".join(lines), parse_math=False, **font)
        with rc_context({"pdf.use14corefonts": True}), PdfPages(path) as pdf:
            pdf.savefig(page)
    else:
        body = "".join(f"<p>{escape(line)}</p>\n" for line in lines)
        path.write_text(f"<html><body><article>{body}</article></body></html>", "utf-8")


def save_story(documents: list[Document], folder: Path) -> Path:
    """A story as text, in each other format, and as a corpus of single articles."""
    for suffix in FORMATS:
        folder.with_suffix(suffix).mkdir()
        for number, document in enumerate(documents):
            save_as(document, folder.with_suffix(suffix) / f"{number}{suffix}")
    records = (
        {"text": text_of(each), "summary": each.sentences[0].text} for each in documents
    )
    write_jsonl(folder.with_suffix(".jsonl"), records)
    return write_folder(folder, documents)


def features(clusters: list[Cluster], scratch: Path) -> pd.DataFrame:
    """The CPU seconds of the systems in Python, and of whole commands."""
    small, large = stories(clusters)
    folders = [
        save_story(small, scratch / "small"),
        save_story(large, scratch / "large"),
    ]
    seconds = {}
    for system in VARIANTS:
        print(f"{system}, in Python", file=sys.stderr)
        run = once([sys.executable, "-c", WARM, system, *folders])
        seconds[system] = list(map(float, run.output.split()))
    for line in COMMANDS:
        print(line, file=sys.stderr)
        seconds[line] = [once(command(line, each)).cpu_seconds for each in folders]
    table = pd.DataFrame.from_dict(seconds, "index", columns=["small", "large"])
    return table.assign(growth=table["large"] / table["small"])


def command(line: str, folder: Path) -> list[str]:
    """A command, with a folder in place of STORY."""
    return [*EVSUM, *(word.replace("STORY", str(folder)) for word in line.split())]
