"""DUC 2001 to 2004. Files are found by NIST's names, anywhere below a folder and in any letter case."""

import os
import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from evsum.corpora import clusters, sgml
from evsum.corpora.formats import article
from evsum.corpora.reading import read_text
from evsum.errors import EvsumError
from evsum.text import Cluster, Corpus, Reference

NAMES = ("duc2001", "duc2001-training", "duc2002", "duc2003", "duc2004")
TEST_2001 = "04 05 06 08 11 12 13 14 15 19 22 24 27 28 30 31 32 34 37 39 41 43 44 45 50 53 54 56 57 59"
ONLY_2003 = {
    30012,
    30016,
    30025,
    31002,
    31010,
    31011,
    31027,
    31028,
    31041,
    *range(100, 130),
}
OVERLAPPING = {  # the clusters that share a document with DUC 2001 test or DUC 2004
    "duc2001-training": {"d01", "d16", "d51", "d52", "d58"},
    "duc2002": {"d067", "d074", "d077", "d079", "d083", "d085", "d089", "d097", "d099"},
    "duc2003": {"d30005", "d30020", "d30040", "d31001", "d31022", "d31038", "d31050"},
}
FOLDER = re.compile(r"(d(?:\d{2,3}|3\d{4}))[a-z]{0,2}")
DOCUMENT = re.compile(
    r"(?:(?:ap|fbis|ft|la|sjmn|wsj)\d*-\d+|(apw|nyt|xie)\d{8}\.\d{4})(?:\.txt|\.sgml?)?"
)
MODEL = re.compile(r"(d\d{3}|d3\d{4})\.m\.100\.[a-jt]\.[a-j](?:\.html|\.txt)?")
PEER = re.compile(r"(?i)(d3\d{4})t?\.(\w+)")
SYSTEMS = "CLASSY04 CLASSY11 Centroid DPP FreqSum GreedyKL ICSISumm Lead LexRank OCCAMS_V RegSum Submodular TsSum"


@dataclass
class Files:
    """Where a cluster's documents and references are, each under a name that tells copies from new ones."""

    documents: dict[str, Path] = field(default_factory=dict)
    references: dict[str, Path] = field(default_factory=dict)


def walk(folder: str | Path) -> list[tuple[Path, list[str]]]:
    """Every folder below this one, with the names of its files, in order."""
    if not (root := Path(folder).expanduser().absolute()).is_dir():
        raise EvsumError(
            f"no such folder: {folder}; data/README.md says how to get DUC from NIST"
        )
    found: dict[tuple[int, int], tuple[Path, list[str]]] = {}
    for path, folders, files in os.walk(root, followlinks=True):
        status = (place := Path(path)).stat()
        is_new = (
            found.setdefault((status.st_dev, status.st_ino), (place, sorted(files)))[0]
            == place
        )
        folders[:] = sorted(folders) if is_new else []  # links may run in a circle
    return sorted(found.values())


def early(id: str) -> str:
    """The corpus of a cluster of 2001 or 2002, which share one series of numbers."""
    return (
        "duc2002"
        if len(id) > 3
        else "duc2001"
        if id[1:] in TEST_2001.split()
        else "duc2001-training"
    )


def late(place: Path, ids: list[str]) -> str:
    """2003 and 2004 reuse cluster ids, so the year follows from the ids found together, or else from the path."""
    years = re.findall(r"duc\W?_?(?:20)?(0[34])", str(place).lower())
    return (
        "duc2003"
        if ONLY_2003 & {int(id[1:]) for id in ids} or years[-1:] == ["03"]
        else "duc2004"
    )


def index(folder: str | Path) -> dict[str, dict[str, Files]]:
    """The files of each cluster of each corpus that has documents here."""
    found: dict[str, dict[str, Files]] = defaultdict(lambda: defaultdict(Files))
    tree, siblings = walk(folder), defaultdict(list)
    for place, _ in tree:
        if named := FOLDER.fullmatch(place.name.lower()):
            siblings[place.parent].append(named[1])
    for place, files in tree:
        models = {
            file: model for file in files if (model := MODEL.fullmatch(file.lower()))
        }
        year = late(place, [model[1] for model in models.values()]) if models else ""
        for file, model in models.items():
            references = found[year][model[1]].references
            if all(
                path.parent == place for path in references.values()
            ):  # other tasks reuse the names
                references[model[0]] = place / file
        home = place.parent if place.name.lower() == "docs" else place
        if not (named := FOLDER.fullmatch(home.name.lower())):
            continue
        id, year = named[1], late(home, siblings[home.parent])
        for file in files:
            if file in ("10", "50", "100", "200", "400"):
                found[early(id)][id].references.setdefault(
                    f"{named[0]}/{file:>03}", place / file
                )
            elif (document := DOCUMENT.fullmatch(file.lower())) and not 130 <= int(
                id[1:]
            ) < 1000:
                name = re.sub(r"\.[A-Z]+$", "", file.upper())
                found[year if document[1] else early(id)][id].documents.setdefault(
                    name, place / file
                )
    kept = {
        name: {id: files for id, files in found[name].items() if files.documents}
        for name in NAMES
    }
    return {name: kept[name] for name in NAMES if kept[name]}


def detokenized(text: str) -> str:
    """DUC 2003's `the body 's cells ( all ) .` as it was typed, so that marks do not count as words."""
    text = " ".join(text.replace("-LSB-", "[").replace("-RSB-", "]").split())
    return re.sub(
        r" (?=(?:[.,;:!?%)\]]|''?|'s|'re|'ve|n't)(?: |$))|(?<=[(\[$`]) ", "", text
    )


def read_reference(name: str, path: Path) -> Reference:
    """One abstract, one sentence a line."""
    text, words = read_text(path), int(path.name) if path.name.isdigit() else 100
    if name == "duc2004":
        return Reference(text.replace("\r\n", "\n").strip("\n"), words)
    text = sgml.detagged(text)
    return clusters.reference(
        detokenized(text) if name == "duc2003" else " ".join(text.split()), words
    )


def read(name: str, id: str, files: Files) -> Cluster:
    """One cluster."""
    bodies = {
        key: article(read_text(path)) for key, path in sorted(files.documents.items())
    }
    return clusters.build(
        id,
        bodies,
        [read_reference(name, path) for _, path in sorted(files.references.items())],
    )


def corpus(name: str, found: dict[str, Files]) -> Corpus:
    """A corpus of these clusters."""
    return clusters.corpus(
        name, {id: partial(read, name, id, files) for id, files in found.items()}
    )


def names(folder: str | Path) -> list[str]:
    """Which of DUC's corpora a folder holds."""
    return list(index(folder))


def load(folder: str | Path, name: str) -> Corpus:
    """One of DUC's corpora."""
    if name not in (found := index(folder)):
        holds = (
            f"it holds {', '.join(found)}"
            if found
            else "data/README.md says how to get DUC from NIST"
        )
        raise EvsumError(f"{folder} holds no {name}; {holds}")
    return corpus(name, found[name])


def fitting(folder: str | Path) -> list[Corpus]:
    """The corpora to fit and tune on, less every cluster that shares a document with a test set."""
    return [
        corpus(
            name,
            {id: files for id, files in found.items() if id not in OVERLAPPING[name]},
        )
        for name, found in index(folder).items()
        if name in OVERLAPPING
    ]


def released(folder: str | Path) -> dict[str, dict[str, str]]:
    """Hong et al. (2014): the summaries of DUC 2004 that each system released, by cluster id."""
    systems = {system.lower(): system for system in SYSTEMS.split()}
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for place, files in walk(folder):
        for file in files:
            if (peer := PEER.fullmatch(file)) and (
                system := systems.get(peer[2].lower())
            ):
                found[system][peer[1].lower()] = (
                    read_text(place / file).replace("\r\n", "\n").strip("\n")
                )
    return dict(sorted(found.items()))
