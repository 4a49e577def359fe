"""Sentences come back word for word, whatever the format, markup and wrapping."""

import html
import random
import textwrap

import pytest

from tests.newstext import makers
from tests.newstext.makers import para, run

SENTENCES = [
    *makers.STORY,
    "The court found the driver not guilty on Tuesday, and Mayor Tessa Orland agreed.",
    "Some 200 - 300 people were moved from Port Ellen to Dunmere in May.",
    "Two Americans -- Ilsa F. Varga and Tom Pell -- were freed on Jan. 5 in the fog.",
    "Asked by Dr. Ana Silva of the U.S. Navy if she would retire, she said no.",
    "Shares of B&K fell 3.5 percent at 4:15 p.m. Monday, the Lisbon "
    "Stock Exchange said.",
    '"We will rebuild it," said Helen Murray, a 52-year-old former Red Cross engineer.',
    "By Easter Monday the post-Sept. 11 rules had closed the border for a week.",
    "Workers at Norvex Bank Inc. were told on January 5, 2024 that 14 jobs would go.",
]
HTML = [
    "<b>{}</b>",
    '<a href="/more">{}</a>',
    '<span class="share-price author">{}</span>',
    '<time datetime="2020-01-01">{}</time>',
    "<button>{}</button>",
    "<font><small>{}</small></font>",
    "<del>never</del> <ins>{}</ins>",
    "{}<s> not</s>",
    "{}<span hidden> not</span>",
    '<span style="display:none">not </span>{}',
    '{}<sup><a href="#note">1</a></sup>',
    "{}<sup>[2]</sup>",
    "{}<!-- not --><script>not()</script><img src=a.png alt=not>",
]
MARKDOWN = [
    "**{}**",
    "*{}*",
    "`{}`",
    "[{}](/more)",
    "~~not~~ {}",
    "{}[^1]",
    "<u>{}</u>",
]
WORD = [
    "<w:ins>{}</w:ins>",
    "<w:del><w:r><w:delText>not </w:delText></w:r></w:del>{}",
    f"<w:moveFrom>{run('not ')}</w:moveFrom><w:moveTo>{{}}</w:moveTo>",
    '<w:fldSimple w:instr="REF a">{}</w:fldSimple>',
    "<w:sdt><w:sdtPr/><w:sdtContent>{}</w:sdtContent></w:sdt>",
    "<w:smartTag><w:hyperlink>{}</w:hyperlink></w:smartTag>",
    run("not ", "<w:vanish/>") + "{}",
    run("not ", "<w:dstrike/>") + "{}",
    '{}<w:r><w:footnoteReference w:id="1"/></w:r>',
]


def marked(text, forms, spaces, rng, escape=html.escape):
    """A text with some of its words in markup, and any of the spaces between them."""
    first, *rest = [
        rng.choice(forms).format(escape(word))
        if rng.random() < 0.2 and word[0].isalnum()
        else escape(word)
        for word in text.split()
    ]
    gaps = [" " if word[0] == "-" else rng.choice(spaces) for word in rest]
    return first + "".join(gap + word for gap, word in zip(gaps, rest, strict=True))


def as_text(parts, rng):
    width = rng.randrange(30, 130)
    return "Bridge shuts\n\n" + "\n\n".join(textwrap.fill(p, width) for p in parts)


def as_html(parts, rng):
    spaces = [" "] * 8 + ["\n  ", "&nbsp;", "<br>"]
    body = makers.paragraphs(marked(part, HTML, spaces, rng) for part in parts)
    return makers.page(f"<article><h1>Bridge shuts</h1>{body}</article>")


def as_markdown(parts, rng):
    spaces = [" "] * 8 + ["\n", "  \n"]
    body = (marked(part, MARKDOWN, spaces, rng, str) for part in parts)
    return "\n\n".join(["# Bridge shuts", *body, "[^1]: It is not so."])


def as_word(parts, rng):
    spaces = [run(" ")] * 8 + ["<w:r><w:tab/></w:r>", "<w:r><w:br/></w:r>"]
    body = "".join(
        para(marked(part, WORD, spaces, rng, lambda word: run(html.escape(word))))
        for part in parts
    )
    title = para(run("Bridge shuts"), "Title")
    return makers.word(title + body, rng.choice([makers.USUAL, makers.STRICT]))


def as_pdf(parts, rng):
    width = rng.randrange(40, 100)
    lines = [line for part in parts for line in textwrap.wrap(part, width)]
    cut = rng.randrange(2, len(lines) - 1)
    title = [("Bridge shuts", 18, 0)]
    return makers.pdf([title, *lines[:cut], "1"], [*lines[cut:], "2"])


def as_sgml(parts, rng):
    width = rng.randrange(50, 80)
    body = (textwrap.fill(html.escape(part, quote=False), width) for part in parts)
    return f"<DOC><HEAD>Bridge shuts</HEAD><TEXT>{makers.paragraphs(body)}</TEXT></DOC>"


FORMATS = {
    "txt": as_text,
    "html": as_html,
    "md": as_markdown,
    "docx": as_word,
    "pdf": as_pdf,
    "sgml": as_sgml,
}


@pytest.mark.parametrize("suffix", FORMATS)
def test_sentences_come_back_word_for_word(write, suffix):
    for seed in range(40):
        rng = random.Random(seed)
        story = rng.sample(SENTENCES, 6)
        parts = [story[0], " ".join(story[1:4]), " ".join(story[4:])]
        found = makers.document(write(f"a.{suffix}", FORMATS[suffix](parts, rng)))
        assert list(found.sentences) == story, seed
        assert found.title == "Bridge shuts", seed
