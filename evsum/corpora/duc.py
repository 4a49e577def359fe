"""DUC 2001 to 2004, found by NIST's names anywhere below a folder, in any case."""

import html
import os
import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import newstext
from evsum.corpora import clusters, facts
from evsum.corpora.reading import read_text
from evsum.errors import EvsumError
from evsum.text import Cluster, Corpus, Reference

TEST_2001 = {
    4, 5, 6, 8, 11, 12, 13, 14, 15, 19, 22, 24, 27, 28, 30,
    31, 32, 34, 37, 39, 41, 43, 44, 45, 50, 53, 54, 56, 57, 59,
}  # fmt: skip
ONLY_2003 = re.compile(r"(?i)d1[0-2]\d|d300(?:12|16|25)|d310(?:02|10|11|27|28|41)")
OTHER_TASKS = range(130, 1000)  # the numbers of clusters without generic summaries
OVERLAPPING = {  # the clusters that share a document with DUC 2001 test or DUC 2004
    "duc2001-training": {"d01", "d16", "d51", "d52", "d58"},
    "duc2002": {"d067", "d074", "d077", "d079", "d083", "d085", "d089", "d097", "d099"},
    "duc2003": {"d30005", "d30020", "d30040", "d31001", "d31022", "d31038", "d31050"},
}
ABSTRACT_LENGTHS = {"10", "50", "100", "200", "400"}  # their files' names, to 2002
SYSTEMS = (
    "CLASSY04", "CLASSY11", "Centroid", "DPP", "FreqSum", "GreedyKL", "ICSISumm",
    "Lead", "LexRank", "OCCAMS_V", "RegSum", "Submodular", "TsSum",
)  # fmt: skip
HOW_TO_GET = "data/README.md says how to get DUC from NIST"

# As in "d30001t"
CLUSTER_FOLDER = re.compile(r"(d(?:\d{2,3}|3\d{4}))[a-z]{0,2}")
# As in "apw19981016.0240"
DOCUMENT = re.compile(
    r"(?P<id>(?:ap|fbis|ft|la|sjmn|wsj)\d*-\d+|(?P<aquaint>apw|nyt|xie)\d{8}\.\d{4})"
    r"(?:\.txt|\.sgml?)?"
)
# As in "d30001.m.100.t.a"
MODEL_SUMMARY = re.compile(r"(d\d{3}|d3\d{4})\.m\.100\.[a-jt]\.[a-j](?:\.html|\.txt)?")
# As in "D30001.LexRank"
PEER_SUMMARY = re.compile(r"(?i)(d3\d{4})t?\.(\w+)")
TAG = re.compile(r"</?[A-Za-z][^<>]*>")
# As in "data/duc_2003/docs"
YEAR_IN_PATH = re.compile(r"duc\W?_?(?:20)?(0[34])")
# As in "the body 's cells"
TOKENIZERS_SPACE = re.compile(
    r" (?=(?:[.,;:!?%)\]]|''?|'s|'re|'ve|n't)(?: |$))|(?<=[(\[$`]) "
)


@dataclass
class Files:
    """A cluster's documents and references, under names that copies share."""

    documents: dict[str, Path] = field(default_factory=dict)
    references: dict[str, Path] = field(default_factory=dict)


Index = dict[tuple[str, str], Files]  # by corpus and cluster
Readers = dict[str, Callable[[], Cluster]]  # by cluster


def walk(folder: str | Path) -> list[tuple[Path, list[str]]]:
    """Every folder below this one, with the names of its files, in order."""
    root = Path(folder).expanduser().absolute()
    if not root.is_dir():
        raise EvsumError(f"no such folder: {folder}; {HOW_TO_GET}")
    found: dict[str, tuple[Path, list[str]]] = {}
    for path, folders, files in os.walk(root, followlinks=True):
        if (real := os.path.realpath(path)) in found:  # links may run in a circle
            folders.clear()
        folders.sort()
        found.setdefault(real, (Path(path), sorted(files)))
    return sorted(found.values())


def corpus_by_number(id: str) -> str:
    """The corpus of a cluster of 2001 (d01 to d60) or of 2002 (d061 on)."""
    if len(id) > len("d60"):
        return "duc2002"
    return "duc2001" if int(id[1:]) in TEST_2001 else "duc2001-training"


def corpus_by_context(folder: Path) -> str:
    """2003 or 2004. They reuse ids, so the ids in a folder tell, or else its path."""
    years = YEAR_IN_PATH.findall(str(folder).lower())
    is_2003 = years[-1:] == ["03"] or any(map(ONLY_2003.match, os.listdir(folder)))  # noqa: PTH208
    return "duc2003" if is_2003 else "duc2004"


def add_model_summaries(found: Index, folder: Path, files: list[str]) -> None:
    """Note the references of 2003 or 2004 in a folder."""
    name = corpus_by_context(folder)
    for file in files:
        if model := MODEL_SUMMARY.fullmatch(file.lower()):
            references = found[name, model[1]].references
            is_other_task = any(path.parent != folder for path in references.values())
            if not is_other_task:
                references[model[0]] = folder / file


def add_cluster(found: Index, folder: Path, files: list[str]) -> None:
    """Note the documents and the abstracts in a cluster's folder, if this is one."""
    home = folder.parent if folder.name.lower() == "docs" else folder
    if not (named := CLUSTER_FOLDER.fullmatch(home.name.lower())):
        return
    id = named[1]
    by_number = corpus_by_number(id)
    by_context = corpus_by_context(home.parent)
    for file in files:
        document = DOCUMENT.fullmatch(file.lower())
        if file in ABSTRACT_LENGTHS:
            key = f"{named[0]}/{file:>03}"
            found[by_number, id].references.setdefault(key, folder / file)
        elif document and int(id[1:]) not in OTHER_TASKS:
            name = by_context if document["aquaint"] else by_number
            found[name, id].documents.setdefault(document["id"].upper(), folder / file)


def index(root: str | Path) -> dict[str, Readers]:
    """The clusters of each corpus that has documents here."""
    found: Index = defaultdict(Files)
    for folder, files in walk(root):
        add_model_summaries(found, folder, files)
        add_cluster(found, folder, files)
    readers: dict[str, Readers] = defaultdict(dict)
    for (name, id), own in sorted(found.items()):
        if own.documents:
            readers[name][id] = partial(read, name, id, own)
    return readers


def detokenized(text: str) -> str:
    """DUC 2003's `cells ( all ) .` as it was typed, so that marks are not words."""
    text = " ".join(text.replace("-LSB-", "[").replace("-RSB-", "]").split())
    return TOKENIZERS_SPACE.sub("", text)


def read_reference(name: str, path: Path) -> Reference:
    """One abstract, one sentence a line."""
    words = int(path.name) if path.name.isdigit() else 100
    if name == "duc2004":
        return Reference(read_text(path).strip("\n"), words)
    text = html.unescape(TAG.sub("", read_text(path)))
    line = detokenized(text) if name == "duc2003" else " ".join(text.split())
    return clusters.reference(line, words)


def read(name: str, id: str, files: Files) -> Cluster:
    """One cluster."""
    articles = [
        (key, newstext.parse(read_text(path)))
        for key, path in sorted(files.documents.items())
    ]
    references = [
        read_reference(name, path) for _, path in sorted(files.references.items())
    ]
    return facts.shipped(clusters.build(id, articles, references), name)


def names(folder: str | Path) -> list[str]:
    """Which of DUC's corpora a folder holds."""
    return list(index(folder))


def load(folder: str | Path, name: str) -> Corpus:
    """One of DUC's corpora."""
    found = index(folder)
    if name not in found:
        hint = f"it holds {', '.join(found)}" if found else HOW_TO_GET
        raise EvsumError(f"{folder} holds no {name}; {hint}")
    return clusters.corpus(name, found[name])


def fitting(folder: str | Path) -> list[Corpus]:
    """The corpora to tune on, less the clusters that share a document with a test."""
    return [
        clusters.corpus(name, {id: own[id] for id in own.keys() - OVERLAPPING[name]})
        for name, own in index(folder).items()
        if name in OVERLAPPING
    ]


def released(folder: str | Path) -> dict[str, dict[str, str]]:
    """Hong et al. (2014): each system's summaries of DUC 2004, by cluster id."""
    systems = {system.lower(): system for system in SYSTEMS}
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for place, files in walk(folder):
        for file in files:
            peer = PEER_SUMMARY.fullmatch(file)
            if peer and (system := systems.get(peer[2].lower())):
                found[system][peer[1].lower()] = read_text(place / file).strip("\n")
    return dict(sorted(found.items()))
