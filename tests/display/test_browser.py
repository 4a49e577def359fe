from itertools import combinations

import pytest

from companion.teaching.embedding import framed
from evsum.display.network import network
from evsum.display.svg import graph_page


@pytest.fixture
def show(browser):
    """Open some HTML. It must ask for nothing, and raise no error or dialogue."""
    page, trouble = browser.new_page(), []
    for event in ("request", "pageerror", "dialog"):
        page.on(event, lambda what: trouble.append(what))
    yield lambda html: page.set_content(html) or page
    page.close()
    assert not trouble


@pytest.mark.parametrize("in_frame", [False, True])
def test_a_click_shows_a_nodes_neighbours_and_sentences(show, tiny, in_frame):
    html = graph_page(network(tiny))
    page = show(framed(html)).frame_locator("iframe") if in_frame else show(html)
    assert page.locator("section:visible").count() == 0
    page.locator(".node", has_text="rescue").click()
    shown = page.locator("section:visible").inner_text()
    assert (
        "Neighbours 2" in shown and "Laurier Trust rescued Lakeside Financial." in shown
    )
    assert "Norvex" not in shown
    near = page.locator(".node:not(.far) text").all_text_contents()
    assert sorted(near) == ["Lakeside Financial", "Laurier Trust", "rescue"]
    assert page.locator("line.near").count() == 2


def test_the_keyboard_chooses_too(show, tiny):
    page = show(graph_page(network(tiny)))
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert page.locator("section:visible h2").inner_text().startswith("sue ")
    page.keyboard.press("Escape")
    assert page.locator("section:visible").count() == page.locator(".far").count() == 0


def test_markup_in_the_input_stays_text(show, odd):
    page = show(graph_page(network(odd, "sentence"), title=odd.id))
    page.locator(".node").first.click()
    assert page.locator("script").count() == page.locator("svg").count() == 1
    assert (
        "</svg><script>alert(1)</script> $x$"
        in page.locator("section:visible").inner_text()
    )


@pytest.mark.parametrize("level", ["element", "event", "sentence"])
def test_labels_fit_their_boxes_and_no_boxes_overlap(show, ferry, level):
    measure = """nodes => nodes.map(node => [node, node.querySelector("rect")]
        .map(part => part.getBoundingClientRect().toJSON()))"""
    boxes = (
        show(graph_page(network(ferry, level))).locator(".node").evaluate_all(measure)
    )
    assert len(boxes) > 10
    for whole, box in boxes:
        assert (whole["width"], whole["height"]) == pytest.approx(
            (box["width"], box["height"]), abs=1
        )
    for (a, _), (b, _) in combinations(boxes, 2):
        assert (
            a["right"] < b["left"]
            or b["right"] < a["left"]
            or a["bottom"] < b["top"]
            or b["bottom"] < a["top"]
        )
