"""A system's options: the parameters of its function, set by name or on a grid."""

import inspect
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from itertools import product
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from evsum.errors import EvsumError

Kinds = Mapping[str, Any]  # each option's type
TRUTHS = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False}
NUMBERS = {int: "a whole number", float: "a number"}


def parameters(function: Callable[..., Any]) -> list[inspect.Parameter]:
    """A function's named parameters, with the annotations that can be evaluated."""
    try:
        signature = inspect.signature(function, eval_str=True)
    except NameError:  # a type that is imported only for the type checker
        signature = inspect.signature(function)
    except ValueError:  # a function written in C
        return []
    return [
        each
        for each in signature.parameters.values()
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]


def kinds(function: Callable[..., Any], inputs: int) -> dict[str, Any]:
    """The type of each parameter after the first `inputs`, or else of its default."""
    return {each.name: kind_of(each) for each in parameters(function)[inputs:]}


def kind_of(parameter: inspect.Parameter) -> Any:
    """A parameter's type. Without an annotation, a default of 1 still allows 0.5."""
    annotation = parameter.annotation
    if annotation is not parameter.empty and not isinstance(annotation, str):
        return annotation
    default = parameter.default
    return type(default) if isinstance(default, bool | float | str) else Any


def guessed(text: str) -> Any:
    """The number that a text spells, or else the text."""
    for number in NUMBERS:
        try:
            return number(text)
        except ValueError:
            continue
    return {"None": None, "True": True, "False": False}.get(text, text)


def converted(name: str, given: Any, kind: Any) -> Any:
    """An option's value, from the text that was typed or the value that was passed."""
    if get_origin(kind) is Literal:
        choices = {str(choice): choice for choice in get_args(kind)}
        if str(given) not in choices:
            raise refusal(name, given, f"choose from {', '.join(choices)}")
        return choices[str(given)]
    if not isinstance(given, Hashable):  # a matrix is remembered by its settings
        raise refusal(name, given, "give a value that cannot change, such as a tuple")
    if not isinstance(given, str) or kind is str:
        return given
    if get_origin(kind) in (Union, UnionType):
        if given.lower() == "none" and NoneType in get_args(kind):
            return None
        others = [each for each in get_args(kind) if each is not NoneType]
        return converted(name, given, others[0] if len(others) == 1 else Any)
    if kind is bool:
        if given.lower() not in TRUTHS:
            raise refusal(name, given, "choose from yes, no")
        return TRUTHS[given.lower()]
    if kind not in NUMBERS:
        return guessed(given)
    try:
        return kind(given)
    except ValueError:
        raise refusal(name, given, f"give {NUMBERS[kind]}") from None


def refusal(name: str, given: Any, advice: str) -> EvsumError:
    """The error for a value that an option cannot take."""
    return EvsumError(f"{name} cannot be {given!r}; {advice}")


def checked(settings: Mapping[str, Any], known: Kinds, system: str) -> dict[str, Any]:
    """Some settings, each as the type that its option takes."""
    for name in settings:
        if name not in known:
            has = ", ".join(known) or "none"
            raise EvsumError(f"{system} has no option {name!r}; it has {has}")
    return {name: converted(name, settings[name], known[name]) for name in settings}


def typed_settings(text: str) -> dict[str, str]:
    """The settings in a text such as `level=event,weights=count`."""
    pairs = (part.partition("=") for part in text.split(",") if part.strip())
    return {name.strip(): value.strip() for name, _, value in pairs}


def variant_name(name: str, settings: Mapping[str, Any]) -> str:
    """A system's name with more settings, as one would type it."""
    if not settings:
        return name
    typed = ",".join(f"{option}={value}" for option, value in settings.items())
    return name + ("," if "=" in name else ":") + typed


def combinations(grid: Mapping[str, Iterable[Any]]) -> Iterator[dict[str, Any]]:
    """Every way to give each option one of its values."""
    for values in product(*grid.values()):
        yield dict(zip(grid, values, strict=True))
