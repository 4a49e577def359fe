"""A picture of a short sentence's parse."""

from collections.abc import Sequence

from matplotlib import pyplot as plt
from matplotlib.figure import Figure

from evsum.tagging.parsing import Word

BEND = 0.8  # an arc's control point lies this far above it, for each unit of length
BACKING = {"facecolor": "white", "edgecolor": "none", "pad": 0.5}
INCHES_A_WORD = 1.0


def tree_figure(sentence: Sequence[Word]) -> Figure:
    """The words in a row, with a labelled arrow from each head to its dependent."""
    words = [word for word in sentence if word.dep != "punct"]
    place = {word: n for n, word in enumerate(words)}
    longest = max(abs(place[word] - place[word.head]) for word in words)
    height = BEND * longest / 2 + 0.3
    figure, ax = plt.subplots(figsize=(INCHES_A_WORD * len(words), height + 0.8))
    ax.set(xlim=(-0.5, len(words) - 0.5), ylim=(-0.35, height), aspect="equal")
    ax.set_axis_off()
    for word in words:
        start, end = place[word.head], place[word]
        weight = "bold" if start == end else "normal"
        ax.text(end, -0.22, word.text, ha="center", weight=weight, parse_math=False)
        if start != end:
            bend = BEND if end < start else -BEND
            arrow = {"arrowstyle": "-|>", "color": "C0"}
            arrow["connectionstyle"] = f"arc3,rad={bend}"
            ax.annotate("", (end, 0), (start, 0), arrowprops=arrow)
            top = BEND * abs(end - start) / 2
            ax.text(
                (start + end) / 2,
                top + 0.02,
                word.dep,
                ha="center",
                size=9,
                bbox=BACKING,
            )
    return figure
