"""The article on a saved web page.

What each block says is settled first. trafilatura then only votes on which blocks
are the article, since it would drop words inside them. The page's structure fills
in what it misses.
"""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from itertools import dropwhile, groupby, islice, pairwise, takewhile

import trafilatura
from lxml.html import HtmlElement

from newstext.article import Article, one_line
from newstext.cues import finished
from newstext.formats import blocks, page_head
from newstext.formats.blocks import Block
from newstext.prose import credits
from newstext.rules import rule, word_set

FURNITURE = word_set("nav footer aside figcaption button dialog")
MAY_BE_UNCLOSED = FURNITURE | blocks.HEADINGS | word_set("header figure a noscript svg")

NOT_ARTICLE = rule(
    r"(?i)(?<![a-z\d])(?:comments?|caption|credit|byline|author|bio|promo|newsletter"
    r"|sharing|related|cookies?|consent|disclaimer|disclosure|sidebar|advert\w*"
    r"|footnotes)(?![a-z])",
    "photo-caption",
)
# These classes say what an element has, or what it is about, and not what it is.
STATE = rule(r" (?:has|with|no|tag|category)[_-]\S+", "div has-comments")
AD = rule(r"(?i) ad[ _-]|[_-]ad(?![^ ])", "div top-ad")
LEAD = rule(r"(?i)lead|lede|intro|standfirst|summary", "article-lead")
OTHER_STORIES = rule(
    r"(?i)related|recommend|popular|trending|teaser|most-|more-|sidebar|comment-",
    "related-stories",
)
PUBLICATION_TIMES = (  # beside a link, a time may be that of the linked story
    "preceding::*[@itemprop='datePublished' or @pubdate][not(../a[not(@rel='author')])]"
    "/@*[name()='datetime' or name()='content']"
)
MOST_CREDITS = 6  # blocks below the headline
LONGEST_NAME = 3  # words: a longer link is no byline, but a headline
MOSTLY = 0.8
CAMEL_CASE = rule(r"(?<=[a-z]{3})(?=[A-Z][a-z])|(?<=\bad)(?=[A-Z][a-z]{3})", "topAd")
NOT_LETTERS = rule(r"[\W\d_]+", "It sank.")
DIGITS = rule(r"\d+", "block-12")
SHORTEST_UNIQUE = 30  # letters: a shorter text may be part of another by chance
LONGEST_LEAD = 3  # paragraphs between the headline and the body

Place = tuple[tuple[str, str], ...]


def close_unclosed(tree: HtmlElement, markup: str) -> None:
    """Make a plain block of a menu or a heading that has swallowed the article."""
    markup = markup.lower()
    half = blocks.prose_size(tree) / 2
    for tag in sorted(MAY_BE_UNCLOSED):
        largest = max(tree.iter(tag), key=blocks.prose_size, default=None)
        if largest is None or not (size := blocks.prose_size(largest)):
            continue
        opened = markup.count(f"<{tag}>") + markup.count(f"<{tag} ")
        if size > half or (tag != "a" and opened > markup.count(f"</{tag}")):
            largest.tag = "div"
            largest.attrib.clear()


def letters(text: str) -> str:
    """A text's letters alone, by which to know it again."""
    return NOT_LETTERS.sub("", text)


def voted(tree: HtmlElement, found: list[Block]) -> list[Block]:
    """The blocks that trafilatura takes for the article."""
    copy = deepcopy(tree)
    for element in copy.xpath("//p//*"):
        element.attrib.pop("class", None)
        element.tag = element.tag if element.tag in ("a", "br") else "span"
    text = trafilatura.extract(copy, include_comments=False, fast=True) or ""
    lines = set(map(letters, text.splitlines()))
    whole = letters(text)

    def is_chosen(block: Block) -> bool:
        key = letters(block.text)
        if len(key) < SHORTEST_UNIQUE:
            return key in lines
        return key[: SHORTEST_UNIQUE * 2] in whole

    return list(filter(is_chosen, found))


def place(block: Block) -> Place:
    """The tags and classes around a block. The parts of one body have the same."""
    around = block.path[1:] if block.element.tag == "p" else block.path
    return tuple((e.tag, DIGITS.sub("", e.get("class", ""))) for e in around)


def weight(block: Block) -> int:
    """How much prose a block holds outside links."""
    return len(block.text) - block.linked if block.is_prose else 0


def labels(elements: Iterable[HtmlElement]) -> str:
    """The words in the tags, classes and ids of some elements."""
    names = (f"{e.tag} {e.get('class', '')} {e.get('id', '')}" for e in elements)
    return CAMEL_CASE.sub("-", STATE.sub("", " ".join(names)))


def is_apart(block: Block, anchor: Block) -> bool:
    """Whether a block is a link, or is labelled as other than the anchor's article."""
    if block.linked > MOSTLY * len(block.text) and not finished(block.text):
        return True
    around = set(block.path) - set(anchor.path)
    if "blockquote" not in block.tags and any(e.tag == "figure" for e in around):
        return True
    small = (e for e in around if len(e.findall(".//p")) < 2)  # as an advertisement is
    return bool(NOT_ARTICLE.search(labels(around)) or AD.search(labels(small)))


def anchor_of(text: list[Block], votes: set[Block]) -> Block | None:
    """A block that is surely of the article: the first in the place with most prose."""
    likely = [block for block in text if block in votes] or text
    places: dict[Place, list[Block]] = {}
    for block in likely:
        places.setdefault(place(block), []).append(block)
    main = max(places.values(), key=lambda group: sum(map(weight, group)), default=[])
    return max(main, key=lambda block: block.is_prose, default=None)


def story_of(block: Block) -> HtmlElement:
    """The <article> that a block is in, or else the whole page."""
    return next((e for e in block.path if e.tag == "article"), block.path[-1])


def is_sentence(block: Block) -> bool:
    """Whether a block is a whole sentence, and no list's item or credit."""
    is_whole = block.is_prose and finished(block.text)
    return is_whole and "li" not in block.tags and not credits.credit(block.text)


def lead(above: list[Block], anchor: Block) -> list[Block]:
    """The sentences above the body that follow the headline, or are named its lead."""
    found: list[Block] = []
    for block in reversed(above):
        if "h1" in block.tags:
            return found[-LONGEST_LEAD:]
        if is_candidate(block) and is_sentence(block) and not is_apart(block, anchor):
            found.append(block)
    return [block for block in found[:1] if LEAD.search(labels(block.path[:2]))]


def is_candidate(block: Block) -> bool:
    """Whether a block is running text, outside the page's menus and boxes."""
    return blocks.is_text(block) and FURNITURE.isdisjoint(block.tags)


def is_core(block: Block, anchor: Block) -> bool:
    """Whether a block is in the same place as the anchor, in the same story."""
    return place(block) == place(anchor) and story_of(block) is story_of(anchor)


def is_filling(block: Block) -> bool:
    """Whether a block between two parts of the body belongs to it."""
    is_item = block.element.tag == "li" and not block.linked
    return block.is_prose or is_item or block.element.tag in ("p", "blockquote")


def sequel(below: list[Block], anchor: Block) -> Iterable[Block]:
    """The paragraphs that go on in the <article>, past advertisements and captions."""
    story = story_of(anchor)

    def goes_on(block: Block) -> bool:
        is_paragraph = block.element.tag == "p" and is_sentence(block)
        return story in block.path and is_paragraph and not is_teaser(block, anchor)

    return takewhile(goes_on, below) if story.tag == "article" else ()


def body(found: list[Block], votes: set[Block]) -> list[Block]:
    """The blocks of the article, in order."""
    text = list(filter(is_candidate, found))
    if (anchor := anchor_of(text, votes)) is None:
        return []
    text = [block for block in text if not is_apart(block, anchor)]
    chosen = {b for b in text if b in votes and not is_teaser(b, anchor)}
    if core := [block for block in text if is_core(block, anchor)]:
        start, end = text.index(core[0]), text.index(core[-1]) + 1
        chosen.update(lead(found[: found.index(core[0])], anchor))
        chosen.update(filter(is_filling, text[start:end]))
        chosen.update(sequel(text[end:], anchor))
    ordered = [block for block in found if block in chosen]
    return [next(copies) for _, copies in groupby(ordered, lambda block: block.text)]


def is_teaser(block: Block, anchor: Block) -> bool:
    """Whether a block outside the body is listed or linked, as other stories are."""
    is_outside = anchor.path[:2][-1] not in block.path
    return is_outside and ("li" in block.tags or block.linked > len(block.text) / 5)


def is_own(element: HtmlElement, anchor: Block) -> bool:
    """Whether an element is in the anchor's story, and in no box or list of others."""
    path = (element, *element.iterancestors())
    around = [e for e in path if e not in anchor.path]
    is_boxed = any(e.tag in ("aside", "nav", "article") for e in around)
    return not (is_boxed or OTHER_STORIES.search(labels(around)))


def credited(block: Block) -> Article:
    """What a block says of the article, if it is a credit or a time, and no teaser."""
    is_unlinked = not block.linked or credits.is_labelled(block.text)
    if is_unlinked and (credit := credits.credit(block.text)) and credit.date:
        return credit
    for time in block.element.xpath("(time | */time)[@datetime]"):
        rest = block.text.replace(one_line(time.text_content()) or "", "").strip()
        if not credits.STAMP.sub("", rest) or credits.is_byline(rest):
            return Article.of(date=time.get("datetime"))
    return Article()


def teaser_dates(top: list[Block]) -> Iterator[Block]:
    """Of a headline and the blocks below it, the dates boxed with another headline."""
    for before, block in pairwise(top):
        is_link = before.linked == len(before.text)
        is_long = len(before.text.split()) > LONGEST_NAME
        is_boxed = not set(block.path) & set(before.path) <= set(top[0].path)
        is_headline = before.is_heading or (is_link and is_long)
        if is_headline and is_boxed and credited(block).date:
            yield block


def shown_date(top: list[Block], anchor: Block) -> Article:
    """The one date that is marked above the article, or else the one in its credits."""
    times = anchor.element.xpath(PUBLICATION_TIMES)
    marked = [Article.of(date=t) for t in times if is_own(t.getparent(), anchor)]
    return credits.agreed(marked or map(credited, top))


def article(markup: str) -> Article:
    """A page's article, without headings, menus and comments."""
    tree = blocks.parse(markup)
    head = page_head.read(tree)
    close_unclosed(tree, markup)
    blocks.settle(tree)
    found = blocks.read(tree)
    if not (chosen := body(found, set(voted(tree, found)))):
        return Article()
    anchor = max(chosen, key=weight)
    above = [b for b in found[: found.index(anchor)] if is_own(b.element, anchor)]
    headings = [block for block in above if block.tags & {"h1", "h2"}]
    known = page_head.described(head, headings[::-1], blocks.as_text(chosen))
    below = dropwhile(lambda block: one_line(block.text) != known.title, above)
    top = list(islice(below, 1 + MOST_CREDITS))
    foreign = set(teaser_dates(top))
    shown = shown_date([block for block in top[1:] if block not in foreign], anchor)
    text = blocks.as_text([block for block in chosen if block not in foreign])
    return known._replace(text=text).filled_from(shown)
