"""From paragraphs to sentences. sentencex proposes where they end, and a few rules about news overrule it."""

import re
from collections.abc import Iterator

import sentencex

from evsum.corpora import layout
from evsum.language import WORD, stop_words

ENCLOSING = re.compile(
    r"[\"“”„«»「」『』`()\[\]（）'‘’](?!(?<=\w['’])\w)"
)  # a quote or bracket; no apostrophe
# What stays with a sentence after its stop: a closing quote or bracket, or a note such as "[1]"
CLOSING = re.compile(
    r"(?:[\"'”’»」』)\]）]|\[\d{1,3}\]|“(?= )| [»”]| (?:''?|\")(?= ))*"
)
ABBREVIATION = re.compile(
    r"(?:[A-Za-z]\.){2,}|[A-Z]\.|(?:Inc|Corp|Co|Cos|Ltd|Bros|Jr|Sr|Sen|St|Mt|Ft)\."
)  # "U.S."
# Stop words that seldom open a sentence, though they may have a capital: "Acme Inc. And", "the U.S. First Army"
NOT_OPENERS = {
    "and",
    "or",
    "to",
    "of",
    "has",
    "had",
    "is",
    "was",
    "will",
    "may",
    "first",
    "third",
    "us",
}
ADDRESS = re.compile(r"www\.|://|@|\.[a-z]")  # "www.Example.com"
BREAKS = [
    re.compile(f".*(?:{marks})") for marks in ("[.!?;:] |[；：]", ", |[，、]", "[ ,;]")
]  # best first
LONGEST, LONGEST_UNFINISHED, PIECE = 150, 80, 60  # in words


def is_boundary(before: str, after: str, language: str) -> bool:
    """Whether a sentence really ends here, given its last characters and the next ones."""
    last, following = before.rpartition(" ")[2], after.lstrip().partition(" ")[0]
    if not after.startswith(" ") and last.endswith(
        "."
    ):  # 2019.Workers, but not www.Example.com
        return (
            following[1:2].islower()
            and len(last) > 3
            and not ADDRESS.search(last + following)
        )
    if following.startswith((",", ";", ":", ".")) or (
        following.islower() and following[0].isalpha()
    ):
        return (
            before.islower()
            and last.endswith((".", "!", "?"))
            and not ABBREVIATION.fullmatch(last)
        )
    if (
        before.rfind("(") > max(0, before.rfind(")")) and ")" in after
    ):  # an aside within a sentence
        return False
    word = last.lstrip("(\"'`“‘").rpartition("-")[2]
    if ABBREVIATION.fullmatch(word) and not layout.TITLE.fullmatch(word):
        opener = following.rstrip(",").lower()
        is_quote = opener.startswith(tuple("\"`“‘'"))
        return before != last and (
            is_quote or (opener in stop_words(language) and opener not in NOT_OPENERS)
        )
    return not layout.TITLE.fullmatch(word) and not (
        before == last and last[:-1].isdigit()
    )  # a list's number


def pieces(sentence: str, language: str) -> Iterator[str]:
    """A sentence whole or, if it runs on, in pieces of about 50 words that end at the best punctuation."""
    letters = 2 if language == "zh" else 14  # that a word may take
    most = LONGEST if layout.finished(sentence) else LONGEST_UNFINISHED
    if len(sentence) <= most * letters and sentence.count(" ") < most:
        yield sentence
        return
    start = 0
    while start < len(sentence):
        window = " ".join(
            sentence[start : start + PIECE * letters].split(" ")[: PIECE + 1]
        )
        end = len(window)
        if start + end < len(sentence):
            matches = (pattern.match(window) for pattern in BREAKS)
            end = next(
                (match.end() for match in matches if match and match.end() > end // 2),
                end,
            )
        yield window[:end].strip()
        start += end


def sentences(paragraph: str, language: str = "en") -> list[str]:
    """The sentences of one line. sentencex splits no quotation or bracket, so it is shown none."""
    found, start, offset = [], 0, 0
    for segment in sentencex.segment(language, ENCLOSING.sub(" ", paragraph))[:-1]:
        closing = CLOSING.match(paragraph, offset + len(segment.rstrip()))
        end = closing.end() if closing else offset
        offset += len(segment)
        before = paragraph[max(start, end - 200) : end].lstrip()
        if before and is_boundary(before, paragraph[end : end + 80], language):
            found.append(paragraph[start:end].strip())
            start = end
    found.append(paragraph[start:].strip())
    return [
        piece
        for sentence in found
        for piece in pieces(sentence, language)
        if WORD.search(piece)
    ]


def split(text: str, language: str = "en") -> list[str]:
    """The sentences of an article's body, each on one line with single spaces, otherwise word for word."""
    return [
        line
        for paragraph in layout.body(text)
        for line in sentences(paragraph, language)
    ]
