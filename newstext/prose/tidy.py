"""A text's lines, less the traces of how it was typed and saved."""

import unicodedata

from newstext.rules import rule

COLOUR = rule(r"\x1b\[[\d;]{0,20}m", "\x1b[32m")  # a terminal's colour code
INVISIBLE = rule(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\u2060\ufeff\ud800-\udfff]",
    "zero\u200bwidth",
)
HYPHEN_UNUSED = rule(r"\xad(?!\n\w)", "soft\xadhyphen")
UNDERLINING = "=-*_~ "
CONTINUED = 1 / 8  # of the lines of wrapped text, at least, start in lower case


def visible(text: str) -> str:
    """A text less its control codes and invisible characters."""
    return HYPHEN_UNUSED.sub("", INVISIBLE.sub("", COLOUR.sub("", text)))


def single_spaces(line: str) -> str:
    """A line with one space between its words. Most lines have that already."""
    is_tidy = line.isprintable() and "  " not in line
    return line.strip() if is_tidy else " ".join(line.split())


def is_double_spaced(lines: list[str]) -> bool:
    """Whether every other line is blank, though sentences run from line to line."""
    if any(lines[1::2]):
        return False
    continued = sum(line[:1].islower() for line in lines)
    return continued > max(1, CONTINUED * len(lines))


def tidy_lines(text: str) -> list[str]:
    """A text's lines, with single spaces, composed accents and no underlining."""
    text = unicodedata.normalize("NFC", visible(text).replace("\r\r\n", "\n"))
    lines = [
        single_spaces(line) if line.strip(UNDERLINING) else ""
        for line in text.strip().splitlines()
    ]
    return lines[::2] if is_double_spaced(lines) else lines
