"""Filatova §7: an event's time and its place, each in a role of its own."""

import datetime
from collections.abc import Iterator, Sequence
from itertools import groupby

from evsum.beyond.story.asserting import FINITE, Clause
from evsum.beyond.story.dates import EARLY_OR_LATE, Time, days_after, read_time
from evsum.beyond.story.mentions import TAKES_IN
from evsum.beyond.story.phrases import Parsed, tidied
from evsum.events.elements import action_nouns
from evsum.tagging.parsing import Word

ADJUNCTS = ("prep", "npadvmod", "advmod")
PLACE_PREPOSITIONS = ("in", "at", "near", "off", "outside", "across")


def is_day(word: Word) -> bool:
    """Whether a word is one such as `Monday` or `tonight`, whatever its label."""
    return word.lemma.endswith(("day", "night", "morning", "afternoon", "evening"))


def nouns_under(head: Word) -> Iterator[Word]:
    """The nouns right below a word, and adverbs such as `here`, which act like them."""
    for word in head.children:
        is_second_noun = word.dep == "conj" and word.tag.startswith("NN")
        if word.dep in ("prep", "agent"):
            yield from word.dependents("pobj")
        elif is_second_noun or word.dep in ("dobj", "nsubj", "nsubjpass", "advmod"):
            yield word


def adjuncts(verb: Word) -> Iterator[Word]:
    """The phrases that may give a verb's time or place, its own first.

    Parsers often hang them on the noun before. They are the verb's all the same,
    unless that noun is an event itself, as in `denied the attack on Monday`.
    """
    yield from verb.dependents(*ADJUNCTS)
    nouns = [(noun, False) for noun in nouns_under(verb)]
    for noun, is_under_event in nouns:
        if noun.label == "DATE":
            continue
        is_event = is_under_event or noun.lemma in action_nouns()
        for word in noun.children:
            is_bare_day = is_day(word) and word.dep in ("npadvmod", "appos")
            is_free = word.dep in ADJUNCTS and not is_event
            if word.place > noun.place and (is_bare_day or is_free):
                yield word
        nouns += [(inner, is_event) for inner in nouns_under(noun)]


def is_verbs_own(words: list[Word], head: Word, clause: Clause, parsed: Parsed) -> bool:
    """Whether a time can only be this verb's, going by what stands between them."""
    verb = clause.verb
    if head.place > verb.place:
        between = parsed.words[verb.place + 1 : words[0].place]
        return not any(word.tag in FINITE for word in between)
    if head.place < clause.subject.place:
        return head.head is verb
    if any(w.tag in FINITE for w in parsed.phrase(clause.subject)):
        return False  # the ferry that sank [on Monday] had a fault
    between = parsed.words[words[-1].place + 1 : verb.place]
    is_last = all(word.dep in ("advmod", "aux", "auxpass") for word in between)
    return head.head is verb or (is_day(words[-1]) and is_last)


def time_phrase(head: Word, parsed: Parsed) -> list[Word]:
    """A time's words, with a `late` that the parse gave to the verb."""
    words = parsed.phrase(head)
    for before in parsed.words[: words[0].place][-1:]:
        if before.text.lower() in EARLY_OR_LATE and not before.children:
            words.insert(0, before)
    return tidied(words)


def time_of(
    clause: Clause, parsed: Parsed, today: datetime.date | None
) -> tuple[Time | None, list[Word]]:
    """When a clause's own verb happened, and the words that say so."""
    direction = -1 if clause.is_past else 1 if clause.modal else 0
    for head in adjuncts(clause.verb):
        if any(w.label in ("DATE", "TIME") or is_day(w) for w in head.subtree()):
            words = time_phrase(head, parsed)
            time = read_time(parsed.written(words), today, direction)
            if time and is_verbs_own(words, head, clause, parsed):
                return time, words
    return None, []


def times_in(
    words: Sequence[Word], today: datetime.date | None
) -> Iterator[Time | None]:
    """Each date that some words mention, read as a past one."""
    for is_date, run in groupby(words, lambda word: word.label == "DATE"):
        if is_date:
            written = " ".join(word.text for word in run).replace(" ,", ",")
            yield read_time(written, today, -1)


def referred_to(
    time: Time, earlier: Sequence[Word], today: datetime.date | None
) -> Time:
    """`That day` with its date, if the words before it mention one day and no other."""
    days = days_after(time.words)
    if days is None:
        return time
    mentioned = {each.period if each else None for each in times_in(earlier, today)}
    period = mentioned.pop() if len(mentioned) == 1 else None
    if not period or period.count("-") < 2:
        return time
    day = datetime.date.fromisoformat(period) + datetime.timedelta(days)
    return time._replace(period=str(day))


def place_of(clause: Clause, parsed: Parsed) -> tuple[str | None, list[Word]]:
    """Where it happened, if that is a named place, and the words that say so."""
    for host in [clause.verb, *clause.verb.dependents("dobj")]:
        if host.lemma in TAKES_IN:
            continue
        for head in host.dependents("prep"):
            noun = head.dependent("pobj")
            if not noun or noun.dependent("conj", "relcl", "acl"):
                continue
            naming = parsed.named.get(noun)
            is_place = naming and naming.entity.kind == "LOCATION"
            if naming and is_place and head.lemma in PLACE_PREPOSITIONS:
                end = naming.name.words[-1].place
                if any(
                    word.dep == "advmod" for word in parsed.words[end + 1 : end + 3]
                ):
                    continue  # in Peru, as well as Chile
                words = [word for word in parsed.phrase(head) if word.place <= end]
                start = words.index(head) + 1 if head.lemma in ("in", "at") else 0
                return parsed.role(words[start:]), words
    return None, []
