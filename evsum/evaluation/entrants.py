"""What an experiment can score: a system, a user's own function, or summaries that are ready made."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from numbers import Number
from pathlib import Path

from evsum import systems
from evsum.budget import Budget
from evsum.corpora.reading import read_text
from evsum.errors import EvsumError, SetupError
from evsum.evaluation.oracle import oracle
from evsum.systems import System
from evsum.text import Cluster

Function = Callable[[list[str], int], object]
Given = str | Path | System | Function | Mapping[str, str]


@dataclass(frozen=True)
class Outsider:
    """A summarizer that is not built on the concept matrix."""

    name: str
    write: Callable[[Cluster, Budget], str]


def as_text(summary: object) -> str:
    """A summary that is a text, a list of sentences, or an object that prints as one, such as sumy's Sentence."""
    if isinstance(text := getattr(summary, "text", summary), str):
        return text
    if isinstance(summary, Iterable) and not isinstance(summary, Mapping | bytes):
        return "\n".join(map(as_text, summary))
    if isinstance(summary, bytes | Number) or type(summary).__str__ is object.__str__:
        raise SetupError(
            f"a system returned {summary!r:.40}; return the summary's text, or its sentences"
        )
    return str(summary)


def call(function: Function, cluster: Cluster, budget: Budget) -> str:
    """Give `function(texts, words)` the articles. What it raises passes through, with the cluster's id."""
    texts = [
        "\n".join(sentence.text for sentence in document.sentences)
        for document in cluster.documents
    ]
    try:
        return as_text(function(texts, budget.words))
    except Exception as error:
        error.add_note(
            f"evsum called function(texts, words) on the cluster {cluster.id!r}"
        )
        raise


def look_up(ready: Mapping[str, str], cluster: Cluster, budget: Budget) -> str:
    """The summary under a cluster's id."""
    if cluster.id not in ready:
        raise EvsumError("there is no ready summary with this id")
    return as_text(ready[cluster.id])


def read(folder: Path, cluster: Cluster, budget: Budget) -> str:
    """The summary in the file that is named after a cluster."""
    for path in (folder / f"{cluster.id}.txt", folder / cluster.id):
        if (
            path.is_relative_to(folder)
            and ".." not in Path(cluster.id).parts
            and path.is_file()
        ):
            return "\n".join(
                filter(
                    None, map(str.strip, read_text(path, cluster.language).splitlines())
                )
            )
    raise EvsumError(f"{folder} has no {cluster.id}.txt")


def entrant(given: Given) -> System | Outsider:
    """A built-in system's name means that system, even beside a folder of the same name."""
    if isinstance(given, Mapping):
        return Outsider(
            "ready",
            partial(look_up, {str(id): summary for id, summary in given.items()}),
        )
    if not (isinstance(given, str | Path | System) or callable(given)):
        raise EvsumError(
            f"a system must be a name, a function, a folder or a dict by id, not {type(given).__name__}"
        )
    if isinstance(given, Path) and not given.is_dir():
        raise EvsumError(f"no such folder: {given}")
    if given == "oracle":
        return Outsider("oracle", oracle)
    if callable(given):
        return Outsider(getattr(given, "__name__", "function"), partial(call, given))
    if isinstance(given, Path) or (
        isinstance(given, str)
        and given
        and given not in systems.SYSTEMS
        and Path(given).is_dir()
    ):
        return Outsider(Path(given).resolve().name, partial(read, Path(given)))
    return systems.system(given)


def entrants(
    given: Given | Iterable[Given] | Mapping[str, Given],
) -> dict[str, System | Outsider]:
    """One system, several, or a dict that names them."""
    if isinstance(given, Mapping) and given:
        return {name: entrant(each) for name, each in given.items()}
    found = [
        entrant(each)
        for each in (
            [given]
            if isinstance(given, str) or not isinstance(given, Iterable)
            else given
        )
    ]
    names = [each.name for each in found]
    if not found or len(set(names)) < len(names):
        raise EvsumError(
            f"give one or more systems with different names, not [{', '.join(names)}]"
        )
    return dict(zip(names, found, strict=True))
