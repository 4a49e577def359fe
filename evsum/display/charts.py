"""Estimates with their intervals as a figure, and a figure as a file."""

import io
from collections.abc import Mapping, Sequence
from pathlib import Path

from evsum.errors import EvsumError
from evsum.saving import save

try:
    from matplotlib import rc_context
    from matplotlib.figure import Figure
except ImportError:
    raise EvsumError("a figure needs matplotlib; run: pip install matplotlib") from None

PANEL, LETTER, ROW, MARGIN = 1.8, 0.08, 0.3, 1.0  # inches
UNDATED = {".pdf": {"CreationDate": None}, ".svg": {"Date": None}, ".png": {}}


def intervals(
    labels: Sequence[str], panels: Mapping[str, Sequence[Sequence[float]]], axis: str
) -> Figure:
    """Under each title, a dot and a bar for each label's estimate, low and high."""
    width = MARGIN + LETTER * max(map(len, labels)) + PANEL * len(panels)
    figure = Figure((width, MARGIN + ROW * len(labels)), layout="constrained")
    rows = range(len(labels))
    for axes, (title, estimates) in zip(
        figure.subplots(1, len(panels), sharey=True, squeeze=False).flat,
        panels.items(),
        strict=True,
    ):
        middles, lows, highs = zip(*estimates, strict=True)
        axes.hlines(rows, lows, highs, linewidth=2)
        axes.plot(middles, rows, "o")
        axes.set_yticks(rows, labels, parse_math=False)
        axes.set(title=title, ylim=(len(labels) - 0.5, -0.5))
        axes.grid(color="0.92")
        axes.set_axisbelow(True)
    figure.supxlabel(axis, size="medium", parse_math=False, wrap=True)
    return figure


def save_figure(figure: Figure, path: Path) -> None:
    """Write a figure with no date and no random ids, so that its bytes repeat."""
    ending = path.suffix.lower()
    if ending not in UNDATED:
        raise EvsumError(f"cannot write {path}: end its name in {', '.join(UNDATED)}")
    file = io.BytesIO()
    with rc_context({"svg.hashsalt": "evsum", "pdf.fonttype": 42}):  # no Type 3 fonts
        figure.savefig(file, format=ending[1:], metadata=UNDATED[ending])
    save(path, file.getvalue())
