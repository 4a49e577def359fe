"""The named systems: ways to fill the concept matrix, and to select from it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from evsum.beyond import baselines, exact, search
from evsum.beyond.briefing.planning import Penalties
from evsum.beyond.learned import concepts as learned
from evsum.beyond.mmr import mmr
from evsum.beyond.pyramid import pyramid
from evsum.beyond.story.covering import ranked_events
from evsum.budget import Mode
from evsum.concepts import events, words
from evsum.concepts.matrix import ConceptMatrix
from evsum.errors import EvsumError
from evsum.running import options
from evsum.selection import greedy
from evsum.selection.steps import Selector


@dataclass(frozen=True)
class System:
    """A function that fills the concept matrix, and a selector or its name."""

    name: str
    concepts: Callable[..., ConceptMatrix]
    selector: Selector | Any = None  # adaptive greedy, unless one is given
    repeats: float | None = None  # sentences that overlap this much appear once
    tagged: bool = False  # whether it needs spaCy, so that a signature names the model
    settings: tuple[tuple[str, Any], ...] = ()  # arguments for `concepts`
    trim: bool = False
    query: str | None = None
    penalties: Penalties = field(default_factory=Penalties)  # under the budget `fit`
    own_selector: bool | None = None  # whether the user named it, so that `fit` asks it
    fill_repeats: float = 0.5  # the same as `repeats`, for the budget `fill`

    def __post_init__(self) -> None:
        if self.own_selector is None:
            object.__setattr__(self, "own_selector", self.selector is not None)
        if self.selector is None:
            object.__setattr__(self, "selector", greedy.adaptive)
        if not callable(self.selector):
            kind = SHARED_OPTIONS["selector"]
            name = options.converted("selector", self.selector, kind)
            object.__setattr__(self, "selector", SELECTORS[name])

    @property
    def usual_budget(self) -> Mode:
        """The default system writes for readers. Any other runs as it was published."""
        is_default = self.concepts is learned.learned and not self.own_selector
        return "fit" if is_default else "fill"


SELECTORS: dict[str, Selector] = {
    "static": greedy.static,
    "adaptive": greedy.adaptive,
    "modified": greedy.modified,
    "per-word": search.per_word,
    "search": search.search,
    "exact": exact.exact,
    "mmr": mmr,
}
SHARED_OPTIONS: dict[str, Any] = {
    "selector": Literal[tuple(SELECTORS)],
    "repeats": float,
    "trim": bool,
    "query": str,
    "caution": float,
}

SYSTEMS = {
    system.name: replace(system, own_selector=False)
    for system in [
        System("filatova", events.atomic_events, greedy.adaptive, tagged=True),
        System("xu", events.ranked_nodes, greedy.static, repeats=1.0, tagged=True),
        System("tfidf", words.tfidf, greedy.adaptive),
        System("centroid", words.centroid, greedy.static, repeats=0.7),
        System("lead", baselines.lead, greedy.static),
        System("lexrank", baselines.lexrank, greedy.static, repeats=0.5),
        System("icsi", baselines.icsi, search.search),
        System("events", ranked_events, search.search, tagged=True),
        System("learned", learned.learned, search.search),
    ]
}
DEFAULT = "learned"
# It sees the answers, so it is no rival of those.
PYRAMID = System("pyramid", pyramid, exact.exact, fill_repeats=0, own_selector=False)
NAMED = SYSTEMS | {"pyramid": PYRAMID}


def option_kinds(system: System) -> options.Kinds:
    """What a variant may set: the concept function's parameters, and what all share."""
    return options.kinds(system.concepts, inputs=1) | SHARED_OPTIONS


def varied(system: System, settings: Mapping[str, Any], name: str) -> System:
    """A system with some options set, under a new name."""
    values = options.checked(settings, option_kinds(system), system.name)
    shared = {key: values.pop(key) for key in SHARED_OPTIONS if key in values}
    if "selector" in shared:
        shared["own_selector"] = True
    if "repeats" in shared:
        if not 0 <= shared["repeats"] <= 1:
            raise EvsumError("repeats is an overlap up to 1, or 0 to allow them all")
        shared["fill_repeats"] = shared["repeats"]
    if "caution" in shared:
        shared["penalties"] = Penalties().scaled(shared.pop("caution"))
    arguments = tuple(sorted((dict(system.settings) | values).items()))
    return replace(system, name=name, settings=arguments, **shared)


def system(variant: str | System) -> System:
    """The system that a name such as `xu` or `xu:level=event,weights=count` means."""
    if isinstance(variant, System):
        return variant
    name, _, settings = variant.partition(":")
    if name not in NAMED:
        raise EvsumError(
            f"unknown system {name!r}; choose from {', '.join(NAMED)}, "
            "or give your own as FILE.py:NAME"
        )
    return varied(NAMED[name], options.typed_settings(settings), variant)
