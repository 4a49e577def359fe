"""Patterns that come with an example. The tests check every one."""

import re
from typing import Any, cast

RULES: list["Rule"] = []


class Rule:
    """A pattern that is compiled at its first use, since a run needs few of them."""

    def __init__(self, pattern: str, example: str) -> None:
        self.pattern = pattern
        self.example = example

    def __getattr__(self, name: str) -> Any:
        """A method of the compiled pattern, kept for the next call."""
        method = getattr(re.compile(self.pattern), name)
        setattr(self, name, method)
        return method


def rule(pattern: str, example: str) -> re.Pattern[str]:
    """A pattern, which must be found in its example."""
    RULES.append(Rule(pattern, example))
    return cast("re.Pattern[str]", RULES[-1])


def word_set(words: str) -> frozenset[str]:
    """The words of a list that is written with spaces."""
    return frozenset(words.split())
