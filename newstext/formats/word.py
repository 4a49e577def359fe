"""Word documents, as they read with every tracked change accepted.

The text of every element is kept unless it is known to be unseen, so fields,
content controls, insertions and moves need no case of their own. Elements are
known by their local names, which the strict format shares with the usual one.
"""

import html
import io
import zipfile
from itertools import takewhile
from typing import Any

from lxml import etree

from newstext.article import Article
from newstext.files import check_size
from newstext.formats import blocks
from newstext.rules import rule, word_set

Element = Any  # lxml has no public name for the type
Styles = dict[str, Element]

GAP = "<del></del>"
REMOVED = word_set("del moveFrom footnoteReference endnoteReference")
HIDING = word_set("vanish strike dstrike")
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
TAGS = {"tbl": "table", "tr": "tr", "tc": "td"} | {  # of tables, and of equations
    "sup": "sup",
    "sub": "sub",
    "f": "mfrac",
    "num": "mrow",
    "den": "mrow",
}
SHIFTS = {"superscript": "sup", "subscript": "sub"}
SPLIT_SHIFT = rule(r"</(su[pb])><\1>", "10<sup>1</sup><sup>2</sup>")
STYLE_TAGS = {
    rule(r"(?i)(?:title|heading 1)$", "Title"): "h1",
    rule(r"(?i)subtitle|heading|toc ", "heading 2"): "h2",
    rule(r"(?i)caption", "caption"): "figcaption",
    rule(r"(?i)list", "List Bullet"): "li",
}


def attribute(element: Element | None, name: str = "val") -> str:
    """An attribute by its local name, or an empty string."""
    items = () if element is None else element.attrib.items()
    return next((value for key, value in items if key.rpartition("}")[2] == name), "")


def run_property(run: Element, name: str, styles: Styles) -> Element | None:
    """A run's own setting, or else that of its style, or of its paragraph's."""
    ids = (run.find("{*}rPr/{*}rStyle"), run.find("../{*}pPr/{*}pStyle"))
    holders = (run, *(styles[id] for id in map(attribute, ids) if id in styles))
    settings = (holder.find("{*}rPr/{*}" + name) for holder in holders)
    return next((setting for setting in settings if setting is not None), None)


def is_on(setting: Element | None) -> bool:
    """Whether a setting is there, and not switched off."""
    return setting is not None and attribute(setting) not in ("0", "false", "off")


def is_unseen(element: Element, styles: Styles) -> bool:
    """Whether an element is hidden, struck out, or a prompt: `Click to enter text.`"""
    if etree.QName(element).localname != "r":
        return is_on(element.find("{*}sdtPr/{*}showingPlcHdr"))
    if attribute(element.find("{*}rPr/{*}rStyle")) == "PlaceholderText":
        return True
    return any(is_on(run_property(element, name, styles)) for name in HIDING)


def clear_field_codes(document: Element) -> None:
    """Empty the text in a field's code, such as the result of a field within it."""
    in_code: list[bool] = []  # for each open field
    for element in document.iter("{*}fldChar", "{*}t"):
        kind = attribute(element, "fldCharType")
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
    id = attribute(paragraph.find("{*}pPr/{*}pStyle"))
    name = attribute(styles[id].find("{*}name")) if id in styles else id
    is_item = paragraph.find("{*}pPr/{*}numPr") is not None
    tags = (tag for style, tag in STYLE_TAGS.items() if style.match(name))
    return next(tags, "li" if is_item else "p")


def joins_next(paragraph: Element) -> bool:
    """Whether a tracked change has taken out the end of a paragraph."""
    marks = paragraph.findall("{*}pPr/{*}rPr/*")
    return any(etree.QName(mark).localname in REMOVED for mark in marks)


def text_boxes(paragraph: Element) -> list[Element]:
    """The text boxes that a paragraph holds, less their copies for older programs."""
    return [
        box
        for box in paragraph.iter("{*}txbxContent")
        if next(box.iterancestors("{*}p")) is paragraph
        and next(box.iterancestors("{*}Fallback", "{*}del", "{*}moveFrom"), None)
        is None
    ]


def content(element: Element, styles: Styles) -> str:
    """What is inside an element, as HTML."""
    return "".join(as_html(child, styles) for child in element.iterchildren("{*}*"))


def paragraph_html(paragraph: Element, styles: Styles) -> str:
    """A paragraph, and after it its text boxes, which would break up a sentence."""
    if joins_next(paragraph) and next(paragraph.itersiblings("{*}p"), None) is not None:
        return ""
    merged = takewhile(joins_next, paragraph.itersiblings("{*}p", preceding=True))
    text = "".join(content(part, styles) for part in reversed([paragraph, *merged]))
    text = SPLIT_SHIFT.sub("", text)
    tag = tag_of(paragraph, styles)
    boxes = "".join(content(box, styles) for box in text_boxes(paragraph))
    return f"<{tag}>{text}</{tag}>{boxes}"


def as_html(element: Element, styles: Styles) -> str:
    """An element of a document as HTML."""
    name = etree.QName(element).localname
    if name == "t":
        return html.escape(element.text or "")
    if name == "sym":
        return SYMBOL_FONT.get(attribute(element, "char")[-2:].upper(), "")
    if name in NOT_TEXT or element.find("{*}trPr/{*}del") is not None:
        return ""
    if name in REMOVED or is_unseen(element, styles):
        return GAP
    if name == "p":
        return paragraph_html(element, styles)
    tag = TAGS.get(name)
    if name == "r":
        tag = SHIFTS.get(attribute(run_property(element, "vertAlign", styles)))
    text = CHARACTERS.get(name) or content(element, styles)
    return f"<{tag}>{text}</{tag}>" if tag else text


def article(data: bytes) -> Article:
    """A Word document's paragraphs and list items, and its title."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    check_size(sum(part.file_size for part in archive.infolist()))
    parser = etree.XMLParser(resolve_entities=False)

    def part(start: str) -> Element | None:
        names = (name for name in archive.namelist() if name.startswith(start))
        name = min(names, key=len, default=None)
        return etree.fromstring(archive.read(name), parser) if name else None

    document, sheet = part("word/document"), part("word/styles")
    if document is None:
        raise zipfile.BadZipFile
    defined = () if sheet is None else sheet.iter("{*}style")
    styles = {attribute(style, "styleId"): style for style in defined}
    styles.pop("", None)
    clear_field_codes(document)
    return blocks.article(as_html(document, styles))
