"""Which words of a clause an event keeps, and whether they make sense alone."""

from collections.abc import Iterator, Sequence

from evsum.beyond.story import verbs
from evsum.beyond.story.asserting import (
    FINITE,
    NEGATIONS,
    SAYING,
    SUBJECTS,
    Clause,
)
from evsum.beyond.story.phrases import Parsed, first_word, is_infinitive, tidied
from evsum.tagging.parsing import Word
from newstext.rules import word_set

USUAL_WORDS = 17  # in a subject, and in what follows the verb
MOST_WORDS = 28  # a longer phrase that cannot be shortened is no use as an event
# These deny or forbid what follows, so that to drop a detail is to claim more.
DENYING = word_set("""
    deny refuse fail reject ban bar forbid prohibit prevent stop halt block oppose doubt
    dispute rule_out decline avoid cancel suspend lack clear acquit not never no nothing
    none nobody if unless
""")
PERSONAL = word_set("i me my we us our you your")


def subject_words(clause: Clause, parsed: Parsed) -> list[Word]:
    """A clause's subject. A plural is kept whole, as `people who smoke` must be."""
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
        if is_own_clause and not (is_infinitive(child) or denies(clause, [])):
            return
        is_connective = child.dep == "advmod" and child.lemma in verbs.CONNECTIVES
        is_occasion = (
            child.dep == "prep" and verb.lemma in SAYING and verb.dependent("ccomp")
        )
        if not is_connective and not is_occasion:  # said [in a statement] that
            yield parsed.referent(child) if child.dep == "dobj" else child


def predicate_words(clause: Clause, parsed: Parsed, omitted: list[Word]) -> list[Word]:
    """What follows a verb. It is shortened unless less would claim more."""
    later = parsed.words[clause.verb.place + 2 :]
    stops = [word.place for word in later if word.text in (":", ";")]
    heads = complements(clause, parsed)
    belonging = {word for head in heads for word in parsed.phrase(head)} - set(omitted)
    reach = parsed.words[: min(stops, default=None)]
    words = tidied([word for word in reach if word in belonging])
    return words if denies(clause, words) else parsed.shortened(words, USUAL_WORDS)


def is_nameable(head: Word, parsed: Parsed) -> bool:
    """Whether a subject says who it is, as `they`, `both` and `that move` do not."""
    opener = first_word(head).lemma
    if head.label == "DATE" or opener in ("that", "those", "such", "how", "why"):
        return False
    if opener in ("anyone", "anybody"):  # an appeal: anyone with news should call
        return False
    is_noun = head in parsed.named or head.tag.startswith("NN")
    return is_noun or head.dependent("prep") is not None


def is_sound_subject(subject: Sequence[Word]) -> bool:
    """Whether a subject is a noun phrase, and not a clause or a stray possessive."""
    has_verb = any(word.tag in FINITE for word in subject)
    has_relative = any(word.dep == "relcl" for word in subject)
    return bool(subject) and subject[-1].tag != "POS" and (has_relative or not has_verb)


def is_lone_pronoun(word: Word) -> bool:
    """Whether an object is only `them` or `that`. `Himself` is clear enough."""
    is_reflexive = word.text.endswith(("self", "selves"))
    return word.tag in ("PRP", "DT") and not word.children and not is_reflexive


def is_personal(word: Word) -> bool:
    """Whether a word is one such as `we`, which needs its speaker."""
    return word.tag.startswith("PRP") and word.text.lower() in PERSONAL


def is_complete(clause: Clause, predicate: Sequence[Word], parsed: Parsed) -> bool:
    """Whether a verb and the words after it make sense without their sentence."""
    verb = clause.verb
    objects = verb.dependents("dobj", "dative", "ccomp")
    if any(word.place < verb.place or is_lone_pronoun(word) for word in objects):
        return False
    if len(predicate) == 2 and is_lone_pronoun(predicate[1]):  # met with him
        return False
    if verb.lemma in ("say", "tell", "add"):
        return any(w.dep in ("ccomp", "xcomp") or w.lemma == "that" for w in predicate)
    last = predicate[-1] if predicate else verb
    following = parsed.words[min(last.place + 1, len(parsed.words) - 1)]
    if not predicate:
        is_paired = verb.dep == "conj" or verb.dependent("conj") is not None
        shares_an_object = is_paired and following.text in (",", "and", "but")
        return verb.lemma not in SAYING and (clause.is_passive or not shares_an_object)
    is_cut_off = following is not last and following.tag in FINITE
    if is_cut_off and verb.dep != "relcl" and last.dep != "punct":
        return False  # saw unrest after an officer [shot a man]
    if last.lemma in SAYING and last.tag in ("VBD", "VBG"):
        return False  # was quoted as saying
    is_link = last.tag in ("IN", "TO", "DT", "WDT", "CC") or last.dep in (
        "mark",
        "prep",
    )
    return not is_link


def keeps_negation(clause: Clause, words: Sequence[Word]) -> bool:
    """Whether some words of a clause have a negation, if the clause has one."""
    kept = [*words, *verbs.adverbs(clause)]
    is_kept = any(word.dep == "neg" or word.lemma in NEGATIONS for word in kept)
    return is_kept or not clause.is_negated


def stands_alone(
    clause: Clause, subject: Sequence[Word], predicate: Sequence[Word], parsed: Parsed
) -> bool:
    """Whether a subject and a predicate are short, whole, and need no context."""
    return (
        is_nameable(parsed.referent(clause.subject), parsed)
        and is_sound_subject(subject)
        and is_complete(clause, predicate, parsed)
        and keeps_negation(clause, [*subject, *predicate])
        and max(len(subject), len(predicate)) <= MOST_WORDS
        and not any(map(is_personal, [*subject, *predicate]))
    )
