"""A lab: controls above a picture that follows them, or else a still picture.

A lab's *view* is a function from settings to `Part`s. It displays nothing itself.
"""

import base64
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import ipywidgets as widgets
import pandas as pd
from IPython.display import HTML, display
from matplotlib.figure import Figure

from companion.teaching.controls import Control, Panel
from companion.teaching.exhibits import Exhibits, to_html
from companion.teaching.messages import for_a_notebook
from evsum.display.markup import chip, small, text, xml
from evsum.errors import EvsumError, SetupError
from evsum.running.workers import in_live_notebook

ELSEWHERE = "A still picture of the lab. Run this cell in JupyterLab for its controls."
STOPPED = "This lab is not running. Run the cells above first, and then this one."
# A live lab hides its still picture. Controls that have lost their kernel would go on
# moving, so they give way to it.
LIVE_OR_STILL = """<style>
.jp-OutputArea:has(.lab:not(.jupyter-widgets-disconnected)) .lab-still,
.lab.jupyter-widgets-disconnected { display: none }
</style>"""


@dataclass(frozen=True)
class Part:
    """A figure or a table, which is saved under `name`, or else anything in HTML."""

    caption: str
    body: Figure | pd.DataFrame | Any = ""  # a string of HTML, or has `_repr_html_`
    name: str = "lab"

    def html(self, exhibits: Exhibits) -> str:
        """The part, for a picture that changes. Its files follow the picture."""
        body: Any = self.body
        if isinstance(body, Figure):
            png = base64.b64encode(exhibits.keep_figure(self.name, body)).decode()
            body = f'<img src="data:image/png;base64,{png}" alt="{xml(self.caption)}">'
        elif isinstance(body, pd.DataFrame):
            exhibits.keep_table(self.name, body, self.caption, [])
            body = to_html(body)
        elif not isinstance(body, str):
            body = body._repr_html_()
        return f"<p><b>{text(self.caption)}</b></p>{body}" if self.caption else body

    def show(self, exhibits: Exhibits) -> None:
        """Show the part as the notebook's other exhibits are shown."""
        if isinstance(self.body, Figure):
            exhibits.figure(self.name, self.body, self.caption)
        elif isinstance(self.body, pd.DataFrame):
            exhibits.table(self.name, self.body, self.caption)
        else:
            display(HTML(self.html(exhibits)))


View = Callable[..., Iterable[Part]]


def remark(words: str) -> Part:
    """A paragraph of plain text."""
    return Part("", f"<p>{text(words)}</p>")


def parts(view: View, settings: Mapping[str, Any]) -> list[Part]:
    """What a view shows. Settings that fail on this story leave a line that says so."""
    found: list[Part] = []
    try:
        found.extend(view(**settings))
    except SetupError:  # the fault of a parameter, and not of the story
        raise
    except EvsumError as error:
        found.append(remark(f"Nothing more to show: {for_a_notebook(str(error))}."))
    return found


def show(view: View, exhibits: Exhibits, **settings: Any) -> None:
    """Show a view once, with no controls."""
    for part in parts(view, settings):
        part.show(exhibits)


def chips(settings: Mapping[str, Any]) -> str:
    """What stands in for the controls."""
    return " ".join(chip(text(f"{k} = {v!r}"), "sentence") for k, v in settings.items())


def lab(view: View, exhibits: Exhibits, **controls: Control) -> None:
    """Show `view(**settings)`, with a control for each setting if a person is there."""
    settings = {name: each.checked(name) for name, each in controls.items()}
    if not in_live_notebook():
        note = f"{chips(settings)}<br>{small(ELSEWHERE)}"
        display(HTML(f'<p style="line-height:1.9">{note}</p>'))
        show(view, exhibits, **settings)
        return

    def picture(settings: Mapping[str, Any]) -> str:
        return "\n".join(part.html(exhibits) for part in parts(view, settings))

    # A widget lives in the kernel, so a page that is reloaded finds it again.
    screen = widgets.Output().add_class("lab-picture")

    def put(html: str) -> None:
        data = {"text/html": html}
        screen.outputs = [{"output_type": "display_data", "data": data, "metadata": {}}]

    def redraw(settings: Mapping[str, Any]) -> None:
        try:
            put(picture(settings))
        except Exception as error:  # Jupyter would hide it, and leave the old picture
            put(f"<p>{text(f'{type(error).__name__}: {error}')}</p>")
            raise

    put(first := picture(settings))
    panel = Panel(controls, redraw).box().add_class("lab-controls")
    # An ordinary output, which is saved with the notebook.
    still = f"<p><b>{STOPPED}</b></p><p>{chips(settings)}</p>{first}"
    display(HTML(f'<div class="lab-still">{still}</div>'))
    live = widgets.VBox([widgets.HTML(LIVE_OR_STILL), panel, screen]).add_class("lab")
    display(live._repr_mimebundle_() | {"text/plain": ""}, raw=True)
