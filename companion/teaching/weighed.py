"""A small graph's figure, with the weight of each link written on it."""

from dataclasses import replace

import numpy as np
from matplotlib.figure import Figure

from evsum.display import figures
from evsum.display.drawing import Drawing

TEXT = 12  # pixels
SPREAD = 1.3  # boxes move apart by this factor, to make room for the weights
OFF_CENTRE = [0.55, 0.45]  # where a weight stands on its link: crossings are central
GROUND = {"facecolor": "white", "edgecolor": "none", "pad": 1}


def graph_figure(picture: Drawing, weighed: bool = False) -> Figure:
    """A drawing of a graph and, if `weighed`, the weight of each link."""
    if not weighed:
        return figures.graph_figure(picture)
    corner = picture.centres.min(axis=0)
    centres = corner + (picture.centres - corner) * SPREAD
    figure = figures.graph_figure(replace(picture, centres=centres))
    for a, b in np.argwhere(np.triu(picture.shown)):
        x, y = OFF_CENTRE @ centres[[a, b]]
        weight = f"{picture.weights[a, b]:.3g}"
        figures.write(figure.axes[0], x, y, weight, TEXT, bbox=GROUND)
    return figure
