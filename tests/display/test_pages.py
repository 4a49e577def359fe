import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import evsum
from evsum.display.drawing import drawing
from evsum.display.events import anchored_listing, atomic_rows, marked
from evsum.display.explaining import concept_list, with_cuts
from evsum.display.markup import page
from evsum.display.network import network
from evsum.display.svg import svg
from evsum.events.elements import mark
from evsum.running.systems import SYSTEMS
from evsum.text import Sentence


def parsed(html):
    """A fragment's tree. This fails unless it is well-formed."""
    return ElementTree.fromstring(
        f"<div>{html}</div>".replace("<br>", "<br/>").replace("&nbsp;", " ")
    )


def words(html):
    return "".join(parsed(html).itertext())


def test_entities_are_bold_and_terms_italic(tiny):
    tree = parsed(marked(tiny.sentences[1:2], mark(tiny)[1:2]))
    assert [b.text for b in tree.iter("b")] == ["tiny", "Norvex Bank", "Laurier Trust"]
    assert [i.text for i in tree.iter("i")] == ["threatened", "sue"]
    assert [sub.text for sub in tree.iter("sub")] == ["org", "verb", "verb", "org"]


def test_both_papers_rows(tiny):
    rows = {
        (r["first"], r["term"], r["second"]): r["score"]
        for r in atomic_rows(tiny, nouns="none")
    }
    assert rows["Norvex Bank", "sued", "Lakeside Financial"] == pytest.approx(1 / 3)
    assert rows["Norvex Bank", "threatened", "Laurier Trust"] == pytest.approx(1 / 6)
    assert list(rows.values()) == sorted(rows.values(), reverse=True)
    events = [each.row for each in anchored_listing(tiny).events]
    assert ("Norvex Bank", "may sue", "") in [
        (r["first"], r["term"], r["second"]) for r in events
    ]
    assert sum(row["score"] for row in events) == pytest.approx(len(events)) == 5


@pytest.mark.parametrize(
    "system", [*SYSTEMS, "xu:level=event", "xu:level=sentence", "learned:trim=yes"]
)
@pytest.mark.parametrize("budget", ["fit", "cut"])
def test_every_system_explains_itself(ferry, system, budget):
    summary = evsum.summarize(ferry, 50, system, budget=budget)
    blocks = parsed(summary._repr_html_())[0].findall("div")
    assert len(blocks) == len(summary.sentences)
    for (said, source, why), sentence in zip(blocks, summary.sentences, strict=True):
        assert (said.text or "") + "".join(
            cut.tail or "" for cut in said
        ) == sentence.text
        assert source.text.startswith(
            f"{sentence.document}, sentence {sentence.position + 1} "
        )
        assert re.match("Adds|Repeats|Scored as a whole|Holds no concept", why.text)


def test_what_is_new_and_what_repeats(tiny):
    summary = evsum.summarize(tiny, system="xu", sentences=4, budget="cut")
    why = words(summary.html()).partition("sued Lakeside Financial.")[2]
    assert re.search(
        r"Adds [\d.]+: Lakeside Financial [\d.]+Repeats [\d.]+: sue [\d.]+ Norvex Bank",
        why,
    )


def test_stems_are_spelt_out_and_stop_words_only_counted():
    html = concept_list(
        {"of the": 3, "northwai ferri": 2, "sink": 1},
        Sentence("Of the Northway ferries, one sank."),
        "en",
    )
    assert words(html) == "Northway ferries 2 sank 1 and 1 more"


def test_cuts_are_struck_out_in_place():
    html = with_cuts(Sentence("It sank.", cuts=((0, "But "), (7, " on <Monday>"))))
    assert words(html) == "But It sank on <Monday>."
    assert [cut.text for cut in parsed(html)] == ["But ", " on <Monday>"]


def test_markup_in_the_input_stays_text(odd):
    ranked = network(odd, "sentence")
    summary = evsum.summarize(odd, system="lead")
    trimmed = with_cuts(replace(odd.sentences[0], cuts=((0, odd.id),)))
    for html in [
        marked(odd.sentences, mark(odd, "none")),
        summary.html(),
        trimmed,
    ]:
        assert (
            "</svg><script>" in words(html)
            and "<script" not in html
            and "$x$" not in html
        )
    drawn = ElementTree.fromstring(svg(drawing(ranked)))
    assert {node.tag.partition("}")[2] for node in drawn.iter()} == {
        "svg",
        "rect",
        "line",
        "g",
        "title",
        "text",
    }
    assert "</svg><script>alert(1)</script> $x$" in "".join(drawn.itertext())
    assert "<script" not in "".join(page(odd.id, []))
