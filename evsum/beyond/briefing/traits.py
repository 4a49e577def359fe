"""What can be seen in one sentence. Each trait is evidence, with a fitted weight."""

import math
import re
from functools import lru_cache
from itertools import dropwhile, takewhile
from typing import NamedTuple

from evsum import resources
from evsum.language import SPEECH_VERBS, stop_words
from evsum.text import Document, Sentence
from newstext import WEEKDAYS, finished

QUOTES = ('"', "“", "”", "„", "«", "»", "``", "''")
SUBJECT = 6  # words: about as far as a sentence's subject reaches
RUN = 6  # words that prose never repeats within a sentence
SHORT = 20  # words
CLASSES = {
    name: frozenset(listed.split())
    for name, listed in resources.table("word_classes.tsv").items()
}
DAYS = frozenset(day.lower() for day in WEEKDAYS)
PAGE_MARK = re.compile(r"[\[\]\\|@#©_*•<>{}=►▶/…]")  # "Share | Print", "AP/Ada Lind"
LABEL = re.compile(r"[^:—–]{0,35}(?::(?!\d)| -+ |[—–])")  # "Above: the ferry in port."
CAPTION = re.compile(r", (?:(?:19|20)\d\d(?<=\d, ....)|left,|right,)")  # "May 3, 2024"
GLUED = re.compile(  # "Ferry sinks The crew", "Ferry sinksPolice say"
    r"[A-Z](?:(?<=[a-z]{4}.)|(?<=[a-z] .)(?:he|his|t|n|e)? [a-z])"
)


class Traits(NamedTuple):
    """A sentence's traits. Those that need lists of words are 0 but in English."""

    # Its place and size
    first: bool
    position: float
    length: float
    shortness: float
    # Signs of debris
    unfinished: bool
    broken: bool
    page_mark: bool
    page_word: bool
    label: bool
    caption: bool
    glued: bool
    before_a_fragment: bool  # such as the credit under a picture
    no_past_tense: bool
    # Whether it reports what happened
    stop_words: float
    capitals: float
    past_verbs: float
    weekday: bool
    speech: bool
    first_person: bool
    question: bool
    quotation: bool
    # Words that lean on another sentence
    pointers: int  # at its start: `But`, `This`, `He`, `The ferry`
    additive: bool  # `also`, `another`
    here: bool


def is_broken(text: str) -> bool:
    """Whether a text has half of a quotation or a bracket, or says a thing twice."""
    written = text.split()
    runs = list(zip(*(written[n:] for n in range(RUN)), strict=False))
    has_half_a_quotation = sum(map(text.count, QUOTES)) % 2 == 1
    has_half_a_bracket = text.count("(") != text.count(")")
    return has_half_a_quotation or has_half_a_bracket or len(set(runs)) < len(runs)


@lru_cache(maxsize=1024)
def is_no_prose(text: str) -> bool:
    """Whether a line is plainly a headline, a link or the like."""
    return not finished(text) or is_broken(text) or bool(PAGE_MARK.search(text))


def before(sentence: Sentence, article: Document) -> list[str]:
    """An article's sentences before this one, from where its prose starts."""
    texts = (each.text for each in article.sentences[: sentence.position])
    return list(dropwhile(is_no_prose, texts))


def pointers(words: list[str], written: list[str]) -> int:
    """How many of an English sentence's first words point to something before it."""
    subject = list(takewhile(str.islower, written[1:SUBJECT]))  # up to any name
    return sum(
        [
            words[0] in CLASSES["connective"],
            words[0] == "the" and bool(subject),
            not CLASSES["pronoun"].isdisjoint([words[0], *subject]),
            not CLASSES["demonstrative"].isdisjoint(words[:SUBJECT]),
        ]
    )


def traits(
    sentence: Sentence, words: list[str], article: Document, language: str
) -> Traits:
    """The traits of a sentence, whose words are given in lower case."""
    text = sentence.text
    written = text.split()
    size = max(len(words), 1)
    position = len(before(sentence, article))
    following = article.sentences[sentence.position + 1 :][:1]
    english = words if language == "en" else []
    present = set(english)
    past_verbs = sum(word.endswith("ed") for word in english)

    def holds(kind: str) -> bool:
        return not present.isdisjoint(CLASSES[kind])

    return Traits(
        first=position == 0,
        position=math.log1p(position),
        length=math.log(size),
        shortness=max(0, 1 - size / SHORT),
        unfinished=not finished(text) or text.endswith(("...", "…")),
        broken=is_broken(text),
        page_mark=bool(PAGE_MARK.search(text)),
        page_word=holds("page"),
        label=bool(LABEL.match(text)),
        caption=bool(CAPTION.search(text)),
        glued=bool(GLUED.search(text)),
        before_a_fragment=any(not finished(each.text) for each in following),
        no_past_tense=bool(english) and not past_verbs and not holds("past"),
        stop_words=sum(map(stop_words(language).__contains__, words)) / size,
        capitals=sum(map(str.istitle, written[1:])) / size,
        past_verbs=past_verbs / size,
        weekday=not present.isdisjoint(DAYS),
        speech=not present.isdisjoint(SPEECH_VERBS),
        first_person=holds("speaker"),
        question="?" in text,
        quotation=text.startswith(QUOTES),
        pointers=pointers(english, written) if english else 0,
        additive=holds("additive"),
        here="here" in present,
    )
