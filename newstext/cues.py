"""What words and marks tell of where a sentence starts and ends."""

from newstext.rules import rule, word_set
from newstext.words import stop_words

OPENING_MARKS = "\"'`“‘„«»‹›「『([（¿¡"
CLOSING_MARKS = "\"'`”’“‘»«›‹」』)]）"
STOPS = tuple(".!?…。！？")
GREEK_QUESTION = rule(r"[Ά-ώ];$", "Τι κάνεις;")
SOFT_HYPHEN = "\xad"  # at a line end, it stands within a word
HAN = rule("[\u3000-\u9fff\uff00-\uffef]", "港")  # a Chinese character or mark

# Words that no line of its own ends with, and words that one may: "Lights go on"
LINKS = word_set("a an the and or of")
PREPOSITIONS = word_set("to in on at by for with from")

# Short forms that stand before a name, and so end no sentence
TITLES = word_set(
    "Mr Mrs Ms Mx Messrs Dr Drs Prof Rev Fr Msgr Hon Pres Gov Govs Rep Reps Sens Amb "
    "Atty Dist Supt Insp Det Asst Gen Lt Lieut Col Maj Capt Cmdr Cdr Adm Brig Sgt Cpl "
    "Pfc Pvt Spc Mt MM Mme Mmes Mlle Mgr v vs cf e.g i.e"
)
JOBS = word_set(
    "President Vice Chairman Chairwoman Chief Executive Director Senior Minister Prime "
    "Secretary Mayor Governor Senator Judge Justice Attorney Sheriff Officer General "
    "Captain Professor King Queen Prince Princess Pope Manager Founder"
)

# Nouns that have a capital only when they open a sentence
SUBJECTS = word_set(
    "officials police authorities analysts critics experts witnesses residents workers "
    "prosecutors investigators researchers scientists doctors engineers firefighters "
    "rescuers investors shares prices sales terms people according"
)
# Stop words that have a capital inside a sentence too: "the U.S. First Army"
NOT_OPENERS = word_set(
    "and or to of has had is was will may first third top under side front i"
)
AUXILIARIES = word_set("was were has have had did would could said told")
PRESENT = word_set("is are will may can must")
PAST_TENSE = rule(
    r"^(?:[a-z]+[^e\W]|[a-z]*(?:gre|cre|fre|ante))ed$", "agreed"
)  # not "need"
IRREGULAR_PAST = word_set(
    "hit cut put shut set quit hurt cost spread burst ate eaten arose arisen awoke "
    "beaten became been began begun bent bit bitten blew blown bore born borne bought "
    "bound broke broken brought built burnt came caught chose chosen clung crept "
    "dealt done drank drawn drew driven drove dug fallen fed fell felt fled flew "
    "flown flung forbade forbidden foresaw forgave forgiven forgot forgotten fought "
    "found froze frozen gave given gone got gotten grew grown heard held hid hidden "
    "hung kept knelt knew known laid leapt led left lent lit lost made meant met "
    "might mistook overcame overran oversaw overthrew overthrown overtook paid ran "
    "rang rebuilt repaid retook risen rode rose sang sank sat saw seen sent shaken "
    "shone shook shot shown shrank slain slept slid sold sought spent spoke spoken "
    "sprang spun stole stolen stood struck stuck stung sunk swam swept swore sworn "
    "swung taken taught thought threw thrown took tore torn understood undertook "
    "underwent upheld went wept withdrawn withdrew withheld woke won wore worn "
    "written wrote"
)


def finished(text: str) -> bool:
    """Whether a text ends as a sentence does."""
    text = text.rstrip(CLOSING_MARKS + " ")
    if text.endswith(";"):
        return bool(GREEK_QUESTION.search(text[-2:]))
    return text.endswith(STOPS)


def is_opener(word: str, language: str = "en") -> bool:
    """Whether a word's capital shows the start of a sentence, and not a name."""
    plain = word.rstrip(",").replace("’", "'").partition("'")[0].lower()
    if word[1:].islower() or word == "A":
        is_common = plain in stop_words(language) or plain in SUBJECTS
        return word[0].isupper() and is_common and plain not in NOT_OPENERS
    return False


def is_past_verb(word: str) -> bool:
    """Whether an English word looks like a verb in the past: `closed`, `sank`."""
    word = word.rstrip(",")
    return word in AUXILIARIES or word in IRREGULAR_PAST or bool(PAST_TENSE.match(word))


def in_title_case(words: list[str]) -> bool:
    """Whether no word is in lower case, but the small ones."""
    return not any(
        word.islower() and word not in LINKS and word not in PREPOSITIONS
        for word in words
    )


def runs_on(line: str, below: str) -> bool:
    """Whether the words at a line end show that the sentence goes on."""
    last = line.rpartition(" ")[2]
    return (
        below.partition(" ")[0].islower()
        or last in LINKS
        or last.endswith((",", "，", "、", SOFT_HYPHEN))
        or (last.endswith(".") and last[:-1] in TITLES)
    )


def starts_afresh(line: str, below: str) -> bool:
    """Whether the words show a new sentence below a line that has no stop."""
    last = line.rpartition(" ")[2]
    first, _, rest = below.partition(" ")
    if not (last[-1].isalnum() and rest[:1].islower() and is_opener(first)):
        return False
    may_end_a_name = first.lower() in SUBJECTS or first == "A"  # "Class A"
    return last not in PREPOSITIONS and (last.islower() or not may_end_a_name)


def awaits_name(line: str) -> bool:
    """Whether a clause breaks off before a name: `Officials met in`, `Mayor`."""
    words = line.split()
    if words[-1] not in stop_words() and words[-1] not in JOBS:
        return False
    return words[0] in ("The", "A", "An") or any(map(is_past_verb, words))
