"""Who did what to whom: three unbroken stretches of a sentence's words."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from evsum.beyond.story.clauses import SUBJECTS, Clause
from evsum.beyond.story.names import word_set
from evsum.tagging.parsing import Word

Words = Sequence[Word]

PAUSES = word_set(", ( -- — –")
ASIDES = word_set("appos relcl acl advcl amod")
QUANTITIES = word_set("DATE TIME MONEY PERCENT QUANTITY")


class Roles(NamedTuple):
    """The words that say who did what to whom. Only the action is never empty."""

    who: Words
    action: Words
    whom: Words


def top_of(words: Words) -> Word:
    """The word by which a stretch hangs from the rest of its sentence."""
    return min(words, key=lambda word: len(list(word.ancestors())))


def trimmed(words: Words, setting: Container[Word] = ()) -> Words:
    """Words without punctuation, a time or a place at either end."""
    kept = [w for w in words if w not in setting and w.dep not in ("punct", "cc")]
    return kept[0].through(kept[-1]) if kept else []


def without_aside(words: Words) -> Words:
    """Words without what a comma sets off at their end: `Hale[, who is 58]`."""
    words = trimmed(words)
    for word in words:
        opener = word.opener
        is_aside = word.dep in ASIDES and word.place > word.head.place
        is_set_off = opener.text in PAUSES or opener.previous.text in PAUSES
        if is_aside and is_set_off and words[-1] in word.subtree():
            return without_aside(words[0].through(opener)[:-1])
    return words


def phrase(head: Word) -> Words:
    """A head and all the words below it, but for a closing aside."""
    return without_aside(head.opener.through(head.subtree()[-1]))


def action_of(clause: Clause) -> Words:
    """A verb with its auxiliaries, negation and adverbs: `may not have set off`."""
    verb = clause.verb
    start = clause.subject if clause.subject.head is verb else verb.head
    helpers = verb.dependents("aux", "auxpass", "neg", "advmod")
    first = next(
        (w.opener for w in helpers if start.place < w.place < verb.place), verb
    )
    particles = [word for word in verb.dependents("prt") if word.previous is verb]
    return first.through(verb) + particles


def predicate_of(clause: Clause, action: Words) -> Words:
    """What follows a verb. Only a fact stays true without its `because` or `until`."""
    last = action[-1]
    for child in clause.verb.children:
        if child.place > last.place and child.dep != "punct":
            is_clause = child.dep == "advcl" and child.dependent(*SUBJECTS)
            is_apart = child.dep in ("conj", "cc", "parataxis")
            if is_apart or child.text == "according" or (is_clause and clause.is_fact):
                break
            last = child.subtree()[-1]
    words = action[-1].through(last)[1:]
    return without_aside(words) if clause.is_fact else words


def roles_of(clause: Clause, setting: Container[Word]) -> Roles:
    """A clause's roles in the sentence's order."""
    subject, action = phrase(clause.subject), action_of(clause)
    predicate = predicate_of(clause, action)
    return Roles(trimmed(subject, setting), action, trimmed(predicate, setting))


def agent_of(clause: Clause) -> Words:
    """Who does it, in a passive. `By Monday` and `by 5%` name nobody."""
    for by in clause.verb.dependents("agent"):
        for noun in by.dependents("pobj"):
            if noun.label not in QUANTITIES:
                return phrase(noun)
    return []


def turned_round(clause: Clause, roles: Roles) -> Roles:
    """A passive with its agent for `who`, if nothing is lost by that."""
    agent = agent_of(clause)
    is_bare = clause.is_fact and len(roles.action) == len(clause.verbs)
    # The parse of `by analysts as a bargain` cannot be trusted to end the agent.
    links = [
        word.lemma for word in roles.whom if word.tag == "IN" and word.lemma != "of"
    ]
    is_all = not roles.whom or (roles.whom[1:] == agent and links == ["by"])
    if clause.is_passive and is_bare and is_all:
        return Roles(agent, [clause.verb], roles.who)
    return roles
