"""Filatova §7: an event's time and its place, if they can only be its own."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby

from evsum.beyond.story.clauses import SAYING, Clause
from evsum.beyond.story.dates import MONTH, WEEKDAY
from evsum.beyond.story.entities import Entity
from evsum.beyond.story.names import word_set
from evsum.beyond.story.roles import Words, top_of
from evsum.events.elements import action_nouns
from evsum.tagging.parsing import Word

DAY_NAME = re.compile(f"{WEEKDAY}|yesterday|today|(?:to)?night|tomorrow")
# A time phrase needs one of these to say when, and not only for how long.
POINT = re.compile(
    rf"\b(?:{DAY_NAME.pattern}|{MONTH}|(?:1[6-9]|20)\d\ds?"
    r"|ago|(?:year|month|week|day) (?:early|earlier|later?)"
    r"|(?<!\bon )(?:last|this|next|that|same|follow\w*) \w+)\b"
)
TIME_WORD = re.compile(
    rf"{DAY_NAME.pattern}|day|week|weekend|fortnight|month|year|morning|afternoon"
    r"|evening|ago|last|next|previous|early|late|earlier|later"
    r"|\d\d?(?:st|nd|rd|th)|\d+/\d+/\d+"
)
INTERVAL = re.compile(r", \S+ (?:day|week|month|year) (?:after|before) (?!\W)")
GOES_ON = re.compile("['’]s|before last|after next")
ADVERBIALS = word_set("prep npadvmod advmod appos dobj")  # or taken for these
LINKS = word_set("of the a that this on in at , ( - and or to through")
ORDER = word_set("after before since until following despite")
# After these verbs, a time is another event's: `a verdict was expected Friday`.
REFERRING = word_set("""
    expect schedule plan forecast predict project slate set
    cite follow recall remember commemorate
""")


def lemmas(words: Words) -> str:
    """Words as text for a pattern to match."""
    return " ".join(word.lemma for word in words)


def is_time_word(word: Word) -> bool:
    """Whether a word belongs to a time phrase, by its label or by its meaning."""
    return word.label in ("DATE", "TIME") or bool(TIME_WORD.fullmatch(word.lemma))


def time_phrases(sentence: Words) -> Iterator[Words]:
    """Each longest stretch of time words and links: `Tuesday of last week`."""
    for _, run in groupby(sentence, lambda word: is_time_word(word) or is_link(word)):
        if own := list(filter(is_time_word, run)):
            yield own[0].through(own[-1])


def is_link(word: Word) -> bool:
    """Whether a word may join two times. The comma of `, two days after` does not."""
    is_joining = word.lemma in LINKS and word.dep != "mark"
    return is_joining and not INTERVAL.match(lemmas(word.sentence[word.place :]))


def is_verbs_own(words: Words, clause: Clause) -> bool:
    """Whether a phrase says when or where this verb happened, and nothing else."""
    verb, subject, top = clause.verb, clause.subject, top_of(words)
    if top.place < subject.place:
        # Not in `police said [Monday] thieves left`, or `after the vote [Monday],`.
        before = verb.sentence[0].through(top)
        return top.head is verb and not any(w.lemma in ORDER | SAYING for w in before)
    if top.previous.dep == "cc":
        return False  # left, and [in May] she returned
    is_set_off = top.opener.previous.text == ","
    start = verb if top.place > verb.place or is_set_off else subject
    between = [word for word in start.through(top)[:-1] if word not in clause.verbs]
    if any(
        w.lemma in ORDER or w.dep == "mark" or (w.tag[:2] == "VB" and w.dep != "amod")
        for w in between
    ):
        return False  # agreed to meet [on Monday]; left after the vote [on Monday]
    # A day is nearly always the news's, unless that goes on: `is in bed after a fall
    # Sunday`. A year or a place may be a noun's.
    is_day = any(DAY_NAME.fullmatch(word.lemma) for word in words)
    is_news = is_day and (clause.is_past or clause.modal)
    if not is_news and (start is subject or any(w.dep == "prep" for w in between)):
        return False  # admitted the theft of a car [in May]
    # Parsers often hang it on the noun before, which takes it only if it is an event.
    is_free = not any(word.lemma in action_nouns() for word in between)
    is_bare_day = is_day and top.dep != "prep" and start is verb
    return top.head is verb or (verb in top.ancestors() and (is_free or is_bare_day))


def with_opening(time: Words) -> Words:
    """A time with its other modifiers and its preposition: `[on Good] Friday`."""
    first = min(time[0], top_of(time).opener, key=lambda word: word.place)
    if first.previous.lemma == "that":  # which parsers take for a conjunction
        first = first.previous
    if any(word.dep == "pobj" and word.head is first.previous for word in time):
        first = first.previous
    return first.through(time[-1])


def says_when(time: Words) -> bool:
    """Whether a phrase names a time, and not a span, a limit, or `Monday's` vote."""
    following = time[-1].following[:4]
    onward = lemmas(following)
    # Whole in `died Monday of cancer`; not in `Monday of his week`, `death Monday of`.
    is_taken = time[0].previous.tag in ("NN", "NNS") or any(
        map(is_time_word, following)
    )
    is_whole = DAY_NAME.fullmatch(time[-1].lemma) and not is_taken
    if GOES_ON.match(onward) or (onward.startswith("of ") and not is_whole):
        return False
    if time[0].dep == "prep" and time[0].lemma not in ("on", "in", "at"):
        return False
    return bool(POINT.search(lemmas(time))) and top_of(time).dep in ADVERBIALS


def time_of(clause: Clause) -> Words:
    """The one phrase that says when a clause's verb happened; or no words."""
    verb = clause.verb
    times = filter(says_when, map(with_opening, time_phrases(verb.sentence)))
    own = [t for t in times if verb not in t and is_verbs_own(t, clause)]
    if len(own) != 1:
        return []
    [time] = own
    # A present perfect has no day of its own: `has called a strike on Monday`.
    is_perfect = clause.is_past and clause.verbs[0].tag in ("VBZ", "VBP")
    refers = verb.lemma in REFERRING or (is_perfect and time[0].lemma == "on")
    return [] if refers and time[0] in verb.following else time


def is_old_speech(sentence: Words) -> bool:
    """Whether a sentence tells what was said at some time before the last few days."""
    for time in time_phrases(sentence):
        verbs = (word for word in top_of(time).ancestors() if word.tag[:2] == "VB")
        is_speech = next(verbs, time[0]).lemma in SAYING
        if (
            is_speech
            and POINT.search(lemmas(time))
            and not DAY_NAME.search(lemmas(time))
        ):
            return True
    return False


def place_of(clause: Clause, named: Mapping[Word, Entity]) -> Words:
    """The first named place where a clause's verb happened, with its preposition."""
    for noun in clause.verb.sentence:
        is_place = noun in named and named[noun].kind == "LOCATION"
        is_alone = noun.dep == "pobj" and not noun.dependent("conj", "relcl")
        is_where = is_place and is_alone and noun.head.lemma in ("in", "at", "near")
        if is_where and is_verbs_own([noun.head], clause):
            return noun.head.through(noun)
    return []
