"""From lines to paragraphs: tell the writer's line ends from the margin's."""

from collections.abc import Callable
from itertools import pairwise

from newstext import cues
from newstext.cues import HAN, awaits_name, finished, runs_on, starts_afresh
from newstext.prose import credits, datelines, debris
from newstext.prose.tidy import tidy_lines
from newstext.rules import rule

BULLET = rule(r"(?:[-*+•▪●◦]|\d{1,2}\)) ", "2) Divers go down")
HYPHEN_AT_MARGIN = rule(r"\w(?:--?|[–—])$", "long-")
AFTER_SUSPENDED = ("and ", "or ", "to ")  # "short- and long-term"

NEARBY = 12  # lines that show where the margin is
FULL = 0.75  # of the margin: how far a wrapped line reaches, in any typeface
FEWEST_CAPITALS = 6  # words in title case that are a headline, and not a name
WIDEST_MARGIN = 130  # characters


def reach(line: str, below: str) -> int:
    """How long a line would be with the next word on it."""
    return len(line) + 1 + (0 if HAN.match(below) else len(below.partition(" ")[0]))


def stands_out(line: str, below: list[str]) -> bool:
    """Whether a first line has a headline's capitals, and the text below has not."""
    words = line.split()
    has_capitals = line.isupper() or (
        len(words) >= FEWEST_CAPITALS and cues.in_title_case(words) and "," not in line
    )
    return has_capitals and not cues.in_title_case(below[0].split())


def lines_below(lines: list[str], n: int) -> list[str]:
    """The lines from the nth on, until a sentence ends above a blank line."""
    found: list[str] = []
    for line in lines[n : n + NEARBY]:
        if line:
            found.append(line)
        elif finished(found[-1]):
            break
    return found


def is_short_of_margin(lines: list[str], n: int) -> bool:
    """Whether the writer ended the line above the nth, and not the margin."""
    line, below = lines[n - 1], lines_below(lines, n)
    had_room = reach(line, below[0]) < FULL * max(map(len, below))
    if finished(line):
        return had_room or len(line) > WIDEST_MARGIN
    if n == 1:  # the first line may be a headline
        return (had_room or stands_out(line, below)) and not awaits_name(line)
    is_unwrapped = len(lines[n - 2]) > WIDEST_MARGIN
    awaits = line.rpartition(" ")[2] in cues.PREPOSITIONS or awaits_name(line)
    return (had_room or is_unwrapped) and not awaits


def is_list_item(lines: list[str], n: int) -> bool:
    """Whether a line's bullet is one, and not a dash that wrapping has put there."""
    above = lines[n - 1]
    neighbours = [above, *lines[n + 1 : n + NEARBY // 2]]
    return finished(above) or above.endswith(":") or any(map(BULLET.match, neighbours))


def is_page_break(above: str, line: str) -> bool:
    """Whether blank lines have come inside a sentence."""
    if finished(above) or above.endswith(":") or credits.credit(line):
        return False
    return line.partition(" ")[0].islower() or above.rpartition(" ")[2] in cues.LINKS


def unwrap(lines: list[str]) -> str:
    """Lines as one, without a space after a hyphen or within Chinese."""
    parts = lines[:1]
    for above, line in pairwise(lines):
        is_suspended = above[-1] == "-" and line.startswith(AFTER_SUSPENDED)
        in_word = HYPHEN_AT_MARGIN.search(above[-3:]) and not is_suspended
        in_chinese = (
            HAN.search(above[-1] + line[0]) and HAN.search(above) and HAN.search(line)
        )
        parts.append(line if in_word or in_chinese else " " + line)
    return "".join(parts).replace(cues.SOFT_HYPHEN + " ", "")


def is_credit(lines: list[str], n: int) -> bool:
    """Whether the nth line is a byline or the like, and no sentence's beginning."""
    if not (credits.ADDRESS.match(lines[n]) or credits.is_labelled(lines[n])):
        return False
    below = "".join(lines[n + 1 : n + 2])
    return not below or not runs_on(lines[n], below) or below.startswith("http")


def is_break(lines: list[str], n: int, is_alone: bool) -> bool | None:
    """Whether a paragraph ends above the nth line, or None if only a margin can tell.

    `is_alone` says that the line above started a paragraph.
    """
    above, line = lines[n - 1], lines[n]
    if BULLET.match(line):
        return is_list_item(lines, n)
    if is_alone and (is_credit(lines, n - 1) or is_credit(lines, n)):
        return True
    if runs_on(above, line):
        return False
    if (is_alone and debris.is_notice(above)) or datelines.starts_line(above, line):
        return True
    if finished(above):
        return debris.is_notice(line) or is_credit(lines, n) or None
    return starts_afresh(above, line) or above.startswith("# ") or None


def join(lines: list[str], in_doubt: Callable[[list[str], int], bool]) -> list[str]:
    """Lines as paragraphs. `in_doubt` decides the breaks that the words leave open."""
    found: list[list[str]] = []
    for n, line in enumerate(lines):
        if not line:
            continue
        if not (found and lines[n - 1]):
            is_new: bool | None = not (found and is_page_break(found[-1][-1], line))
        else:
            is_new = is_break(lines, n, len(found[-1]) == 1)
        if is_new or (is_new is None and in_doubt(lines, n)):
            found.append([])
        found[-1].append(line)
    return [unwrap(group) for group in found]


def paragraphs(text: str) -> list[str]:
    """A plain text's paragraphs, each on one line."""
    return join(tidy_lines(text), is_short_of_margin)


def rejoin(lines: list[str]) -> list[str]:
    """The paragraphs in a block of markup, whose line breaks keep to no margin."""
    has_sentence = any(map(finished, lines)) or any(
        cues.is_past_verb(word) for line in lines for word in line.split()
    )
    return join(lines, lambda lines, n: not has_sentence)
