"""Which of a sentence's verbs the text vouches for, and on whose word.

A verb counts only if a known path leads to it from the root. So nothing is taken from
under `denied that`, `plans to`, `if` or `rumours that`, whatever the words are.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from evsum.tagging.parsing import Word
from newstext.rules import word_set

# Verbs that pass words on without casting doubt on them, as `claim` would.
SAYING = word_set("""
    say tell report announce confirm add state note write explain disclose reveal
    acknowledge admit testify
""")
CONDITIONS = word_set("if unless whether provided providing assuming suppose barring")
TAKEN_FOR_GRANTED = word_set("after because although though when as while since")
NEGATIONS = word_set("not never no neither nor none nobody nothing hardly barely")
DOUBTING = word_set("""
    allege alleges alleged claim claims claimed suspect suspects believe believes insist
    insists contend contends assert asserts argue argues speculate speculates fear fears
    rumored rumoured suspected believed feared thought
""")
# A phrase that opens with one of these leaves the clause after it as true as it was.
HARMLESS = word_set(
    "on at after despite amid since during according as like unlike for"
)
TAG_WORDS = 6  # the most in a closing ", the two sources claim."
FINITE = ("VBD", "VBZ", "VBP", "MD")  # the tags of verbs that have a tense
SUBJECTS = ("nsubj", "nsubjpass")


class Clause(NamedTuple):
    """A verb with its subject and auxiliaries, which it may share with another verb."""

    verb: Word
    subject: Word
    auxiliaries: Sequence[Word]
    speaker: Word | None = None

    @property
    def is_negated(self) -> bool:
        """Whether it says that something did not happen."""
        near = [*self.verb.children, self.subject, *self.subject.children]
        near += [
            word for each in self.verb.dependents("dobj") for word in each.children
        ]
        near += [
            word for each in self.verb.dependents("advmod") for word in each.children
        ]
        return any(word.dep == "neg" or word.lemma in NEGATIONS for word in near)

    @property
    def modal(self) -> str | None:
        """Its `may`, `will` or the like."""
        modals = (word.text.lower() for word in self.auxiliaries if word.tag == "MD")
        return next(modals, None)

    @property
    def is_passive(self) -> bool:
        """Whether its subject is the one that something is done to."""
        last = self.auxiliaries[-1] if self.auxiliaries else None
        return bool(last and last.dep == "auxpass" and last.lemma in ("be", "get"))

    @property
    def is_past(self) -> bool:
        """Whether it tells of what is over, as `sank` and `may have sunk` do."""
        verbs = [*self.auxiliaries, self.verb]
        is_perfect = any(word.lemma == "have" for word in self.auxiliaries)
        is_past_form = verbs[0].tag in ("VBD", "VBN")
        return is_past_form or (is_perfect and self.modal != "will")

    @property
    def is_fact(self) -> bool:
        """Whether it is neither negated nor modal."""
        return not self.is_negated and not self.modal


def auxiliaries(verb: Word) -> list[Word]:
    """A verb's own auxiliaries."""
    return verb.dependents("aux", "auxpass")


def is_finite(verb: Word, helpers: Sequence[Word]) -> bool:
    """Whether a verb has a tense, as `to sink` and `sinking` have not."""
    if helpers:
        return helpers[0].tag in FINITE
    if verb.tag == "VBN":  # taggers often take a past tense for a participle
        return verb.dependent("dobj") is not None
    return verb.tag in FINITE


def is_condition(word: Word) -> bool:
    """Whether a word heads a condition: `if it rains`, or `should it rain`."""
    openers = word.subtree()[:4] if word.dep in ("advcl", "prep") else []
    if word.dep == "advcl" and openers[0].text.lower() in ("should", "had", "were"):
        return True
    opening = " ".join(opener.text.lower() for opener in openers)
    if opening.startswith(("as long as", "so long as", "in case", "in the event")):
        return True
    return not CONDITIONS.isdisjoint(opening.split()[:2])


def is_open(verb: Word) -> bool:
    """Whether a verb is conditional, indirectly asked, or one of two alternatives."""
    if any(
        mark.lemma not in TAKEN_FOR_GRANTED | {"that"}
        for mark in verb.dependents("mark")
    ):
        return True
    if any(word.lemma in ("or", "nor") for word in verb.dependents("cc")):
        return True
    if verb.dep == "ccomp" and verb.subtree()[0].tag in ("WRB", "WP", "WDT"):
        return True
    governed = [verb, *verb.dependents("xcomp", "conj")]
    return any(is_condition(word) for each in governed for word in each.children)


def is_framed(clause: Clause, sentence: Sequence[Word]) -> bool:
    """Whether a present or future holds only in a frame: `Under the plan, ...`."""
    if clause.is_past:
        return False
    for preposition in clause.verb.dependents("prep"):
        is_opening = preposition.place < clause.subject.place
        is_name_or_date = bool(preposition.subtree()[-1].label)  # In Oslo; In May
        if is_opening and preposition.lemma not in HARMLESS and not is_name_or_date:
            return True
    return sentence[0].lemma in CONDITIONS


def is_doubted(clause: Clause, sentence: Sequence[Word]) -> bool:
    """Whether `prosecutors allege` stands beside a clause, missed by the parse."""
    opening = clause.subject.subtree()[0].place
    modifiers = sentence[opening : clause.subject.place]
    if any(word.dependent(*SUBJECTS) for word in modifiers):
        return True  # [it is rumoured] Hale will go: a clause was taken for an epithet
    commas = [word.place for word in sentence if word.text == ","]
    start = max((place for place in commas if place < opening), default=0)
    nearby = list(sentence[start : clause.subject.place])
    if commas and len(sentence) - commas[-1] <= TAG_WORDS:
        nearby += sentence[commas[-1] :]
    return any(
        word.text.lower() in DOUBTING and word is not clause.verb and word.dep != "amod"
        for word in nearby
    )


def ends_in_credit(clause: Clause, sentence: Sequence[Word]) -> bool:
    """Whether a sentence ends as `Hale was quoted as saying` does, after a clause."""
    last = next((word for word in reversed(sentence) if word.text.isalpha()), None)
    if last is None or last is clause.verb or last.dep in ("relcl", "acl", "xcomp"):
        return False
    return last.lemma in SAYING and last.tag in ("VBD", "VBZ", "VBP", "VBG")


def source(verb: Word) -> Word | None:
    """Who is credited beside a verb: `according to police`, or `, police said,`."""
    for word in verb.children:
        if word.text.lower() == "according":
            return next((each for each in word.subtree() if each.dep == "pobj"), word)
        if word.lemma == "quote" and word.dep in ("parataxis", "advcl", "conj"):
            if word.subtree()[-1].lemma == "say" or word.dep == "parataxis":
                return word.dependent("nsubjpass", "dobj")
        elif word.dep in ("parataxis", "advcl") and not word.dependent("mark"):
            is_statement = word.dependent("dobj", "attr", "acomp", "xcomp", "auxpass")
            is_aside = word.lemma in SAYING or (
                word.dep == "parataxis" and not is_statement
            )
            if is_aside and (subject := word.dependent(*SUBJECTS)):
                return subject
    return None


def is_saying(clause: Clause) -> bool:
    """Whether a clause only passes on what its subject said."""
    is_neutral = clause.verb.lemma in SAYING and not clause.is_passive
    adverbs = {word.lemma for word in clause.verb.dependents("advmod")}
    is_false = adverbs & {"falsely", "wrongly", "mistakenly", "incorrectly"}
    return is_neutral and clause.is_fact and not is_false


def speaks_of_self(speaker: Word, said: Word) -> bool:
    """Whether what is said has its speaker for subject: `Hale said he would stay`."""
    subject = said.dependent(*SUBJECTS)
    if speaker.tag.endswith("S") or speaker.lemma == "police":
        pronouns: tuple[str, ...] = ("they",)
    else:
        pronouns = ("he", "she") if speaker.label == "PERSON" else ("he", "she", "it")
    return subject is not None and subject.lemma in pronouns


def follows_a_conjunction(verb: Word) -> bool:
    """Whether a verb comes right after `and`, or is in a list that ends with one.

    If more stands between them, that is probably a subject which the parser missed.
    """
    if not verb.tag.startswith("VB"):
        return False
    start = verb.subtree()[0].place
    conjunctions = verb.head.dependents("cc")
    return any(0 < start - word.place < 3 for word in conjunctions) or (
        verb.dependent("conj") is not None and not conjunctions
    )


def coordinated(clause: Clause) -> Iterator[Clause]:
    """The verbs that `and` or `but` joins to a clause, with what they share."""
    has_complement = clause.verb.dependent("ccomp") is not None
    for verb in clause.verb.dependents("conj"):
        own = auxiliaries(verb)
        if verb.dependent(*SUBJECTS):
            if not has_complement:
                yield from stated(verb, clause.speaker)
            elif is_saying(clause):  # it may be more of what was said
                yield from stated(verb, clause.subject)
        elif not follows_a_conjunction(verb):
            continue
        elif own or (verb.tag in FINITE and not clause.auxiliaries):
            if not has_complement or verb.lemma in SAYING:
                yield from reachable(clause._replace(verb=verb, auxiliaries=own))
        elif not clause.is_negated and not has_complement:
            is_but = any(cc.lemma == "but" for cc in clause.verb.dependents("cc"))
            is_past_tense = verb.tag == "VBD" and (
                is_but or not verb.text.endswith("ed")
            )
            is_active = clause.is_passive and (
                is_past_tense or verb.dependent("dobj", "ccomp")
            )
            shared = [] if is_active else clause.auxiliaries
            yield from reachable(clause._replace(verb=verb, auxiliaries=shared))


def background(clause: Clause) -> Iterator[Clause]:
    """What a clause takes for granted: `after the dam broke`."""
    if clause.modal or clause.verb.dependent("xcomp", "ccomp"):
        return
    for verb in clause.verb.dependents("advcl"):
        marks = {word.lemma for word in verb.dependents("mark", "advmod")}
        if marks & TAKEN_FOR_GRANTED and not (clause.is_negated and "because" in marks):
            yield from (each for each in stated(verb, clause.speaker) if each.is_past)


def relatives(clause: Clause) -> Iterator[Clause]:
    """What relative clauses say of a clause's own nouns: `the fire that killed 7`."""
    nouns = clause.verb.dependents(*SUBJECTS, "dobj")
    nouns += [
        noun
        for preposition in clause.verb.dependents("prep", "agent")
        for noun in preposition.dependents("pobj")
    ]
    for noun in nouns:
        is_definite = noun.tag == "NNP" or noun.subtree()[0].lemma == "the"
        if noun.dependent("prep", "conj") or not (clause.is_fact or is_definite):
            continue
        for verb in noun.dependents("relcl"):
            pronoun = verb.dependent(*SUBJECTS)
            if pronoun and pronoun.lemma in ("who", "which", "that"):
                relative = Clause(verb, noun, auxiliaries(verb), clause.speaker)
                is_specific = is_definite or noun.tag == "NN"
                if relative.is_past and is_specific and not is_misparsed(relative):
                    yield from reachable(relative)


def reachable(clause: Clause) -> Iterator[Clause]:
    """A clause, unless it only hands on another, and all that is asserted with it."""
    verb = clause.verb
    if not is_finite(verb, clause.auxiliaries) or is_open(verb):
        return
    clause = clause._replace(speaker=source(verb) or clause.speaker)
    said = verb.dependents("ccomp") if is_saying(clause) else []
    if not said or speaks_of_self(clause.subject, said[0]):
        yield clause
    for inner in said:
        yield from stated(inner, clause.subject)
    yield from coordinated(clause)
    yield from background(clause)
    yield from relatives(clause)


def is_misparsed(clause: Clause) -> bool:
    """Whether a subject cannot be this verb's: by its place, or by its number."""
    verb, subject = clause.verb, clause.subject
    first = min([*clause.auxiliaries, verb], key=lambda word: word.place)
    if subject.place > first.place:
        return verb.lemma not in SAYING  # said Hale
    if any(
        subject.place < word.place < verb.place
        for word in verb.dependents("cc", "conj")
    ):
        return True
    if any(word.dependent("neg", *SUBJECTS) for word in clause.auxiliaries):
        return True  # the men, [who were not] involved, left
    if verb.dependent("agent") and not clause.auxiliaries:
        return True  # dust [that was] lofted by the blast
    is_one = subject.tag == "NN" or subject.label == "PERSON"
    is_singular = is_one and not subject.dependent("conj", "prep")
    return is_singular and first.tag == "VBP" and subject.lemma != "police"


def stated(verb: Word, speaker: Word | None = None) -> Iterator[Clause]:
    """The clauses that are asserted with a verb that has its own subject."""
    subjects = verb.dependents(*SUBJECTS)
    if len(subjects) == 1:
        clause = Clause(verb, subjects[0], auxiliaries(verb), speaker)
        if not is_misparsed(clause):
            yield from reachable(clause)


def quoted_words(sentences: Sequence[Sequence[Word]]) -> set[Word]:
    """The words of an article that stand in quotation marks, which span sentences."""
    quoted = set()
    is_inside = False
    for sentence in sentences:
        for before, word in zip([None, *sentence], sentence, strict=False):
            if word.text == '"':
                is_inside = before is None or before.end < word.start
            elif word.text == "''":
                is_inside = False
            elif before and before.text == word.text == "`":
                is_inside = True
            elif is_inside:
                quoted.add(word)
    return quoted


def asserted(sentence: Sequence[Word], quoted: set[Word]) -> Iterator[Clause]:
    """A sentence's clauses, unless it asks, trails off, or quotes nobody."""
    if any(word.text in ("?", "...", "…") for word in sentence[-2:]):
        return
    for root in (word for word in sentence if word.head is word):
        for clause in stated(root):
            if is_framed(clause, sentence):
                continue
            if clause.speaker or not (
                clause.verb in quoted
                or is_doubted(clause, sentence)
                or ends_in_credit(clause, sentence)
            ):
                yield clause
