"""What an experiment can score: systems, grids of their options, ready summaries."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from evsum.budget import Budget
from evsum.corpora import rows
from evsum.corpora.reading import read_text
from evsum.errors import EvsumError
from evsum.evaluation.oracle import oracle
from evsum.evaluation.pairs import summary_of
from evsum.running import options, own, systems
from evsum.running.own import Writer
from evsum.running.systems import System
from evsum.text import Cluster, Corpus

Given = str | Path | System | Callable[..., object] | Mapping[Any, Any]


@dataclass(frozen=True)
class Outsider:
    """Summaries that come from elsewhere than a system, and so have no options."""

    name: str
    write: Callable[[Cluster, Budget], str]


Entrant = System | Writer | Outsider


def look_up(ready: Mapping[str, object], cluster: Cluster, budget: Budget) -> str:
    """The summary under a cluster's id. An empty cell is an empty summary."""
    if cluster.id not in ready:
        raise EvsumError("there is no ready summary with this id")
    summary = rows.plain_value(ready[cluster.id])
    return "" if summary is None else own.as_text(summary)


def in_folder(folder: Path, cluster: Cluster, budget: Budget) -> str:
    """The summary in the file that is named after a cluster."""
    for path in (folder / f"{cluster.id}.txt", folder / cluster.id):
        is_within = path.is_relative_to(folder) and ".." not in Path(cluster.id).parts
        if is_within and path.is_file():
            lines = map(str.strip, read_text(path, cluster.language).splitlines())
            return "\n".join(filter(None, lines))
    raise EvsumError(f"{folder} has no {cluster.id}.txt")


def in_table(path: Path) -> dict[str, str]:
    """The summaries in a table's file, by id, or by number where they have none."""
    ready = {}
    for number, row in enumerate(rows.sound(rows.read(path)), 1):
        id = rows.id_of(row) or str(number)
        if id in ready:
            raise EvsumError(f"{path} has two summaries with the id {id!r}")
        _, ready[id] = summary_of(row)
    return ready


def stored(path: Path) -> Outsider:
    """The summaries in a folder, or in a table's file."""
    if path.is_dir():
        return Outsider(path.resolve().name, partial(in_folder, path))
    if not path.exists():
        raise EvsumError(f"no such folder or file: {path}")
    name = Path(path.name.removesuffix(".gz")).stem
    return Outsider(name, partial(look_up, in_table(path)))


def names_a_path(text: str) -> bool:
    """A built-in system's name means that system, even beside a folder of that name."""
    is_system = text.partition(":")[0] in systems.NAMED or own.IN_FILE.fullmatch(text)
    return bool(text) and not is_system and Path(text).exists()


def entrant(given: Given) -> Entrant:
    """One thing to score."""
    if isinstance(given, Mapping):
        ready = {str(id): summary for id, summary in given.items()}
        return Outsider("ready", partial(look_up, ready))
    if not (isinstance(given, str | Path | System) or callable(given)):
        raise EvsumError(
            "a system must be a name, a function, a folder or a dict by id, "
            f"not {type(given).__name__}"
        )
    if given == "oracle":
        return Outsider("oracle", oracle)
    if isinstance(given, Path) or (isinstance(given, str) and names_a_path(given)):
        return stored(Path(given))
    return own.system(given)


def by_id(given: Any, corpus: Corpus) -> Any:
    """A column of summaries as a dict by id. Any other system stays as it is.

    They are in the corpus's order, unless a Series has texts for its index.
    """
    if isinstance(given, str | Mapping) or not isinstance(given, Iterable):
        return given
    if getattr(getattr(given, "index", None), "inferred_type", None) == "string":
        return dict(given)
    summaries = list(given)
    ids = [entry.id for entry in corpus.entries()]
    if len(summaries) != len(ids):
        raise EvsumError(f"{len(summaries)} summaries for {len(ids)} clusters")
    return dict(zip(ids, summaries, strict=True))


def by_name(named: list[tuple[str, Entrant]]) -> dict[str, Entrant]:
    """Some entrants, if no two share a name."""
    found = dict(named)
    if not found or len(found) < len(named):
        names = ", ".join(name for name, _ in named)
        raise EvsumError(
            f"give one or more systems with different names, not [{names}]"
        )
    return found


def entrants(
    given: Given | Iterable[Given] | Mapping[str, Given], corpus: Corpus
) -> dict[str, Entrant]:
    """One system, several, or a dict that names them."""
    if isinstance(given, Mapping):
        return by_name([(name, entrant(by_id(given[name], corpus))) for name in given])
    several = isinstance(given, Iterable) and not isinstance(given, str)
    found = map(entrant, given if several else [given])  # type: ignore[arg-type]
    return by_name([(each.name, each) for each in found])


def on_grid(
    found: Mapping[str, Entrant], grid: Mapping[str, list[Any]]
) -> dict[str, Entrant]:
    """Each system with every combination of those options of the grid that it has.

    An option that a system's name already sets, as in `lead:selector=static`, stays so.
    """
    variants: list[tuple[str, Entrant]] = []
    unused = set(grid)
    known: dict[str, Any] = {}
    for name, system in found.items():
        if isinstance(system, Outsider):
            variants.append((name, system))
            continue
        fixed = options.typed_settings(system.name.rpartition(":")[2])
        free = {k: v for k, v in own.option_kinds(system).items() if not fixed.get(k)}
        known |= free
        unused -= free.keys()
        own_grid = {option: grid[option] for option in grid if option in free}
        for settings in options.combinations(own_grid):
            label = options.variant_name(name, settings)
            variants.append((label, own.varied(system, settings, label)))
    if unused:
        raise EvsumError(
            f"no system has the option {min(unused)!r} to vary; "
            f"they have {', '.join(known) or 'none'}"
        )
    return by_name(variants)
