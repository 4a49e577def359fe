"""The newswire markup of NIST's collections: AP, FBIS, FT, LA, NYT, SJMN, WSJ and Xinhua."""

import html
import re

TAG = re.compile(r"<(/?)([A-Za-z][\w.]*+)(?:\s[^<>]*+)?>")  # <TEXT>, </P> or <F P=102>
BODY = {"TEXT", "LP", "LEADPARA"}
ASIDES = {"TABLE", "F", "TI", "H3", "H4", "H5", "ANNOTATION"}
PARAGRAPH = re.compile(r"\n[ \t\n]")  # an indent or a blank line
SEMICOLON = re.compile(
    r';(?:\s\s\s|\s*+\Z|(?<=[.?!"];)\s++(?=[A-Z"(]))'
)  # how SJMN ends a paragraph
CODES = re.compile(  # such as "&UR;", "[Excerpts]" and "(begin optional trim)"
    r"&(?:UR|LR|QL|QC|QR|HT|TL|Cx\w\w);|\[(?:Text|Excerpts?|passage omitted|(?:Begin|end) \w{1,12})\]"
    r"|\((?i:box|\w{3,5}\s+ital(?:ics)?|(?:\w{3,5}\s+)?(?:optional\s+trim|story can end)[^)]{0,50})\)"
    r"|\n(?:@|(?:Picture|See|Lex|Editorial Comment)\b.{0,40}Page).*"  # WSJ's tables, FT's pointers
    r"|(?<=[.'\n]\s)[^.]{0,60}\sgraf\s+pvs"  # AP's pointer to an earlier version
)
# A note to editors, a paragraph in brackets, or a pointer to a web site
NOTE = re.compile(
    r"For [Uu]se [Bb]y [Cc]lients|^\([^()]{0,80}\)$|x{20}|^Visit .{0,90}www\."
)
RUN_IN = re.compile(  # a subhead or a bullet between two sentences
    r"( [a-z]{2,20}\.(?:'')? )(?:(?:[A-Z`][A-Z`',:.-]{0,20} ){3,12}(?<![.,] )(?=[A-Z][a-z])|-- (?=[A-Z`]))"
)


def unescape(text: str) -> str:
    """A text with characters in place of entities, and a dash in place of the wire's `_`."""
    return html.unescape(re.sub(r"_(?<!\S_)(?!_) ?", "-- ", text))


def article(markup: str) -> str:
    """The body of one `<DOC>`, without tables, wire codes and subheads. Blank lines end its paragraphs."""
    parts, inside, aside, start = [], False, False, 0
    for tag in TAG.finditer(markup):
        if inside and not aside:
            parts.append(markup[start : tag.start()])
        name, opens, start = tag[2].upper(), not tag[1], tag.end()
        inside = opens if name in BODY else inside
        aside = opens if name in ASIDES else aside
        parts.append("\n\n" if name in BODY or name == "P" else "")
    text = "".join(parts).replace("\r", "") + (markup[start:] if inside else "")
    text = unescape(
        CODES.sub("", text.partition("[Text]")[2] or text)
    )  # FBIS puts its own notes first
    if "SJMN" in markup[:100]:
        text = SEMICOLON.sub("\n\n", text)
    paragraphs = (
        " ".join(paragraph.split()).removeprefix("-- ")
        for paragraph in PARAGRAPH.split(text)
    )
    return RUN_IN.sub(
        r"\1", "\n\n".join(p for p in paragraphs if len(p) > 200 or not NOTE.search(p))
    )


def articles(markup: str) -> list[str]:
    """The body of each `<DOC>` in a file."""
    return [article(part) for part in re.split("(?i)</DOC>", markup) if part.strip()]


def detagged(markup: str) -> str:
    """All of the text between the tags."""
    return html.unescape(TAG.sub("", markup))
