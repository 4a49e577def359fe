"""From lines to paragraphs: undo hard wrapping, and leave out headlines, bylines, datelines and debris."""

import re
import unicodedata
from itertools import pairwise

COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")  # a terminal's colour code
INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff]"
)  # a soft hyphen
HAN = re.compile("[\u3000-\u9fff\uff00-\uffef]")  # a Chinese character or mark
BULLET = re.compile(r"(?:[-*+•▪●◦]|\d{1,2}\)) ")  # "- " or "2) "
CLOSERS = "\"'`”’»“」』)]） "
STOPS = tuple(".!?…。！？;")  # the last is the Greek question mark
INNER_STOP = re.compile(r"[a-z\d]{4}[.!?]\W|[。！？]")  # "sank. It", but not "Jan. 5"
LINKS = {
    "a",
    "an",
    "the",
    "and",
    "or",
    "of",
    "to",
    "in",
    "on",
    "at",
    "by",
    "for",
    "with",
    "from",
}
HYPHEN = re.compile(r"\w--?$")  # "long-", at the margin
SHORT_FORM = re.compile(
    r"(?:\.[A-Z]|Inc|Corp|Ltd)\.$"
)  # a stop that a headline may end with: "Storm hits U.S."
HEADLINE_END = re.compile(
    r"(?:[?!]|\.\w\.)$"
)  # the same, in title case: "Will the Port Reopen?"
# "Dr." or "Mme.", which never ends a sentence
TITLE = re.compile(
    r"(?:MM?|Mmes?|Mlles?|Mgr|Mrs?|Ms|Drs?|Capt|Gen|Lt|Col|Maj|Sgt|Spc|Adm|Dist|Atty|Reps?|Govs?|vs?)\."
)
CREDIT = re.compile(
    r"(?i:by|updated|published|posted|last updated|source|photo|copyright)\b|©"
)  # "By Jane Doe"

NAME = r"[A-ZÀ-Þ][\w.'’/-]{0,20}"  # "N.J."
PLACE = rf"{NAME}(?:,? (?:{NAME}|\d{{1,4}}|de|am|es|al|\([\w ]{{1,20}}\))){{0,8}}"  # "RIO de JANEIRO, Jan 5"
WIRE = r"\((?:AP|AFP|UPI|CNN|Reuters?|REUTERS?|Xinhua|Bloomberg|dpa)(?:\)|(?= --))"  # "(AP)"
DASH = r"(?: ?(?:--+|[—―]) ?| [-–_] )"
OPENING = r"(?=[A-ZÀ-Þ\d\"'`“‘«$])"  # what a sentence may start with
AGENCY = re.compile(
    rf"(?:{PLACE} ?)?{WIRE}(?: ?[-–—―_:]+ ?)"  # "Lisbon (AP) -- "
    rf"|(?:(?=[A-Z]{{3}}){PLACE} )?{WIRE} ?(?=[A-Z])"  # "LISBON (AP) "
    r"|(?:新华社|新华网|中新社|中新网|本报)\w{0,16}[电讯](?: ?[（(][^）)]{1,30}[）)] ?| )"  # "新华社北京1月5日电 "
)
DATELINE = re.compile(
    rf"(?=[A-ZÀ-Þ]{{3}})[A-ZÀ-Þ ]{{5,20}}(?:, {NAME})?: {OPENING}"  # "NEW DELHI: "
    rf"|(?=[A-Z]{{5}}){PLACE}{DASH}{OPENING}"  # "LISBON -- "
    rf"|\(?{PLACE}\)?{DASH}{OPENING}(?:(?=An? |The )|(?![^.]{{0,60}}{DASH}[a-z]))"  # "Lisbon -- ", if no aside
)

DEBRIS = re.compile(  # how a paragraph starts that is the web site's, and not the article's
    r"(?i:(?:read (?:more|also|next)|(?:see|read) also|also read|related(?: \w+)?|watch|don['’]t miss) ?[:|]"
    r"|advertisement\W*$|(?:story|article) continues below|share (?:this (?:article|story)|on facebook)"
    r"|(?:image|media) (?:caption|copyright|source|playback)\b|click here\b|please enable javascript"
    r"|(?:we use|this (?:web)?site uses) cookies|(?:sign up|subscribe) (?:\w+ )?(?:for|to) (?:our|.{1,60}newsletter))"
    r"|Follow .{1,60} on (?:Twitter|X|Facebook|Instagram)\b|(?:Copyright|©) (?:©|\(c\))? ?\d{4}\b"
    r"|These crawls are part of|Starting in 1996, Alexa Internet|The seed for this crawl"  # in Multi-News
)
PHOTO_CREDIT = re.compile(  # how a caption ends
    r"\((?:AP Photo|Photo(?: by|:))[^()]*\)$"  # "(AP Photo/Jane Doe)"
    r"|[.)] (?:Photo(?:graph)?|Image|Credit): [^.]{1,60}$"  # ". Photograph: Jane Doe/Reuters"
    r"|(?:/|via )Getty Images\)?$"
)


def finished(text: str) -> bool:
    """Whether a text ends as a sentence does."""
    return text.rstrip(CLOSERS).endswith(STOPS)


def reach(line: str, below: str) -> int:
    """How long a line would be with the next word on it."""
    return len(line) + 1 + (0 if HAN.match(below) else len(below.partition(" ")[0]))


def is_title(line: str, below: list[str]) -> bool:
    """Whether a first line stands out from the wrapped lines below it, by its capitals or their margin."""
    width = max(map(len, below))
    reaches = [
        reach(upper, lower) for upper, lower in pairwise(below) if not finished(upper)
    ]
    misses = (
        len(reaches) > 2
        and min(reaches) > width
        and not width < reach(line, below[0]) < 1.2 * width + 10
    )
    words = set(line.split()) - LINKS
    capitals = line.isupper() or (
        len(words) > 5 and "," not in line and not any(map(str.islower, words))
    )
    return misses or (
        capitals and any(map(str.islower, below[0].split())) and finished(below[-1])
    )


def ends_paragraph(line: str, below: list[str], first: bool) -> bool:
    """Whether the writer ended a line, and not the margin, going by the lines below it."""
    if BULLET.match(below[0]):
        return (
            finished(line)
            or line.endswith(":")
            or any(map(BULLET.match, [line, *below[1:6]]))
        )
    last, (word, second, *_) = line.rpartition(" ")[2], [*below[0].split(" ", 2), ""]
    if (
        word.islower()
        or last in LINKS
        or last.endswith((",", "，", "、"))
        or TITLE.fullmatch(last)
    ):
        return False
    if (DEBRIS.match(line) and not line[0].islower()) or (
        finished(line) and DEBRIS.match(below[0])
    ):
        return True
    had_room = reach(line, below[0]) < 0.75 * max(map(len, below[:12]))
    if finished(line):
        return (
            had_room
            or len(line) > 120
            or (len(below) > 2 and all(map(finished, below[:6])))
        )
    opens = word in ("The", "A", "An") and second.islower() and last[-1].isalnum()
    dateline = word.isupper() and AGENCY.match(below[0]) and not last.isupper()
    return (
        had_room
        or opens
        or bool(dateline)
        or line.startswith("# ")
        or (first and is_title(line, below))
    )


def unwrap(lines: list[str]) -> str:
    """Lines as one line. No space is put after a word's hyphen, or between Chinese characters."""
    parts = lines[:1]
    for above, line in pairwise(lines):
        hyphen = HYPHEN.search(above[-3:]) and not line.startswith(
            ("and ", "or ", "to ")
        )
        parts.append(
            line if hyphen or HAN.match(above[-1]) or HAN.match(line) else " " + line
        )
    return "".join(parts)


def tidy_lines(text: str) -> list[str]:
    """A text's lines with single spaces, and without invisible characters, rules and double spacing."""
    text = INVISIBLE.sub("", COLOUR.sub("", text)).replace("\r\r\n", "\n")
    lines = unicodedata.normalize("NFC", text).strip().splitlines()
    lines = [
        line.strip()
        if line.isprintable() and "  " not in line
        else " ".join(line.split())
        for line in lines
    ]
    continued = 0 if any(lines[1::2]) else sum(line[:1].islower() for line in lines)
    lines = lines[::2] if continued > max(1, len(lines) / 8) else lines
    return [line if line.strip("=-*_~ ") else "" for line in lines]


def paragraphs(text: str) -> list[str]:
    """A text's paragraphs, each on one line."""
    lines = tidy_lines(text)
    found: list[list[str]] = []
    for n, line in enumerate(lines):
        if not line:
            continue
        if not found:
            new = True
        elif above := lines[n - 1]:
            new = ends_paragraph(
                above, list(filter(None, lines[n : n + (40 if n == 1 else 12)])), n == 1
            )
        else:  # a blank line, unless a page break has put it inside a sentence
            above = found[-1][-1]
            inside = line.partition(" ")[0].islower() and not finished(above)
            new = not inside and above.rpartition(" ")[2] not in LINKS
        if new:
            found.append([])
        found[-1].append(line)
    return [unwrap(group) for group in found]


def lower_words(paragraph: str) -> list[str]:
    """The words that a title, a byline or a date would not have in lower case."""
    return [
        word
        for word in paragraph.split()
        if word.islower() and word not in (*LINKS, "a.m.", "p.m.")
    ]


def is_heading(paragraph: str, first: bool, last: bool) -> bool:
    """Whether a paragraph is a headline, a byline or a date. The benefit of the doubt goes to a sentence."""
    chinese = bool(HAN.search(paragraph[:50]))
    if len(paragraph) > (45 if chinese else 250) or BULLET.match(paragraph):
        return False
    credit, is_finished = CREDIT.match(paragraph), finished(paragraph)
    if is_finished and not (first or credit or paragraph.startswith("# ")):
        return False
    words, lower = paragraph.split(), lower_words(paragraph)
    if not is_finished:
        is_likely = (
            credit or not (lower or chinese) or (first and not paragraph.endswith(":"))
        )
        is_short = len(words) <= (22 if is_likely else 0 if last else 8)
        return is_short and bool(credit or not INNER_STOP.search(paragraph))
    if words[0] == "#" or paragraph.isupper():
        return words[0] == "#"
    if lower:
        is_terse = lower[0].endswith("s") and not {"the", "a", "an", "was"} & set(words)
        return first and is_terse and bool(SHORT_FORM.search(paragraph))
    return bool(credit or (len(words) > 2 and HEADLINE_END.search(paragraph)))


def is_debris(paragraph: str) -> bool:
    """Whether a paragraph is a caption, a link or a notice. A long one may hold news too, and so it stays."""
    return len(paragraph) < 450 and bool(
        DEBRIS.match(paragraph) or PHOTO_CREDIT.search(paragraph[-100:])
    )


def body(text: str) -> list[str]:
    """An article's paragraphs, less debris, headings and dateline. A text with few full stops has no headings."""
    found = [paragraph for paragraph in paragraphs(text) if not is_debris(paragraph)]
    kept: list[str] = []
    doubtful = (
        0  # how much that reads like prose was taken for headings, the title aside
    )
    for n, paragraph in enumerate(found, 1):
        if not is_heading(paragraph, not kept, n == len(found)):
            kept.append(paragraph)
        elif n > 1 and len(lower_words(paragraph)) > 1:
            doubtful += len(paragraph)
    if doubtful > sum(map(len, kept)) or not any(
        finished(part) or INNER_STOP.search(part) for part in kept
    ):
        kept = found
    for n, paragraph in enumerate(kept):
        if (
            opening := BULLET.match(paragraph)
            or AGENCY.match(paragraph)
            or (n == 0 and DATELINE.match(paragraph))
        ):
            kept[n] = paragraph[opening.end() :]
    return kept
