"""Text as LaTeX that needs no package, in words whose widths are known."""

import re
import unicodedata
from typing import NamedTuple

SYMBOLS = {
    "\\": r"\textbackslash{}", "{": r"\{", "}": r"\}", "$": r"\$", "&": r"\&",
    "#": r"\#", "%": r"\%", "_": r"\_", "^": r"\^{}", "~": r"$\sim$", "|": "$|$",
    "<": "$<$", ">": "$>$", '"': "''", "`": r"\`{}", "“": "``", "”": "''", "„": ",,",
    "‘": "{`}", "’": "'", "«": r"$\ll$", "»": r"$\gg$", "–": "--", "—": "---",
    "…": r"\ldots{}", "−": "$-$", "±": r"$\pm$", "×": r"$\times$", "·": r"$\cdot$",
    "≤": r"$\le$", "≥": r"$\ge$", "≈": r"$\approx$", "≠": r"$\ne$", "∞": r"$\infty$",
    "→": r"$\to$", "←": r"$\gets$", "↑": r"$\uparrow$", "↓": r"$\downarrow$",
    "✓": r"$\surd$", "✔": r"$\surd$", "✅": r"$\surd$", "✗": r"$\times$",
    "✘": r"$\times$", "❌": r"$\times$", "◐": r"$\odot$", "○": r"$\circ$",
    "●": r"$\bullet$", "•": r"$\bullet$", "†": r"$\dagger$", "‡": r"$\ddagger$",
    "§": r"\S{}", "£": r"\pounds{}", "€": r"\texteuro{}", "°": r"$^\circ$",
    "²": "$^2$", "³": "$^3$", "ß": r"\ss{}", "æ": r"\ae{}", "Æ": r"\AE{}",
    "œ": r"\oe{}", "Œ": r"\OE{}", "ø": r"\o{}", "Ø": r"\O{}", "ł": r"\l{}",
    "Ł": r"\L{}", "ı": r"\i{}", "α": r"$\alpha$", "β": r"$\beta$", "γ": r"$\gamma$",
    "δ": r"$\delta$", "Δ": r"$\Delta$", "ε": r"$\epsilon$", "λ": r"$\lambda$",
    "μ": r"$\mu$", "ρ": r"$\rho$", "σ": r"$\sigma$", "τ": r"$\tau$", " ": "~",
}  # fmt: skip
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
    0.34: " !',-./:;[]`fijl",
    0.4: "()Irst",
    0.5: "*0123456789acegoz",
    0.56: "?$bdhknpquvxyS",
    0.79: "+−=ABCDEFGHJKLNOPQRTUVXYZw",
}
WIDTH = {letter: width for width, letters in WIDTHS.items() for letter in letters}
WIDEST_LETTER = 1.03
GLYPH_WIDTH = 4.0
LONGEST_WORD = 10.0  # a longer one, such as an address, may break anywhere
MINUS = re.compile(r"(?<![\w.)\]-])-(?=\.?\d)")  # "-0.68", but not "ROUGE-1"
UNBROKEN = re.compile(r"\[\S+,\s\S+\]\S*|\S+")  # a word, or "[0.31, 0.35]"


class Word(NamedTuple):
    """LaTeX that stays on one line, its width in ems, and what follows it."""

    tex: str
    width: float
    space: str = " "


def character(char: str) -> Word:
    """One character, by itself, by its accents, or failing both by its code."""
    base, *marks = list(unicodedata.normalize("NFD", char))
    if char in SYMBOLS:
        return Word(SYMBOLS[char], WIDTH.get(char, WIDEST_LETTER))
    if not (base.isascii() and set(marks) <= ACCENTS.keys()):
        return Word(rf"\glyph{{{char}}}{{{ord(char):04X}}}", GLYPH_WIDTH)
    tex = base
    for mark in marks:
        tex = f"\\{ACCENTS[mark]}{{{tex}}}"
    return Word(tex, WIDTH.get(base, WIDEST_LETTER))


def word(text: str) -> Word:
    """Some text that is never broken."""
    text = MINUS.sub("−", unicodedata.normalize("NFC", " ".join(text.split())))
    characters = [character(char) for char in text if char.isprintable()]
    tex = "".join(each.tex for each in characters)
    if tex.startswith(("[", "*")):  # or the end of the row above would take it
        tex = "{}" + tex
    return Word(tex, sum(each.width for each in characters))


def broken(text: str) -> list[Word]:
    """A word, in pieces if it is too long for a narrow column."""
    whole = word(text)
    if whole.width <= LONGEST_WORD or len(text) == 1:
        return [whole]
    middle = len(text) // 2
    joints = [joint.end() for joint in re.finditer(r"[/,:_|=&?]", text[:-1])]
    cut = min(joints, key=lambda joint: abs(joint - middle), default=middle)
    if not len(text) / 4 <= cut <= 3 * len(text) / 4:
        cut = middle
    *start, last = broken(text[:cut])
    return [*start, last._replace(space=r"\allowbreak{}"), *broken(text[cut:])]


def words(text: str) -> list[Word]:
    """A text, divided wherever a line may end."""
    return [piece for part in UNBROKEN.findall(text) for piece in broken(part)]


def joined(line: list[Word]) -> str:
    """Words as running LaTeX."""
    return "".join(each.tex + each.space for each in line).rstrip()
