"""The dateline before a lead, such as `LISBON (AP) --`, and what only looks like one.

An agency or a known place is clear evidence. So are capitals before a dash, unless
they are a verdict (`FALSE --`) or the dash opens an aside.
"""

from functools import cache

from newstext import cues, dates
from newstext.article import Article
from newstext.rules import rule, word_set
from newstext.words import stop_words, table

AGENCY = (
    "(?:AP|AFP|UPI|PA|PTI|ANI|AAP|CNN|dpa|EFE|ANSA|(?:ITAR-)?TASS|Xinhua|XINHUA"
    "|Bloomberg|Reuters?|REUTERS?|PRNewswire)"
)
NAME = r"[A-ZÀ-Þ][\w.'’/-]{0,20}(?<!-)"
DAY = r"\d\d? [a-z]{3,9}\.?"
PART = rf"(?:{NAME}|{DAY}|\d{{1,4}}|de|am|es|al|\([A-Z][a-z][\w ]{{1,20}}\))"
PLACE = rf"{NAME}(?:,? {PART}){{0,8}}?"
DASH = r"(?: ?(?:--+|[—―]) ?| [-–_] )"
SENTENCE_START = r"(?=[A-ZÀ-Þ\d\"'`“‘„«»$]|[a-z]+-?[A-Z])"

WITH_AGENCY = rule(
    rf"(?:(?P<place>{PLACE})(?:,? ?|--))?"
    rf"\((?P<source>[A-Za-z][\w .&/-]{{1,24}}?)(?:\)|(?= --))"
    rf"(?P<mark>[ .]?[-–—―_:]+ ?| ?){SENTENCE_START}",
    "RIO de JANEIRO, Jan 5 (Reuters) - A dam burst.",
)
WITHOUT_AGENCY = rule(
    rf"\(?(?P<place>{PLACE})\)?(?P<mark>{DASH}|: ){SENTENCE_START}",
    "TRENTON, N.J. -- A dam burst.",
)
BARE_AGENCY = rule(
    rf"(?P<place>{PLACE}),? /?(?P<source>{AGENCY})/?{DASH}{SENTENCE_START}",
    "Dunmere 16 May TASS -- A dam burst.",
)
CHINESE = rule(
    r"(?P<source>新华社|新华网|中新社|中新网|本报)\w{0,16}[电讯]"
    r"(?: ?[（(][^）)]{1,30}[）)] ?| )",
    "新华社北京1月5日电（记者 王明）",
)
KNOWN_AGENCY = rule(rf"^{AGENCY}(?:/|$)", "AP")
END_OF_ASIDE = rule(rf"(?:(?!{DASH}|[a-z]{{3}}[.!?] ).)*{DASH}[a-z]", "Tom Pell — were")
STATE_OR_DAY = rule(
    r", (?:[A-Z][\w.]{1,5}\.$|[A-Z]{2}$|[A-Z][a-z]+\.? \d|\d+ [A-Za-z]{3}\b|\d+ [A-Z])",
    "ERIE, Pa.",
)
PARTICIPLE = rule(r"[A-Z]{4}(?:ED|ING)\b", "DEBUNKED")
VERDICTS = word_set(
    "false true fake wrong untrue incorrect myth fact claim hoax rumor rumour satire "
    "parody fiction opinion correction retraction denial warning alert verdict guilty "
    "rating question answer"
)
SHORTEST_TOWN = 5  # letters: a shorter word in capitals is more often an acronym


@cache
def places(kind: str) -> frozenset[str]:
    """Well-known `cities` or `regions`, in lower case."""
    return frozenset(table("places.tsv")[kind].lower().split(","))


def is_city(name: str) -> bool:
    """Whether a name is a well-known city's, or starts with one: `OSLO/BERN`."""
    return name.lower().partition("/")[0].partition(",")[0] in places("cities")


def is_verdict(label: str) -> bool:
    """Whether a label says how to take the sentence: `FALSE`, `NOT CONFIRMED`."""
    words = label.lower().split()
    is_common = words[0] in stop_words() or not VERDICTS.isdisjoint(words)
    return is_common or bool(PARTICIPLE.search(label))


def is_place(place: str, mark: str, rest: str, is_lead: bool) -> bool:
    """Whether the words before a dash or a colon say where the report was filed."""
    town, _, region = place.partition(", ")
    has_region = region.lower() in places("regions") or bool(STATE_OR_DAY.search(place))
    in_capitals = town.split()[0].isupper()
    if in_capitals and (is_city(town) or has_region):
        return True
    if END_OF_ASIDE.match(rest) or mark == ":":
        return False
    opens = cues.is_opener(rest.partition(" ")[0])
    may_join_names = mark in ("-", "–") and not opens  # "London - Paris trains"
    if not in_capitals:
        return is_lead and (has_region or (is_city(town) and not may_join_names))
    is_town = len(town) >= SHORTEST_TOWN and not is_verdict(town)
    return is_lead and is_town and not may_join_names and not rest.isupper()


def is_agency(place: str, source: str, mark: str, rest: str) -> bool:
    """Whether a name in brackets is the agency or the station that filed a report."""
    in_capitals = place[:3].isupper()
    if KNOWN_AGENCY.match(source):
        is_aside = not in_capitals and place and END_OF_ASIDE.match(rest)
        return bool(mark or in_capitals or is_city(place) or not place) and not is_aside
    if not mark or not source[0].isupper() or is_verdict(source):
        return False
    return is_place(place, mark, rest, is_lead=True) if place else source.isupper()


def without_dateline(paragraph: str, is_lead: bool) -> Article:
    """A paragraph less its dateline, with the date and the source that it gives."""
    if match := CHINESE.match(paragraph):
        return Article(paragraph[match.end() :], source=match["source"])
    if match := WITH_AGENCY.match(paragraph):
        place, rest = match["place"] or "", paragraph[match.end() :]
        if is_agency(place, match["source"], match["mark"].strip(), rest):
            return Article(rest, date=dates.parse(place), source=match["source"])
    if match := BARE_AGENCY.match(paragraph):
        place, rest = match["place"], paragraph[match.end() :]
        has_day = any(map(str.isdigit, place))
        if (has_day or is_city(place)) and not END_OF_ASIDE.match(rest):
            return Article(rest, date=dates.parse(place), source=match["source"])
    if match := WITHOUT_AGENCY.match(paragraph):
        place, rest = match["place"], paragraph[match.end() :]
        if is_place(place, match["mark"].strip(), rest, is_lead):
            return Article(rest, date=dates.parse(place))
    return Article(paragraph)


def has_dateline(paragraph: str) -> bool:
    """Whether a paragraph starts with what is a dateline wherever it stands."""
    return without_dateline(paragraph, is_lead=False).text != paragraph


def starts_line(above: str, line: str) -> bool:
    """Whether a line starts with a whole dateline, and so with a new paragraph."""
    if not line[:3].isupper() or above.rpartition(" ")[2].isupper():
        return False
    return has_dateline(line)
