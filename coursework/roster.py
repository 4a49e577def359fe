"""Whose row of marks.csv this is, whatever a spreadsheet has done to the name."""

import hashlib
import re
import unicodedata
from collections.abc import Collection
from decimal import Decimal

from evsum.errors import EvsumError

SPREADSHEET_DIGITS = 15  # of a longer number, the rest become zeros
SAVED_NUMBER = re.compile(r"\d+(?:[.,]\d+)?(?:E\+\d{1,3})?", re.IGNORECASE)
LATIN_LETTER = re.compile(r"LATIN (?:CAPITAL|SMALL) LETTER (?:DOTLESS )?(\w)\b")


def fingerprint(text: str) -> str:
    """A short hash. Its first letter keeps a spreadsheet from seeing a number."""
    return "k" + hashlib.sha256(text.encode(errors="replace")).hexdigest()[:10]


def tidy(text: str) -> str:
    """A text with its accents composed and its white space plain."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def narrowed(character: str) -> str:
    """A pattern for what a narrow encoding makes of a character: Ł becomes ? or L."""
    if character.isascii():
        return re.escape(character)
    letter = LATIN_LETTER.match(unicodedata.name(character, ""))
    plain = f"|(?i:{letter[1]})" if letter else ""
    marks = "{1,2}" if ord(character) > 0xFFFF else ""  # an emoji may become two
    return f"(?:{character}|[?]{marks}{plain})"


def could_become(text: str, saved: str) -> bool:
    """Whether a spreadsheet could have turned a cell's text into what it saved."""
    text = tidy(text)
    saved = tidy(saved)
    if text.isascii() and text.isdecimal() and SAVED_NUMBER.fullmatch(saved):
        value = Decimal(saved.replace(",", "."))
        dropped = len(text.lstrip("0")) - SPREADSHEET_DIGITS
        rounded = max(0, int(value.as_tuple().exponent), dropped)
        return abs(int(text) - int(value)) < 10**rounded
    return bool(re.fullmatch("".join(map(narrowed, text)), saved))


def owner(name: str, key: str, students: Collection[str]) -> str:
    """The student whom a row's name and key stand for: one of these, or a new one.

    The key decides, unless the row was copied and given another student's name.
    Rows that the instructor adds have no key, and nor have those of evsum 1.0.
    """
    keyed = [student for student in students if fingerprint(student) == key.strip()]
    named = [student for student in students if tidy(student) == tidy(name)]
    if keyed and (not named or could_become(keyed[0], name)):
        return keyed[0]
    possible = named or [each for each in students if could_become(each, name)]
    if len(possible) > 1:
        raise EvsumError(
            f"a spreadsheet has changed the name, and {name!r} could be "
            f"{' or '.join(sorted(possible))}; type the right one in each such row"
        )
    return possible[0] if possible else tidy(name)
