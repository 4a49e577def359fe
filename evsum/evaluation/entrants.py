"""What an experiment can score: a system, a user's own function, or summaries that are ready made."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from evsum import systems
from evsum.budget import Budget
from evsum.corpora.formats import read_text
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


def call(function: Function, cluster: Cluster, budget: Budget) -> str:
    """Give `function(texts, words)` the articles. It returns a text, a list of sentences or a Summary."""
    texts = ["\n".join(sentence.text for sentence in document.sentences) for document in cluster.documents]
    words = budget.limit if budget.unit == "words" else 100  # DUC set its 665 bytes to hold 100 words
    result = function(texts, words)
    if result is None:
        raise SetupError("a system's function returned None; return the summary's text, or its sentences")
    return "\n".join(map(str, result)) if isinstance(result, list | tuple) else str(result)


def look_up(ready: Mapping[str, str], cluster: Cluster, budget: Budget) -> str:
    """The summary under a cluster's id."""
    if cluster.id not in ready:
        raise EvsumError("there is no ready summary with this id")
    return ready[cluster.id]


def read(folder: Path, cluster: Cluster, budget: Budget) -> str:
    """The summary in the file that is named after a cluster."""
    for path in (folder / f"{cluster.id}.txt", folder / cluster.id):
        if path.parent == folder and path.is_file():
            return "\n".join(filter(None, map(str.strip, read_text(path).splitlines())))
    raise EvsumError(f"{folder} has no {cluster.id}.txt")


def entrant(given: Given) -> System | Outsider:
    """A built-in system's name means that system, even beside a folder of the same name."""
    if isinstance(given, Mapping):
        return Outsider("ready", partial(look_up, given))
    if given == "oracle":
        return Outsider("oracle", oracle)
    if callable(given):
        return Outsider(getattr(given, "__name__", "function"), partial(call, given))
    if isinstance(given, Path) or (isinstance(given, str) and given not in systems.SYSTEMS and Path(given).is_dir()):
        return Outsider(Path(given).resolve().name, partial(read, Path(given)))
    return systems.system(given)


def entrants(given: Given | Iterable[Given] | Mapping[str, Given]) -> dict[str, System | Outsider]:
    """One system, several, or a dict that names them."""
    if isinstance(given, Mapping):
        return {name: entrant(each) for name, each in given.items()}
    found = [
        entrant(each) for each in ([given] if isinstance(given, str) or not isinstance(given, Iterable) else given)
    ]
    names = [each.name for each in found]
    if not found or len(set(names)) < len(names):
        raise EvsumError(f"give one or more systems with different names, not [{', '.join(names)}]")
    return dict(zip(names, found, strict=True))
