"""From lines to paragraphs: tell the writer's line ends from the margin's."""

import unicodedata
from itertools import pairwise

from evsum.corpora import credits, cues, datelines, debris
from evsum.corpora.cues import HAN, finished
from evsum.corpora.rules import rule

COLOUR = rule(r"\x1b\[[\d;]{0,20}m", "\x1b[32m")  # a terminal's colour code
INVISIBLE = rule(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff]",
    "soft\xadhyphen",
)
BULLET = rule(r"(?:[-*+•▪●◦]|\d{1,2}\)) ", "2) Divers go down")
HYPHEN_AT_MARGIN = rule(r"\w--?$", "long-")

NEARBY = 12  # lines that show where the margin is
FULL = 0.75  # of the margin: how far a wrapped line reaches, in any typeface
WIDEST_MARGIN = 130  # characters


def tidy_lines(text: str) -> list[str]:
    """A text's lines with single spaces, less invisible characters and rules."""
    text = INVISIBLE.sub("", COLOUR.sub("", text)).replace("\r\r\n", "\n")
    lines = unicodedata.normalize("NFC", text).strip().splitlines()
    lines = [single_spaces(line) if line.strip("=-*_~ ") else "" for line in lines]
    return lines[::2] if is_double_spaced(lines) else lines


def single_spaces(line: str) -> str:
    """A line with one space between its words. Most lines have that already."""
    is_tidy = line.isprintable() and "  " not in line
    return line.strip() if is_tidy else " ".join(line.split())


def is_double_spaced(lines: list[str]) -> bool:
    """Whether every other line is blank, though sentences run from line to line."""
    if any(lines[1::2]):
        return False
    continued = sum(line[:1].islower() for line in lines)
    return continued > max(1, len(lines) / 8)


def reach(line: str, below: str) -> int:
    """How long a line would be with the next word on it."""
    return len(line) + 1 + (0 if HAN.match(below) else len(below.partition(" ")[0]))


def runs_on(line: str, below: str) -> bool:
    """Whether the words at a line end show that the sentence goes on."""
    last = line.rpartition(" ")[2]
    return (
        below.partition(" ")[0].islower()
        or last in cues.LINKS
        or last.endswith((",", "，", "、"))
        or (last.endswith(".") and last[:-1] in cues.TITLES)
    )


def starts_afresh(line: str, below: str) -> bool:
    """Whether the words show a new sentence below a line that has no stop."""
    last = line.rpartition(" ")[2]
    first, _, rest = below.partition(" ")
    if not (last[-1].isalnum() and rest[:1].islower() and cues.is_opener(first)):
        return False
    may_end_a_name = first.lower() in cues.SUBJECTS or first == "A"  # "Class A"
    return last not in cues.PREPOSITIONS and (last.islower() or not may_end_a_name)


def awaits_name(line: str) -> bool:
    """Whether a clause breaks off before a name: `Officials met in`, `Mayor`."""
    words = line.split()
    if words[-1] not in cues.PREPOSITIONS and words[-1] not in cues.JOBS:
        return False
    return words[0] in ("The", "A", "An") or any(map(cues.is_past_verb, words))


def stands_out(line: str, below: list[str]) -> bool:
    """Whether a first line differs from the wrapped text, in capitals or in margin."""
    words = line.split()
    is_headline = len(words) > 5 and "," not in line and cues.in_title_case(words)
    if line.isupper() or is_headline:
        return not cues.in_title_case(below[0].split()) and finished(below[-1])
    margin = max(map(len, below))
    reaches = [reach(*pair) for pair in pairwise(below) if not finished(pair[0])]
    is_margin_exact = len(reaches) > 2 and min(reaches) > margin
    keeps_margin = reach(line, below[0]) > margin and FULL * len(line) < margin
    return is_margin_exact and not keeps_margin


def lines_below(lines: list[str], n: int, count: int) -> list[str]:
    """The lines from the nth on, until a sentence ends above a blank line."""
    found: list[str] = []
    for line in lines[n : n + count]:
        if line:
            found.append(line)
        elif finished(found[-1]):
            break
    return found


def ends_paragraph(lines: list[str], n: int) -> bool:
    """Whether the writer ended the line above the nth, and not the margin."""
    line, below = lines[n - 1], lines_below(lines, n, NEARBY)
    margin = max(map(len, below))
    had_room = reach(line, below[0]) < FULL * margin
    if finished(line):
        one_a_line = len(below) > 2 and all(map(finished, below))
        return had_room or one_a_line or len(line) > WIDEST_MARGIN
    if starts_afresh(line, below[0]) or line.startswith("# "):
        return True
    if n == 1:
        is_apart = had_room or stands_out(line, lines_below(lines, n, 3 * NEARBY))
        return is_apart and not awaits_name(line)
    is_unwrapped = len(lines[n - 2]) > WIDEST_MARGIN and finished(lines[n - 2])
    awaits = line.rpartition(" ")[2] in cues.PREPOSITIONS or awaits_name(line)
    return (had_room or is_unwrapped) and not awaits


def is_list_item(lines: list[str], n: int) -> bool:
    """Whether a line's bullet is one, and not a dash that wrapping has put there."""
    above = lines[n - 1]
    neighbours = [above, *lines[n + 1 : n + NEARBY // 2]]
    return finished(above) or above.endswith(":") or any(map(BULLET.match, neighbours))


def is_page_break(above: list[str], line: str) -> bool:
    """Whether blank lines have come inside a sentence."""
    if finished(above[-1]) or above[-1].endswith(":") or BULLET.match(line):
        return False
    last = above[-1].rpartition(" ")[2]
    is_wrapped = len(above) > 1
    return (
        line.partition(" ")[0].islower()
        or last in cues.LINKS
        or (is_wrapped and (last in cues.PREPOSITIONS or last.endswith(",")))
    )


def unwrap(lines: list[str]) -> str:
    """Lines as one, without a space after a hyphen or beside a Chinese character."""
    parts = lines[:1]
    for above, line in pairwise(lines):
        is_suspended = line.startswith(("and ", "or ", "to "))  # "short- and long-term"
        in_word = HYPHEN_AT_MARGIN.search(above[-3:]) and not is_suspended
        is_tight = in_word or HAN.match(above[-1]) or HAN.match(line)
        parts.append(line if is_tight else " " + line)
    return "".join(parts)


def starts_paragraph(lines: list[str], n: int, paragraph: list[str]) -> bool:
    """Whether the nth line starts a new paragraph, given the lines of the last."""
    above, line = paragraph[-1], lines[n]
    if not lines[n - 1]:
        return not is_page_break(paragraph, line) or credits.credit(line) is not None
    if BULLET.match(line):
        return is_list_item(lines, n)
    is_alone = len(paragraph) == 1
    if is_alone and (credits.is_labelled(above) or credits.is_labelled(line)):
        return True
    if runs_on(above, line):
        return False
    if (is_alone and debris.is_notice(above)) or datelines.starts_line(above, line):
        return True
    return (finished(above) and debris.is_notice(line)) or ends_paragraph(lines, n)


def paragraphs(text: str) -> list[str]:
    """A text's paragraphs, each on one line."""
    lines = tidy_lines(text)
    found: list[list[str]] = []
    for n, line in enumerate(lines):
        if line and (not found or starts_paragraph(lines, n, found[-1])):
            found.append([line])
        elif line:
            found[-1].append(line)
    return [unwrap(group) for group in found]
