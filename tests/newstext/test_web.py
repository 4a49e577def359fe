import json
from datetime import date

import pytest

from tests.newstext.makers import STORY, document, page, paragraphs, sentences

BODY = paragraphs(STORY)
LEAD = "A freight train left the rails near Dunmere on Tuesday and blocked the road."
MORE = "Farmers said that they had to pour away a day of milk because of the closure."
COMMENT = "I never liked that bridge, and I am very glad indeed that it is closed now."


@pytest.mark.parametrize(
    ("markup", "sentence"),
    [
        ("It holds 10<sup>6</sup> litres.", "It holds 10⁶ litres."),
        ("It is 10<sup>-3</sup> m<sup>2</sup> wide.", "It is 10⁻³ m² wide."),
        ("It is 2<sup>x+1</sup> wide.", "It is 2^x+1 wide."),
        ("It was the 5<sup>th</sup> CO<sub>2</sub> leak.", "It was the 5th CO2 leak."),
        ("It rose 1<sup>1</sup>/<sub>2</sub> points.", "It rose 1¹/₂ points."),
        ("It killed 40<a href='#n'><sup>1</sup></a> birds.", "It killed 40 birds."),
        ("It killed 40<a href='#n'>[1]</a> birds.", "It killed 40 birds."),
        ("It killed <a href='#list'>40</a> birds.", "It killed 40 birds."),
        (
            "It killed birds<sup>3,4</sup> and fish.<sup>5</sup>",
            "It killed birds and fish.",
        ),
        ("It killed birds <sup>*</sup>, he said.", "It killed birds, he said."),
        ("It is <strike>not</strike> safe <del>now</del>.", "It is safe."),
        ("It is <i style='text-decoration: line-through'>un</i>safe.", "It is safe."),
        ("It is <span class=old>not</span> safe.", "It is safe."),
        ("It is <span class=wide>not</span> safe.", "It is not safe."),
        ("It is <span class='hidden md:inline'>not</span> safe.", "It is not safe."),
        ("It is <a href=/>safe<b class=sr-only> (new tab)</b></a>.", "It is safe."),
        ("It is safe<span class=tooltiptext>not at risk</span>.", "It is safe."),
        ("It is 10<span style='vertical-align:super'>6</span> m.", "It is 10⁶ m."),
        ("It is <math><msup><mn>2</mn><mn>6</mn></msup></math>.", "It is 2⁶."),
        ("It is <span style='font-size:0'>not </span>safe.", "It is safe."),
        ("It is <q>safe</q>, he said.", "It is “safe”, he said."),
        (
            "It is a two-<br>lane road in<br>Dunmere.",
            "It is a two-lane road in Dunmere.",
        ),
        ("It needs &amp;lt; for &lt;.", "It needs &lt; for <."),
    ],
)
def test_inside_a_paragraph(markup, sentence):
    style = "<style>.old{display:none} @media print{.wide{display:none}}</style>"
    body = paragraphs([STORY[0], markup, *STORY[1:]])
    found = sentences(page(f"<article>{body}</article>", style))
    assert found == [STORY[0], sentence, *STORY[1:]]


@pytest.mark.parametrize(
    "body",
    [
        f"<h1>Crash</h1><p class=lead>{LEAD}</p><div class=article-body>{BODY}</div>",
        f"<header><h1>Crash</h1><div>{LEAD}</div></header><article>{BODY}</article>",
        f"<h1>Crash</h1><h2>{LEAD}</h2><div class=entry-content>{BODY}</div>",
        f"<div class=standfirst>{LEAD}</div><div class=entry-content>{BODY}</div>",
        f"<div class=post-body>{LEAD}{BODY}</div>",
        f"<table><tr><td><a href=/>Home</a></td><td><p>{LEAD}</p>{BODY}</td></table>",
        f"<table><tr><td><font>{'<br><br>'.join([LEAD, *STORY])}</font></td></table>",
        "<table>" + "".join(f"<tr><td>{text}" for text in [LEAD, *STORY]) + "</table>",
        *[
            f"<{tag}>Valley Post<div><p>{LEAD}</p>{BODY}</div>"
            for tag in (
                "nav",
                "header",
                "aside",
                "footer",
                "h1",
                "a href=/",
                "s",
                "form",
            )
        ],
        f"<noscript><img src=a.png><article><p>{LEAD}</p>{BODY}</article>",
        f"<article><p class=share-price>{LEAD}</p>{BODY}</article>",
        f"<article><div class=article-body><p>{LEAD}</p>{paragraphs(STORY[:2])}</div>"
        f"<div class=ad></div><div class=paid><p>{STORY[2]}</p></div></article>",
        f"<article><p>{LEAD}<p>{'<p>'.join(STORY)}",
        f"<article><p>{LEAD}</p>{paragraphs(STORY[:2])}<aside>Ad<p>{STORY[2]}</article>",
        f"<div style='display:none'><p>{LEAD}</p>{BODY}</div>",
        f"<div><p>{LEAD}</p></body></html>{BODY}</div>",
        f"<pre>{LEAD}\n\n{STORY[0]}\n\n{STORY[1]}\n\n{STORY[2]}</pre>",
    ],
    ids=lambda body: body[:40],
)
def test_the_whole_article_is_found(body):
    assert sentences(page(body)) == [LEAD, *STORY]


@pytest.mark.parametrize(
    "between",
    [
        "<div class=ad>Buy a new boat today and save a lot of money on fuel.</div>",
        f"<figure><img src=a.png><figcaption>{COMMENT}</figcaption></figure>",
        f"<aside><p>{COMMENT}</p></aside>",
        f"<p hidden>{COMMENT}</p>",
        "<table><tr><th>Year</th><th>Cost</th><tr><td>2019</td><td>4</td></table>",
        "<p><a href=/other>Another story about the bridge and its long history</a></p>",
    ],
)
def test_a_body_in_several_blocks(between):
    first, second = (
        f"<div class=grid><div class=article-body>{part}</div></div>"
        for part in (BODY, paragraphs([MORE]))
    )
    comments = f"<div id=comments>{paragraphs([COMMENT])}</div>"
    body = f"<article>{first}{between}{second}</article>{comments}"
    assert sentences(page(body)) == [*STORY, MORE]


@pytest.mark.parametrize(
    ("text", "language", "declared", "saved"),
    [
        ("Władze Śremu zamknęły w środę most.", "pl", "iso-8859-2", "iso-8859-2"),
        ("Паром затонул у берега.", "ru", "KOI8-R", "koi8-r"),
        ("It cost €5 in Łódź.", "en", "iso-8859-16", "iso-8859-16"),
        ("It was “a bargain”.", "en", "iso-8859-1", "cp1252"),
        ("Łódź reopened its café.", "en", "iso-8859-1", "utf-8"),
        ("The town reopened its café.", "en", "utf-8", "cp1252"),
    ],
)
@pytest.mark.parametrize(
    "meta",
    [
        "<meta charset={}>",
        '<meta http-equiv=Content-Type content="text/html; charset={}">',
    ],
)
def test_the_declared_charset(write, meta, text, language, declared, saved):
    markup = page(paragraphs([text]), meta.format(declared))
    assert sentences(write("a.html", markup.encode(saved)), language) == [text]


DATA = {
    "@type": "NewsArticle",
    "headline": "Bridge closed",
    "datePublished": "2024-01-05T23:30:00-05:00",
    "publisher": {"name": "Valley Post"},
}


@pytest.mark.parametrize(
    ("head", "top"),
    [
        (
            "<script type=application/ld+json>"
            f"{json.dumps({'@graph': [DATA]})}</script>",
            "",
        ),
        (
            "<meta property=og:site_name content='Valley Post'>"
            "<meta property=article:published_time content=2024-01-05>"
            "<title>Bridge closed | Valley Post</title>",
            "<h1>Bridge closed</h1>",
        ),
        (
            "<meta property=og:site_name content='Valley Post'>",
            "<h1>Bridge closed</h1><time datetime=2024-01-05>Friday</time>",
        ),
        (
            "<meta property=og:site_name content='Valley Post'>",
            "<h1>Bridge closed</h1><p class=byline>By Jane Doe, January 5, 2024</p>",
        ),
    ],
)
def test_a_page_keeps_its_title_date_source_and_address(head, top):
    link = "<link rel=canonical href=https://example.org/bridge>"
    found = document(page(f"<article>{top}{BODY}</article>", head + link))
    assert (found.title, found.date) == ("Bridge closed", date(2024, 1, 5))
    assert (found.source, found.url) == ("Valley Post", "https://example.org/bridge")
    assert list(found.sentences) == STORY


def test_a_date_in_a_sentence_and_a_script_as_address_are_not_taken():
    body = (
        f"<h1>Bridge</h1><p>It opened <time datetime=1990-01-05>then</time>.</p>{BODY}"
    )
    found = document(page(body, "<link rel=canonical href=javascript:alert(1)>"))
    assert (found.date, found.url) == (None, None)


def test_short_first_and_last_paragraphs_stay():
    story = ["It is 10⁶ m.", *STORY, "He left."]
    assert sentences(page(f"<article>{paragraphs(story)}</article>")) == story


@pytest.mark.parametrize(
    "label",
    [
        *["id=block-4ad7e1", "id=ad7e41", "id=9f3c-41ad", "class='sc-kAdBcd'"],
        *["id=x7_ad_Qk", "class=after-ad", "class='css-1ad2x'", "id=e4bio7"],
    ],
)
def test_a_hash_or_a_long_text_is_no_advertisement(label):
    body = f"<div>{BODY}</div><div {label}>{paragraphs([MORE, LEAD])}</div>"
    assert sentences(page(f"<article>{body}</article>")) == [*STORY, MORE, LEAD]


@pytest.mark.parametrize(
    ("label", "stays"),
    [
        ("id=b-4ad7e1", True),
        ("class=kAdBcd", True),
        ("class=adSlot", False),
        ("id=9f2c-ad-77", True),
    ],
)
def test_one_paragraph_goes_only_if_its_label_is_the_word(label, stays):
    body = f"<article>{BODY}<div {label}><p>{MORE}</p></div></article>"
    assert (MORE in sentences(page(body))) == stays


@pytest.mark.parametrize("state", ["has-comments", "with-sidebar", "tag-cookies"])
def test_a_second_part_of_the_body_may_have_a_further_class(state):
    second = f"<div class='story {state}'>{paragraphs([MORE, LEAD])}</div>"
    body = f"<article><div class=story>{BODY}</div>{second}</article>"
    assert sentences(page(body)) == [*STORY, MORE, LEAD]


@pytest.mark.parametrize("label", ["col comments", "col related", "col author-bio"])
def test_but_a_box_that_shares_its_layout_stays_out(label):
    box = f"<div class='{label}'>{paragraphs([COMMENT, LEAD])}</div>"
    assert sentences(page(f"<article><div class=col>{BODY}</div>{box}")) == STORY


SITE = "Harbour Bridge Courier"  # which has more of the story's words than its headline
TITLE = "Crack shuts road"


@pytest.mark.parametrize(
    ("head", "top", "inside"),
    [
        (f"<title>{TITLE} | {SITE}</title>", f"<h1>{SITE}</h1>", f"<h2>{TITLE}</h2>"),
        (f"<title>{SITE} - {TITLE}</title>", f"<h1>{SITE}</h1>", f"<h1>{TITLE}</h1>"),
        (f"<title>{SITE} » {TITLE}</title>", f"<h1><a href=/>{SITE}</a></h1>", ""),
        (
            f"<title>{TITLE} | The Daily Valley Post</title>",
            "<h1>The Daily Valley Post</h1>",
            "",
        ),
        (f"<title>{SITE}</title>", f"<h1>{SITE}</h1>", f"<h2>{TITLE}</h2>"),
        (
            f"<meta property=og:site_name content='{SITE}'>"
            f"<meta property=og:title content='{SITE}'><title>{TITLE}</title>",
            f"<h1>{SITE}</h1>",
            "",
        ),
    ],
)
def test_the_sites_name_is_not_the_title(head, top, inside):
    markup = page(f"<header>{top}</header><article>{inside}{BODY}</article>", head)
    assert document(markup).title == TITLE


def test_a_page_with_only_the_sites_name_has_no_title():
    head = f"<title>{SITE}</title><meta property=og:site_name content='{SITE}'>"
    assert document(page(f"<h1>{SITE}</h1>{BODY}", head)).title is None


@pytest.mark.parametrize("top", ["", "<header><h1>The Valley Post</h1></header>"])
def test_a_name_that_shares_no_word_with_the_article_is_no_title(top):
    assert document(page(top + BODY, "<title>The Valley Post</title>")).title is None


def test_a_chinese_title_shares_characters_with_its_article():
    markup = page(
        "<p>一艘渡轮星期一在港口附近沉没。</p>", "<title>山谷日报 | 渡轮沉没</title>"
    )
    assert document(markup, "zh").title == "渡轮沉没"


def linked(**fields):
    data = json.dumps({"@type": "NewsArticle", **fields})
    return f"<script type=application/ld+json>{data}</script>"


OLD = "<a href=/x>Mill reopens</a> <time {} datetime=2021-06-01>1 June 2021</time>"
MARKED = OLD.format("itemprop=datePublished")


@pytest.mark.parametrize(
    "other",
    [
        linked(headline="Mill reopens", datePublished="2021-06-01"),
        f"<aside>{OLD.format('')}</aside>",
        f"<aside>{MARKED}</aside>",
        f"<div>{OLD.format('')}</div>",
        f"<ul><li>{MARKED}</li></ul>",
        f"<div class=card>{MARKED}</div>",
        "<div class=related><p>June 1, 2021</p></div>",
        "<article><h3>Mill reopens</h3><time pubdate datetime=2021-06-01></article>",
        "<aside><meta itemprop=datePublished content=2021-06-01></aside>",
    ],
    ids=lambda other: other[:50],
)
def test_another_storys_date_is_not_the_articles(other):
    own = linked(headline=TITLE, datePublished="2024-03-12")
    for body in (
        f"{other}<h1>{TITLE}</h1>{BODY}",
        f"<h1>{TITLE}</h1>{other}{BODY}",
        f"<h1>{TITLE}</h1>{BODY}{other}",
    ):
        assert document(page(f"<article>{body}</article>")).date is None
        assert document(page(body + own)).date == date(2024, 3, 12)


@pytest.mark.parametrize(
    "headline", ["<h3>Mill reopens</h3>", "<a href=/x>Mill reopens after strike</a>"]
)
@pytest.mark.parametrize(
    "day", ["<p>June 1, 2021</p>", "<div><time datetime=2021-06-01>June</time></div>"]
)
def test_nor_is_that_of_an_unlabelled_teaser_below_the_headline(headline, day):
    teaser = f"<div>{headline}{day}</div>"
    assert document(page(f"<article><h1>{TITLE}</h1>{teaser}{BODY}")).date is None


@pytest.mark.parametrize(
    "top",
    [
        "<h2>Repairs will take weeks</h2><p>June 1, 2021</p>",
        "<div><a href=/doe>Jane Doe</a><p>June 1, 2021</p></div>",
    ],
)
def test_a_subhead_or_a_byline_is_no_teaser(top):
    assert document(page(f"<h1>{TITLE}</h1>{top}{BODY}")).date == date(2021, 6, 1)


@pytest.mark.parametrize("box", ["<div id=comments>{}</div>", "<section>{}</section>"])
def test_nor_is_a_date_below_the_body(box):
    below = box.format("<time pubdate datetime=2021-06-01>1 June</time>")
    assert document(page(f"<h1>{TITLE}</h1>{BODY}{below}")).date is None


def test_two_dates_below_a_headline_leave_it_undated():
    stamps = paragraphs(["Updated 5 March 2024", "Published 1 March 2024"])
    assert document(page(f"<h1>{TITLE}</h1><div>{stamps}</div>{BODY}")).date is None


def test_nor_is_that_of_a_story_with_part_of_its_headline():
    head = linked(headline="Crack shuts", datePublished="2021-06-01")
    head += linked(headline=TITLE, datePublished="2024-03-12")
    assert document(page(f"<h1>{TITLE}</h1>{BODY}", head)).date == date(2024, 3, 12)


def test_a_pages_time_in_utc_is_marked():
    head = "<meta property=article:published_time content=2024-03-12T02:30:00Z>"
    assert document(page(BODY, head)).date_is_utc


def test_text_that_is_in_no_block_at_all():
    assert sentences(f"<html><head><x>{LEAD}</x>") == [LEAD]
