"""The controls of a lab. Each starts at the value of a notebook's parameter."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

import ipywidgets as widgets

from evsum.errors import EvsumError

FINEST = 0.01  # the step of a slider between fractions


def refusal(name: str, value: object, wanted: str) -> EvsumError:
    """The error for a parameter that a control cannot start at."""
    return EvsumError(f"`{name}` cannot be {value!r}; set it to {wanted}")


@dataclass(frozen=True)
class Choice:
    """One of some options."""

    value: Any
    options: Sequence[Any]

    def checked(self, name: str) -> Any:
        """The first value, if it is allowed."""
        if self.value not in self.options:
            wanted = f"one of {', '.join(map(repr, self.options))}"
            raise refusal(name, self.value, wanted)
        return self.value

    def widget(self) -> widgets.Widget:
        """A menu."""
        return widgets.Dropdown(options=list(self.options), value=self.value)


@dataclass(frozen=True)
class Slider:
    """A number, which is whole if `low` and `high` are. It may start beyond them."""

    value: float
    low: float
    high: float

    @property
    def is_whole(self) -> bool:
        """Whether it takes only whole numbers."""
        return isinstance(self.low, int) and isinstance(self.high, int)

    def checked(self, name: str) -> float:
        """The first value, if it is the right kind of number."""
        kind = Integral if self.is_whole else Real
        noun = "whole number" if self.is_whole else "number"
        least = min(self.low, 1)  # a count may start below its slider, but not at 0
        if not isinstance(self.value, kind) or self.value < least:
            raise refusal(name, self.value, f"a {noun}, {least:g} or more")
        return self.value

    def widget(self) -> widgets.Widget:
        """A slider that reports when it is let go."""
        return (widgets.IntSlider if self.is_whole else widgets.FloatSlider)(
            value=self.value,
            min=min(self.low, self.value),
            max=max(self.high, self.value),
            step=1 if self.is_whole else FINEST,
            continuous_update=False,
        )


@dataclass(frozen=True)
class Text:
    """Something to type."""

    value: str

    def checked(self, name: str) -> str:
        """The first value, if it is text."""
        if not isinstance(self.value, str):
            raise refusal(name, self.value, "some text in quotes")
        return self.value

    def widget(self) -> widgets.Widget:
        """A line that reports when Enter is pressed, or when it is left."""
        wide = {"width": "95%"}
        return widgets.Text(self.value, continuous_update=False, layout=wide)


@dataclass(frozen=True)
class Steps:
    """How many steps of a process to show. None is all of them.

    `count` says how many there are, given the lab's other settings.
    """

    value: int | None
    count: Callable[..., int]

    def checked(self, name: str) -> int | None:
        """The first value, if it is a number of steps."""
        is_count = isinstance(self.value, Integral) and self.value >= 0
        if not is_count and self.value is not None:
            raise refusal(name, self.value, "a whole number from 0, or None for all")
        return self.value

    def widget(self) -> widgets.Widget:
        """A slider, whose end `fit` sets."""
        start = self.value or 0
        return widgets.IntSlider(start, max=start, continuous_update=False)

    def fit(self, slider: widgets.Widget, settings: dict, to_the_end: bool) -> None:
        """Make the slider as long as the process is under the other settings."""
        try:
            slider.max = self.count(**settings)
        except EvsumError:  # the view says why
            slider.max = 0
        if to_the_end:
            slider.value = slider.max


Control = Choice | Slider | Text | Steps


def with_buttons(slider: widgets.Widget) -> widgets.Widget:
    """A slider, and buttons that move it by one."""

    def button(label: str, move: int) -> widgets.Widget:
        made = widgets.Button(description=label, layout={"width": "5em"})
        made.on_click(lambda _: slider.set_trait("value", slider.value + move))
        return made

    return widgets.HBox([slider, button("Back", -1), button("Next", +1)])


class Panel:
    """The widgets of some controls. It calls `redraw` once for each change."""

    def __init__(
        self, controls: Mapping[str, Control], redraw: Callable[[dict], None]
    ) -> None:
        self.redraw = redraw
        self.widgets = {name: control.widget() for name, control in controls.items()}
        self.steps = {k: v for k, v in controls.items() if isinstance(v, Steps)}
        self.status = widgets.Label()
        for name, steps in self.steps.items():
            steps.fit(self.widgets[name], self.others(), steps.value is None)
        label_width = f"{max(map(len, controls)) + 1}ch"
        for name, widget in self.widgets.items():
            widget.description = name
            widget.style.description_width = label_width
            widget.observe(self.changed, "value")

    def others(self) -> dict[str, Any]:
        """The settings but for the steps."""
        return {k: v.value for k, v in self.widgets.items() if k not in self.steps}

    def changed(self, change: Any) -> None:
        """Redraw. A step slider that was at its end stays at its end."""
        if self.status.value:  # `fit` moved a slider
            return
        self.status.value = "Working…"
        try:
            for name, steps in self.steps.items():
                slider = self.widgets[name]
                if slider is not change.owner:
                    steps.fit(slider, self.others(), slider.value == slider.max)
            self.redraw({name: each.value for name, each in self.widgets.items()})
        finally:
            self.status.value = ""

    def box(self) -> widgets.Widget:
        """All the widgets, in rows."""
        shown = [
            with_buttons(widget) if name in self.steps else widget
            for name, widget in self.widgets.items()
        ]
        return widgets.Box([*shown, self.status], layout={"flex_flow": "row wrap"})
