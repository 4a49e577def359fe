"""A graph as SVG, and as a page that shows a chosen node's neighbours and sentences."""

import textwrap

import numpy as np

from evsum import resources
from evsum.display.drawing import LINK_COLOUR, Drawing, drawing, wrapped
from evsum.display.markup import COLOURS, INK, chip, page, small, text, xml
from evsum.display.network import Node, RankedGraph

LISTED = 30  # of a node's neighbours, and of its sentences
FONTS = "evsum-cjk, Verdana, 'DejaVu Sans', sans-serif"
BASELINE = 0.35  # how far below the middle of a line its letters stand, in ems
NARROWEST = 420  # pixels, which leaves a small drawing room for its caption
CAPTION_LETTER = 7.5  # pixels across
CAPTION_LINE = 18  # pixels down
HINT = (
    '<p id="hint">Choose a node, with a click or with Tab and Enter, to see its '
    'neighbours and its sentences. <b id="scrolls" hidden>The graph scrolls.</b></p>'
)


def box(picture: Drawing, n: int) -> str:
    """One node."""
    node = picture.nodes[n]
    font = picture.fonts[n]
    x, y = picture.centres[n]
    width, height = picture.sizes[n]
    outline, tint = COLOURS[node.kind]
    words = ""
    for row, line in enumerate(picture.lines[n]):
        bold = ' font-weight="bold"' if picture.is_heading(n, row) else ""
        baseline = picture.drop(n, row) + BASELINE * font
        words += f'<text y="{baseline:.1f}"{bold}>{xml(line)}</text>'
    return (
        f'<g class="node" data-node="{n}" transform="translate({x:.1f} {y:.1f})" '
        f'font-size="{font}"><title>{xml(node.label)}</title>'
        f'<rect x="{-width / 2:.1f}" y="{-height / 2:.1f}" '
        f'width="{width:.1f}" height="{height:.1f}" rx="{picture.radius(n):.1f}" '
        f'fill="{tint}" stroke="{outline}"/>{words}</g>'
    )


def link(picture: Drawing, a: int, b: int) -> str:
    """One link. Those that are not shown wait for a page to reveal them."""
    (x1, y1), (x2, y2) = picture.centres[[a, b]]
    hidden = "" if picture.shown[a, b] else ' visibility="hidden"'
    return (
        f'<line data-ends="{a} {b}" '
        f'x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}" '
        f'stroke="{LINK_COLOUR}" '
        f'stroke-width="{picture.thickness(a, b):.1f}"{hidden}/>'
    )


def svg(picture: Drawing) -> str:
    """The drawing, above its caption."""
    width = max(picture.extent[0], NARROWEST)
    bottom = picture.extent[1]
    caption = textwrap.wrap(picture.caption, int(width // CAPTION_LETTER))
    height = bottom + CAPTION_LINE * (len(caption) + 1)
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" data-generator="evsum" '
        f'width="{width:.0f}" height="{height:.0f}" '
        f'viewBox="0 0 {width:.0f} {height:.0f}" font-family="{FONTS}" '
        f'text-anchor="middle" fill="{INK}">'
        '<rect width="100%" height="100%" fill="#fff"/>',
        *(link(picture, a, b) for a, b in np.argwhere(np.triu(picture.weights))),
        *(box(picture, n) for n in range(len(picture.nodes))),
        *(
            f'<text x="{width / 2}" y="{bottom + CAPTION_LINE * row}" '
            f'font-size="12" fill="#555">{xml(line)}</text>'
            for row, line in enumerate(caption, 1)
        ),
    ]
    return "\n".join([*parts, "</svg>\n"])


def heading(name: str, count: int) -> str:
    """The heading of a list, which says if the list is cut short."""
    size = f"{LISTED} of {count:,}" if count > LISTED else str(count)
    return f"<h3>{name} {small(size)}</h3>"


def details(network: RankedGraph, node: Node) -> str:
    """What choosing a node shows."""
    linked = network.neighbours(node)
    names = (
        chip(text(wrapped(other.label, 1, 80)[0]), other.kind)
        + f"&nbsp;{small(f'{weight:.3g}')}"
        for other, weight in linked[:LISTED]
    )
    quoted = (
        f"<p>{text(s.text)} {small(text(s.source))}</p>"
        for s in node.sentences[:LISTED]
    )
    rank = small(f"{node.kind}, PageRank {node.rank:.3g}")
    return (
        f"<section hidden><h2>{text(node.label)} {rank}</h2>"
        f"{heading('Sentences', len(node.sentences))}{''.join(quoted)}"
        f"{heading('Neighbours', len(linked))}"
        f'<p style="line-height:1.9">{" ".join(names)}</p></section>'
    )


def graph_page(
    network: RankedGraph,
    top: int | None = None,
    title: str = "Document graph",
    style: str = "",
) -> str:
    """A whole page, which loads nothing. `style` is more markup, such as a font."""
    picture = drawing(network, top)
    panel = "\n".join([HINT, *(details(network, node) for node in picture.nodes)])
    body = (
        f'<main><div id="graph">{svg(picture)}</div>'
        f'<aside aria-live="polite">{panel}</aside></main>'
    )
    behaviour = (resources.FOLDER / "choosing.html").read_text("utf-8")
    return "\n".join(page(title, [style, body, behaviour])) + "\n"
