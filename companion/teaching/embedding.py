"""Putting a graph's page inside a notebook, with the font that it needs."""

import base64
import io

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from evsum.display.drawing import columns
from evsum.display.figures import FONT
from evsum.display.markup import xml


def embedded_font(words: str) -> str:
    """A style that carries some words' Chinese characters, for a browser without any.

    A page must name `evsum-cjk` first among its fonts, or Chromium loads it too late.
    """
    if not FONT:
        return ""
    font = TTFont(FONT, lazy=True, recalcTimestamp=False)
    cutter = Subsetter(Options(layout_features=[]))
    cutter.populate(text="".join(letter for letter in words if columns(letter) == 2))
    cutter.subset(font)
    file = io.BytesIO()
    font.save(file)
    source = f"url(data:font/ttf;base64,{base64.b64encode(file.getvalue()).decode()})"
    face = f"font-family: evsum-cjk; font-weight: 100 900; src: {source}"
    return f"<style>@font-face {{ {face} }}</style>"


def framed(html: str, height: int = 720) -> str:
    """A page inside another, in a sandbox that keeps its script and style to itself."""
    style = f"width:100%;height:{height}px;max-height:85vh;border:1px solid #ccc"
    source = xml(html.replace("\n", " "))
    return (
        '<div><iframe sandbox="allow-scripts" title="Document graph" '
        f'style="{style}" srcdoc="{source}"></iframe></div>'
    )
