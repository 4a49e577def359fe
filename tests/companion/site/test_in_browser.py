import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from companion.notebooks import FOLDER

pytestmark = pytest.mark.xdist_group("report")
LAPTOP = {"width": 1280, "height": 720}
PHONE = {"width": 390, "height": 800}
# The prose and captions that reach past an edge of the window.
CUT_OFF = """[...document.querySelectorAll("article :is(h1, h2, p, li, figcaption)")]
    .filter(text => text.checkVisibility() && !text.closest("table"))
    .filter(text => {
        const {left, right} = text.getBoundingClientRect();
        return left < 0 || right > innerWidth;
    }).map(text => text.textContent)"""


@pytest.fixture(scope="module")
def served(whole_report):
    """The address of a server whose root is the report."""
    handler = partial(SimpleHTTPRequestHandler, directory=whole_report[0])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def visit(whole_report, browser):
    """Open a page. It must ask for nothing outside the report, and raise no error."""
    trouble = []

    def visit(name, root=None, viewport=LAPTOP, **settings):
        root = root or whole_report[0].as_uri()
        page = browser.new_page(viewport=viewport, **settings)
        inside = (root, "data:", "blob:")
        page.on("request", lambda r: r.url.startswith(inside) or trouble.append(r.url))
        page.on("console", lambda m: m.type == "error" and trouble.append(m.text))
        page.on("pageerror", lambda error: trouble.append(error))
        page.goto(f"{root}/{name}.html")
        return page

    yield visit
    for context in browser.contexts:
        context.close()
    assert not trouble


@pytest.mark.parametrize("from_disk", [True, False])
def test_a_search_leads_to_the_chapter(visit, served, from_disk):
    page = visit("index", None if from_disk else served)
    page.locator(".search-button-field:visible").click()
    page.keyboard.type("damping")
    page.keyboard.press("Enter")
    page.wait_for_url("**/search.html?*")
    page.locator("ul.search a[href^='04-event-graphs']").first.click()
    page.wait_for_url("**/04-event-graphs.html*")
    assert "damping" in page.locator("article").inner_text()


@pytest.mark.parametrize("term", ["damping", "cluster", "ROUGE", "atomic event"])
def test_a_search_puts_a_terms_explanation_first(visit, term):
    page = visit("search")
    page.goto(f"{page.url}?q={term}")
    first = page.locator("ul.search a").first
    assert first.inner_text().lower() == f"glossary > {term.lower()}"


@pytest.mark.parametrize("from_disk", [True, False])
def test_a_table_downloads(visit, served, whole_report, from_disk):
    page = visit("index", None if from_disk else served)
    page.get_by_text("Every claim in full").click()
    with page.expect_download() as started:
        page.locator("#tables-claims").get_by_role("link", name="CSV").click()
    saved = whole_report[0] / "tables" / "claims.csv"
    assert started.value.path().read_bytes() == saved.read_bytes()


@pytest.mark.parametrize("from_disk", [True, False])
def test_a_notebook_downloads_as_it_is_committed(visit, served, from_disk):
    page = visit("04-event-graphs", None if from_disk else served)
    with page.expect_download() as started:
        page.get_by_role("link", name="Download this notebook").click()
    committed = FOLDER / started.value.suggested_filename
    assert started.value.path().read_bytes() == committed.read_bytes()


def test_imports_and_signatures_are_folded_and_formulas_are_drawn(visit):
    page = visit("04-event-graphs")
    page.locator("mjx-container svg").first.wait_for()
    assert "from evsum" not in page.locator("article").inner_text()
    page.locator("summary", has_text="Imports").first.click()
    assert "from evsum" in page.locator("article").inner_text()
    page = visit("07-xu-tables")
    assert "corpus:" not in page.locator("article").inner_text()
    page.locator("p.signatures a").first.click()
    expect(page.locator("#signature-1")).to_be_visible()
    signatures = page.locator(".signatures li").all_inner_texts()
    assert len(set(signatures)) == len(signatures)
    assert page.locator("article").text_content().count("corpus:") == len(signatures)


@pytest.mark.parametrize("width", [390, 1000, 1280, 1440, 1920])
@pytest.mark.parametrize("name", ["index", "04-event-graphs"])
def test_no_text_is_cut_off_with_the_menu_or_without(visit, name, width):
    page = visit(name, viewport={"width": width, "height": 720})
    page.add_style_tag(content="* { transition: none !important }")
    assert page.evaluate(CUT_OFF) == []
    if width != PHONE["width"]:
        page.locator(".primary-toggle:visible").click()
        expect(page.locator(".bd-sidebar-primary")).to_be_hidden()
        assert page.evaluate(CUT_OFF) == []


def test_on_a_phone_the_menu_is_closed_and_what_scrolls_says_so(visit):
    page = visit("index", viewport=PHONE)
    page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    page.locator(".scroll-hint:visible").first.wait_for()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    wide = page.locator(".scroller").evaluate_all(
        "boxes => boxes.filter(box => box.scrollWidth > box.clientWidth + 1).length"
    )
    assert page.locator(".scroll-hint:visible").count() == wide
    entry = page.get_by_role("link", name="Glossary", exact=True)
    assert not entry.is_visible()
    page.locator(".primary-toggle:visible").click()
    entry.click()
    page.wait_for_url("**/glossary.html")


def test_a_table_is_light_on_dark_in_dark_mode(visit):
    page = visit("index", color_scheme="dark")
    colours = page.locator("#tables-claims td").first.evaluate(
        """cell => [getComputedStyle(cell).color,
                    getComputedStyle(cell.closest(".output")).backgroundColor]"""
    )
    assert colours == ["rgb(206, 214, 221)", "rgba(0, 0, 0, 0)"]


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_nodes_sentences_appear_on_the_screen_of_its_graph(visit, viewport):
    page = visit("04-event-graphs", viewport=viewport)
    frame = page.locator("iframe").first
    frame.evaluate("frame => frame.scrollIntoView({block: 'end', behavior: 'instant'})")
    graph = frame.content_frame
    graph.locator(".node").first.press("Enter")
    pane = graph.locator("#graph").bounding_box()
    sentence = graph.locator("section:visible p").first.bounding_box()
    assert 0 < sentence["y"] < viewport["height"] - sentence["height"]
    assert (sentence["x"] > pane["x"] + pane["width"]) == (viewport is LAPTOP)
    heights = graph.locator(".node text").evaluate_all(
        "labels => labels.map(label => label.getBoundingClientRect().height)"
    )
    assert min(heights) >= 10
