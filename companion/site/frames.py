"""The HTML around a table or a figure: its caption, and the links to its files."""

import base64
import io
import re
from pathlib import Path
from typing import Any

from lxml import html
from PIL import Image

from evsum.display.markup import text, xml


def escaped(caption: str) -> str:
    """A caption, as text in Markdown."""
    return re.sub(r"[\\`*_<$[]", r"\\\g<0>", caption)


def table_links(stem: str) -> str:
    """Links to a table's files, given their path without a suffix."""
    return (
        f'<p class="files"><a download href="{xml(stem)}.csv">CSV</a> '
        f'<a download href="{xml(stem)}.tex">LaTeX</a></p>'
    )


def picture(address: str, png: bytes, description: str) -> str:
    """A figure that leads to its full size.

    The style sheet needs its width, to scroll it before it gets too small to read.
    """
    image = Image.open(io.BytesIO(png))
    dpi = image.info.get("dpi", [96])[0]
    width = round(image.width * 96 / dpi)  # CSS has 96 pixels to the inch
    return (
        f'<div class="scroller"><a href="{xml(address)}"><img src="{xml(address)}" '
        f'alt="{xml(description)}" style="--width:{width}px"></a></div>'
        f'<p class="files"><a href="{xml(address)}">Full size</a></p>'
    )


class Signatures:
    """A page's signatures. Each stands once, at its foot, and exhibits cite it."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}

    def cite(self, notes: str) -> str:
        """A line in place of an exhibit's `small_print`."""
        if not notes:
            return ""
        summary, *signatures = html.fromstring(notes)
        origins = summary.text.removesuffix(" (signatures)")
        numbers = [
            self.numbers.setdefault(signature.text, len(self.numbers) + 1)
            for signature in signatures
        ]
        links = ", ".join(f'<a href="#signature-{n}">{n}</a>' for n in numbers)
        noun = "signature" if len(numbers) == 1 else "signatures"
        return f'<p class="signatures">{text(origins)} ({noun} {links})</p>'

    def foot(self) -> str:
        """All that were cited, folded away."""
        items = "".join(
            f'<li id="signature-{n}">{text(signature)}</li>'
            for signature, n in self.numbers.items()
        )
        return (
            '<details class="signatures"><summary>Signatures: what the scores on this '
            f"page depend on</summary><ol>{items}</ol></details>"
        )


def exhibit(about: dict[str, str], data: dict[str, Any], signatures: Signatures) -> str:
    """One of a notebook's exhibits, from the output that `Exhibits` marked."""
    file = Path(about["file"])
    if "image/png" in data:
        png = base64.b64decode(data["image/png"])
        body = picture(about["file"], png, about["caption"])
    else:
        links = table_links(f"tables/{file.stem}")
        body = f'<div class="scroller">{data["text/html"]}</div>{links}'
    return (
        f'<figure class="exhibit" id="{xml(f"{file.parent}-{file.stem}")}">'
        f"<figcaption>{text(about['caption'])}</figcaption>"
        f"{body}{signatures.cite(about['notes'])}</figure>"
    )
