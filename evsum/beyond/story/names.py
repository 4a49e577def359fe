"""The ways of writing one English name, as far as its letters alone can tell."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

Key = tuple[str, ...]  # the plain words that identify a name


def word_set(text: str) -> frozenset[str]:
    """The words of a text."""
    return frozenset(text.split())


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
SUFFIXES = COMPANY_SUFFIXES | word_set("& md phd mba qc mp")
GENERATIONS = word_set("jr sr ii iii iv")
# Common first names, each with its nicknames.
MEN = """
    albert/al alexander/alex andrew/andy anthony/tony benjamin/ben bernard/bernie brian
    charles/charlie/chuck christopher/chris daniel/dan/danny david/dave donald/don
    douglas/doug edward/ed/eddie/ted eric frank frederick/fred gary george gregory/greg
    henry jack james/jim/jimmy jeffrey/jeff john jonathan/jon joseph/joe kenneth/ken
    kevin lawrence/larry mark martin matthew/matt maurice/mo michael/mike nicholas/nick
    patrick/pat paul peter/pete philip/phil raymond/ray richard/dick/rick
    robert/bob/bobby/rob ronald/ron samuel/sam stephen/steven/steve thomas/tom/tommy
    timothy/tim william/bill/billy/will
"""
WOMEN = """
    alice amy angela ann anna anne barbara carol catherine/cathy deborah/debbie
    elizabeth/beth/liz emily emma helen jane jennifer/jenny jessica joan julia karen
    katherine/kate laura linda lisa margaret/maggie maria mary michelle nancy patricia
    rebecca/becky sandra sarah susan/sue teresa theresa
"""
FORMAL_NAMES = {
    name: group.partition("/")[0]
    for group in (MEN + WOMEN).split()
    for name in group.split("/")
}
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
SPACED_INITIALS = re.compile(r"(?<=\b[A-Z]\.) (?=[A-Z]\.)")  # U. S.


@lru_cache(maxsize=100_000)
def plain(word: str) -> str:
    """A word in lower case, without accents, full stops or commas."""
    letters = unicodedata.normalize("NFKD", word.replace("’", "'").casefold())
    return "".join(c for c in letters if c not in ".," and not unicodedata.combining(c))


def is_body_or_place(words: Sequence[str]) -> bool:
    """Whether plain words name an organisation or a place, as `Harbour Board` does."""
    return any(word in BODY_WORDS or word in PLACE_WORDS for word in words)


def title_length(words: Sequence[str]) -> int:
    """How many of a name's plain words are its title: two in `Prime Minister Blair`."""
    for end in reversed(range(1, len(words))):
        if words[end - 1] in TITLES:
            if words[end] == "of":  # Secretary of State Marsh, but not Prince of Wales
                end += 2
            is_person = (
                not is_body_or_place(words[end:]) and words[-1] not in COMPANY_SUFFIXES
            )
            return end if is_person and end < len(words) else 0
    return 0


def name_words(name: str) -> Key:
    """A name's plain words, with a nickname spelt out and the surname last."""
    words = [plain(word) for word in SPACED_INITIALS.sub("", name).split()]
    while len(words) > 1 and words[-1] in SUFFIXES:
        words.pop()
    if len(words) > 1:
        words[0] = FORMAL_NAMES.get(words[0], words[0])
        if words[-1] in GENERATIONS:
            words.insert(-1, words.pop())
    return tuple(words)


def acronyms(key: Key) -> set[str]:
    """The initials of a name, with and without its linking words."""
    main = [word for word in key if word not in LINKING_WORDS]
    return {
        "".join(word[:1] for word in words) for words in (key, main) if len(words) > 1
    }


def is_within(short: Key, long: Key) -> bool:
    """Whether all of one name's words are in a longer one, in the same order."""
    remaining = iter(long)
    return len(short) < len(long) and all(word in remaining for word in short)
