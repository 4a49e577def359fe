"""A line that may be a sentence stays, whole and on its own."""

import textwrap

import pytest

from tests.newstext.makers import STORY, sentences

TEXT = " ".join(STORY)
LOOKALIKES = [
    "UPDATE: The dam has burst.",
    "WRONG — The dam has burst.",
    "MOSTLY FALSE - The dam has burst.",
    "NOT TRUE: The dam has burst.",
    "CHINA: We did not do it.",
    "POLICE: The driver was drunk.",
    "UNICEF — the UN agency — said so.",
    "UNESCO — Paris's biggest tenant — said so.",
    "Between 1990 - 1995 the mill lost money.",
    "About 20 – 30 people came.",
    "Three Britons -- Tom Pell, Ann Lee and J. Smith -- died.",
    "The Lakers — LeBron James's team — won.",
    "Two Cities - London and Paris - bid.",
    "Mayor Orland — A former nurse — won.",
    "One Man — Tom Pell — Was freed.",
    "The Winner: Tom Pell took the prize.",
    "Paris — France's capital — flooded on Monday.",
    "Smith, Georgia — A lawyer — won.",
    "COVID - 19 cases rose on Monday.",
    "Apple (AAPL) - The firm rose on Monday.",
    "Norvex (NVX) Chief Tom Pell quit.",
    "(UPDATED) — The dam has burst.",
    "(Not) Everyone agreed.",
    "Agence France-Presse (AFP) - France's agency - said so.",
    "By Monday, Norvex had lost half its value.",
    "By Christmas Eve the mill had shut",
    "By New Year, prices will double",
    "Updated figures show that 12 died",
    "Published in 1990, the book sold well.",
    "Posted workers will earn more",
    "Source code for the app leaked on Monday.",
    "Photo evidence showed the crack",
    "Copyright holders sued on Monday",
    "Image copyright laws were changed on Monday.",
    "Click here was the most common link text, the study found.",
    "Related: the two men were cousins, police said.",
    "Watch: a Rolex was stolen on Monday.",
    "Sign up for our army, the poster said.",
    "Subscribe to the newsletter or lose access, the firm warned its readers.",
    "Follow the money on Twitter and you find Pell, prosecutors say.",
    "We use cookies in all our desserts, and you can taste it, the chef says.",
    "Advertisement spending fell.",
    "Copyright 2020 Act changes took effect on Monday.",
    "Share this story with police, the mayor urged.",
    "Read more: that is the advice of teachers.",
    "January 5, 2024 was the wettest day on record.",
    "On 5 January 2024 Norvex Bank collapsed",
    "Twelve people died in the crash",
    "Police are looking for two men who fled the scene",
    "Prices rise again",
    "Nobody knows why",
    "It failed",
    "Norvex will buy Lakeside for $4 billion",
    "Norvex buys Lakeside Financial Inc.",
    "Tom Pell moved to the U.S.",
    "The deal was agreed with Getty Images",
    "He sold the picture via Getty Images",
    "Source: police say the driver was drunk.",
    "The mayor, pictured, quit (Photo by law is banned)",
    "R&D; AT&T and Q&A stay, as does a=1&copy=2.",
    "FALSE: The dam has burst.",
    "DEBUNKED — The dam has burst.",
    "Some 200 - 300 people were moved.",
    "Two Americans — Ilsa F. Varga and Tom Pell — were freed.",
    "Norvex has agreed to buy Lakeside Financial Inc.",
    "Media source protection laws were struck down.",
    "LONDON, Paris and Rome bid.",
    "LONDON, Britain's capital, flooded.",
    "Russia's TASS -- A state agency -- said so.",
    "We use cookies in all our desserts, and you can taste it.",
]


@pytest.mark.parametrize("line", LOOKALIKES)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_what_looks_like_a_dateline_a_credit_or_a_notice(line, gap):
    assert sentences(gap.join(["Deal Agreed", line, TEXT])) == [line, *STORY]
    assert sentences(gap.join([TEXT, line, TEXT])) == [*STORY, line, *STORY]


@pytest.mark.parametrize(
    "lead",
    [
        "Norvex agreed to buy Lakeside on Tuesday, the firms said",
        "Twelve people died in the crash",
        "Prices rise again",
        "Prices rise",
        "Pell lives in the U.S.",
        "Inflation rises again",
        "Nobody knows why",
        "Profits fell sharply",
        "Police arrested the mayor",
        "Police arrested two men",
        "Norvex will buy Lakeside",
        "A ferry sank near Dunmere",
        "Norvex has agreed to buy Lakeside Financial Inc.",
    ],
)
def test_a_lead_at_the_very_top_is_no_headline(lead):
    assert sentences(f"{lead}\n\n{TEXT}") == [lead, *STORY]


@pytest.mark.parametrize("title", ["Power goes on", "Mayor gives in"])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_headline_may_end_in_a_preposition(title, gap):
    assert sentences(f"{title}{gap}Power was restored on Monday.") == [
        "Power was restored on Monday."
    ]


@pytest.mark.parametrize("width", range(50, 62))
def test_a_headline_as_wide_as_the_text_below_it(width):
    title = "Crack in tower shuts busy harbour bridge for six weeks"
    assert sentences(f"{title}\n{textwrap.fill(TEXT, width)}") == STORY


@pytest.mark.parametrize(
    "dateline",
    [
        "DUNMERE — ",
        "DUNMERE - ",
        "Berlin -- ",
        "DUNMERE (KHON2) - ",
        "Hefei, 4 Jun (XINHUA) -- ",
        "Hefei 16 May TASS -- ",
        "NEW YORK--(BUSINESS WIRE)--",
        "Mumbai, Mar 3 (PTI) ",
        "Madrid, 3 mar (EFE).- ",
        "Lisboa, 03 mar 2024 (Lusa) - ",
        "FOR IMMEDIATE RELEASE\n\n",
        "Publié le 3 mars 2024 à 10h15\n\n",
        "Washington (CNN)",
        "Dunmere, NY – ",
        "BOSTON, Jan. 5, 2024 /PRNewswire/ -- ",
    ],
)
def test_a_clear_dateline_goes(dateline):
    assert sentences(dateline + TEXT) == STORY


def test_entities_in_plain_text():
    text = "The firm&#8217;s chief said B&amp;K had &quot;no&quot; R&D; see a=1&copy=2."
    assert sentences(text) == [
        'The firm’s chief said B&K had "no" R&D; see a=1&copy=2.'
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Two ferries sank off\nDunmere, a port on the west coast, during the night.",
    ],
)
def test_a_short_first_line_of_a_sentence_is_no_headline(text):
    assert sentences(text) == [text.replace("\n", " ")]


@pytest.mark.parametrize(
    "head",
    [
        "Engineers close cracked bridge\n\n",
        "Prices rise again\nBy Jane Doe\n\n",
        "Prices rise again\n\nOSLO (AP) -- ",
    ],
)
def test_what_follows_a_doubtful_line_may_show_that_it_is_a_headline(head):
    assert sentences(head + TEXT) == STORY


def test_a_doubtful_first_line_in_another_language():
    lines = ["Die Polizei nahm ihn fest", "Der Hafen bleibt zu."]
    assert sentences("\n\n".join(lines), "de") == lines


def test_news_after_an_invitation_stays():
    text = "Click here for the map. The dam burst on Monday."
    assert sentences(f"{TEXT}\n\n{text}")[-1] == "The dam burst on Monday."


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["He said no.", "20 people agreed."]),
        ("de", ["Das gilt bis zum 31. Dez. 2024.", "Er ging."]),
        ("sv", ["Det gäller t.ex. Malmö.", "Han gick."]),
        ("en", ["So did I.", "Pell disagreed."]),
        ("fr", ["Il est arrivé à 9 h.", "« Partons ! » a-t-il dit."]),
        ("ru", ["Это стоило 5 млн руб.", "Рабочие уехали."]),
    ],
)
def test_short_words_and_short_forms_before_a_stop(language, lines):
    assert sentences(" ".join(lines), language) == lines
