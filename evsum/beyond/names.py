"""The ways of writing one English name, as far as its letters alone can tell.

Nothing here needs a tagger, so the default summarizer can use it as well as `story`.
"""

import re
import unicodedata
from functools import lru_cache

from newstext.rules import word_set

TITLES = word_set("""
    mr mrs ms miss mx dr prof professor sir dame lord lady rev reverend father rabbi
    sheik sheikh ayatollah pope cardinal archbishop bishop king queen prince princess
    emperor president president-elect premier chancellor minister secretary ambassador
    secretary-general envoy senator sen representative rep congressman congresswoman
    speaker governor gov mayor councillor commissioner judge justice attorney prosecutor
    sheriff officer detective det inspector constable superintendent general gen colonel
    col major maj captain capt lieutenant lt sergeant sgt corporal cpl admiral adm
    commander cmdr marshal chief chairman chairwoman director executive ceo leader coach
    manager spokesman spokeswoman
""")
COMPANY_SUFFIXES = word_set(
    "inc incorporated corp corporation co cos ltd limited plc llc llp ag sa nv gmbh"
)
GENERATIONS = word_set("jr sr ii iii iv")
PERSONAL_SUFFIXES = GENERATIONS | word_set("md phd mba qc mp")
# Common first names, each with its nicknames.
MEN = word_set("""
    albert/al alexander/alex andrew/andy anthony/tony benjamin/ben bernard/bernie brian
    charles/charlie/chuck christopher/chris daniel/dan/danny david/dave donald/don
    douglas/doug edward/ed/eddie/ted eric frank frederick/fred gary george gregory/greg
    henry jack james/jim/jimmy jeffrey/jeff john jonathan/jon joseph/joe kenneth/ken
    kevin lawrence/larry mark martin matthew/matt maurice/mo michael/mike nicholas/nick
    patrick/pat paul peter/pete philip/phil raymond/ray richard/dick/rick
    robert/bob/bobby/rob ronald/ron samuel/sam stephen/steven/steve thomas/tom/tommy
    timothy/tim william/bill/billy/will
""")
WOMEN = word_set("""
    alice amy angela ann anna anne barbara carol catherine/cathy deborah/debbie
    elizabeth/beth/liz emily emma helen jane jennifer/jenny jessica joan julia karen
    katherine/kate laura linda lisa margaret/maggie maria mary michelle nancy patricia
    rebecca/becky sandra sarah susan/sue teresa theresa
""")
FORMAL_NAMES = {
    name: group.partition("/")[0] for group in MEN | WOMEN for name in group.split("/")
}
SEXES = dict.fromkeys(MEN, "male") | dict.fromkeys(WOMEN, "female")
SEX_OF_NAME = {name: sex for group, sex in SEXES.items() for name in group.split("/")}
EITHER_SEX = word_set("alex charlie chris pat sam")
# A name that holds one of these is a body's or a place's, and so has no title.
BODY_WORDS = word_set("""
    academy administration agency air airlines airways army assembly association
    authority bank board brigade bureau center centre church club coalition college
    command commission committee company conference congress council court department
    dynamics electric embassy federation foods force foundation front fund group guard
    holdings hospital house industries institute league lines ministry motors movement
    museum navy news office organisation organization parliament party patrol police
    post press school senate service society times trust union university
""")
PLACE_WORDS = word_set("""
    airport avenue bay beach boulevard bridge canal canyon city coast county creek dam
    desert district falls glacier gulf harbor harbour heights highway island islands
    lake mount mountain mountains ocean park peninsula province quay republic river road
    sea sound square stadium state states station strait street territory valley
""")
LINKING_WORDS = word_set("the of for and & on in at")
ABBREVIATIONS = {"mt": "mount", "dept": "department", "univ": "university", "&": "and"}
ARABIC_ARTICLE = re.compile("^[ae]l-")  # papers write al-Bashir, or Bashir
POSSESSIVE = re.compile(r"['’]s?$", re.IGNORECASE)
INITIAL = re.compile(r"(?!U\.[SNK]\.)(?:[^\W\d]\.)+|[^\W\d]")  # J.R. or J, not U.S.
SPACED_INITIALS = re.compile(r"(?<=\b[A-Z]\.) (?=[A-Z](?:\.|$))")  # U. S.


@lru_cache(maxsize=100_000)
def plain(word: str) -> str:
    """A word in lower case, without accents, full stops or the marks around it."""
    letters = unicodedata.normalize("NFKD", word.replace("’", "'").casefold())
    kept = "".join(c for c in letters if c != "." and not unicodedata.combining(c))
    kept = kept.strip("\"'“”‘(),;:!?")
    return ABBREVIATIONS.get(kept, kept)


def is_body_or_place(words: list[str] | tuple[str, ...]) -> bool:
    """Whether plain words name an organisation or a place, as `Harbour Board` does."""
    return any(word in BODY_WORDS or word in PLACE_WORDS for word in words)


def title_length(words: list[str]) -> int:
    """How many of a name's plain words are its title: two in `Prime Minister Blair`."""
    for place in reversed(range(len(words) - 1)):
        end = place + 1
        if words[end] == "of":  # Secretary of State Albright, but not Prince of Wales
            end += 2
        if words[place] in TITLES and end < len(words):
            return 0 if is_body_or_place(words[end:]) else end
    return 0


def without_suffixes(written: list[str]) -> list[str]:
    """A name's words as written, without a closing `Inc.`, `& Co.` or `Jr.`."""
    endings = COMPANY_SUFFIXES | PERSONAL_SUFFIXES | {"and"}
    while len(written) > 1 and plain(written[-1]) in endings:
        written = written[:-1]
    return written


@lru_cache(maxsize=100_000)
def name_words(name: str) -> tuple[str, ...]:
    """The plain words that identify a name.

    Its article, titles, initials, suffixes and possessive are left out, so
    `Transport Minister Alan J. Whitfield's` is `("alan", "whitfield")`.
    """
    name = SPACED_INITIALS.sub("", POSSESSIVE.sub("", name.strip(' ,;:"”')))
    written = without_suffixes(name.split())
    if len(written) > 1 and plain(written[0]) == "the":
        written = written[1:]
    if not is_company(name):
        written = written[title_length([plain(word) for word in written]) :]
    if not is_body_or_place([plain(word) for word in written]):
        written = [w for w in written[:-1] if not INITIAL.fullmatch(w)] + written[-1:]
    return tuple(filter(None, (ARABIC_ARTICLE.sub("", plain(w)) for w in written)))


def is_company(name: str) -> bool:
    """Whether a name ends as a company's does, in `Inc.` or `plc`."""
    words = POSSESSIVE.sub("", name).split()
    return len(words) > 1 and plain(words[-1]) in COMPANY_SUFFIXES


def has_title(name: str) -> bool:
    """Whether a name comes with a person's title, as `Dr. Okafor` does."""
    return not is_company(name) and title_length(list(map(plain, name.split()))) > 0


@lru_cache(maxsize=100_000)
def marks(name: str) -> frozenset[str]:
    """The initials and the suffix that tell namesakes apart, as in `Tom J. Hale Jr.`"""
    words = name.split()
    initials = [plain(word) for word in words[:-1] if INITIAL.fullmatch(word)]
    generation = [word for word in map(plain, words[1:]) if word in GENERATIONS]
    return frozenset([*"".join(initials), *generation])


def sex_of(first_name: str) -> str | None:
    """`male` or `female`, if a plain first name is common and says which."""
    return None if first_name in EITHER_SEX else SEX_OF_NAME.get(first_name)


def formal(first_name: str) -> str:
    """The name that a plain nickname stands for: `william` for `bill`."""
    return FORMAL_NAMES.get(first_name, first_name)


@lru_cache(maxsize=100_000)
def acronyms(name: str) -> frozenset[str]:
    """The initials of a name of several words, with and without its linking words."""
    written = [plain(word) for word in re.split(r"[\s-]+", name.strip())]
    found = set()
    for words in (written, name_words(name)):
        found.add("".join(word[:1] for word in words))
        found.add("".join(word[:1] for word in words if word not in LINKING_WORDS))
    return frozenset(letters for letters in found if len(letters) > 1)


def is_acronym(short: str, long: str) -> bool:
    """Whether `short` is the initials of `long`, in capitals."""
    letters = POSSESSIVE.sub("", short).removeprefix("the ")
    return letters.isupper() and "".join(name_words(letters)) in acronyms(long)


def is_short_form(short: str, long: str) -> bool:
    """Whether `short` may stand for `long`: as its acronym, or as some of its words.

    The words must be its first or its last (`Norvex` or `Whitfield`), or a person's
    name without the middle ones. A name is no short form of itself.
    """
    few, all_words = name_words(short), name_words(long)
    if not few or len(few) >= len(all_words):
        return False
    opens = all_words[: len(few)] == few
    closes = all_words[-len(few) :] == few
    skips_the_middle = few == (all_words[0], all_words[-1])
    return opens or closes or skips_the_middle or is_acronym(short, long)
