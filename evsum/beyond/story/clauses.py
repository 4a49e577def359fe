"""Which of a sentence's verbs the text vouches for, and on whose word.

A verb counts only if a known path leads to it from the root. So nothing is taken from
under `denied that`, `plans to` or `rumours that`, whatever the words are.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from evsum.beyond.story.names import word_set
from evsum.language import SPEECH_VERBS
from evsum.tagging.parsing import Word

# Verbs that pass words on without casting doubt on them, as `claim` would.
SAYING = SPEECH_VERBS | word_set("tell add report announce confirm state testify")
NEGATIONS = word_set("not never no neither nor none nobody nothing hardly barely")
TAKEN_FOR_GRANTED = word_set("after when because as since")

MOST_WORDS = 80  # with punctuation: more are nearly always sentences run together
NO_MAIN_VERBS = word_set("aux auxpass amod relcl acl")
SUBJECTS = ("nsubj", "nsubjpass")


class Clause(NamedTuple):
    """A verb, its subject, and whoever is said to have said it."""

    verb: Word
    subject: Word
    speaker: Word | None

    @property
    def verbs(self) -> list[Word]:
        """Its auxiliaries, and then its verb."""
        return [*self.verb.dependents("aux", "auxpass"), self.verb]

    @property
    def modal(self) -> str:
        """Its `may`, `will` or the like."""
        return self.verbs[0].lemma if self.verbs[0].tag == "MD" else ""

    @property
    def is_negated(self) -> bool:
        """Whether a negation stands with its verb, its subject or its object."""
        heads = [self.verb, self.subject, *self.verb.dependents("dobj", "advmod")]
        near = [self.subject, *(word for head in heads for word in head.children)]
        return any(word.lemma in NEGATIONS for word in near)

    @property
    def is_passive(self) -> bool:
        """Whether its subject is the one that something is done to."""
        return self.verb.dependent("auxpass") is not None

    @property
    def is_past(self) -> bool:
        """Whether it tells of what is over, as `sank` and `may have sunk` do."""
        is_perfect = any(word.lemma == "have" for word in self.verbs[:-1])
        is_past_form = self.verbs[0].tag in ("VBD", "VBN")
        return is_past_form or (is_perfect and self.modal != "will")

    @property
    def is_fact(self) -> bool:
        """Whether it says that something has happened."""
        return self.is_past and not self.is_negated and not self.modal


def is_well_formed(clause: Clause) -> bool:
    """Whether a clause has a tense and its subject first, as a sound parse has."""
    verb, first = clause.verb, clause.verbs[0]
    # Taggers mix up past tenses and participles. An object shows which it is.
    has_tense = first.is_finite or (first.tag == "VBN" and verb.dependent("dobj"))
    if not has_tense or (first is verb and verb.dependent("agent")):
        return False
    return clause.subject.place < first.place or verb.lemma in SAYING


def is_open(verb: Word) -> bool:
    """Whether a verb is indirectly asked, or is one of two alternatives."""
    is_asked = verb.dep == "ccomp" and verb.opener.tag.startswith("W")
    return is_asked or any(word.lemma == "or" for word in verb.dependents("cc"))


def credited(verb: Word) -> Word | None:
    """Who is credited beside a verb: `according to police`, or `, police said,`."""
    for word in verb.children:
        if word.text.lower() == "according":
            return next((each for each in word.subtree() if each.dep == "pobj"), None)
        if word.dep == "parataxis" and word.lemma in SAYING:
            return word.dependent("nsubj")
    return None


def passed_on(clause: Clause) -> list[Clause]:
    """What a clause's subject has said, but not of a mere `he` or `they`."""
    is_plain = not (clause.is_negated or clause.modal or clause.is_passive)
    said = clause.verb.dependents("ccomp")
    if not (len(said) == 1 and is_plain and clause.verb.lemma in SAYING):
        return []
    is_pronoun = any(word.tag == "PRP" for word in said[0].dependents(*SUBJECTS))
    return [] if is_pronoun else list(stated(said[0], clause.subject))


def shares_subject(verb: Word) -> bool:
    """Whether a verb continues its list, and no other clause has come between."""
    between = verb.head.through(verb.opener)[1:-1]
    return not is_stranded(verb) and not any(word.is_finite for word in between)


def joined(clause: Clause) -> Iterator[Clause]:
    """The clauses that `and` or `after` joins to one, and to no other."""
    verb = clause.verb
    if verb.dependent("ccomp", "xcomp"):
        return
    # What shares the subject of `may sell` or `never sold` may share those words too.
    is_plain = len(clause.verbs) == 1 and not clause.is_negated
    for other in verb.dependents("conj"):
        if other.dependent(*SUBJECTS):
            yield from stated(other, clause.speaker)
        elif (is_plain or other.dependent("aux", "auxpass")) and shares_subject(other):
            yield from reachable(clause._replace(verb=other))
    for other in verb.dependents("advcl"):
        if clause.is_fact and other.opener.lemma in TAKEN_FOR_GRANTED:
            yield from (each for each in stated(other, clause.speaker) if each.is_past)


def reachable(clause: Clause) -> Iterator[Clause]:
    """A clause, unless it only passes on another, and all that is asserted with it."""
    if not is_well_formed(clause) or is_open(clause.verb):
        return
    clause = clause._replace(speaker=credited(clause.verb) or clause.speaker)
    yield from passed_on(clause) or [clause]
    yield from joined(clause)


def stated(verb: Word, speaker: Word | None = None) -> Iterator[Clause]:
    """The clauses that are asserted with a verb that has a subject of its own."""
    subjects = verb.dependents(*SUBJECTS)
    if len(subjects) == 1:
        yield from reachable(Clause(verb, subjects[0], speaker))


def is_stranded(verb: Word) -> bool:
    """Whether a main verb has neither a subject, nor an `and` to share one."""
    before = verb.opener.previous
    is_listed = before.dep == "cc" or (before.text == "," and verb.dependent("conj"))
    has_subject = verb.dependent(*SUBJECTS, "expl", "csubj") or is_listed
    return not has_subject and verb.dep not in NO_MAIN_VERBS


def asserted(sentence: Sequence[Word]) -> Iterator[Clause]:
    """A sentence's clauses, unless it asks, trails off, or seems to be misparsed."""
    is_open_ended = any(word.text in ("?", "...", "…") for word in sentence[-2:])
    if is_open_ended or len(sentence) > MOST_WORDS:
        return
    for root in (word for word in sentence if word.head is word):
        for clause in stated(root):
            # The next verb may be the subject's own: `the plan, long delayed, won`.
            later = [word for word in clause.verb.following if word.is_finite]
            if not any(map(is_stranded, later[:1])):
                yield clause
