"""Who did what to whom: a clause's words in their roles, in the active voice."""

from collections.abc import Sequence
from typing import NamedTuple

from evsum.beyond.story import verbs
from evsum.beyond.story.asserting import (
    SAYING,
    Clause,
)
from evsum.beyond.story.mentions import QUANTITIES
from evsum.beyond.story.phrases import Parsed
from evsum.tagging.parsing import Word
from newstext.rules import word_set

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


def key(head: Word | None, parsed: Parsed) -> str | None:
    """What a phrase is about: `hundreds of homes` is about `home`."""
    if head is None:
        return None
    if head.lemma in GROUPS or head.tag == "CD":
        for preposition in head.dependents("prep"):
            if preposition.lemma == "of" and (noun := preposition.dependent("pobj")):
                return key(noun, parsed)
    return parsed.element(parsed.referent(head))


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
    if clause.verb.lemma == "bear":  # was born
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
    is_small = word.dep in ("prep", "pcomp", "advmod") and word.tag in (
        "IN",
        "RB",
        "RP",
    )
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


def roles_of(
    clause: Clause, subject: list[Word], predicate: list[Word], parsed: Parsed
) -> Roles:
    """Who did what to whom, with a passive turned round where it can be."""
    if has_active_twin(clause, agent_of(clause.verb, predicate)):
        return turned_round(clause, subject, predicate, parsed)
    return as_they_stand(clause, subject, predicate, parsed)
