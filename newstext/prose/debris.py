"""Paragraphs that are plainly a web site's own. Doubtful ones are for selection."""

import re

from newstext.rules import rule

LONGEST = 450  # characters: a longer paragraph may hold news too
ONE_SENTENCE = r"(?!.*[a-z]{3}\. [A-Z])"  # so may a second sentence

ADVERTISEMENT = rule(
    r"(?i:(?:advertisement(?: continue reading[a-z ]*)?|for immediate release"
    r"|(?:story|article) continues below(?: \w+){0,2})\W*$)",
    "Story continues below advertisement",
)
LINK = rule(
    r"(?i:read (?:more|also|next)|(?:see|read) also|also read|watch|don['’]t miss"
    r"|related(?: (?:stor|article|coverage|content|link|news|video)\w*)?)"
    rf" ?[:|](?! [a-z]+ ){ONE_SENTENCE}",
    "READ MORE: The budget was cut",
)
INVITATION = rule(
    r"(?:Click here (?:to|for)|Share this (?:article|story)"
    r"|(?:Sign up|Subscribe) (?:\w+ )?(?:for|to) (?:our|.{1,60}newsletter)"
    r"|Follow (?:us|me|her|him|[A-Z@].{1,60}) on (?:Twitter|X|Facebook|Instagram)\b)"
    + ONE_SENTENCE,
    "Sign up for our daily newsletter.",
)
COOKIES = rule(
    r"(?:We use|This (?:web)?site uses) cookies.*(?:site|experience|brows|visit|ads)"
    r"|Please enable [Jj]ava",
    "We use cookies to improve your visit.",
)
COPYRIGHT = rule(
    r"(?:Copyright (?:© ?|\(c\) )?|© ?)\d{4}(?:[-–]\d+)?,?(?: by| the)?"
    r"(?: [A-Z&][^\s.]*)*(?:\.|$| All rights)",
    "Copyright 2026 Acme News.",
)
CAPTION = rule(
    r"(?:Image|Media) (?:(?:caption|copyright|source)(?:[,:]| [A-Z@\"“'‘])"
    r"|playback is)",
    "Image caption, The bridge in 1990.",
)
WEB_ARCHIVE = rule(  # common in Multi-News
    r"These crawls are part of|Starting in 1996, Alexa Internet"
    r"|The seed for this crawl",
    "These crawls are part of an archive.",
)
NOTICES = (ADVERTISEMENT, LINK, INVITATION, COOKIES, COPYRIGHT, CAPTION, WEB_ARCHIVE)
NOTICE = re.compile("|".join(notice.pattern for notice in NOTICES))

ATTRIBUTION = rule(
    r", (?:[\w'’-]+ ){1,4}(?:said|says?|told|wrote|[a-z]+ed)\b", "Click here, it urged."
)
PHOTO_CREDIT = rule(
    r"\((?:AP Photo|Photo(?: by [A-Z]|:))[^()]*\)$|(?:/|[A-Z]\w+ via )Getty Images\)?$"
    r"|[.)] (?:Photo(?:graph)?|Image|Credit): [^.]{1,60}$",
    "The bridge. (AP Photo/Jane Doe)",
)
LONGEST_CREDIT = 100  # characters


def is_notice(text: str) -> bool:
    """Whether a text starts as an advertisement, a link or a site's notice does."""
    if len(text) >= LONGEST or not NOTICE.match(text):
        return False
    may_be_quoted = INVITATION.match(text) or COOKIES.match(text)
    return not (may_be_quoted and ATTRIBUTION.search(text))


def is_caption(text: str) -> bool:
    """Whether a text ends with the credit for a photograph."""
    if len(text) >= LONGEST or text.endswith("."):
        return False
    return bool(PHOTO_CREDIT.search(text[-LONGEST_CREDIT:]))
