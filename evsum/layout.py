"""From lines to paragraphs: undo hard wrapping, and leave out headlines, bylines and datelines."""

import re
import unicodedata
from itertools import pairwise

from evsum.language import stop_words

INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff]")
HAN = re.compile("[\u3000-\u9fff\uff00-\uffef]")
BULLET = re.compile(r"(?:[-*+•▪●◦]|\d{1,2}\)) ")
CLOSERS = "\"'`”’»“」』)]） "
STOPS = tuple(".!?…。！？")
LINKS = {"a", "an", "the", "and", "or", "of", "to", "in", "on", "at", "by", "for", "with", "from"}
CREDIT = re.compile(r"(?i:by|updated|published|posted|last updated|source|photo|copyright)\b|©")

NAME = r"[A-ZÀ-Þ][\w.'’/-]{0,20}"
PLACE = rf"{NAME}(?:,? (?:{NAME}|\d{{1,4}}|de|am|es|al|\([\w ]{{1,20}}\))){{0,8}}"
WIRE = r"\((?:AP|AFP|UPI|CNN|Reuters?|REUTERS?|Xinhua|Bloomberg|dpa)(?:\)|(?= --))"
DASH, OPENING = r"(?: ?(?:--+|[—―]) ?| [-–_] )", r"(?=[A-ZÀ-Þ\d\"'`“‘«$])"
AGENCY = re.compile(  # LISBON (AP) --
    rf"(?:{PLACE} ?)?{WIRE}(?: ?[-–—―_:]+ ?)|(?:(?=[A-Z]{{3}}){PLACE} )?{WIRE} ?(?=[A-Z])"
    r"|(?:新华社|新华网|中新社|中新网|本报)\w{0,16}[电讯](?: ?[（(][^）)]{1,30}[）)] ?| )"
)
DATELINE = re.compile(  # LISBON: and Lisbon, Portugal -- but not a name with an aside between two dashes
    rf"(?=[A-ZÀ-Þ]{{3}})[A-ZÀ-Þ ]{{5,20}}(?:, {NAME})?: {OPENING}"
    rf"|(?:(?=[A-Z]{{5}})|(?![^.]{{0,40}}{DASH}[^.]{{0,60}}{DASH}[a-z]))\(?{PLACE}\)?{DASH}{OPENING}"
)


def finished(text: str) -> bool:
    """Whether a text ends as a sentence does."""
    return text.rstrip(CLOSERS).endswith(STOPS)


def ends_paragraph(line: str, below: list[str], language: str) -> bool:
    """Whether the writer ended a line, and not the margin, going by the lines below it."""
    if BULLET.match(below[0]):
        return finished(line) or line.endswith(":") or any(map(BULLET.match, [line, *below[1:]]))
    last, (first, second, *_) = line.rpartition(" ")[2], [*below[0].split(" ", 2), ""]
    if first.islower() or last in LINKS or last.endswith((",", "，", "、")) or finished(line):
        return False
    had_room = len(line) + (1 if language == "zh" else len(first)) < 0.75 * max(map(len, below))
    opens = first in ("The", "A", "An") and second.islower() and last[-1].isalnum()
    return had_room or opens or bool(first.isupper() and AGENCY.match(below[0]) and not last.isupper())


def unwrap(lines: list[str]) -> str:
    """Lines as one line. No space is put after a word's hyphen, or between Chinese characters."""
    parts = lines[:1]
    for above, line in pairwise(lines):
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


def is_heading(paragraph: str, first: bool, last: bool, language: str) -> bool:
    """Whether a paragraph is a headline, a byline or a date. The benefit of the doubt goes to a sentence."""
    if len(paragraph) > (45 if language == "zh" else 250) or BULLET.match(paragraph):
        return False
    words = paragraph.split()
    lower = {word for word in words if word.islower()} - {"a.m.", "p.m."}
    titled, credit = lower <= LINKS and language != "zh", bool(CREDIT.match(paragraph))
    if not finished(paragraph):
        if re.search(r"[a-z]{4}[.!?] |[。！？]", paragraph) and not credit:
            return False
        return len(words) <= (22 if first or titled or credit else 0 if last else 8)
    if credit and not paragraph.isupper():
        return titled
    doubtful = re.search(r"(?:[?!]|\.[A-Za-z]\.|\b(?:Inc|Corp|Ltd|Jr)\.)$", paragraph)
    return first and bool(doubtful) and words[0].istitle() and (titled or not lower & stop_words(language))


def body(text: str, language: str = "en") -> list[str]:
    """An article's paragraphs, less its headings and dateline. Text without full stops keeps them all."""
    found = paragraphs(text, language)
    prose = [len(paragraph) for paragraph in found if finished(paragraph)]
    has_headings = prose and (len(found) - len(prose) <= 6 or 2 * sum(prose) > sum(map(len, found)))
    kept: list[str] = []
    for n, paragraph in enumerate(found, 1):
        first, last = not kept, n == len(found)
        if has_headings and not (first and last) and is_heading(paragraph, first, last, language):
            continue
        opening = BULLET.match(paragraph) or AGENCY.match(paragraph) or (first and DATELINE.match(paragraph))
        kept.append(paragraph[opening.end() :] if opening else paragraph)
    return kept
