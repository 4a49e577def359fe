"""Checks whose failures say what was expected, and why."""

import math
import sys
from collections.abc import Callable, Mapping
from numbers import Real
from types import FrameType
from typing import Any

import numpy as np


def same(got: Any, want: Any, tolerance: float = 1e-6) -> bool:
    """Equality up to rounding, at any depth. Lists, tuples and arrays are alike."""
    got, want = (
        each.tolist() if isinstance(each, np.ndarray | np.generic) else each
        for each in (got, want)
    )
    if isinstance(want, Mapping):
        return (
            isinstance(got, Mapping)
            and set(got) == set(want)
            and all(same(got[k], want[k], tolerance) for k in want)
        )
    if isinstance(want, list | tuple):
        alike = isinstance(got, list | tuple) and len(got) == len(want)
        return alike and all(
            same(a, b, tolerance) for a, b in zip(got, want, strict=True)
        )
    if isinstance(want, Real):
        return isinstance(got, Real) and math.isclose(got, want, abs_tol=tolerance)
    return bool(got == want)


def expect(got: Any, want: Any, hint: str) -> None:
    """Fail with a hint, unless the two are the same."""
    if not same(got, want):
        hint = (
            "Your function returned None: is a `return` missing?"
            if got is None
            else hint
        )
        raise AssertionError(f"{hint}\n  expected: {want!r}\n  got:      {got!r}")


def forbid(library: str, function: Callable[..., Any], *arguments: Any) -> None:
    """Fail if this call leaves the work to a library that the task rules out."""
    used = set()

    def watch(frame: FrameType, event: str, argument: Any) -> None:
        used.add(frame.f_globals.get("__name__", ""))

    before = sys.getprofile()
    sys.setprofile(watch)
    try:
        function(*arguments)
    finally:
        sys.setprofile(before)
    if any(f"{name}.".startswith(f"{library}.") for name in used):
        raise AssertionError(
            f"This task is to be done without {library}: write the steps yourself."
        )
