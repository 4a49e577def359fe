"""From paragraphs to sentences, word for word."""

from collections.abc import Iterator

from newstext.cues import finished
from newstext.prose.boundaries import QUOTED_NAME_END, is_boundary
from newstext.rules import rule
from newstext.words import WORD

# What stays with a sentence after its stop: closing marks, and notes such as "[1]"
CLOSING = r"(?:[\"'”’“‘»«›‹)\]]|\[\d{1,3}\]| (?:[»”\"]|''?)(?= |$))*"
STOP = rule(
    r"[.!?…。！？;](?:"
    r"(?<=[。！？])[。！？]*[”’»」』）\"]*"
    rf"|{CLOSING}+(?= )"
    r"|(?<=[\w%)”].)[”’)]?(?=[\"“]?(?:[A-ZÀ-Þ][a-zß-ÿ]|[AI] )))",  # no space
    'He said, "It sank." They left.',
)
# Most sentences end so, and no English short form does: they need no closer look
PLAIN_END = rule(
    r"(?<=[a-z]{6}\.| [a-z]{5}\.|. [a-z]{4}\.) [\"`“]*[A-Z][a-z]",
    "It sank. Nobody died.",
)
CONTEXT = 200  # characters on each side of a stop that may bear on it

# Where to break a run-on, best first
BREAKS = (
    rule(".*(?:[.!?;:] |[；：])", "it sank; all lived"),
    rule(".*(?:, |[，、])", "it sank, all lived"),
    rule(".*[ ,;]", "it sank"),
)
LONGEST = 150  # words in a sentence
LONGEST_UNFINISHED = 80
PIECE = 60
WIDEST_WORD = 14  # characters, on average
WIDEST_CHINESE_WORD = 2


def is_run_on(sentence: str, width: int) -> bool:
    """Whether a sentence has too many words, or too many characters for that many."""
    size = max(sentence.count(" ") + 1, len(sentence) / width)
    return size > LONGEST or (size > LONGEST_UNFINISHED and not finished(sentence))


def pieces(sentence: str, width: int) -> Iterator[str]:
    """A run-on in pieces that end at the best punctuation."""
    start = 0
    while start < len(sentence):
        words = sentence[start : start + PIECE * width].split(" ")
        window = " ".join(words[: PIECE + 1])
        end = len(window)
        if start + end < len(sentence):
            breaks = (match.end() for form in BREAKS if (match := form.match(window)))
            end = next((place for place in breaks if place > end // 2), end)
        yield window[:end].strip()
        start += end


def stops(paragraph: str, language: str) -> Iterator[int]:
    """Where a sentence may end: after each stop and the marks that close with it."""
    quotes = counted = 0
    for stop in STOP.finditer(paragraph):
        end = stop.end()
        if paragraph.startswith('"', end):  # no space tells which side it is on
            quotes += paragraph.count('"', counted, end)
            counted = end
            end += quotes % 2
        if language == "el" or not stop[0].startswith(";"):
            yield end


def is_end(paragraph: str, start: int, end: int, language: str) -> bool:
    """Whether the sentence that began at `start` ends with the stop before `end`."""
    before = paragraph[max(start, end - CONTEXT) : end].lstrip()
    is_plain = language == "en" and PLAIN_END.match(paragraph, end)
    if is_plain and "(" not in before and not QUOTED_NAME_END.match(paragraph, end + 1):
        return True
    return is_boundary(before, paragraph[end : end + CONTEXT], language)


def cut(paragraph: str, language: str) -> Iterator[str]:
    """A paragraph, cut at each stop that ends a sentence."""
    start = 0
    for end in stops(paragraph, language):
        if is_end(paragraph, start, end, language):
            yield paragraph[start:end].strip()
            start = end
    yield paragraph[start:].strip()


def sentences(paragraphs: list[str], language: str = "en") -> list[str]:
    """The sentences of some paragraphs, each of which is one line."""
    width = WIDEST_CHINESE_WORD if language == "zh" else WIDEST_WORD
    found: list[str] = []
    for paragraph in paragraphs:
        for part in cut(paragraph, language):
            found += pieces(part, width) if is_run_on(part, width) else [part]
    return list(filter(WORD.search, found))
