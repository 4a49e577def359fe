"""The newswire markup of NIST's collections: AP, FBIS, FT, LA, NYT, SJMN, WSJ and Xinhua."""

import html
import re

TAG = re.compile(r"<(/?)([A-Za-z][\w.]*)(?:\s[^<>]*)?>")
BODY = {"TEXT", "LP", "LEADPARA"}
ASIDES = {"TABLE", "F", "TI", "H3", "H4", "H5", "ANNOTATION"}
PARAGRAPH = re.compile(r"\n[ \t]|\n\n|;   +")
DEBRIS = re.compile(
    r"&(?:UR|LR|QL|QC|QR|HT|TL|Cx\w\w);|\[(?:Text|Excerpts?|passage omitted)\]|^ ?(?:Language:|Article Type:).*"
    r"|\((?:[A-Z]+[ .,]+){0,6}(?:OPTIONAL|STORY CAN END)[A-Z .,]{0,60}\)",
    re.MULTILINE,
)


def unescape(text: str) -> str:
    """A text with characters in place of entities, and a dash in place of the wire's `_`."""
    return html.unescape(re.sub(r"(?<!\S)_(?!\S)", "--", text))


def article(markup: str) -> str:
    """The body of one `<DOC>`, with a blank line between paragraphs and no other line breaks."""
    parts, inside, aside, start = [], False, False, 0
    for tag in TAG.finditer(markup):
        if inside and not aside:
            parts.append(markup[start : tag.start()])
        name, opens, start = tag[2].upper(), not tag[1], tag.end()
        inside = opens if name in BODY else inside
        aside = opens if name in ASIDES else aside
        parts.append("\n\n" if name in BODY or name == "P" else "")
    text = "".join(parts) + (markup[start:] if inside else "")
    if "[Text]" in text:  # FBIS puts its own notes first
        text = text.partition("[Text]")[2]
    text = unescape(DEBRIS.sub("", text))
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in PARAGRAPH.split(text))


def articles(markup: str) -> list[str]:
    """The body of each `<DOC>` in a file."""
    return [article(part) for part in re.split("(?i)</DOC>", markup) if part.strip()]


def detagged(markup: str) -> str:
    """All of the text between the tags."""
    return unescape(TAG.sub("", markup))
