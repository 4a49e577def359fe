"""An article's body, apart from its headline, its credits and its subheads.

A paragraph goes only on clear evidence. One that may be a sentence stays.
"""

from newstext import cues
from newstext.article import Article
from newstext.cues import HAN, finished
from newstext.dates import WEEKDAYS
from newstext.prose import credits, debris, layout
from newstext.prose.datelines import has_dateline, without_dateline
from newstext.rules import rule, word_set
from newstext.words import stems, stop_words

LONGEST_HEADLINE = 22  # words, in title case
LONGEST_PLAIN_HEADLINE = 16  # words, in sentence case
LONGEST_CHINESE_HEADLINE = 45  # characters
LONGEST_LABEL = 2  # words
LONGEST_DATELINE = 60  # characters before its agency
LEAD = 2  # paragraphs that tell again what the headline says
HEAD = 4  # paragraphs: captions and teasers may come before the dateline

SUBJECT_STARTS = word_set("The A An He She It They We")
INNER_STOP = rule(r"[a-z\d]{4}[.!?]\W|[。！？]", "It sank. All lived")
NARRATIVE = rule(  # the grammar that headlines leave out
    r"^(?:The|An?|He|She|It|They) (?:\S+ )*?(?:is|are|will)\b"
    r"|\b(?:said|told|was|were|had|(?:has|have) (?:been|\w+ed)|yesterday)\b"
    rf"|\bon (?:{'|'.join(WEEKDAYS)})\b|\b[a-z]+ed an?\b",
    "Norvex bought Lakeside on Tuesday, the firms said",
)
QUESTION_AS_SUBHEAD = rule(r"(?:What|How|Why|Who|Where)(?: \w+){1,4}$", "What is next")


def is_narrative(paragraph: str) -> bool:
    """Whether a line without a stop has the grammar of a sentence."""
    words = paragraph.split()
    has_article = words[0] in SUBJECT_STARTS or "the" in words or "that" in words
    if has_article and any(map(cues.is_past_verb, words[1:])):
        return True
    return bool(NARRATIVE.search(paragraph))


def is_plainly_text(paragraph: str) -> bool:
    """Whether a paragraph is long, or listed, or has several sentences."""
    is_long = paragraph.count(" ") >= LONGEST_HEADLINE
    return is_long or bool(
        layout.BULLET.match(paragraph) or INNER_STOP.search(paragraph)
    )


def is_headline(paragraph: str) -> bool:
    """Whether an article's first paragraph has the form of a headline."""
    if paragraph.startswith("# "):
        return True
    if is_plainly_text(paragraph) or paragraph.endswith((":", "：")):
        return False
    if HAN.search(paragraph):
        return len(paragraph) <= LONGEST_CHINESE_HEADLINE
    words = paragraph.split()
    if len(words) == 1 or paragraph.startswith("("):  # "Photo", "(Valley Post)"
        return False
    if not finished(paragraph):
        is_plain = len(words) <= LONGEST_PLAIN_HEADLINE and not is_narrative(paragraph)
        return is_plain or cues.in_title_case(words)
    is_question = paragraph.endswith("?") and len(words) > LONGEST_LABEL
    return is_question and cues.in_title_case(words) and not paragraph.isupper()


def may_be_sentence(headline: str, language: str) -> bool:
    """Whether a headline lacks only a stop: `Prices rise`, not `Storm hits port`."""
    first, *others = words = headline.split()
    if first == "#" or finished(headline) or cues.in_title_case(words):
        return False
    is_plural = first.endswith("s") and not first.endswith(("'s", "’s", "ss"))
    needs_no_article = is_plural or cues.is_opener(first, language)
    has_tense = any(w in cues.PRESENT or cues.is_past_verb(w) for w in others)
    ends_in_adverb = words[-1] in stop_words(language) - cues.PREPOSITIONS
    return needs_no_article or has_tense or ends_in_adverb


def is_confirmed(headline: str, below: list[str], language: str) -> bool:
    """Whether a headline stands above a credit, a dateline, or its own words again."""
    if credits.credit(below[0]) or has_dateline(below[0]):
        return True
    own = stems(headline, language)
    repeated = own & stems(" ".join(below), language)
    return len(repeated) > len(own) / 2


def is_subhead(paragraph: str, among_capitals: bool = False) -> bool:
    """Whether a paragraph is clearly a label, and no sentence."""
    if finished(paragraph):
        return False
    if paragraph.startswith("# "):
        return True
    if is_plainly_text(paragraph) or HAN.search(paragraph) or ":" in paragraph:
        return False
    if any(map(str.isdigit, paragraph)):  # a year in a timeline, or a result
        return False
    words = paragraph.split()
    if len(words) <= LONGEST_LABEL or QUESTION_AS_SUBHEAD.match(paragraph):
        return not any(map(cues.is_past_verb, words))
    return cues.in_title_case(words) and not among_capitals


def without_head(
    paragraphs: list[str], known: Article, language: str
) -> tuple[list[str], Article]:
    """Paragraphs less the headline and the credits at the top, and what those say.

    A headline that may be the first sentence becomes the title, and stays as well.
    """
    kept: list[str] = []
    said: list[Article] = []
    for n, paragraph in enumerate(paragraphs):
        if len(kept) >= HEAD or any(map(finished, kept[1:])):
            kept += paragraphs[n:]
            break
        below = paragraphs[n + 1 : n + 1 + LEAD]
        if (credit := credits.credit(paragraph)) is not None:
            known = known.filled_from(credit._replace(date=None, date_is_utc=False))
            said.append(credit)
        elif kept:
            kept.append(paragraph)
        elif not known.title and below and is_headline(paragraph):
            known = known._replace(title=paragraph.removeprefix("# "))
            is_doubtful = may_be_sentence(paragraph, language)
            if is_doubtful and not is_confirmed(paragraph, below, language):
                kept.append(paragraph)
        elif paragraph != known.title and not is_subhead(paragraph):
            kept.append(paragraph)
    return kept, known.filled_from(credits.agreed(said))


def without_foot(paragraphs: list[str], known: Article) -> tuple[list[str], Article]:
    """Paragraphs less a last one such as `Source: Reuters`, and what that says."""
    if len(paragraphs) > 1 and credits.is_labelled(paragraphs[-1]):
        credit = credits.credit(paragraphs[-1]) or Article()
        return paragraphs[:-1], known.filled_from(credit)
    return paragraphs, known


def body(article: Article, language: str) -> tuple[list[str], Article]:
    """An article's paragraphs, and the article with all that its head says of it."""
    paragraphs = [
        paragraph
        for paragraph in layout.paragraphs(article.text)
        if not debris.is_notice(paragraph) and not debris.is_caption(paragraph)
    ]
    kept, known = without_foot(*without_head(paragraphs, article, language))
    if any(finished(p) or INNER_STOP.search(p) for p in kept):
        capitals = article.text.isupper()
        paragraphs = kept[:1] + [p for p in kept[1:] if not is_subhead(p, capitals)]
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
