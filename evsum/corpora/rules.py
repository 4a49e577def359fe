"""Patterns that come with an example. The tests check every one."""

import re

EXAMPLES: dict[re.Pattern[str], str] = {}


def rule(pattern: str, example: str) -> re.Pattern[str]:
    """A compiled pattern, which must be found in its example."""
    compiled = re.compile(pattern)
    EXAMPLES[compiled] = example
    return compiled


def word_set(words: str) -> frozenset[str]:
    """The words of a list that is written with spaces."""
    return frozenset(words.split())
