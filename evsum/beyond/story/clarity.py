"""Signs that a report will not read as a fact once it is out of its sentence.

None is certain, so such a report is kept, and its event ranks lower.
"""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from evsum.beyond.story.asserting import (
    SAYING,
    SUBJECTS,
    TAKEN_FOR_GRANTED,
    Clause,
    auxiliaries,
    follows_a_conjunction,
    is_finite,
)
from evsum.beyond.story.phrases import (
    ASIDE_MARKS,
    MARKS,
    SCENE_SETTING,
    Parsed,
    first_word,
)
from evsum.tagging.parsing import Word
from newstext.rules import word_set

POINTING = word_set("this that these those such other another same")
SEXED = word_set("he him his she her")
PLURAL = word_set("they them their")


class Wording(NamedTuple):
    """What a report keeps of its clause."""

    clause: Clause
    subject: Sequence[Word]
    predicate: Sequence[Word]
    time: Sequence[Word]
    speaker: str | None
    parsed: Parsed

    @property
    def words(self) -> list[Word]:
        """Its subject, its verb, and what follows that."""
        return [*self.subject, self.clause.verb, *self.predicate]

    @property
    def rest(self) -> list[Word]:
        """The words of the sentence after its last, but for its time."""
        later = self.parsed.words[self.words[-1].place + 1 :]
        return [word for word in later if word not in self.time]


def may_mean(pronoun: Word, noun: Word) -> bool:
    """Whether a noun can be what a pronoun stands for."""
    if not noun.tag.startswith("NN") or noun.dep == "compound":
        return False
    if pronoun.text.lower() in SEXED:  # Hale hurt him: someone else
        is_own_object = pronoun.dep == "dobj" and noun.head is pronoun.head
        is_subject = noun.dep.startswith("nsubj") and noun.label in ("", "PERSON")
        return (noun.label == "PERSON" or is_subject) and not is_own_object
    if pronoun.text.lower() in PLURAL:
        return noun.tag.endswith("S") or noun.dep == "conj"
    return noun.label != "PERSON" and noun.tag != "NNS"


def has_stray_pronoun(wording: Wording) -> bool:
    """Whether a pronoun comes before anything that it could mean."""
    words = wording.words
    return any(
        word.tag.startswith("PRP") and not any(may_mean(word, n) for n in words[:place])
        for place, word in enumerate(words)
    )


def points_elsewhere(wording: Wording) -> bool:
    """Whether it has a `there`, a `that effort` or a `three others`."""
    return any(
        (word.lemma == "there" and word.dep == "advmod")
        or (word.tag == "DT" and word.lemma in POINTING and not word.label)
        for word in wording.words
    ) or (wording.clause.subject.lemma in POINTING)


def is_bare(noun: Word, wording: Wording) -> bool:
    """Whether a noun has a `the`, and nothing that says which one is meant."""
    own = [word for word in noun.children if word in wording.words]
    details = [word for word in own if word.dep not in ("det", "nummod", "punct")]
    is_definite = first_word(noun).lemma in ("the", "both", "each")
    is_common = noun.tag in ("NN", "NNS") and noun not in wording.parsed.named
    return is_common and is_definite and not details and not noun.label


def has_vague_subject(wording: Wording) -> bool:
    """Whether its subject is only `the firm`, or `the firm's lawyer`."""
    subject = wording.clause.subject
    nouns = [subject, *subject.dependents("poss")]
    return any(noun in wording.subject and is_bare(noun, wording) for noun in nouns)


def has_vague_object(wording: Wording) -> bool:
    """Whether the first noun after its verb is only `the firm`."""
    nouns = [word for word in wording.predicate if word.dep in ("dobj", "pobj")]
    return any(is_bare(noun, wording) for noun in nouns[:1])


def has_unnamed_speaker(wording: Wording) -> bool:
    """Whether it stands on the word of someone who is only `he`."""
    return wording.clause.speaker is not None and not wording.speaker


def is_cut_short(wording: Wording) -> bool:
    """Whether it ends where its sentence neither pauses nor turns to the scene."""
    if not wording.rest or wording.clause.verb.dep == "relcl":
        return False
    following = wording.rest[0]
    is_pause = not following.text[0].isalnum() or following.tag == "CC"
    return not (is_pause or following.lemma in SCENE_SETTING | TAKEN_FOR_GRANTED)


def lacks_subject(verb: Word) -> bool:
    """Whether a verb has a tense, but neither a subject nor an `and` before it."""
    if verb.dep in ("aux", "auxpass", "amod", "relcl") or verb.lemma in SAYING:
        return False
    has_subject = any(word.place < verb.place for word in verb.dependents(*SUBJECTS))
    is_joined = verb.dep == "conj" and follows_a_conjunction(verb)
    return is_finite(verb, auxiliaries(verb)) and not (has_subject or is_joined)


def leaves_a_verb(wording: Wording) -> bool:
    """Whether a later verb lost its subject to it: `left after Hale, 58, [fell]`."""
    return any(map(lacks_subject, wording.rest))


def is_spliced(wording: Wording) -> bool:
    """Whether it resumes in the middle of an aside, or its words are out of order."""
    for part in (wording.subject, wording.predicate):
        for before, after in pairwise(part):
            between = wording.parsed.words[before.place + 1 : after.place]
            gap = [word.text for word in between if word not in wording.time]
            is_aside = gap and gap[0] in ASIDE_MARKS
            if is_aside and gap[-1] not in MARKS and not after.label:
                return True
    verb = wording.clause.verb
    return wording.subject[0].place < verb.place < wording.subject[-1].place


def is_label(wording: Wording) -> bool:
    """Whether only a comma parts subject and verb: `Fresh news, delivered daily`."""
    start, end = wording.subject[-1].place + 1, wording.clause.verb.place
    return [word.text for word in wording.parsed.words[start:end]] == [","]


# Each sign, and what it leaves of an event's weight.
SIGNS: dict[Callable[[Wording], bool], float] = {
    has_stray_pronoun: 0.25,
    points_elsewhere: 0.4,
    has_vague_subject: 0.4,
    has_vague_object: 0.6,
    has_unnamed_speaker: 0.4,
    is_cut_short: 0.5,
    leaves_a_verb: 0.25,
    is_spliced: 0.25,
    is_label: 0.1,
}


def clarity(wording: Wording) -> float:
    """1 for a wording that shows none of the signs, and less for each that it does."""
    return math.prod(left for sign, left in SIGNS.items() if sign(wording))
