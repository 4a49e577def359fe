"""Whether a stop ends a sentence, going by the words on either side of it."""

from functools import lru_cache

from newstext import cues, dates
from newstext.rules import rule, word_set
from newstext.words import stop_words

# English short forms, by what may follow them in the same sentence
BEFORE_NUMBER = word_set(
    "jan feb mar apr jun jul aug sep sept oct nov dec no nos art fig figs p pp vol ch "
    "sec para pt approx ca c est ext tel rs rte hwy apt prop rm op pop ft lb hr"
)
AFTER_NAME = word_set(
    "Inc Corp Co Cos Ltd Pty Bros Jr Sr Esq Ave Blvd Rd etc al Ph.D Ala Ariz Ark Calif "
    "Colo Conn Del Fla Ga Ill Ind Kan Kans Ky La Md Mass Mich Minn Miss Mo Mont Neb "
    "Nev Okla Ore Pa Tenn Tex Va Vt Wash Wis Wisc Wyo W.Va Ont"
)
BESIDE_NAME = word_set("Sen St Ste Ft Dept Univ Assn Sec Gens Ald Lib Dem Intl Natl")

INITIALS = rule(r"^[^\W\d_](?:\.[^\W\d_])*$", "U.S")
DOTTED = rule(r"[a-z]{1,2}\.[a-z]{1,2}$", "t.ex")
LETTER_AS_LABEL = rule(
    r"\b(?:[Pp]lan|[Vv]itamin|[Hh]epatitis|War|Group|Serie|Terminal|Malcolm) [A-Z]\.$"
    r"|\b(?:am|was|do|did|have|had|will|would|can|could|than) I\.$",
    "They had no plan B.",
)
NO_VOWELS = rule(r"^[B-DF-HJ-NP-TV-Z][b-df-hj-np-tv-xz]{2,4}$", "Cllr")
NUMBER_AS_LABEL = rule(
    r"\b(?:Platz|Rang|Gleis|Nummer|Nr\.|Seite|Artikel|Formel) \d+\.$", "auf Platz 3."
)
UNIT = rule(r"(?:\d{4} ?[rг]|\d ?h| руб| долл)\.$", "w 2020 r.")
TIME_AS_OPENING = rule(
    r"(?i)(?:^\W*|\b(?:that|but|and|when|said|then|day),? )(?:just |shortly )?"
    r"(?:at|by|around|about|before|after|from|until|since|between)(?: \S+){2,4}$",
    "Shortly after 4:15 p.m.",
)
ZONE = rule(r"Eastern|Central|Mountain|Pacific|(?:[A-Z]\w+ ){1,2}[Tt]ime", "Oslo time")
WORD_BREAK = rule(r"[-–—/({]", "post-Sept.")
DASH_AND_MORE = rule(r"[-–—]+ ?[a-z]", "-- a work that he liked")
ELLIPSIS = rule(r"[^.\s] ?(?:\.\.\.|…|\. \. \.)$", "It sank ...")
QUOTED_NAME_START = rule(r"[a-z] (?:[\"“‘]|``)[^\"“”]{1,30}$", "its viral “Meth.")
QUOTED_NAME_END = rule(r"[^\"“”]{1,40}(?<!,)(?:[\"”]|'') [a-z]", "We’re on it.” ad")
SUBJECT = rule(r"((?:[A-Z][a-z]+ ){1,3})([a-z]+)", "Tom Pell said")
SPEAKER = rule(
    r"(?:[A-Z][\w.'’-]* ){1,3}(?:asked|said|says|asks|shouted|wrote|replied|added)"
    r"(?:[.,]| [a-z])",
    "Pell asked.",
)
NAME_WITH_MARK = rule(r"\b(?:Yahoo|Jeopardy|Wham|E|OK|Hello)!$", "Yahoo!")
ADDRESS = rule(r"www\.|://|@|\.(?!m\.)[a-z]|\.(?:Com|Net|Org)\b", "www.Example.com")
BEFORE_ORDINAL = rule(
    r"(?i)\b(?:d(?:e[mnrs]|ie|as)|[aiv]o?m|zu[mr]|beim|ins|(?:[sm]?ein|ihr|jede)e?[mnrs]?)"
    r" \d+\.$",
    "in der 88.",
)
ORDINALS_WITH_STOP = word_set("de da fi")
CLOSE_BY = 20  # characters
LONGEST_ORDINAL = 3  # digits: a longer number is a year


@lru_cache(maxsize=10_000)
def is_listed(word: str, language: str) -> bool:
    """Whether sentencex, which has a list for each language, takes it for short."""
    import sentencex

    return len(sentencex.segment(language, f"x {word}. Xx x")) == 1


def opens(after: str, language: str) -> bool:
    """Whether a text starts with a word that is never part of a name."""
    first, _, rest = after.lstrip(cues.OPENING_MARKS).partition(" ")
    if first.isupper() and rest.isupper():
        first = first.capitalize()
    is_pronoun = first.startswith(("I'", "I’")) or (first == "I" and rest[:1].islower())
    return is_pronoun or cues.is_opener(first, language)


def is_new_clause(before: str, after: str) -> bool:
    """Whether a name and its verb follow words that have a verb: `Inc. Pell said`."""
    subject = SUBJECT.match(after)
    if not subject or not cues.is_past_verb(subject[2]):
        return False
    first = subject[1].split()[0]
    if first in cues.JOBS or first in dates.WEEKDAYS:
        return False
    return any(map(cues.is_past_verb, before.split()))


def ends_after_time(before: str, after: str) -> bool:
    """Whether a sentence ends with `a.m.` or `p.m.`, and not with its day or zone."""
    first = after.partition(" ")[0].rstrip(".,;:")
    is_day = first in dates.WEEKDAYS or first.lower() in dates.months()
    is_zone = ZONE.match(after)
    is_name = first[:1].isupper() and first[1:].islower() and not (is_day or is_zone)
    return (is_name or opens(after, "en")) and not TIME_AS_OPENING.search(before)


def ends_in_english(word: str, before: str, after: str) -> bool:
    """Whether an English word and its full stop end a sentence."""
    name = word.capitalize() if word.isupper() and before.isupper() else word
    if name in cues.TITLES:
        return name == "Dr" and after.startswith("The ")
    if word.lower().endswith(("a.m", "p.m")):
        return ends_after_time(before, after)
    if name in AFTER_NAME:
        is_quotation = after[0] in cues.OPENING_MARKS and after[0] not in "(["
        return is_quotation or opens(after, "en") or is_new_clause(before, after)
    if name in BESIDE_NAME or INITIALS.match(word) or NO_VOWELS.match(word):
        is_whole = " " in before and opens(after, "en")
        return is_whole or bool(LETTER_AS_LABEL.search(before[-CLOSE_BY:]))
    if before.endswith((" said no.", " voted no.")):
        return True
    is_numbered = any(map(str.isdigit, after.partition(" ")[0]))
    return not (is_numbered and word.lower() in BEFORE_NUMBER)


def ends_in_other(word: str, before: str, after: str, language: str) -> bool:
    """Whether a word of another language and its full stop end a sentence."""
    if word.isdigit():
        if language not in ORDINALS_WITH_STOP or len(word) > LONGEST_ORDINAL:
            return True
        if NUMBER_AS_LABEL.search(before):
            return True
        return opens(after, language) and not BEFORE_ORDINAL.search(before)
    if UNIT.search(before):
        return after.lstrip(cues.OPENING_MARKS + " ")[:1].isupper()
    if word in cues.TITLES:
        return False
    if after[0].isdigit():
        in_date = word.lower() in dates.months() and dates.HAS_YEAR.match(after)
        return not (in_date or is_listed(word, language))
    is_whole_word = word in stop_words(language) or word in dates.months()
    if is_whole_word and len(word) > 1:
        return True
    if len(word) == 1 or word in BESIDE_NAME or is_listed(word, language):
        return " " in before and opens(after, language)
    return not (INITIALS.match(word) or DOTTED.match(word)) or opens(after, language)


def last_word(before: str) -> str:
    """The word before a stop, less what is tied to its front: `Sept` in `post-Sept.`"""
    word = WORD_BREAK.split(before.rpartition(" ")[2].rstrip(")]"))[-1]
    return word.removesuffix(".").lstrip(cues.OPENING_MARKS)


def goes_on(before: str, after: str) -> bool:
    """Whether what follows a stop cannot start a sentence."""
    if after[0] in ",;:.，" or DASH_AND_MORE.match(after):
        return True
    if QUOTED_NAME_END.match(after) and QUOTED_NAME_START.search(before):
        return True
    is_in_brackets = before.rfind("(") > max(0, before.rfind(")")) and ")" in after
    if is_in_brackets or not (after[0].islower() and after.split()[0].islower()):
        return is_in_brackets
    has_no_capitals = before[0].islower() and before.islower()
    return not has_no_capitals or before[-1] not in ".!?"


def is_boundary(before: str, after: str, language: str) -> bool:
    """Whether a sentence ends between two texts, of which the first has a stop."""
    if not after.startswith(" "):
        if cues.HAN.search(before[-3:]):
            return not after.startswith("，")
        if ADDRESS.search(before.rpartition(" ")[2] + after.partition(" ")[0]):
            return False
    after = after.lstrip()
    if not (before and after) or goes_on(before, after):
        return False
    if ELLIPSIS.search(before[-len("x . . .") :]):
        return opens(after, language) or is_new_clause(before, after)
    bare = before.rstrip(cues.CLOSING_MARKS + " ")
    if bare.endswith(("?", "!")):
        is_inside = (
            SPEAKER.match(after) if bare != before else NAME_WITH_MARK.search(bare)
        )
        return not is_inside or opens(after, language)
    if not before.rstrip(")]").endswith("."):
        return True
    word = last_word(before)
    if word.isdigit() and before == f"{word}.":
        return False  # the number of an item in a list
    if language == "en":
        return ends_in_english(word, before, after)
    return ends_in_other(word, before, after, language)
