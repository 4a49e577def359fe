"""Filatova §7: an event's time and its place, each in a role of its own."""

import datetime
from collections.abc import Iterator

from evsum.beyond.story.asserting import Clause
from evsum.beyond.story.dates import Time, read_time
from evsum.beyond.story.mentions import TAKES_IN
from evsum.beyond.story.phrases import Parsed, tidied
from evsum.events.elements import action_nouns
from evsum.tagging.parsing import Word

PLACE_PREPOSITIONS = ("in", "at", "near", "off", "outside", "across")


def adjuncts(verb: Word) -> Iterator[Word]:
    """The phrases that may give a verb's time or place, its own first.

    Parsers often hang them on the noun before. They are the verb's all the same,
    unless that noun is an event itself, as in `denied the attack on Monday`.
    """
    heads = [(verb, False)]
    for head, is_event in heads:
        for word in head.children:
            is_bare_day = word.lemma.endswith("day") and word.dep in (
                "npadvmod",
                "appos",
            )
            is_adjunct = word.dep in ("prep", "npadvmod", "advmod") and not is_event
            if (is_adjunct or is_bare_day) and (
                head is verb or word.place > head.place
            ):
                yield word
            nouns = word.dependents("pobj") if word.dep in ("prep", "agent") else []
            if word.dep in ("dobj", "nsubj", "nsubjpass", "advmod") or (
                head is not verb and word.dep == "conj"
            ):
                nouns.append(word)
            heads += [
                (noun, is_event or noun.lemma in action_nouns())
                for noun in nouns
                if noun.label != "DATE"
            ]


def is_own(word: Word, verb: Word) -> bool:
    """Whether an adjunct is the verb's child, or at least follows the verb."""
    return word.head is verb or word.place > verb.place


def time_of(
    clause: Clause, parsed: Parsed, today: datetime.date | None
) -> tuple[Time | None, list[Word]]:
    """When a clause's own verb happened, and the words that say so."""
    direction = -1 if clause.is_past else 1 if clause.modal else 0
    verb_group = min(word.place for word in [clause.verb, *clause.auxiliaries])
    for head in adjuncts(clause.verb):
        if not any(
            word.label in ("DATE", "TIME") or word.lemma.endswith("day")
            for word in head.subtree()
        ):
            continue
        words = tidied(parsed.phrase(head))
        between = parsed.words[words[-1].place + 1 : verb_group]
        ends_subject = words[-1].lemma.endswith("day") and all(
            word.dep == "advmod" for word in between
        )
        if not is_own(head, clause.verb) and not ends_subject:
            continue
        if time := read_time(parsed.written(words), today, direction):
            return time, words
    return None, []


def place_of(clause: Clause, parsed: Parsed) -> tuple[str | None, list[Word]]:
    """Where it happened, if that is a named place, and the words that say so."""
    for head in adjuncts(clause.verb):
        noun = head.dependent("pobj")
        if (
            not noun
            or head.lemma not in PLACE_PREPOSITIONS
            or head.head.lemma in TAKES_IN
        ):
            continue
        is_place = noun in parsed.named and parsed.named[noun].entity.kind == "LOCATION"
        is_alone = not noun.dependent("conj", "relcl", "acl")
        is_direct = head.head is clause.verb or head.head.dep == "dobj"
        if is_place and is_alone and is_direct and is_own(head, clause.verb):
            last = parsed.named[noun].name.words[-1]
            words = [word for word in parsed.phrase(head) if word.place <= last.place]
            needs_preposition = head.lemma not in ("in", "at")
            return parsed.role(
                words if needs_preposition else words[words.index(head) + 1 :]
            ), words
    return None, []
