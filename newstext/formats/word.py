"""Word documents, as they read with every tracked change accepted.

The text of every element is kept unless it is known to be unseen, so fields,
content controls, insertions and moves need no case of their own. Elements are
known by their local names, which the strict format shares with the usual one.
"""

import html
import io
import zipfile
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from lxml import etree

from newstext.article import Article
from newstext.files import check_size
from newstext.formats import blocks
from newstext.rules import rule, word_set

Element = Any  # lxml has no public name for the type
Settings = dict[str, str]
Styles = dict[str, Settings]

GAP = "<del></del>"
REMOVED = word_set("del moveFrom footnoteReference endnoteReference")
HIDING = word_set("vanish strike dstrike del showingPlcHdr")  # the last is a prompt
PROMPT_STYLE = {"Placeholder Text", "PlaceholderText"}  # the id differs by language
OFF = (None, "0", "false", "off")
SETTINGS = etree.XPath("name | rPr/* | sdtPr/* | trPr/*")
PARAGRAPH_STYLE = etree.XPath("string(ancestor-or-self::p[1]/pPr/pStyle/@val)")
JOINS_NEXT = etree.XPath("pPr/rPr[del or moveFrom]")  # a tracked change took its end
# Less their copies for older programs, and those that another box or a deletion holds
TEXT_BOXES = etree.XPath(
    ".//txbxContent[count(ancestor::p) = $depth]"
    "[not(ancestor::Fallback or ancestor::del or ancestor::moveFrom)]"
)
NOT_TEXT = word_set("pPr rPr fPr sdtPr Fallback rt txbxContent")
CHARACTERS = {"tab": " ", "ptab": " ", "br": "<br>", "cr": "<br>", "noBreakHyphen": "-"}
SYMBOL_FONT = {
    "2D": "−",
    "6D": "µ",
    "A3": "≤",
    "B0": "°",
    "B1": "±",
    "B3": "≥",
    "B4": "×",
}
TAGS = {
    "tbl": "table", "tr": "tr", "tc": "td",
    "superscript": "sup", "subscript": "sub",
    "sup": "sup", "sub": "sub", "f": "mfrac", "num": "mrow", "den": "mrow",  # equations
}  # fmt: skip
SPLIT_SHIFT = rule(r"</(su[pb])><\1>", "10<sup>1</sup><sup>2</sup>")
STYLE_TAGS = {
    rule(r"(?i)(?:title|heading 1)$", "Title"): "h1",
    rule(r"(?i)subtitle|heading|toc ", "heading 2"): "h2",
    rule(r"(?i)caption", "caption"): "figcaption",
    rule(r"(?i)list", "List Bullet"): "li",
}


def parse(xml: bytes) -> Element:
    """A tree whose elements and attributes have only their local names."""
    tree = etree.fromstring(xml, etree.XMLParser(resolve_entities=False))
    for element in tree.iter("*"):
        element.tag = etree.QName(element).localname
        for name, value in element.items():
            element.set(etree.QName(name).localname, value)
    return tree


def settings(element: Element) -> Settings:
    """What a style, a run, a content control or a table's row sets for itself."""
    return {setting.tag: setting.get("val", "on") for setting in SETTINGS(element)}


def look(element: Element, styles: Styles) -> Settings:
    """An element's settings. A run also has its paragraph's style's, and its own's."""
    own = settings(element)
    if element.tag != "r":
        return own
    around = styles.get(PARAGRAPH_STYLE(element), {})
    return around | styles.get(own.get("rStyle", ""), {}) | own


def is_unseen(own: Settings) -> bool:
    """Whether text is hidden, struck out, or a prompt: `Click to enter text.`"""
    is_prompt = not PROMPT_STYLE.isdisjoint(own.values())
    return is_prompt or any(own.get(name) not in OFF for name in HIDING)


def clear_field_codes(document: Element) -> None:
    """Empty the text in a field's code, such as the result of a field within it."""
    in_code: list[bool] = []  # for each open field
    for element in document.iter("fldChar", "t"):
        kind = element.get("fldCharType")
        if kind == "begin":
            in_code.append(True)
        elif kind == "separate":
            in_code[-1:] = [False]
        elif kind == "end":
            del in_code[-1:]
        elif any(in_code):
            element.text = ""


def tag_of(paragraph: Element, styles: Styles) -> str:
    """The HTML element that stands for a paragraph's style."""
    id = PARAGRAPH_STYLE(paragraph)
    name = styles.get(id, {}).get("name", id)
    tags = (tag for style, tag in STYLE_TAGS.items() if style.match(name))
    return next(tags, "li" if paragraph.xpath("pPr/numPr") else "p")


def content(element: Element, styles: Styles) -> str:
    """What is inside an element, as HTML."""
    return "".join(as_html(child, styles) for child in element.iterchildren("*"))


def paragraph_html(paragraph: Element, styles: Styles) -> str:
    """A paragraph, and after it its text boxes, which would break up a sentence."""
    if JOINS_NEXT(paragraph) and paragraph.xpath("following-sibling::p[1]"):
        return ""
    merged = takewhile(JOINS_NEXT, paragraph.itersiblings("p", preceding=True))
    text = "".join(content(part, styles) for part in reversed([paragraph, *merged]))
    text = SPLIT_SHIFT.sub("", text)
    tag = tag_of(paragraph, styles)
    depth = paragraph.xpath("count(ancestor-or-self::p)")
    boxes = "".join(content(box, styles) for box in TEXT_BOXES(paragraph, depth=depth))
    return f"<{tag}>{text}</{tag}>{boxes}"


def as_html(element: Element, styles: Styles) -> str:
    """An element of a document as HTML."""
    name = element.tag
    if name == "t":
        return html.escape(element.text or "")
    if name == "sym":
        return SYMBOL_FONT.get(element.get("char", "")[-2:].upper(), "")
    if name in NOT_TEXT:
        return ""
    own = look(element, styles)
    if name in REMOVED or is_unseen(own):
        return GAP
    if name == "p":
        return paragraph_html(element, styles)
    tag = TAGS.get(own.get("vertAlign", name))
    text = CHARACTERS.get(name) or content(element, styles)
    return f"<{tag}>{text}</{tag}>" if tag else text


def article(data: bytes) -> Article:
    """A Word document's paragraphs and list items, and its title."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    check_size(sum(part.file_size for part in archive.infolist()))

    def parts(start: str) -> Iterator[Element]:
        names = (name for name in archive.namelist() if name.startswith(start))
        return (parse(archive.read(name)) for name in sorted(names, key=len))

    document = next(parts("word/document"))
    defined = next(parts("word/styles"), document).iterfind("style[@styleId]")
    styles = {style.get("styleId"): settings(style) for style in defined}
    clear_field_codes(document)
    return blocks.article(as_html(document, styles))
