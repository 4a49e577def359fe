"""Tell the hyphen that a margin put in `govern-ment` from that of `two-lane`."""

import re

from newstext.cues import SOFT_HYPHEN
from newstext.rules import rule
from newstext.words import known_stems, stems

BROKEN_WORD = rule(r"\b([^\W\d_]++)-\n([^\W\d_A-Z]+)", "govern-\nment")


def softened(text: str, language: str, is_typeset: bool) -> str:
    """A text with soft hyphens for the margin's. Its lines keep their lengths.

    In doubt, a hyphen is the margin's in typeset text, and the writer's in any other.
    """
    text = text.replace("\N{HYPHEN}\n", "-\n")
    if "-\n" not in text:
        return text
    known = stems(BROKEN_WORD.sub(" ", text), language) | known_stems()

    def is_word(word: str) -> bool:
        return stems(word, language) <= known

    def is_one_word(head: str, tail: str) -> bool:
        if f"{head}-{tail}" in text:
            return False
        if is_typeset:
            return is_word(head + tail) or not (is_word(head) and is_word(tail))
        return is_word(head + tail) and not is_word(tail)

    def softer(broken: re.Match[str]) -> str:
        hyphen = SOFT_HYPHEN if is_one_word(*broken.groups()) else "-"
        return broken[0].replace("-", hyphen)

    return BROKEN_WORD.sub(softer, text)
