"""What can be seen in one sentence: blemishes, form, grammar, place and topic.

None of these decides anything alone. Each is evidence, with a fitted weight.
"""

import math
from functools import cache

from evsum import resources
from evsum.beyond.briefing.profile import LEAD, Profile
from evsum.text import Sentence
from newstext import finished
from newstext.cues import CLOSING_MARKS, is_opener, is_past_verb
from newstext.rules import rule

Traits = dict[str, float]

QUOTES = ('"', "“", "”", "„", "«", "»", "``", "''")
OPENING_WORDS = 6  # about as far as a sentence's subject reaches
SHORT = 20  # words
LONG = 45
SAME_START = 40  # characters that a caption shares with its second copy
RUN = 6  # words that prose never repeats within a sentence
ABBREVIATION = 3  # letters, at most, in a word that is usually in capitals

# Each pattern starts with a mark, which lets the search skip quickly to it.
BLEMISHES = {
    "ellipsis": rule(r"\.\.\.|…", "It was ... a shock."),
    "stray mark": rule(r"[\[\]\\|@#©_*•<>{}=►▶]", "Share | Print"),
    "address": rule(r"://|\.(?:com|org|net)\b", "More at example.org."),
    "slash": rule(r"/", "Coast Wire/Ada Lind"),
    "label": rule(r"^[^:—–]{0,35}(?::(?!\d)| -+ |[—–])", "Above: the ferry in port."),
    "full date": rule(r", (?:19|20)\d\d(?<=\d, ....)", "Divers rest on May 3, 2024."),
    "left or right": rule(
        r"[,(] ?(?:left|right|cent[er]{2}|[LRC])[,)]", "Ada Lind, left, waves."
    ),
    "loose mark": rule(r" (?:[,.;](?: |$)|[’']s )", "Ada Lind , who sailed, said."),
    "joined words": rule(r"[A-Z](?<=[a-z]{4}.)[a-z]{3}", "Ferry sinksPolice say so."),
    "pointer": rule(r"\((?:[Ss]ee|[Pp]ictured|above|below)\b", "It sank (see map)."),
    "stop inside": rule(r"\.(?<=[a-z]{4}\.)[\"”']* ?[A-Z]", "It is over.Next story."),
}
PRONOUN = rule(r"\b(?:[Ss]?[Hh]e|[Hh]i[sm]|[Hh]er)\b", "It sank, she said.")


@cache
def word_classes() -> dict[str, list[str]]:
    """For some common English words, their classes, such as `pronoun`."""
    classes: dict[str, list[str]] = {}
    for name, listed in resources.table("word_classes.tsv").items():
        for word in listed.split():
            classes.setdefault(word, []).append(name)
    return classes


def quotation_marks(text: str) -> int:
    """How many quotation marks a text holds."""
    return sum(map(text.count, QUOTES))


def is_credit(text: str) -> bool:
    """Whether a line could be the credit under a picture."""
    return text.startswith("(") or not finished(text)


def starts_again(written: list[str]) -> bool:
    """Whether another sentence starts within this one, as in `sinks The crew`."""
    return any(
        before[-1].isalnum() and after.islower() and is_opener(word)
        for before, word, after in zip(written, written[1:], written[2:], strict=False)
        if word[0].isupper()
    )


def says_it_twice(written: list[str]) -> bool:
    """Whether a run of words comes twice, as when a headline is printed again."""
    runs = list(zip(*(written[n:] for n in range(RUN)), strict=False))
    return len(set(runs)) < len(runs)


def blemishes(sentence: Sentence, story: Profile) -> Traits:
    """Signs that a sentence is cut off, glued to something, or a caption."""
    text = sentence.text
    written = text.split() or ["."]
    before = story.before(sentence)
    after = story.after(sentence)
    start = text[:SAME_START]
    found: Traits = {name: 1 for name, each in BLEMISHES.items() if each.search(text)}
    return found | {
        "unfinished": not finished(text) or text.endswith(("...", "…")),
        "starts in lower case": written[0].islower(),
        "starts with a mark": not (text[:1].isalnum() or text.startswith(QUOTES)),
        "starts in capitals": written[0].isupper() and len(written[0]) > ABBREVIATION,
        "mostly capitalised": sum(map(str.istitle, written)) > len(written) / 2 > 2,
        "starts again": starts_again(written),
        "says it twice": says_it_twice(written),
        "half a quotation": quotation_marks(text) % 2,
        "half a bracket": text.count("(") != text.count(")"),
        "after a fragment": bool(before) and not finished(before[-1]),
        "before a credit": any(map(is_credit, after[:1])),
        "near a credit": any(map(is_credit, after[1:2])),
        "cluttered article": math.sqrt(story.article[sentence.document].clutter),
        "twice in its article": start in "\n".join(before + after),
    }


def form(sentence: Sentence, length: int) -> Traits:
    """A sentence's length and punctuation."""
    text = sentence.text
    return {
        "length": math.log(max(length, 1)),
        "short": max(0, 1 - length / SHORT),
        "long": max(0, length / LONG - 1),
        "asks or exclaims": text.rstrip(CLOSING_MARKS).endswith(tuple("?!？！")),
        "starts with a quotation": text.startswith(QUOTES),
        "quotes": quotation_marks(text) > 0,
        "brackets": "(" in text,
        "colon": ": " in text,
    }


def pronoun_comes_first(text: str) -> bool:
    """Whether `he` or `she` comes before any name that it could stand for."""
    match = PRONOUN.search(text)
    return bool(match and not any(map(str.isupper, text[1 : match.start()])))


def grammar(sentence: Sentence, words: list[str]) -> Traits:
    """The classes of word in an English sentence, and signs of a verb."""
    classes = word_classes()
    found: Traits = {}
    for where, some in [
        ("holds", words),
        ("early", words[:OPENING_WORDS]),
        ("first", words[:1]),
    ]:
        names = {name for word in classes.keys() & some for name in classes[word]}
        found |= {f"{where} {name}": 1 for name in sorted(names)}
    has_past = any(map(is_past_verb, words))
    has_auxiliary = any(f"holds {name}" in found for name in ("present", "modal"))
    return found | {
        "no past tense": not has_past,
        "no sign of a verb": not has_past and not has_auxiliary,
        "speaker unnamed": "holds speaker" in found and "holds speech" not in found,
        "pronoun before any name": "holds pronoun" in found
        and pronoun_comes_first(sentence.text),
    }


def place(sentence: Sentence) -> Traits:
    """How far down its article a sentence stands."""
    return {
        "first sentence": sentence.position == 0,
        "in the lead": sentence.position < LEAD,
        "position": math.log1p(sentence.position),
    }


def topic(sentence: Sentence, stems: set[str], story: Profile) -> Traits:
    """How much a sentence shares with the other articles, and with their leads."""
    own = story.article[sentence.document]
    others = max(1, len(story.articles) - 1)
    held = stems & own.keywords.keys()
    known = stems & story.keywords.keys()
    in_articles = (sum(map(story.in_articles.__getitem__, known)) - len(held)) / others
    in_leads = (sum(story.in_leads[s] for s in known) - len(stems & own.lead)) / others
    shortfall = max(0, math.log(story.usual_length / len(own.texts)))
    return {
        "only article": len(story.articles) == 1,
        "short beside the others": shortfall,
        "short and apart": shortfall * (not in_leads),
        "share in other articles": in_articles / (1 + len(stems)),
        "share in other leads": in_leads / (1 + len(stems)),
        "stems in other leads": math.sqrt(in_leads),
        "keywords of the story": math.fsum(story.keywords[stem] for stem in known),
        "keywords of its article": math.fsum(own.keywords[stem] for stem in held),
    }
