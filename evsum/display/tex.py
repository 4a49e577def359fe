"""Text as LaTeX that needs no package, in words whose widths are known."""

import re
import unicodedata
from typing import NamedTuple

AS_THEY_ARE = "–—…“”‘’±×·§†‡•£€°²³ßæÆœŒøØłŁı→←↑↓"  # LaTeX has read these since 2018
AFTER_BACKSLASH = "{}$&#%_"
SYMBOLS = {
    "\\": r"\textbackslash{}", "^": r"\^{}", "`": r"\`{}", '"': "''", "„": ",,",
    " ": "~",
}  # fmt: skip
IN_MATH = {
    "|": "|", "<": "<", ">": ">", "‹": "<", "›": ">", "«": r"\ll", "»": r"\gg",
    "−": "-", "~": r"\sim", "≤": r"\le", "≥": r"\ge", "≈": r"\approx", "≠": r"\ne",
    "∞": r"\infty", "✓": r"\surd", "✗": r"\times", "◐": r"\odot", "○": r"\circ",
    "●": r"\bullet",
}  # fmt: skip
GREEK = "αβγδεθλμπρστχ"  # as formulas use them
ACCENTS = {
    "\u0300": "`", "\u0301": "'", "\u0302": "^", "\u0303": "~", "\u0304": "=",
    "\u0306": "u", "\u0307": ".", "\u0308": '"', "\u030a": "r", "\u030b": "H",
    "\u030c": "v", "\u0323": "d", "\u0326": "c", "\u0327": "c",
}  # fmt: skip

# pdfLaTeX has no font for Chinese and most other scripts, and stops at such a
# character. This prints its code instead, unless the document can do better.
GLYPH = (
    "% With a font for every character, first say \\newcommand{\\glyph}[2]{#1}\n"
    r"\providecommand{\glyph}[2]{\ifdefined\CJKfamily#1\else{\tiny[U+#2]}\fi}"
)

# Widths in Computer Modern, in ems, rounded up.
WIDTHS = {
    0.34: " !',-.:;[]`fijl",
    0.4: "()Irst",
    0.5: "*/0123456789acegoz",
    0.56: "?$bdhknpquvxyS",
    0.79: "+−=ABCDEFGHJKLNOPQRTUVXYZw",
}
WIDTH = {letter: width for width, letters in WIDTHS.items() for letter in letters}
WIDEST_LETTER = 1.03
GLYPH_WIDTH = 4.0
MINUS = re.compile(r"(?<![\w.)\]-])-(?=\.?\d)")  # "-0.68", but not "ROUGE-1"
SPACED_SLASH = re.compile(r"(?<=\d) / (?=\d)")  # closed up, "53 / 23" cannot break
UNBROKEN = re.compile(
    r"""(?: \[\S{1,12},\ \S{1,12}\]     # an interval
          | [!-ɏ−†]{1,18}(?![!-ɏ−†])    # a word in Latin letters
          | [!-ɏ−†]{1,15}[/,:_=-]       # part of a longer one, up to a joint
          | \S                          # or else, one character
        )\ ?""",
    re.VERBOSE,
)


class Word(NamedTuple):
    """LaTeX that stays on one line, with any space after it, and its width in ems."""

    tex: str
    width: float


def escaped(char: str) -> str:
    """One character, by itself, by its accents, or failing both by its code."""
    if char in AS_THEY_ARE:
        return char
    if char in AFTER_BACKSLASH:
        return "\\" + char
    if char in IN_MATH:
        return f"${IN_MATH[char]}$"
    if char in GREEK:
        name = unicodedata.name(char).split()[-1].lower()
        return f"$\\{name.replace('lamda', 'lambda')}$"  # Unicode's spelling, and TeX's
    base, *marks = list(unicodedata.normalize("NFD", char))
    if not (base.isascii() and set(marks) <= ACCENTS.keys()):
        return rf"\glyph{{{char}}}{{{ord(char):04X}}}"
    tex = SYMBOLS.get(base, base)
    for mark in marks:
        tex = f"\\{ACCENTS[mark]}{{{tex}}}"
    return tex


def word(text: str) -> Word:
    """Some text that is never broken. A line may end after it."""
    tex = "".join(map(escaped, text.rstrip())).replace("--", "-{}-")  # and no dash
    if tex.startswith(("[", "*")):  # or the end of the row above would take it
        tex = "{}" + tex
    width = sum(WIDTH.get(char, WIDEST_LETTER) for char in text)
    width += (GLYPH_WIDTH - WIDEST_LETTER) * tex.count(r"\glyph")
    return Word(tex + (" " if text.endswith(" ") else r"\allowbreak{}"), width)


def words(text: str) -> list[Word]:
    """A text, divided wherever a line may end."""
    text = "".join(filter(str.isprintable, " ".join(text.split())))
    text = MINUS.sub("−", SPACED_SLASH.sub("/", unicodedata.normalize("NFC", text)))
    return list(map(word, UNBROKEN.findall(text)))


def joined(line: list[Word]) -> str:
    """Words as running LaTeX."""
    return "".join(each.tex for each in line).removesuffix(r"\allowbreak{}")
