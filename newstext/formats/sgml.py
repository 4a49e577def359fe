"""The newswire markup of NIST's collections: AP, FBIS, FT, LA, NYT, SJMN, WSJ, XIE."""

import datetime
import html
import re
from contextlib import suppress
from itertools import takewhile

from newstext import cues, dates
from newstext.article import Article, one_line
from newstext.rules import rule

TAG = rule(r"</?[A-Za-z][\w.]*+(?:\s[^<>]*+)?>", "<F P=102>")
BODY = rule(
    r"(?i)<(?:TEXT|LP|LEADPARA)(?:\s[^<>]*)?>((?:[^<]++|<(?!/(?:TEXT|LP|LEADPARA)>))*+)",
    "<TEXT>It sank.</TEXT>",
)
ASIDE = rule(
    r"(?is)<(TABLE|F|TI|H[345]|ANNOTATION)[\s>].*?(?:</\1>|\Z)", "<F P=102>Oslo</F>"
)

PARAGRAPH_TAG = rule(r"(?i)</?P(?:\s[^<>]*)?>", "<P>")
END_OF_DOCUMENT = rule("(?i)</DOC>", "</DOC>")
PARAGRAPH = rule(r"\n[ \t\n]", "It sank.\n   All lived.")
SJMN_PARAGRAPH = rule(
    r';(?:\s\s\s|\s*+\Z|(?<=[.?!"];)\s++(?=[A-Z"(]))', "It sank.; All lived."
)
HYPHEN_AT_MARGIN = rule(r"-(?<=\w-) *\n(?!\s|and |or |to )", "post-\nelection")
WIRE_DASH = rule(r"_(?<!\S_)(?!_) ?", "OSLO _ A ferry sank.")

# What the wires put inside the text, for editors and typesetters
TYPESETTING = rule(r"&(?:UR|LR|QL|QC|QR|HT|TL|Cx\w\w);", "&UR;")
FBIS_MARK = rule(
    r"\[(?:Text|Excerpts?|passage omitted|(?:Begin|end) \w{1,12})\]", "[Excerpts]"
)
INSTRUCTION = rule(
    r"\((?i:box|\w{3,5}\s+ital(?:ics)?"
    r"|(?:\w{3,5}\s+)?(?:optional\s+trim|story can end)[^)]{0,50})\)",
    "(begin optional trim)",
)
TABLE_OR_POINTER = rule(
    r"\n(?:@|(?:Picture|See|Lex|Editorial Comment)\b.{0,40}Page).*", "\nLex, Page 4"
)
DIVIDER = rule("x" * 20 + "+;?", "x" * 30)
CODES = (TYPESETTING, FBIS_MARK, INSTRUCTION, TABLE_OR_POINTER)
EARLIER_VERSION = rule(
    r"(?<=[.'\n]\s)[^.]{0,60}\sgraf\s+pvs", "It sank. The ferry, 3rd graf pvs"
)
NOTE = rule(
    r"For [Uu]se [Bb]y [Cc]lients|\((?![^()]*[a-z] [a-z]+\.\))[^()]{0,80}\)$"
    r"|Visit .{0,90}www\.",
    "(For use by clients)",
)
RUN_IN_SUBHEAD = rule(
    r"\.(?<=[a-z]{2}\.)(?:'')? (?P<subhead>(?:[A-Z`][A-Z`',:-]{0,20} ){3,12})"
    r"(?<!, )(?=[A-Z][a-z])",
    "It sank. WHAT CAME NEXT All lived.",
)
RUN_IN_BULLET = rule(r"( [a-z]{2,20}\.(?:'')? )-- (?=[A-Z`])", "It sank. -- All lived.")
LONGEST_ACRONYM = 5  # letters

HEADER = rule(
    r"(?is)<(DOCNO|HEAD|HEADLINE|HL|TI|DATE|DATE1|DATE_TIME|PUBDATE|SOURCE|URL)>(.{0,1000}?)</\1>",
    "<DOCNO> APW19981016.0240 </DOCNO>",
)
AROUND_HEADLINE = rule(r"^FT \d\d \w{3} \d\d / | -{3,} By .*", "FT 23 OCT 92 / Storm")
SOURCES = {
    "AP": "Associated Press",
    "APW": "Associated Press",
    "FBIS": "Foreign Broadcast Information Service",
    "FT": "Financial Times",
    "LA": "Los Angeles Times",
    "NYT": "New York Times",
    "SJMN": "San Jose Mercury News",
    "WSJ": "Wall Street Journal",
    "XIE": "Xinhua",
    "XIN": "Xinhua",
}
DATED_NUMBER = rule(r"[A-Z_]+(\d{8})\.", "APW19981016.0240")
SHORT_DATES = {  # where each series has a date of the 1900s, and in what form
    "AP": ("DOCNO", "AP%y%m%d"),
    "WSJ": ("DOCNO", "WSJ%y%m%d"),
    "LA": ("DOCNO", "LA%m%d%y"),
    "FT": ("DATE", "%y%m%d"),
    "SJMN": ("PUBDATE", "%y%m%d"),
}


def inside_body(markup: str) -> str:
    """The text between the tags of the body, less tables and other asides."""
    parts = (f"\n\n{ASIDE.sub('', part)}\n\n" for part in BODY.findall(markup))
    return TAG.sub("", PARAGRAPH_TAG.sub("\n\n", "".join(parts)))


def without_subhead(match: re.Match[str]) -> str:
    """A sentence's end less the subhead after it, unless that may be acronyms."""
    words = match["subhead"].split()
    has_words = any(
        len(word) > LONGEST_ACRONYM or cues.is_opener(word.capitalize())
        for word in words
        if word not in ("A", "US", "WHO", "IT")
    )
    return match[0].removesuffix(match["subhead"]) if has_words else match[0]


def prose(markup: str) -> str:
    """The body of one `<DOC>`, without wire codes and subheads."""
    text = inside_body(markup)
    text = text.partition("[Text]")[2] or text  # FBIS puts its own notes first
    for code in CODES:
        text = code.sub("", text)
    text = DIVIDER.sub("\n\n", text)
    text = HYPHEN_AT_MARGIN.sub("-", text)
    if "pvs" in text:
        text = EARLIER_VERSION.sub("", text)
    text = html.unescape(WIRE_DASH.sub("-- ", text))
    if "SJMN" in markup[:100]:
        text = SJMN_PARAGRAPH.sub("\n\n", text)
    parts = (" ".join(part.split()) for part in PARAGRAPH.split(text))
    text = "\n\n".join(p.removeprefix("-- ") for p in parts if not NOTE.match(p))
    if " -- " in text:
        text = RUN_IN_BULLET.sub(r"\1", text)
    return RUN_IN_SUBHEAD.sub(without_subhead, text)


def first(header: dict[str, str], *tags: str) -> str:
    """The text of the first of some tags that a header has."""
    return next((header[tag] for tag in tags if header.get(tag)), "")


def date(header: dict[str, str], series: str) -> datetime.date | None:
    """The date in a document's number or, failing that, in its header."""
    if number := DATED_NUMBER.match(header.get("DOCNO", "")):
        return dates.parse(number[1])
    if series in SHORT_DATES:
        tag, form = SHORT_DATES[series]
        written = header.get(tag, "").partition("-")[0]
        with suppress(ValueError):
            return datetime.datetime.strptime(written, form).date()
    return dates.parse(first(header, "DATE", "DATE1", "DATE_TIME"))


def article(markup: str) -> Article:
    """One `<DOC>`."""
    header: dict[str, str] = {}
    for tag, content in HEADER.findall(markup):
        text = html.unescape(TAG.sub("", content))
        header.setdefault(tag.upper(), one_line(text) or "")
    series = "".join(takewhile(str.isalpha, header.get("DOCNO", "")))
    headline = first(header, "HEADLINE", "HEAD", "HL", "TI")
    return Article(
        prose(markup),
        title=AROUND_HEADLINE.sub("", headline) or None,
        date=date(header, series),
        source=SOURCES.get(series) or header.get("SOURCE"),
        url=header.get("URL"),
    )


def articles(markup: str) -> list[Article]:
    """Each `<DOC>` in a file."""
    return [article(part) for part in END_OF_DOCUMENT.split(markup) if part.strip()]
