"""Signs that a clause's roles would not be true, or not be whole, on their own."""

from evsum.beyond.story.clauses import NEGATIONS, SAYING, Clause
from evsum.beyond.story.names import word_set
from evsum.beyond.story.roles import Roles
from evsum.tagging.parsing import Word

CONDITIONS = word_set("if unless whether assuming suppose barring")
CREDITS = word_set("say tell accord quote")
DOUBTS = CONDITIONS | word_set("""
    allege allegedly allegation claim accusation believe insist argue think fear
    rumor rumour myth hoax lie false falsely untrue wrongly mistakenly deny
    reportedly apparently supposedly purportedly presumably probably possibly perhaps
    maybe likely hopefully though
""")


def lacks_subject(clause: Clause, roles: Roles) -> bool:
    """Whether `who` names nobody, as `they` does, or is more than a noun phrase."""
    subject, who = clause.subject, roles.who
    if subject not in who or not (subject.tag[:2] == "NN" or subject.dependent("prep")):
        return True
    # [It is rumoured] Hale will go; [at] a briefing Hale spoke.
    has_verb = any(w.is_finite for w in who) and not subject.dependent("relcl", "acl")
    gap = [word.text for word in who[-1].through(roles.action[0])]
    is_label = gap[1:-1] == [","]  # Fresh news[,] delivered daily
    is_far = gap.count(",") > 2  # more than one aside from its verb
    is_cut_off = is_label or is_far or len(gap) < 2
    return has_verb or who[0].previous.dep == "prep" or is_cut_off


def lacks_object(clause: Clause, roles: Roles) -> bool:
    """Whether what the verb needs stands before it, as in `It rained, Hale said`."""
    verb = clause.verb
    objects = verb.dependents("dobj", "ccomp", "dep")
    is_before = any(word.place < verb.place for word in objects)
    return is_before or (verb.lemma in SAYING and not roles.whom)


def is_framed(clause: Clause) -> bool:
    """Whether it holds only under a condition, or after words like `under the plan`."""
    has_frame = any(
        word.place < clause.subject.place and not word.subtree()[-1].label
        for word in clause.verb.dependents("prep", "advcl")
    )
    is_conditional = any(word.lemma in CONDITIONS for word in clause.verb.sentence)
    return (has_frame or is_conditional) and not clause.is_fact


def is_doubt(word: Word, verb: Word) -> bool:
    """Whether a word may cast doubt on a verb, as `who denies it` in passing cannot."""
    if word.lemma in NEGATIONS:  # neither paid; at no time paid
        return word.place < verb.place and (
            word.head is verb or word.head.dep == "pobj"
        )
    # The hedge of a later clause is its own: `left, and will probably return`.
    is_later_hedge = word.tag in ("RB", "IN") and word.head.place > verb.place
    if word.lemma not in DOUBTS or is_later_hedge:
        return False
    above = {word, *word.ancestors()} - {verb, *verb.ancestors()}
    return not any(
        w.dep == "relcl" or (w.dep, w.tag) == ("advcl", "VBG") for w in above
    )


def is_credit(verb: Word) -> bool:
    """Whether a verb only says who speaks, as in `, critics contend`."""
    if any(word.place > verb.place for word in verb.dependents("ccomp", "xcomp")):
        return False
    if verb.dep == "parataxis" or (verb.lemma in CREDITS and verb.tag != "NN"):
        return True
    is_bare = verb.is_finite and not verb.dependent(
        "dobj", "attr", "acomp", "prep", "mark"
    )
    is_linked = verb.opener.tag.startswith(("W", "IN", "VB", "MD"))
    return is_bare and verb.opener.previous.text == "," and not is_linked


def is_doubtful(clause: Clause, roles: Roles) -> bool:
    """Whether any of these signs shows."""
    verb = clause.verb
    others = [word for word in verb.sentence if word not in roles.action]
    unmarked = set(others) - {*roles.who, *roles.whom}
    return (
        lacks_subject(clause, roles)
        or lacks_object(clause, roles)
        or is_framed(clause)
        or any(is_doubt(word, verb) for word in unmarked)
        or (not clause.speaker and any(map(is_credit, others)))
    )
