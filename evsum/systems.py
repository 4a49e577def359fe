"""The named systems. Each is a way to fill the concept matrix, and a way to select from it."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args, get_origin

from evsum.beyond import baselines, exact, search
from evsum.beyond.learned import concepts as learned
from evsum.concepts import events, words
from evsum.concepts.matrix import ConceptMatrix
from evsum.errors import EvsumError
from evsum.selection import greedy
from evsum.selection.steps import Selector


@dataclass(frozen=True)
class System:
    """A function that fills the concept matrix, and a selector."""

    name: str
    concepts: Callable[..., ConceptMatrix]
    selector: Selector = greedy.adaptive
    repeats: float | None = (
        None  # sentences that overlap this much appear once; 1 is a duplicate
    )
    tagged: bool = (
        False  # whether it needs spaCy, so that a result's signature names the model
    )
    settings: tuple[
        tuple[str, Any], ...
    ] = ()  # the arguments of `concepts` that a variant sets
    trim: bool = False
    query: str | None = None


SELECTORS: dict[str, Selector] = {
    "static": greedy.static,
    "adaptive": greedy.adaptive,
    "modified": greedy.modified,
    "per-word": search.per_word,
    "search": search.search,
    "exact": exact.exact,
}

SYSTEMS = {
    system.name: system
    for system in [
        System("filatova", events.atomic_events, greedy.adaptive, tagged=True),
        System("xu", events.ranked_nodes, greedy.static, repeats=1.0, tagged=True),
        System("tfidf", words.tfidf, greedy.adaptive),
        System("centroid", words.centroid, greedy.static, repeats=0.7),
        System("lead", baselines.lead, greedy.static),
        System("lexrank", baselines.lexrank, greedy.static, repeats=0.5),
        System("icsi", baselines.icsi, search.search),
        System("learned", learned.learned, search.search),
    ]
}
DEFAULT = "learned"


def options(system: System) -> dict[str, Any]:
    """What a variant may set, and its type: the parameters of the concept function, and what all share."""
    _, *parameters = inspect.signature(
        system.concepts, eval_str=True
    ).parameters.values()
    shared = {
        "selector": Literal[tuple(SELECTORS)],
        "trim": Literal["yes", "no"],
        "query": str,
    }
    return {
        p.name: p.annotation for p in parameters if p.kind != p.KEYWORD_ONLY
    } | shared


def setting(system: System, text: str) -> tuple[str, Any]:
    """Read one `option=value` of a variant."""
    name, _, value = (part.strip() for part in text.partition("="))
    kinds = options(system)
    if name not in kinds:
        raise EvsumError(
            f"{system.name} has no option {name!r}; it has {', '.join(kinds)}"
        )
    if get_origin(kinds[name]) is Literal:
        if value not in get_args(kinds[name]):
            raise EvsumError(
                f"{name} cannot be {value!r}; choose from {', '.join(get_args(kinds[name]))}"
            )
        return name, value
    try:
        return name, kinds[name](value)
    except ValueError:
        raise EvsumError(f"{name} cannot be {value!r}; give a number") from None


def system(variant: str | System) -> System:
    """The system that a name such as `xu` or `xu:level=event,weights=count` stands for."""
    if isinstance(variant, System):
        return variant
    name, _, rest = variant.partition(":")
    if name not in SYSTEMS:
        raise EvsumError(f"unknown system {name!r}; choose from {', '.join(SYSTEMS)}")
    base = SYSTEMS[name]
    settings = dict(setting(base, text) for text in rest.split(",") if text)
    selector = SELECTORS.get(settings.pop("selector", ""), base.selector)
    trim, query = settings.pop("trim", "no") == "yes", settings.pop("query", None)
    arguments = tuple(sorted(settings.items()))
    return replace(
        base,
        name=variant,
        selector=selector,
        settings=arguments,
        trim=trim,
        query=query,
    )
