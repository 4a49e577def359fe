"""A report: an event as one clause of one sentence tells it."""

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from evsum.beyond.story import verbs
from evsum.beyond.story.asserting import (
    Clause,
    asserted,
    quoted_words,
)
from evsum.beyond.story.clarity import Wording, clarity
from evsum.beyond.story.dates import Time
from evsum.beyond.story.extent import (
    is_nameable,
    predicate_words,
    stands_alone,
    subject_words,
)
from evsum.beyond.story.mentions import QUANTITIES
from evsum.beyond.story.phrases import Parsed, tidied
from evsum.beyond.story.roles import Roles, is_state, roles_of
from evsum.beyond.story.setting import place_of, referred_to, time_of
from evsum.tagging.parsing import Word
from evsum.text import Sentence
from newstext.rules import word_set

SPEAKER_WORDS = 6
STATES = word_set("be have seem appear mean include look sound need want like know do")
DAY_AND_YEAR = re.compile(r"\d\d?,? \d{4}$")  # as picture agencies write a date


@dataclass(frozen=True)
class Report:
    """One telling of an event."""

    sentence: Sentence
    text: str  # in the sentence's own voice
    roles: Roles
    time: Time | None
    where: str | None
    is_quoted: bool  # whether it stands on someone else's word than the article's
    speaker: str | None  # whose, unless the text says only "he"
    verb: str
    verb_span: tuple[int, int]  # in the sentence's text
    mood: str  # what keeps it from being a fact, such as "may not"; or nothing
    is_past: bool
    is_habit: bool  # in the simple present, which news keeps for background
    names: tuple[str, ...]  # of the entities in it
    nouns: tuple[str, ...]  # those, and the lemmas of its other main nouns
    clarity: float  # 1, or less for each sign that it will not read as a fact
    numbers: frozenset[str]
    content: frozenset[str]  # its names, and the lemmas of its other content words


def is_content(word: Word) -> bool:
    """Whether a word is a noun, a full verb, an adjective or a number."""
    is_open_class = word.tag.startswith(("NN", "VB", "JJ", "CD"))
    return is_open_class and word.lemma not in STATES


def is_main_noun(word: Word, parsed: Parsed) -> bool:
    """Whether a word is a name, or a noun that heads its phrase and is no time."""
    if word in parsed.named:
        return not parsed.named[word].name.is_adjective
    is_noun = word.tag.startswith("NN") and word.text[0].isalpha()
    return is_noun and word.dep != "compound" and word.label not in QUANTITIES


def is_caption(clause: Clause, time: Time | None) -> bool:
    """Whether a clause describes a picture: `Hale speaks on May 3, 2024`, `is seen`."""
    if clause.is_past or clause.modal:
        return False
    is_shown = clause.is_passive and clause.verb.lemma in ("see", "show", "picture")
    return is_shown or bool(time and DAY_AND_YEAR.search(time.words))


def speaker_of(clause: Clause, parsed: Parsed) -> str | None:
    """On whose word a clause stands, if not the article's."""
    if not clause.speaker:
        return None
    head = parsed.referent(clause.speaker)
    if not is_nameable(head, parsed):
        return None
    return parsed.running(parsed.shortened(parsed.phrase(head), SPEAKER_WORDS))


def report(
    clause: Clause,
    parsed: Parsed,
    previous: Sequence[Word],
    today: datetime.date | None,
) -> Report | None:
    """What a clause reports, if that can be told apart from its sentence."""
    verb = clause.verb
    if verb.lemma in STATES:
        return None
    time, time_words = time_of(clause, parsed, today)
    if time and clause.is_past:
        earlier = [*previous, *parsed.words[: time_words[0].place]]
        time = referred_to(time, earlier, today)
    subject = tidied([w for w in subject_words(clause, parsed) if w not in time_words])
    predicate = predicate_words(clause, parsed, time_words)
    if not stands_alone(clause, subject, predicate, parsed) or is_caption(clause, time):
        return None
    where, place_words = place_of(clause, parsed)
    placeless = tidied([word for word in predicate if word not in place_words])
    action = " ".join(verbs.as_written(clause))
    text = f"{parsed.written(subject)} {action} {parsed.written(predicate)}".strip()
    words = [*subject, verb, *predicate]
    nouns = {parsed.element(word): word for word in words if is_main_noun(word, parsed)}
    speaker = speaker_of(clause, parsed)
    wording = Wording(clause, subject, predicate, time_words, speaker, parsed)
    return Report(
        sentence=parsed.sentence,
        text=text[0].upper() + text[1:],
        roles=roles_of(clause, subject, placeless, parsed),
        time=time,
        where=where,
        is_quoted=clause.speaker is not None,
        speaker=speaker,
        verb=verbs.meaning(verb),
        verb_span=(verb.start, verb.end),
        mood=verbs.mood(clause),
        is_past=clause.is_past,
        is_habit=verb.tag in ("VBZ", "VBP") or is_state(clause),
        clarity=clarity(wording),
        nouns=tuple(nouns),
        names=tuple(noun for noun, word in nouns.items() if word in parsed.named),
        numbers=frozenset(word.lemma for word in words if word.tag == "CD"),
        content=frozenset(parsed.element(word) for word in words if is_content(word)),
    )


def reports_in(
    article: Sequence[Parsed], today: datetime.date | None
) -> Iterator[Report]:
    """An article's reports, in reading order."""
    quoted = quoted_words([parsed.words for parsed in article])
    previous: Sequence[Word] = []
    for parsed in article:
        for clause in asserted(parsed.words, quoted):
            if found := report(clause, parsed, previous, today):
                yield found
        previous = parsed.words
