"""An event's verb: its wording in the active voice, and its synonyms."""

import re
from functools import cache

from evsum import resources
from evsum.beyond.story.asserting import Clause
from evsum.tagging.parsing import Word
from newstext.rules import word_set

# Adverbs that change what is claimed. They are kept wherever they stand.
HEDGES = word_set("""
    allegedly reportedly apparently supposedly purportedly presumably probably possibly
    perhaps maybe likely almost nearly hardly barely never falsely wrongly mistakenly
    accidentally partly partially tentatively rarely seldom hopefully longer initially
""")
# Adverbs that tie a sentence to the one before, and mean nothing without it.
CONNECTIVES = word_set("""
    also then later earlier meanwhile however though too instead thus therefore even
    subsequently similarly nevertheless nonetheless now just so here
""")
SHORT_SYLLABLE = re.compile("[^aeiou]+[aeiou][^aeiouwxy]")
# The past tense of each participle that differs from it.
PAST_TENSES = dict(
    pair.split(":")
    for pair in word_set("""
    beaten:beat begun:began bitten:bit blown:blew borne:bore broken:broke chosen:chose
    done:did drawn:drew driven:drove drunk:drank eaten:ate flown:flew forbidden:forbade
    forgiven:forgave forgotten:forgot frozen:froze given:gave gotten:got grown:grew
    hidden:hid known:knew overcome:overcame overrun:overran overseen:oversaw
    overridden:overrode overtaken:overtook overthrown:overthrew proven:proved
    ridden:rode run:ran rung:rang seen:saw shaken:shook shown:showed slain:slew
    spoken:spoke stolen:stole stricken:struck sung:sang sunk:sank sworn:swore taken:took
    thrown:threw torn:tore undertaken:undertook undone:undid withdrawn:withdrew
    woken:woke worn:wore written:wrote
    """)
)


def base_form(verb: Word) -> str:
    """A verb's lemma. spaCy derives `fined` from `fin`, which would double its n."""
    is_undoubled = verb.text.lower() in (f"{verb.lemma}ed", f"{verb.lemma}ing")
    return verb.lemma + "e" * bool(
        is_undoubled and SHORT_SYLLABLE.fullmatch(verb.lemma)
    )


def meaning(verb: Word) -> str:
    """A verb's lemma with its particle, as WordNet writes it: `step_down`."""
    return "_".join([base_form(verb), *(word.lemma for word in verb.dependents("prt"))])


@cache
def synonym_table() -> dict[str, str]:
    """WordNet's common verbs, each with those that share a common sense with it."""
    return resources.table("verb_synonyms.tsv")


@cache
def synonyms(verb: str) -> frozenset[str]:
    """A verb and those that can mean the same."""
    return word_set(synonym_table().get(verb, "")) | {verb}


def adverbs(clause: Clause) -> list[Word]:
    """The negation and the adverbs that belong with a verb."""
    kept = []
    for word in clause.verb.dependents("neg", "advmod"):
        if word.place < clause.verb.place:
            is_beside = word.place > clause.subject.place and word.tag != "WRB"
            if (
                word.text.lower() in HEDGES
                or any(each.dep == "neg" for each in word.subtree())  # not even
                or (is_beside and word.lemma not in CONNECTIVES and not word.label)
            ):
                kept += word.subtree()
    if clause.verb.dep == "conj":  # "allegedly stole the car and fled"
        shared = clause.verb.head.dependents("advmod")
        kept += [
            word
            for word in shared
            if word.lemma.endswith("edly") and word.lemma in HEDGES
        ]
    return kept


def spelt_out(word: Word) -> str:
    """A word in lower case, and not contracted: `won't` is `will not`."""
    contractions = {"n't": "not", "wo": "will", "ca": "can", "'ll": "will"}
    contractions |= {"'ve": "have", "'re": "are"}
    if word.text == "'s":
        return "has" if word.dep == "aux" and word.head.tag == "VBN" else "is"
    return contractions.get(word.text.lower(), word.text.lower())


def as_written(clause: Clause) -> list[str]:
    """A verb with its auxiliaries, negation and adverbs, in the sentence's order."""
    words = {*clause.auxiliaries, *adverbs(clause), clause.verb}
    words.update(clause.verb.dependents("prt"))
    return [spelt_out(word) for word in sorted(words, key=lambda word: word.place)]


def third_person(lemma: str) -> str:
    """The form that follows `she`."""
    if lemma.endswith("y") and lemma[-2:-1] not in "aeiou":
        return lemma[:-1] + "ies"
    return lemma + ("es" if lemma.endswith(("s", "x", "z", "ch", "sh", "o")) else "s")


def in_active_voice(clause: Clause, plural: bool) -> list[str]:
    """A passive turned round: `may not have been sunk` is `may not have sunk`."""
    modifiers = [spelt_out(word) for word in adverbs(clause)]
    helpers = [
        spelt_out(word)
        for word in clause.auxiliaries
        if word.lemma not in ("be", "get")
    ]
    participle, lemma = clause.verb.text.lower(), base_form(clause.verb)
    if helpers:
        if helpers[0] in ("has", "have"):
            helpers[0] = "have" if plural else "has"
        main = participle if helpers[-1] in ("has", "have", "had") else lemma
    elif "not" in modifiers:
        helpers = ["did" if clause.is_past else "do" if plural else "does"]
        main = lemma
    elif clause.is_past:
        main = PAST_TENSES.get(participle, participle)
    else:
        main = lemma if plural else third_person(lemma)
    particles = [spelt_out(word) for word in clause.verb.dependents("prt")]
    return [*helpers[:1], *modifiers, *helpers[1:], main, *particles]


def mood(clause: Clause) -> str:
    """What keeps a clause from being a plain fact, such as `may not`; or nothing."""
    words = [spelt_out(word) for word in clause.auxiliaries if word.tag == "MD"]
    words += [
        word.text.lower()
        for word in adverbs(clause)
        if word.text.lower() in HEDGES - {"never"}
    ]
    return " ".join([*words, "not"] if clause.is_negated else words)
