"""From lines to paragraphs: undo hard wrapping, and leave out headlines, bylines and datelines."""

import re
import unicodedata

from evsum.language import stop_words

INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff]")
HAN = re.compile("[\u3000-\u9fff\uff00-\uffef]")
BULLET = re.compile(r"(?:[-*+•▪●◦]|\d{1,2}\)) ")
CLOSERS = "\"'”’»」』)]） "
STOPS = tuple(".!?…。！？;\u037e")
LINKS = {"a", "an", "the", "and", "or", "of", "to", "in", "on", "at", "by", "for", "with", "from"}
CREDIT = re.compile(r"(?i:by|updated|published|posted|last updated|source|photo|copyright)\b|©")
PLACE = r"[A-ZÀ-Þ][\w.'’ -]{1,30}(?:, ?[\w.'’ -]{2,25}){0,3}"
DASH = r" ?(?:--+|[—–―]|[-_:] ) ?"
AGENCY = re.compile(
    rf"(?:{PLACE} ?)?\((?:AP|AFP|UPI|CNN|Reuters?|Xinhua|Bloomberg|dpa)\)(?:{DASH}| ?(?=[A-Z]))"
    r"|(?:新华社|新华网|中新社|中新网|本报)\w{0,16}[电讯](?: ?[（(][^）)]{1,30}[）)] ?| )"
)
DATELINE = re.compile(
    rf"(?:{PLACE} \([A-Z][\w .]{{1,25}}\)|[A-ZÀ-Þ][A-ZÀ-Þ.'’ /-]{{3,30}}(?:, ?[A-Z\d][\w.' ]{{1,20}}){{0,3}})"
    rf"{DASH}(?=[A-ZÀ-Þ\d\"'`“‘«$])"
)


def finished(text: str) -> bool:
    """Whether a text ends as a sentence does."""
    return text.rstrip(CLOSERS).endswith(STOPS)


def ends_paragraph(line: str, below: list[str], language: str) -> bool:
    """Whether the writer ended a line, and not the margin, going by the lines below it."""
    first, second, *_ = [*below[0].split(" ", 2), ""]
    if BULLET.match(below[0]):
        return finished(line) or line.endswith(":") or any(map(BULLET.match, [line, *below[1:]]))
    if finished(line) or first.islower() or line.endswith((",", "，", "、")):
        return False
    if line.rpartition(" ")[2] in LINKS or line.endswith("-") and line[-2:-1].isalpha():
        return False
    room = len(line) + (1 if language == "zh" else len(first)) < 0.75 * max(map(len, below))
    opens = first in ("The", "A", "An") and second.islower() and not line.endswith(":")
    return (
        room
        or (opens and line.rpartition(" ")[2].islower())
        or bool(AGENCY.match(below[0]) and first.isupper())
    )


def unwrap(lines: list[str]) -> str:
    """Lines as one line. No space is put after a word's hyphen, or between Chinese characters."""
    parts = lines[:1]
    for above, line in zip(lines, lines[1:], strict=False):
        hyphen = above[-1] == "-" and above[-2:-1].isalnum() and not line.startswith(("and ", "or ", "to "))
        parts.append(line if hyphen or HAN.match(above[-1]) or HAN.match(line) else " " + line)
    return "".join(parts)


def paragraphs(text: str, language: str = "en") -> list[str]:
    """A text's paragraphs, each on one line with single spaces."""
    text = unicodedata.normalize("NFC", INVISIBLE.sub("", text))
    lines = [" ".join(line.split()) for line in text.splitlines()]
    found: list[list[str]] = []
    for n, line in enumerate(lines):
        if not line:
            continue
        if not found:
            new = True
        elif above := lines[n - 1]:
            new = ends_paragraph(above, [below for below in lines[n : n + 6] if below], language)
        else:  # a blank line, unless a page break or double spacing has put it inside a sentence
            above = found[-1][-1]
            inside = line.split(" ", 1)[0].islower() and not finished(above)
            new = not inside and above.rpartition(" ")[2] not in LINKS
        if new:
            found.append([])
        found[-1].append(line)
    return [unwrap(group) for group in found]


def is_heading(paragraph: str, most: int, language: str) -> bool:
    """Whether a paragraph of up to `most` words is a headline, a byline or a date, and not a sentence."""
    words = paragraph.split(" ", most)
    if (
        len(words) > most
        or len(paragraph) > most * (2 if language == "zh" else 12)
        or BULLET.match(paragraph)
    ):
        return False
    if not finished(paragraph):
        return not re.search(r"[a-z]{4}[.!?] |[。！？]", paragraph)
    lower = {word for word in words if word.islower()} - {"a.m.", "p.m."}
    if CREDIT.match(paragraph) and not paragraph.isupper():
        return lower <= LINKS
    doubtful = re.search(r"(?:[?!]|\.[A-Za-z]\.|\b(?:Inc|Corp|Ltd|Jr)\.)$", paragraph)
    terse = lower <= LINKS or not lower & stop_words(language)
    return bool(doubtful) and terse and most > 10 and words[0].istitle()


def body(text: str, language: str = "en") -> list[str]:
    """The paragraphs of an article, less its headings and dateline. Text without full stops keeps them all."""
    found = paragraphs(text, language)
    unfinished = sum(not finished(paragraph) and not BULLET.match(paragraph) for paragraph in found)
    prose = sum(len(paragraph) for paragraph in found if finished(paragraph))
    has_headings = prose > 0 and (unfinished <= 6 or 2 * prose > sum(map(len, found)))
    kept: list[str] = []
    for n, paragraph in enumerate(found, 1):
        closing = n == len(found) and (not kept or any(map(str.islower, paragraph.split()[1:])))
        closing = closing and not (kept and CREDIT.match(paragraph))
        if has_headings and not closing and is_heading(paragraph, 8 if kept else 22, language):
            continue
        opening = (
            BULLET.match(paragraph) or AGENCY.match(paragraph) or (not kept and DATELINE.match(paragraph))
        )
        kept.append(paragraph[opening.end() :] if opening else paragraph)
    return kept
