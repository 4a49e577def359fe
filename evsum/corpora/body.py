"""An article's body, apart from its headline, its credits and its subheads.

A paragraph goes only on clear evidence. One that may be a sentence stays.
"""

from evsum.corpora import credits, cues, debris, layout
from evsum.corpora.article import Article
from evsum.corpora.cues import HAN, finished
from evsum.corpora.datelines import without_dateline
from evsum.corpora.rules import rule, word_set

LONGEST_HEADLINE = 22  # words, in title case
LONGEST_PLAIN_HEADLINE = 16  # words, in sentence case
LONGEST_CHINESE_HEADLINE = 45  # characters
LONGEST_TERSE = 6  # words: a first line this short is a headline, whatever its verb
LONGEST_LABEL = 2  # words
LONGEST_DATELINE = 60  # characters before its agency
HEAD = 4  # paragraphs: captions and teasers may come before the dateline

SUBJECT_STARTS = word_set("The A An He She It They We")
INNER_STOP = rule(r"[a-z\d]{4}[.!?]\W|[。！？]", "It sank. All lived")
NARRATIVE = rule(  # the grammar that headlines leave out
    r"^(?:The|An?|He|She|It|They) (?:\S+ )*?(?:is|are|will)\b"
    r"|\b(?:said|told|was|were|had|(?:has|have) (?:been|\w+ed)|yesterday)\b"
    rf"|\bon (?:{'|'.join(sorted(cues.WEEKDAYS))})\b|\b[a-z]+ed an?\b",
    "Norvex bought Lakeside on Tuesday, the firms said",
)
TERSE_HEADLINE = rule(  # in the present tense, and with the stop of a short form
    r"^(?:[A-Z]\S* ){1,3}(?!was|has|is)[a-z]+s (?:\S+ ){0,4}"
    r"(?:(?:[A-Z]\.){2}|Inc\.|Corp\.|Ltd\.)$",
    "Storm hits U.S.",
)
HEADLINE_END = rule(r"(?:[?!]|\.\w\.)$", "Will the Port Reopen?")
QUESTION_AS_SUBHEAD = rule(r"(?:What|How|Why|Who|Where)(?: \w+){1,4}$", "What is next")


def is_narrative(paragraph: str) -> bool:
    """Whether a line without a stop has the grammar of a sentence."""
    words = paragraph.split()
    has_article = words[0] in SUBJECT_STARTS or "the" in words or "that" in words
    if has_article and any(map(cues.is_past_verb, words[1:])):
        return True
    is_terse = len(words) <= LONGEST_TERSE and cues.AUXILIARIES.isdisjoint(words)
    return not is_terse and bool(NARRATIVE.search(paragraph))


def is_headline(paragraph: str) -> bool:
    """Whether an article's first paragraph is clearly its headline."""
    if paragraph.startswith("# "):
        return True
    if paragraph.count(" ") >= LONGEST_HEADLINE or layout.BULLET.match(paragraph):
        return False
    if INNER_STOP.search(paragraph) or paragraph.endswith((":", "：")):
        return False
    if HAN.search(paragraph):
        return len(paragraph) <= LONGEST_CHINESE_HEADLINE
    words = paragraph.split()
    if len(words) == 1 or paragraph.startswith("("):  # "Photo", "(Valley Post)"
        return False
    if not finished(paragraph):
        is_plain = len(words) <= LONGEST_PLAIN_HEADLINE and not is_narrative(paragraph)
        return is_plain or cues.in_title_case(words)
    if cues.in_title_case(words) and not paragraph.isupper():
        return len(words) > LONGEST_LABEL and bool(HEADLINE_END.search(paragraph))
    return bool(TERSE_HEADLINE.match(paragraph))


def is_subhead(paragraph: str, among_capitals: bool) -> bool:
    """Whether a paragraph without a stop is clearly a label, and no sentence."""
    if paragraph.startswith("# "):
        return True
    if paragraph.count(" ") >= LONGEST_HEADLINE or layout.BULLET.match(paragraph):
        return False
    if INNER_STOP.search(paragraph) or HAN.search(paragraph) or ":" in paragraph:
        return False
    if any(map(str.isdigit, paragraph)):  # a year in a timeline, or a result
        return False
    words = paragraph.split()
    if len(words) <= LONGEST_LABEL or QUESTION_AS_SUBHEAD.match(paragraph):
        return not any(map(cues.is_past_verb, words))
    return cues.in_title_case(words) and not among_capitals


def has_prose(paragraphs: list[str]) -> bool:
    """Whether enough paragraphs have stops for the lack of one to mean something."""
    without_stops = [
        len(paragraph)
        for paragraph in paragraphs[1:]
        if not finished(paragraph)
        and not INNER_STOP.search(paragraph)
        and is_narrative(paragraph)
    ]
    with_stops = [len(p) for p in paragraphs if finished(p) or INNER_STOP.search(p)]
    return sum(with_stops) > sum(without_stops)


def is_heading(paragraph: str, title: str | None) -> bool:
    """Whether a paragraph above the lead is the known title again, or a label."""
    is_label = not finished(paragraph) and is_subhead(paragraph, among_capitals=False)
    return is_label or paragraph == title


def without_head(paragraphs: list[str], known: Article) -> tuple[list[str], Article]:
    """Paragraphs less the headline and the credits at the top, and what those say."""
    kept: list[str] = []
    for n, paragraph in enumerate(paragraphs):
        if len(kept) >= HEAD or any(map(finished, kept[1:])):
            return kept + paragraphs[n:], known
        if (credit := credits.credit(paragraph)) is not None:
            known = known.filled_from(credit)
        elif kept:
            kept.append(paragraph)
        elif not known.title and len(paragraphs) > 1 and is_headline(paragraph):
            known = known._replace(title=paragraph.removeprefix("# "))
        elif not is_heading(paragraph, known.title):
            kept.append(paragraph)
    return kept, known


def without_foot(paragraphs: list[str], known: Article) -> tuple[list[str], Article]:
    """Paragraphs less a last one such as `Source: Reuters`, and what that says."""
    if len(paragraphs) > 1 and credits.is_labelled(paragraphs[-1]):
        credit = credits.credit(paragraphs[-1]) or Article()
        return paragraphs[:-1], known.filled_from(credit)
    return paragraphs, known


def body(article: Article) -> tuple[list[str], Article]:
    """An article's paragraphs, and the article with all that its head says of it."""
    paragraphs = [
        paragraph
        for paragraph in layout.paragraphs(article.text)
        if not debris.is_notice(paragraph) and not debris.is_caption(paragraph)
    ]
    kept, known = without_foot(*without_head(paragraphs, article))
    if kept and has_prose(kept):
        capitals = article.text.isupper()
        paragraphs = [p for p in kept if finished(p) or not is_subhead(p, capitals)]
        article = known
    found = []
    for n, paragraph in enumerate(paragraphs):
        if bullet := layout.BULLET.match(paragraph):
            paragraph = paragraph[bullet.end() :]
        elif n < HEAD or "(" in paragraph[:LONGEST_DATELINE]:
            lead = without_dateline(paragraph, is_lead=n == 0)
            article = article.filled_from(lead)
            paragraph = lead.text
        found.append(paragraph)
    return found, article
