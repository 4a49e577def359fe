"""Feedback on an exercise, which never stops a notebook or gives the answer away."""

from math import isclose
from numbers import Real

CLOSE_ENOUGH = 0.005  # an answer may be rounded to two decimals


def check(answer: object, expected: float) -> None:
    """Say whether a number that was worked out by hand is right."""
    if answer is None:
        print("Put your answer in place of None, and run this cell again.")
    elif not isinstance(answer, Real):
        print("Give a number, or a formula such as 3 / 4, without quotes.")
    elif isclose(answer, expected, abs_tol=CLOSE_ENOUGH):
        print("Right.")
    else:
        print("Not yet. Check your working against the example above.")
