"""A graph as SVG, and as a page on which choosing a node shows its neighbours and its sentences."""

import textwrap

import numpy as np

from evsum import resources
from evsum.display.drawing import Drawing, drawing, wrapped
from evsum.display.network import Node, RankedGraph
from evsum.markup import COLOURS, INK, chip, page, small, text, xml

LISTED = 30  # of a node's neighbours, and of its sentences


def box(picture: Drawing, n: int) -> str:
    """One node."""
    node, lines, font = picture.nodes[n], picture.lines[n], picture.fonts[n]
    (x, y), (width, height), (outline, tint) = (
        picture.centres[n],
        picture.sizes[n],
        COLOURS[node.kind],
    )
    heading = ' font-weight="bold"' * (node.kind in ("event", "sentence"))
    words = "".join(
        f'<text y="{picture.drop(n, row) + 0.35 * font:.1f}"{heading * (not row)}>{xml(line)}</text>'
        for row, line in enumerate(lines)
    )
    return (
        f'<g class="node" data-node="{n}" transform="translate({x:.1f} {y:.1f})" font-size="{font}">'
        f'<title>{xml(node.label)}</title><rect x="{-width / 2:.1f}" y="{-height / 2:.1f}" width="{width:.1f}" '
        f'height="{height:.1f}" rx="{picture.radius(n):.1f}" fill="{tint}" stroke="{outline}"/>{words}</g>'
    )


def link(picture: Drawing, a: int, b: int) -> str:
    """One link. Those that are not shown wait for a page to reveal them."""
    (x1, y1), (x2, y2) = picture.centres[[a, b]]
    hidden = "" if picture.shown[a, b] else ' visibility="hidden"'
    ends = (
        f'data-ends="{a} {b}" x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}"'
    )
    return f'<line {ends} stroke="#9aa3ab" stroke-width="{picture.thickness(a, b):.1f}"{hidden}/>'


def svg(picture: Drawing) -> str:
    """The drawing, above its caption."""
    width, bottom = max(picture.extent[0], 420), picture.extent[1]
    caption = textwrap.wrap(picture.caption, int(width // 7.5))
    height = bottom + 18 * (len(caption) + 1)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" data-generator="evsum" width="{width:.0f}" height="{height:.0f}" '
        f'viewBox="0 0 {width:.0f} {height:.0f}" font-family="evsum-cjk, Verdana, \'DejaVu Sans\', sans-serif" '
        f'text-anchor="middle" fill="{INK}"><rect width="100%" height="100%" fill="#fff"/>',
        *(link(picture, a, b) for a, b in np.argwhere(np.triu(picture.weights))),
        *(box(picture, n) for n in range(len(picture.nodes))),
        *(
            f'<text x="{width / 2}" y="{bottom + 18 * row}" font-size="12" fill="#555">{xml(line)}</text>'
            for row, line in enumerate(caption, 1)
        ),
    ]
    return "\n".join([*parts, "</svg>\n"])


def details(network: RankedGraph, node: Node) -> str:
    """What choosing a node shows."""

    def heading(name: str, count: int) -> str:
        return f"<h3>{name} {small(f'{LISTED} of {count:,}' if count > LISTED else str(count))}</h3>"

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
    return (
        f"<section hidden><h2>{text(node.label)} {small(f'{node.kind}, PageRank {node.rank:.3g}')}</h2>"
        f'{heading("Neighbours", len(linked))}<p style="line-height:1.9">{" ".join(names)}</p>'
        f"{heading('Sentences', len(node.sentences))}{''.join(quoted)}</section>"
    )


def graph_page(
    network: RankedGraph,
    top: int | None = None,
    title: str = "Document graph",
    style: str = "",
) -> str:
    """A whole page, which loads nothing. `style` is any further markup, such as an embedded font."""
    picture = drawing(network, top)
    hint = '<p id="hint">Choose a node, with a click or with Tab and Enter, to see its neighbours and its sentences.</p>'
    panel = "\n".join([hint, *(details(network, node) for node in picture.nodes)])
    body = f'<main>{svg(picture)}<aside aria-live="polite">{panel}</aside></main>'
    return (
        "\n".join(
            page(
                title,
                [style, body, (resources.FOLDER / "choosing.html").read_text("utf-8")],
            )
        )
        + "\n"
    )


def framed(html: str, height: int = 960) -> str:
    """A page inside another, in a sandbox that keeps its script and its style to itself."""
    style = f"width:100%;height:{height}px;border:1px solid #ccc"
    source = xml(html.replace("\n", " "))
    return f'<div><iframe sandbox="allow-scripts" title="Document graph" style="{style}" srcdoc="{source}"></iframe></div>'
