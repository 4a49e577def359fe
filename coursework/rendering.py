"""Markdown and formulas as HTML, in which no text can run, load or link to anything."""

from html import escape, unescape
from typing import Any
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin

# MathML's attributes that only shape a symbol. Others could link, or cover the page.
SHAPES = {"accent", "columnalign", "fence", "form", "linethickness", "mathvariant"}
SHAPES |= {"display", "displaystyle", "movablelimits", "stretchy"}


def harmless(formula: Element) -> Element:
    """A formula with its text as mere text, and no attributes but shapes."""
    for element in formula.iter():
        element.text = element.text and unescape(
            element.text
        )  # symbols come as &#x3B1;
        element.attrib = {k: v for k, v in element.attrib.items() if k in SHAPES}
    return formula


def mathml(latex: str, options: dict[str, Any]) -> str:
    """A formula, or its source if it does not parse."""
    display = "block" if options["display_mode"] else "inline"
    try:
        formula = harmless(convert_to_element(latex, display=display))
    except Exception:  # the converter's errors have no common base
        return f"<code>{escape(latex)}</code>"
    return tostring(formula, encoding="unicode", short_empty_elements=False)


MARKDOWN = (
    MarkdownIt("js-default", {"html": False})
    .disable(["link", "image", "autolink", "reference"])
    .use(
        dollarmath_plugin,
        renderer=mathml,
        allow_labels=False,
        allow_digits=False,
        double_inline=True,
    )
)


def markdown(text: str) -> Markup:
    """A question or an answer, much as Jupyter shows it."""
    return Markup(MARKDOWN.render(text))
