"""Lines about an article: its byline, its date, its source and its address."""

from collections.abc import Iterable

from newstext import cues, dates
from newstext.article import Article
from newstext.prose.datelines import AGENCY
from newstext.rules import rule

LONGEST = 250  # characters
MOST_LOWER_CASE = 8  # words
DAYS = frozenset([*dates.WEEKDAYS, "Christmas", "Easter", "Year", "Election"])

FIELD = rule(
    r"(?i)(?P<name>title|headline|date|published|source|url|link|author|byline): +"
    r"(?P<value>.+)",
    "Source: The Valley Post",
)
ADDRESS = rule(r"<?(https?://[^\s<>]+)>?$", "https://example.org/ferry")
BYLINE = rule(
    r"(?:(?:Written |Reporting |Story )?(?:By|BY|by)|Von|Par|Por|Door):? "
    r"[A-ZÀ-Þ][\w.'’-]*(?: (?:de|van|von|al))? [A-ZÀ-Þ]",
    "By Jane Doe, political reporter",
)
STAMP = rule(
    r"(?i)(?:last |first )?(?:updated|published|posted|modified)\b:?"
    r"|(?:publié le|mis à jour le|publicado e[lm]|veröffentlicht am|aktualisiert am)",
    "Last updated:",
)
TIME = rule(
    r"(?i)(?:um )?\d\d?(?:[:.]\d\d){0,2} ?(?:[ap]\.?m\b\.?|uhr)"
    r"|(?:à )?\d\d?(?:[:h]\d\d){1,2}|\d+ (?:min|minute|hour|day)s? (?:ago|read)",
    "10:30 a.m.",
)
DIGIT = rule(r"\d", "Jan. 5")
CREDITED_AGENCY = rule(
    rf"\b(?:{AGENCY}|Associated Press|Agence France-Presse)\b", "Jane Doe, Reuters"
)
LAST_ABBREVIATION = rule(r"\b(?:Jr|Sr|[ap]\.m|[A-Z])\.$", "By J. Doe Jr.")


def is_sentence(line: str) -> bool:
    """Whether a line has a full stop of its own or a verb, as no credit does."""
    has_stop = cues.finished(line) and not LAST_ABBREVIATION.search(line)
    words = line.split()[1:]
    return has_stop or any(cues.is_past_verb(w) or w in cues.PRESENT for w in words)


def is_byline(line: str) -> bool:
    """Whether a line names the writer. `By Easter Monday it had sunk` does not."""
    if not BYLINE.match(line):
        return False
    line = STAMP.sub("", line)
    names = line.partition(",")[0].split()[1:]
    is_deadline = not DAYS.isdisjoint(names[:2])
    return not is_deadline and cues.in_title_case(names[:4]) and not is_sentence(line)


def is_date_line(line: str) -> bool:
    """Whether a line holds a date or a time, and otherwise only labels and names."""
    if not DIGIT.search(line):
        return False
    line = STAMP.sub("", line)
    date = dates.written(line)
    if date is None:
        rest = TIME.sub("", line)
        return bool(TIME.search(line)) and not any(map(str.islower, rest.split()))
    rest = TIME.sub("", line.replace(date[0], " "))
    is_bare = not any(map(str.isalnum, rest))
    return is_bare or (cues.in_title_case(rest.split()) and not is_sentence(line))


def field(name: str, value: str) -> Article | None:
    """What a line such as `Source: Reuters` says, unless it is a sentence."""
    if name in ("title", "headline"):
        return Article(title=value)
    if name in ("date", "published"):
        return Article.of(date=value) if is_date_line(value) else None
    if address := ADDRESS.match(value):
        return Article(url=address[1])
    if is_sentence(value) or not cues.in_title_case(value.split()[1:]):
        return None
    return Article(source=value) if name == "source" else Article()


def credit(line: str) -> Article | None:
    """What a line says about its article, or None if it may be part of the text."""
    if len(line) > LONGEST:
        return None
    if labelled := FIELD.match(line):
        return field(labelled["name"].lower(), labelled["value"])
    if address := ADDRESS.match(line):
        return Article(url=address[1])
    if sum(map(str.islower, line.split())) > MOST_LOWER_CASE:
        return None
    if is_byline(line) or is_date_line(line):
        agency = CREDITED_AGENCY.search(line)
        return Article.of(date=line, source=agency[0] if agency else None)
    return None


def is_labelled(line: str) -> bool:
    """Whether a credit says that it is one, so that it is no piece of wrapped text."""
    is_marked = FIELD.match(line) or BYLINE.match(line) or STAMP.match(line)
    return bool(is_marked) and line[0].isupper() and credit(line) is not None


def agreed(said: Iterable[Article]) -> Article:
    """The first of some credits that has a date, unless another's differs."""
    dated = [credit for credit in said if credit.date]
    return dated[0] if len({credit.date for credit in dated}) == 1 else Article()
