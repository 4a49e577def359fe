"""What is inside a paragraph of markup: all that a reader sees, and nothing else.

Struck and hidden text and footnote marks go. Every other inline element stays.
"""

from collections.abc import Iterator

from lxml.html import HtmlElement

from newstext.rules import rule, word_set

UNSEEN = word_set(
    "script style template noscript svg iframe object video audio canvas select "
    "textarea title rt rp annotation"
)
STRUCK = word_set("del s strike")
UNSEEN_STYLE = rule(
    r"(?i)(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*hidden"
    r"|text-decoration(?:-line)?\s*:[^;]*line-through)",
    "color: red; display: none",
)
BLANK_STYLE = rule(r"(?:font-size|opacity)\s*:\s*0(?:px|pt)?\s*(?:;|$)", "opacity: 0")
INLINE_STYLE = rule(r"display\s*:\s*inline\s*(?:;|$)", "display: inline")
RAISED_STYLE = rule(r"vertical-align\s*:\s*super", "vertical-align: super")
UNSEEN_CLASSES = word_set(
    "sr-only visually-hidden visuallyhidden screen-reader-text screen-reader-only "
    "off-screen offscreen hidden d-none line-through strikethrough"
)
POP_UP = rule(
    r"(?i)(?:tooltip|popover|popup|rollover|hover)[\w-]*(?:text|content|block|card)\b",
    "tooltiptext",
)
SHOWN_WHEN_WIDE = rule(
    r"\b(?:sm|md|lg|xl)[:-](?:block|inline|flex)", "hidden md:inline"
)
CSS_COMMENT = rule(r"(?s)/\*.*?(?:\*/|\Z)", "/* old */")
CSS_PIECE = rule(r"([^{}]*)([{}]|\Z)", ".old {")
CLASS_SELECTOR = rule(r"\s*(?:span)?\.([\w-]+)\s*$", "span.old")

NOTE_MARK = rule(r"\[[\w ,–-]{1,20}\]$|[*†‡§]+$", "[12]")
NOTE_NUMBERS = rule(r"\(?\d{1,3}(?:[,–-] ?\d{1,3})*\)?$", "3,4")
TAKES_NO_POWER = rule(
    r"(?:[^\W\d_]{4}(?<!metre)(?<!meter)|[.,;:!?\"”’%]| (?:19|20)\d\d)$", "birds,"
)
EXPONENT = rule(r"[-−+]?\d+$|[ni+−-]$", "-6")
ORDINAL_ENDING = rule(r"(?i)(?:st|nd|rd|th|e|er|re|ère|ème|[oaºª]|tm|\W+)$", "th")
SUPERSCRIPTS = str.maketrans("0123456789-−+ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁺ⁿⁱ")
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def class_styles(tree: HtmlElement) -> Iterator[tuple[str, str, bool]]:
    """Each class in a page's own styles, its style, and whether that always holds."""
    for sheet in tree.iter("style"):
        if sheet.get("media", "all") not in ("all", "screen"):
            continue
        selectors: list[str] = []  # more than one inside a rule such as @media
        for text, brace in CSS_PIECE.findall(CSS_COMMENT.sub("", sheet.text or "")):
            if brace == "{":
                selectors.append(text)
            elif selectors:
                names = map(CLASS_SELECTOR.match, selectors.pop().split(","))
                yield from ((name[1], text, not selectors) for name in names if name)


def styled_classes(tree: HtmlElement) -> tuple[set[str], set[str]]:
    """The classes that hide or strike text, and those that raise it."""
    unseen = set(UNSEEN_CLASSES)
    raising = set()
    for name, style, always in class_styles(tree):
        if always and UNSEEN_STYLE.search(style):
            unseen.add(name)
        elif "display" in style:
            unseen.discard(name)
        if always and RAISED_STYLE.search(style):
            raising.add(name)
    return unseen, raising


def is_unseen(element: HtmlElement, classes: set[str]) -> bool:
    """Whether an element is hidden or struck out."""
    if element.tag in STRUCK or element.get("hidden") is not None:
        return True
    names = element.get("class", "")
    if not classes.isdisjoint(names.split()) and not SHOWN_WHEN_WIDE.search(names):
        return True
    if POP_UP.search(names) or element.get("role") == "tooltip":
        return True
    style = element.get("style", "")
    is_blank = element.tag == "span" and BLANK_STYLE.search(style)  # blocks fade in
    return bool(is_blank or UNSEEN_STYLE.search(style))


def is_raised(element: HtmlElement, classes: set[str]) -> bool:
    """Whether an element is a superscript under another name."""
    if not classes.isdisjoint(element.get("class", "").split()):
        return True
    is_exponent = (
        element.getparent().tag == "msup" and element.getprevious() is not None
    )
    return is_exponent or bool(RAISED_STYLE.search(element.get("style", "")))


def is_note_link(element: HtmlElement) -> bool:
    """Whether an element is a footnote's mark that links to the note."""
    if element.tag not in ("a", "sup"):
        return False
    text = element.text_content().strip()
    links = [link.get("href", "") for link in element.iter("a")]
    if not (links and (NOTE_MARK.match(text) or NOTE_NUMBERS.match(text))):
        return False
    has_sup = next(element.iter("sup"), None) is not None
    label = f"{element.get('class')} {element.get('role')}"
    is_marked = "note" in label or bool(NOTE_MARK.match(text))
    return has_sup or (is_marked and "#" in links[0])


def raised(text: str, before: str) -> str:
    """Raised text on the line: a power stays raised, and a footnote's mark goes."""
    mark = text.strip()
    if NOTE_MARK.match(mark) or (
        NOTE_NUMBERS.match(mark) and TAKES_NO_POWER.search(before[-len("metre") :])
    ):
        return text.replace(mark, "")
    if EXPONENT.match(mark):
        return text.translate(SUPERSCRIPTS)
    if mark and before[-1:].isdigit() and not ORDINAL_ENDING.match(mark):
        return text.replace(mark, f"^{mark}")
    return text


def lowered(text: str, before: str) -> str:
    """Lowered text on the line: `CO2`, but never digits that would join a number."""
    return text if before[-1:].isalpha() else text.translate(SUBSCRIPTS)


def fraction(parts: list[str]) -> str:
    """A numerator and a denominator on the line: `1/2`, `(a+b)/2`."""
    return "/".join(part if part.isalnum() else f"({part})" for part in parts)
