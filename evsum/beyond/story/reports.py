"""Who did what to whom, when and where, as one clause of one sentence has it."""

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from evsum.beyond.names import word_set
from evsum.beyond.story import verbs
from evsum.beyond.story.asserting import (
    SAYING,
    SUBJECTS,
    Clause,
    asserted,
    quoted_words,
)
from evsum.beyond.story.dates import Time
from evsum.beyond.story.mentions import QUANTITIES
from evsum.beyond.story.phrases import Parsed, first_word, tidied
from evsum.beyond.story.setting import place_of, time_of
from evsum.tagging.parsing import Word
from evsum.text import Sentence

USUAL_WORDS = 13  # in a subject, and in what follows the verb
MOST_WORDS = 26  # a longer phrase that cannot be shortened is no use as an event
SPEAKER_WORDS = 6
STATES = word_set("be have seem appear mean include look sound need want like know do")
# These deny or forbid what follows, so that to drop a detail is to claim more.
DENYING = word_set("""
    deny refuse fail reject ban bar forbid prohibit prevent stop halt block oppose doubt
    dispute rule_out decline avoid cancel suspend lack clear acquit not never no nothing
    none nobody if unless
""")
FINITE = ("VBD", "VBZ", "VBP", "MD")
PERSONAL = word_set("i me my we us our you your")
GROUPS = word_set("""
    dozen hundred thousand million score number group lot series pair couple percent
    most many some all half
""")


class Roles(NamedTuple):
    """Who did what to whom, in the active voice; and what each side is about."""

    who: str | None
    action: str
    whom: str | None
    who_key: str | None  # an entity's name, or a noun's lemma
    whom_key: str | None


@dataclass(frozen=True)
class Report:
    """One telling of an event."""

    sentence: Sentence
    text: str  # in the sentence's own voice
    roles: Roles
    time: Time | None
    where: str | None
    speaker: str | None  # None for the article's own word; empty if only "he" said it
    verb: str
    verb_span: tuple[int, int]  # in the sentence's text
    mood: str  # what keeps it from being a fact, such as "may not"; or nothing
    is_past: bool
    is_habit: bool  # in the simple present, which news keeps for background
    names: tuple[str, ...]  # of the entities in it
    nouns: tuple[str, ...]  # those, and the lemmas of its other main nouns
    is_clear: bool  # false if its subject is only "the firm" or "the move"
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


def is_anaphoric(subject: Sequence[Word], parsed: Parsed) -> bool:
    """Whether a subject points back to something, and hardly says what."""
    points_back = subject[0].lemma in ("the", "this", "these", "each", "both", "other")
    is_possessed = subject[0].tag == "PRP$"
    details = [word for word in subject if is_content(word) and word.tag != "CD"]
    is_bare = len(details) < 2 and not any(word in parsed.named for word in subject)
    return is_possessed or (points_back and is_bare)


def has_stray_pronoun(clause: Clause, predicate: Sequence[Word]) -> bool:
    """Whether a `he` or a `her` comes before any person whom it could mean."""
    if clause.subject.label == "PERSON":
        return False
    for word in predicate:
        if word.label == "PERSON":
            return False
        if word.lemma in ("he", "she", "his", "her"):
            return True
    return False


def is_nameable(head: Word, parsed: Parsed) -> bool:
    """Whether a subject says who it is, as `they`, `both` and `that move` do not."""
    if head.label == "DATE" or first_word(head).lemma in ("that", "those", "such"):
        return False
    is_noun = head in parsed.named or head.tag.startswith("NN")
    return is_noun or head.dependent("prep") is not None


def key(head: Word | None, parsed: Parsed) -> str | None:
    """What a phrase is about: `hundreds of homes` is about `home`."""
    if head is None:
        return None
    if head.lemma in GROUPS or head.tag == "CD":
        for preposition in head.dependents("prep"):
            if preposition.lemma == "of" and (noun := preposition.dependent("pobj")):
                return key(noun, parsed)
    return parsed.element(parsed.referent(head))


def subject_words(clause: Clause, parsed: Parsed) -> list[Word]:
    """A clause's subject. A bare plural keeps all: `people who smoke` is not `people`."""
    head = parsed.referent(clause.subject)
    words = parsed.phrase(head)
    if head in clause.verb.ancestors():  # the clause is a relative one
        return [word for word in words if word.place <= head.place]
    is_general = head.tag == "NNS" and not head.dependent("nummod")
    if is_general or clause.is_negated:
        return words
    return parsed.shortened(words, USUAL_WORDS)


def denies(clause: Clause, predicate: Sequence[Word]) -> bool:
    """Whether to drop a detail would claim more: `did not vote [for Hale]`."""
    meanings = map(verbs.meaning, [clause.verb, *predicate])
    return clause.is_negated or not DENYING.isdisjoint(meanings)


def complements(clause: Clause, parsed: Parsed) -> Iterator[Word]:
    """The heads of the phrases that follow a verb and belong to it."""
    verb = clause.verb
    for child in verb.children:
        is_apart = child.dep in ("conj", "cc", "parataxis", "nsubj", "prt", "dep")
        if child.place < verb.place or is_apart or parsed.is_aside(child):
            continue
        is_own_clause = child.dep == "advcl" and child.dependent(*SUBJECTS)
        if is_own_clause and not denies(clause, []):
            return
        is_connective = child.dep == "advmod" and child.lemma in verbs.CONNECTIVES
        is_occasion = (
            child.dep == "prep" and verb.lemma in SAYING and verb.dependent("ccomp")
        )
        if not is_connective and not is_occasion:  # said [in a statement] that
            yield parsed.referent(child) if child.dep == "dobj" else child


def predicate_words(clause: Clause, parsed: Parsed, omitted: list[Word]) -> list[Word]:
    """What follows a verb. It is shortened unless less would claim more."""
    verb = clause.verb
    later = parsed.words[verb.place + 2 :]
    end = next(
        (word.place for word in later if word.text in (":", ";")), len(parsed.words)
    )
    words = [
        word for head in complements(clause, parsed) for word in parsed.phrase(head)
    ]
    words = [word for word in words if word.place < end and word not in omitted]
    words = tidied(sorted(words, key=lambda word: word.place))
    return words if denies(clause, words) else parsed.shortened(words, USUAL_WORDS)


def is_complete(clause: Clause, predicate: Sequence[Word], parsed: Parsed) -> bool:
    """Whether a verb and the words after it make sense without their sentence."""
    verb = clause.verb
    objects = verb.dependents("dobj", "dative", "ccomp")
    if any(word.place < verb.place for word in objects):
        return False
    if any(
        word.tag in ("PRP", "DT") and "sel" not in word.lemma and not word.children
        for word in objects
    ):
        return False  # blamed them; denied that
    if verb.lemma in ("say", "tell", "add"):
        return any(
            word.dep in ("ccomp", "xcomp") or word.lemma == "that" for word in predicate
        )
    if predicate:
        following = parsed.words[predicate[-1].place + 1 :]
        runs_on = following and following[0].tag in FINITE and verb.dep != "relcl"
        if runs_on and predicate[-1].dep != "punct":
            return False  # saw unrest after an officer [shot a man]
        return predicate[-1].tag not in ("IN", "TO", "DT", "WDT", "CC")
    after = parsed.words[verb.place + 1 :]
    is_paired = verb.dep == "conj" or verb.dependent("conj") is not None
    shares_its_object = is_paired and after and after[0].text in (",", "and", "but")
    return verb.lemma not in SAYING and (clause.is_passive or not shares_its_object)


def is_caption(clause: Clause, time: Time | None) -> bool:
    """Whether a clause describes a picture: `Hale speaks on May 3, 2024`, `is seen`."""
    if clause.is_past or clause.modal:
        return False
    is_shown = clause.is_passive and clause.verb.lemma in ("see", "show", "picture")
    return is_shown or bool(time and re.search(r"\d\d?,? \d{4}$", time.words))


def agent_of(verb: Word, predicate: Sequence[Word]) -> Word | None:
    """Who does it, in a passive. `By Monday` and `by 5%` name nobody."""
    for by in verb.dependents("agent"):
        noun = by.dependent("pobj")
        if noun in predicate and noun and noun.label not in QUANTITIES:
            return noun
    return None


def is_state(clause: Clause) -> bool:
    """Whether a passive is in the simple present: `is based`, `are kept`."""
    return clause.is_passive and len(clause.auxiliaries) == 1 and not clause.is_past


def has_active_twin(clause: Clause, agent: Word | None) -> bool:
    """Whether a passive can be turned round, as `is expected to go` cannot."""
    if not clause.is_passive or clause.verb.dependent("dobj"):
        return False
    if clause.is_negated and not clause.verb.dependent("neg"):  # no one was hurt
        return False
    if agent and agent.head.dependent("neg", "preconj", "conj"):  # not by A, but by B
        return False
    return agent is not None or not (is_state(clause) or clause.verb.dependent("xcomp"))


def turned_round(
    clause: Clause, subject: list[Word], predicate: list[Word], parsed: Parsed
) -> Roles:
    """The roles in a passive: its subject is `whom`, and its agent is `who`."""
    agent = agent_of(clause.verb, predicate)
    by_phrase = agent.head.subtree() if agent else []
    who = [word for word in predicate if agent and word in agent.subtree()]
    rest = [word for word in predicate if word not in by_phrase]
    plural = bool(agent and (agent.tag.endswith("S") or agent.dependent("conj")))
    return Roles(
        parsed.role(who) if who else None,
        " ".join(verbs.in_active_voice(clause, plural)),
        f"{parsed.role(subject)} {parsed.written(rest)}".strip(),
        key(agent, parsed),
        key(clause.subject, parsed),
    )


def belongs_with_verb(word: Word) -> bool:
    """Whether a word right after a verb is better read with it: `flew out of`."""
    noun = word.dependent("pobj")
    is_small = word.dep in ("prep", "advmod") and word.tag in ("IN", "TO", "RB", "RP")
    is_attached = word.head.place < word.place or word.head.dep == "prep"
    return is_small and is_attached and not (noun and noun.label in QUANTITIES)


def as_they_stand(
    clause: Clause, subject: list[Word], predicate: list[Word], parsed: Parsed
) -> Roles:
    """The roles in an active clause. A verb without an object takes its preposition."""
    action = verbs.as_written(clause)
    rest = list(predicate)
    has_object = clause.verb.dependent("dobj", "ccomp", "xcomp")
    if not has_object and clause.verb.lemma not in SAYING:
        while rest and belongs_with_verb(rest[0]):
            action.append(rest.pop(0).text.lower())
    objects = ("dobj", "pobj", "attr", "oprd", "appos", "xcomp", "ccomp")
    head = next((w for w in rest if w.dep in objects and w.label != "DATE"), None)
    return Roles(
        parsed.role(subject),
        " ".join(action),
        parsed.role(rest) if rest else None,
        key(clause.subject, parsed),
        key(head, parsed),
    )


def speaker_of(clause: Clause, parsed: Parsed) -> str | None:
    """On whose word a clause stands, if not the article's."""
    if not clause.speaker:
        return None
    head = parsed.referent(clause.speaker)
    if not is_nameable(head, parsed):
        return ""
    return parsed.running(parsed.shortened(parsed.phrase(head), SPEAKER_WORDS))


def is_sound(subject: Sequence[Word], predicate: Sequence[Word]) -> bool:
    """Whether two phrases are short enough, need no speaker, and were parsed sanely."""
    if not subject or max(len(subject), len(predicate)) > MOST_WORDS:
        return False
    pronouns = {
        w.text.lower() for w in [*subject, *predicate] if w.tag.startswith("PRP")
    }
    has_only_pronoun = len(predicate) == 2 and predicate[1].tag == "PRP"  # met with him
    is_clause = any(w.tag in FINITE for w in subject) and not any(
        w.dep == "relcl" for w in subject
    )
    return not (
        pronouns & PERSONAL or has_only_pronoun or is_clause or subject[-1].tag == "POS"
    )


def report(
    clause: Clause, parsed: Parsed, today: datetime.date | None
) -> Report | None:
    """What a clause reports, if that can be told apart from its sentence."""
    verb = clause.verb
    if verb.lemma in STATES or not is_nameable(parsed.referent(clause.subject), parsed):
        return None
    time, time_words = time_of(clause, parsed, today)
    subject = tidied([w for w in subject_words(clause, parsed) if w not in time_words])
    predicate = predicate_words(clause, parsed, time_words)
    if not is_sound(subject, predicate) or not is_complete(clause, predicate, parsed):
        return None
    if is_caption(clause, time):
        return None
    where, place_words = place_of(clause, parsed)
    words = [*subject, verb, *predicate]
    is_turned = has_active_twin(clause, agent_of(verb, predicate))
    roles = (turned_round if is_turned else as_they_stand)(
        clause, subject, tidied([w for w in predicate if w not in place_words]), parsed
    )
    parts = [
        parsed.written(subject),
        *verbs.as_written(clause),
        parsed.written(predicate),
    ]
    text = " ".join(parts).strip()
    namings = [parsed.named[word] for word in words if word in parsed.named]
    return Report(
        sentence=parsed.sentence,
        text=text[0].upper() + text[1:],
        roles=roles,
        time=time,
        where=where,
        speaker=speaker_of(clause, parsed),
        verb=verbs.meaning(verb),
        verb_span=(verb.start, verb.end),
        mood=verbs.mood(clause),
        is_past=clause.is_past,
        is_habit=verb.tag in ("VBZ", "VBP") or is_state(clause),
        names=tuple(
            dict.fromkeys(n.entity.name for n in namings if not n.name.is_adjective)
        ),
        nouns=tuple(
            dict.fromkeys(parsed.element(w) for w in words if is_main_noun(w, parsed))
        ),
        is_clear=not is_anaphoric(subject, parsed)
        and not has_stray_pronoun(clause, predicate),
        numbers=frozenset(word.lemma for word in words if word.tag == "CD"),
        content=frozenset(parsed.element(word) for word in words if is_content(word)),
    )


def reports_in(
    article: Sequence[Parsed], today: datetime.date | None
) -> Iterator[Report]:
    """An article's reports, in reading order."""
    quoted = quoted_words([parsed.words for parsed in article])
    for parsed in article:
        for clause in asserted(parsed.words, quoted):
            if found := report(clause, parsed, today):
                yield found
