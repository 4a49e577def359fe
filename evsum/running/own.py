"""Users' own systems: a System, a concept function, or a function that writes."""

import inspect
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from numbers import Number
from typing import Any

import newstext
from evsum.budget import Budget, Mode
from evsum.concepts.matrix import ConceptMatrix
from evsum.errors import EvsumError, SetupError, users_code
from evsum.running import options, systems, user_file
from evsum.running.summary import Summary
from evsum.running.systems import System
from evsum.selection.steps import Selection
from evsum.text import Cluster, Document, Sentence

IN_FILE = re.compile(r"(?P<file>.+?\.py)(?::(?P<name>\w*)[:,]?(?P<settings>.*))?")


@dataclass(frozen=True)
class Writer:
    """A function `f(texts, words)` that writes the summary itself."""

    name: str
    function: Callable[..., object]
    settings: Mapping[str, Any] = field(default_factory=dict)
    usual_budget: Mode = "fill"

    def write(self, cluster: Cluster, budget: Budget) -> str:
        """The function's summary. What it raises passes through, with a note.

        It is told only of words, so a budget in sentences is applied here.
        """
        texts = [
            "\n".join(sentence.text for sentence in document.sentences)
            for document in cluster.documents
        ]
        with users_code("function(texts, words)", cluster.id):
            text = as_text(self.function(texts, budget.words, **self.settings))
        if budget.unit != "sentences":
            return text
        return "\n".join(budget.clip(sentences_of(text, cluster)))

    def summarize(self, cluster: Cluster, budget: Budget) -> Summary:
        """The same as a Summary. A sentence that no article has is the function's."""
        written = sentences_of(self.write(cluster, budget), cluster)
        kept = budget.clip(written)
        if not budget.cut and kept != written[: len(kept)]:
            kept.pop()  # it was cut short
        if not kept:
            raise EvsumError(f"{self.name} wrote no sentence that fits in {budget}")
        known = {sentence.text: sentence for sentence in reversed(cluster.sentences)}
        chosen = [
            known.get(text) or Sentence(text, self.name, place)
            for place, text in enumerate(kept)
        ]
        if new := tuple(each for each in chosen if each.text not in known):
            documents = (*cluster.documents, Document(self.name, new))
            cluster = replace(cluster, documents=documents)
        matrix = ConceptMatrix.of_scores(chosen, [1.0] * len(chosen))
        selection = Selection(matrix, budget)
        for row in range(len(chosen)):
            selection.add(row)
        system = System(self.name, lambda cluster: matrix)
        steps = tuple(selection.steps)
        return Summary(tuple(chosen), steps, system, budget, cluster, matrix)


def sentences_of(text: str, cluster: Cluster) -> list[str]:
    """A summary's sentences. A line that is one of the cluster's stays whole."""
    known = {sentence.text for sentence in cluster.sentences}
    found = []
    for line in filter(str.strip, text.splitlines()):
        if line in known:
            found.append(line)
        else:
            found += newstext.sentences(line, cluster.language)
    return found


def as_text(summary: object) -> str:
    """A text, a list of sentences, or what prints as one, such as sumy's Sentence."""
    if isinstance(text := getattr(summary, "text", summary), str):
        return text
    if isinstance(summary, Iterable) and not isinstance(summary, Mapping | bytes):
        return "\n".join(map(as_text, summary))
    if isinstance(summary, bytes | Number) or type(summary).__str__ is object.__str__:
        raise SetupError(
            f"a system returned {summary!r:.40}; "
            "return the summary's text, or its sentences"
        )
    return str(summary)


@dataclass(frozen=True)
class Checked:
    """A user's concept function, which must return a matrix."""

    __wrapped__: Callable[..., Any]  # where `inspect.signature` finds the parameters

    def __call__(self, cluster: Cluster, **settings: Any) -> ConceptMatrix:
        with users_code("function(cluster)", cluster.id):
            matrix = self.__wrapped__(cluster, **settings)
        if not isinstance(matrix, ConceptMatrix):
            raise SetupError(
                "a function of a cluster must return a ConceptMatrix, not "
                f"{type(matrix).__name__}; one that writes text takes (texts, words)"
            )
        return matrix


def takes_cluster(function: Callable[..., Any]) -> bool:
    """Whether a function is `f(cluster)`, for a matrix, and not `f(texts, words)`."""
    parameters = options.parameters(function)
    if not parameters or [each.name for each in parameters[1:2]] == ["words"]:
        return False
    first = parameters[0]
    is_only = len(inspect.signature(function).parameters) == 1
    return is_only or first.name == "cluster" or first.annotation is Cluster


def from_function(name: str, function: Callable[..., Any]) -> System | Writer:
    """The system that a function of either kind makes."""
    if takes_cluster(function):
        return System(name, Checked(function))
    return Writer(name, function)


def from_file(file: str, name: str) -> System | Writer:
    """The System or the function that a file defines under a name."""
    found = user_file.find(file, name)
    system = found.__wrapped__
    label = f"{file}:{name}"
    if isinstance(system, System):
        system = replace(system, name=label, concepts=Checked(found.part("concepts")))
        if system.selector in systems.SELECTORS.values():
            return system
        return replace(system, selector=found.part("selector"))
    if not callable(system):
        kind = type(system).__name__
        raise EvsumError(f"{label} must be an evsum.System or a function, not {kind}")
    return from_function(label, found)


def system(given: object) -> System | Writer:
    """The system that a name, `FILE.py:NAME`, a System or a function stands for."""
    if isinstance(given, Writer):
        return given
    if isinstance(given, System):
        is_ours = getattr(given.concepts, "__module__", "").startswith("evsum.")
        return given if is_ours else replace(given, concepts=Checked(given.concepts))
    if callable(given):
        return from_function(getattr(given, "__name__", "function"), given)
    if not isinstance(given, str):
        raise EvsumError(
            "a system must be a name, a function or an evsum.System, "
            f"not {type(given).__name__}"
        )
    if not (parts := IN_FILE.fullmatch(given)):
        return systems.system(given)
    found = from_file(parts["file"], parts["name"] or "")
    return varied(found, options.typed_settings(parts["settings"] or ""), given)


def option_kinds(system: System | Writer) -> options.Kinds:
    """What can be set on a system of either kind."""
    if isinstance(system, System):
        return systems.option_kinds(system)
    return options.kinds(system.function, inputs=2)


def varied(
    system: System | Writer, settings: Mapping[str, Any], name: str
) -> System | Writer:
    """A system of either kind with some options set, under a new name."""
    if isinstance(system, System):
        return systems.varied(system, settings, name)
    values = options.checked(settings, option_kinds(system), system.name)
    return Writer(name, system.function, {**system.settings, **values})
