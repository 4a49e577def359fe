"""From HTML to blocks of text. Web pages, Markdown and Word all come through here."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

import lxml.html
from lxml import etree
from lxml.html import HtmlElement

from newstext.article import Article, one_line
from newstext.cues import finished
from newstext.formats import inline
from newstext.prose import credits, layout
from newstext.prose.tidy import visible
from newstext.rules import rule, word_set

HEADINGS = word_set("h1 h2 h3 h4 h5 h6")
BLOCKS = HEADINGS | word_set(
    "address article aside blockquote body caption center dd details dialog div dl dt "
    "fieldset figcaption figure footer form header hgroup hr html legend li main menu "
    "nav ol p pre section summary table tbody td tfoot th thead tr ul"
)
SHORTEST_PROSE = 8  # words
SHORT_WORD = 5  # characters
LONGEST_SUBHEAD = 12  # words
LINE_BREAK = "\0"  # no parsed text holds it
GAP_AND_SPACE = rule(r" ?\x01[ \x01]{0,20}(?=[.,;:!?)])|\x01", "birds \x01, he said")
GAP = "\x01"  # where something was taken out
STANDS_FOR = {"br": LINE_BREAK, "del": GAP, "q": "“"}
END_OF_PAGE = rule(r"(?i)</(?:body|html)\s*>", "</body>")


@dataclass(eq=False)
class Block:
    """A run of text between the edges of block elements."""

    element: HtmlElement
    parts: list[str] = field(default_factory=list)
    linked: int = 0  # characters inside links

    @cached_property
    def text(self) -> str:
        """Its words. Blank lines stand for the line breaks that end a paragraph."""
        whole = GAP_AND_SPACE.sub("", " ".join("".join(self.parts).split()))
        lines = [" ".join(line.split()) for line in whole.split(LINE_BREAK)]
        return lines[0] if len(lines) == 1 else "\n\n".join(layout.rejoin(lines))

    @cached_property
    def path(self) -> tuple[HtmlElement, ...]:
        """The elements that it is in, from the inside out."""
        return (self.element, *self.element.iterancestors())

    @cached_property
    def tags(self) -> frozenset[str]:
        """The names of the elements that it is in."""
        return frozenset(e.tag for e in self.path)

    @property
    def is_prose(self) -> bool:
        """Whether it holds a sentence of some length."""
        is_long = len(self.text) > SHORT_WORD * SHORTEST_PROSE
        return is_long and (finished(self.text) or ". " in self.text)

    @property
    def is_heading(self) -> bool:
        """Whether it is a heading, and not a long sentence that is set as one."""
        if self.text.count(" ") >= LONGEST_SUBHEAD and finished(self.text):
            return "h1" in self.tags
        return not HEADINGS.isdisjoint(self.tags)


def parse(markup: str) -> HtmlElement:
    """The tree of a page or of part of one, less scripts and comments."""
    parser = lxml.html.HTMLParser(
        encoding="utf-8", remove_comments=True, huge_tree=True
    )
    markup = END_OF_PAGE.sub("", visible(markup))  # text may follow
    tree = etree.fromstring(markup.encode(), parser) if markup.strip() else None
    return lxml.html.Element("html") if tree is None else tree


def prose_size(element: HtmlElement) -> int:
    """How many characters the paragraphs in an element hold."""
    return sum(len(paragraph.text_content()) for paragraph in element.iter("p"))


def settle(tree: HtmlElement) -> None:
    """Take out of a tree what a reader does not see as its text."""
    unseen, raising = inline.styled_classes(tree)
    etree.strip_elements(tree, *inline.UNSEEN, with_tail=False)
    half = prose_size(tree) / 2
    for element in tree.iter("div"):
        if inline.INLINE_STYLE.search(element.get("style", "")):
            element.tag = "span"
    for element in tree.iter("span", "mn", "mi", "mrow"):
        if inline.is_raised(element, raising):
            element.tag = "sup"
    for element in list(tree.iterdescendants(etree.Element)):
        if inline.is_note_link(element) or inline.is_unseen(element, unseen):
            is_whole_page = element.tag == "body" or prose_size(element) > half
            if not is_whole_page:  # which a script would have shown
                element.clear(keep_tail=True)
                element.tag = "del"


def read(tree: HtmlElement) -> list[Block]:
    """The blocks of a settled tree, in order."""
    blocks = [Block(tree)]
    open_blocks = [tree]
    links = 0

    def add(text: str | None) -> None:
        if text:
            blocks[-1].parts.append(text)
            blocks[-1].linked += len(text.strip()) if links else 0

    walk = etree.iterwalk(tree, events=("start", "end"))
    for event, element in walk:
        starts = event == "start"
        if element.tag in BLOCKS:
            open_blocks.append(element) if starts else open_blocks.pop()
            blocks.append(Block(open_blocks[-1]))
        elif element.tag == "a" and element.get("href"):
            links += 1 if starts else -1
        if not starts:
            add("”" if element.tag == "q" else "")
            add(element.tail)
        elif element.tag in ("sup", "sub") and prose_size(element) == 0:
            shift = inline.raised if element.tag == "sup" else inline.lowered
            add(shift(element.text_content(), "".join(blocks[-1].parts[-2:])) or GAP)
            walk.skip_subtree()
        elif element.tag == "mfrac":
            add(inline.fraction(["".join(b.text for b in read(e)) for e in element]))
            walk.skip_subtree()
        else:
            add(STANDS_FOR.get(element.tag))
            add(element.text)
    return [block for block in blocks if block.parts and block.text]


def is_data(block: Block) -> bool:
    """Whether a block is in a table of data, and not one that lays out a page."""
    cell = next((e for e in block.path if e.tag in ("td", "th")), None)
    if cell is None:
        return False
    if cell.tag == "th" or cell.xpath("boolean(ancestor::table[1]/thead/tr/th)"):
        return True
    is_sentence = finished(block.text) and any(map(str.islower, block.text.split()))
    return not (block.is_prose or is_sentence)


def is_text(block: Block) -> bool:
    """Whether a block is running text: no heading, caption, code or data."""
    is_apart = block.is_heading or not block.tags.isdisjoint(("figcaption", "caption"))
    is_code = "pre" in block.tags and block.element.find("code") is not None
    return not (is_apart or is_code or is_data(block))


def as_text(blocks: Iterable[Block]) -> str:
    """Blocks as plain text, with a bullet before each item of a list."""
    return "\n\n".join("- " * ("li" in block.tags) + block.text for block in blocks)


def article(markup: str) -> Article:
    """A document that is all article. A heading at its top is its title."""
    tree = parse(markup)
    settle(tree)
    found = read(tree)
    has_title = found and found[0].is_heading
    title = one_line(found[0].text) if has_title else None
    subtitles = takewhile(lambda block: block.is_heading, found[1:])
    known = next(filter(None, (credits.credit(b.text) for b in subtitles)), Article())
    return Article(as_text(filter(is_text, found)), title).filled_from(known)
