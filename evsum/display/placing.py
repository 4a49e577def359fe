"""Placing a graph's boxes: none overlap, linked ones are close, few hide a link.

Springs give a first layout of points. Then each box in turn moves to the free spot
where it strains its springs least and hides the fewest links. Lengths are in pixels.
"""

import networkx as nx
import numpy as np
from scipy.sparse.csgraph import shortest_path
from scipy.spatial.distance import cdist

GAP = 16  # between boxes, at least
PENALTIES = [0.5, 1, 2, 4, 8, 12]  # round by round, for a link that runs behind a box
ROOM = 3  # the picture's area, as a multiple of the boxes'
ASPECT = np.array([1.25, 0.8])  # stretches a square to the picture's shape
UNJOINED = 5  # the distance, in links, between nodes that no path joins
MEAN_SPRING = 0.62  # the springs' mean length, as a share of the square's side
LEAST_MEAN_DISTANCE = 2  # in links, so that a tiny graph is not spread out
UNIT_STRAIN = 100  # a spring that is off its length by this much costs 1
GRID = np.arange(-0.5, 0.5, 1 / 80)  # where spots lie, as shares of the picture
TRIED = slice(0, 1200, 5)  # of the cheapest spots, those checked for hidden links
DIGITS = 6  # costs are rounded, so that every machine breaks ties alike


def place(sizes: np.ndarray, links: np.ndarray) -> np.ndarray:
    """The centre of each box, given its width and height and which ones are linked."""
    layout = Layout(sizes, links)
    for penalty in PENALTIES:
        for box in range(len(sizes)):
            layout.move(box, penalty)
    top_left = (layout.centres - sizes / 2).min(axis=0)
    return layout.centres - top_left + GAP


def graph_distances(links: np.ndarray) -> np.ndarray:
    """Shortest paths, where a link between two hubs is long: they need the room."""
    degree = links.sum(axis=1)
    return shortest_path(links * np.sqrt(np.minimum.outer(degree, degree)))


def spring_layout(distances: np.ndarray) -> np.ndarray:
    """Kamada & Kawai 1989: points about that far apart, scaled to span 1 each way."""
    wanted = {node: dict(enumerate(row)) for node, row in enumerate(distances)}
    found = nx.kamada_kawai_layout(nx.empty_graph(len(distances)), wanted)
    points = np.array(list(found.values())).round(3)
    return points / (np.ptp(points, axis=0) + 1e-9)  # a single point spans 0


def crosses(
    start: np.ndarray, end: np.ndarray, centre: np.ndarray, size: np.ndarray
) -> np.ndarray:
    """Whether line segments pass through boxes, by the separating axis test."""
    dx, dy = np.moveaxis((end - start) / 2, -1, 0)  # half of the segment
    x, y = np.moveaxis((start + end) / 2 - centre, -1, 0)  # its middle, from the box's
    half_width, half_height = np.moveaxis(size / 2, -1, 0)
    overlap_across = abs(x) <= half_width + abs(dx)
    overlap_down = abs(y) <= half_height + abs(dy)
    line_meets_box = abs(dx * y - dy * x) <= half_width * abs(dy) + half_height * abs(
        dx
    )
    return overlap_across & overlap_down & line_meets_box


class Layout:
    """Boxes on springs. One that is not placed yet pulls, but takes up no room."""

    def __init__(self, sizes: np.ndarray, links: np.ndarray) -> None:
        self.sizes = sizes
        self.links = links
        self.side = np.sqrt((sizes + GAP).prod(axis=1).sum() * ROOM)

        distances = graph_distances(links)
        self.stiffness = 1 / np.maximum(distances, 1) ** 2  # 0 where no path joins
        distances[np.isinf(distances)] = UNJOINED
        mean_distance = max(distances.mean(), LEAST_MEAN_DISTANCE)
        self.lengths = distances * self.side * MEAN_SPRING / mean_distance

        self.centres = spring_layout(distances) * self.side * ASPECT
        self.is_placed = np.zeros(len(sizes), dtype=bool)
        ticks = GRID * (self.side + 2 * sizes.max())
        self.spots = np.stack(np.meshgrid(ticks, ticks), -1).reshape(-1, 2) * ASPECT

    def move(self, box: int, penalty: float) -> None:
        """Lift a box, and put it down on the free spot that costs least."""
        self.is_placed[box] = False
        spots = self.free_spots(box)
        costs = (self.strain(box, spots) + self.remoteness(spots)).round(DIGITS)
        tried = np.argsort(costs, kind="stable")[TRIED]
        totals = costs[tried] + penalty * self.hidden_links(box, spots[tried])
        self.centres[box] = spots[tried[totals.argmin()]]
        self.is_placed[box] = True

    def free_spots(self, box: int) -> np.ndarray:
        """Where a box would touch no other. A spot beyond them all is always free."""
        others = self.centres[self.is_placed]
        needed = (self.sizes[self.is_placed] + self.sizes[box]) / 2 + GAP
        is_beside = abs(self.spots[:, [0]] - others[:, 0]) >= needed[:, 0]
        is_above_or_below = abs(self.spots[:, [1]] - others[:, 1]) >= needed[:, 1]
        is_free = (is_beside | is_above_or_below).all(axis=1)
        beyond = self.centres.max(axis=0) + self.sizes.max() + GAP
        return np.vstack([self.spots[is_free], beyond])

    def strain(self, box: int, spots: np.ndarray) -> np.ndarray:
        """The energy in a box's springs, if it stood on each of these spots."""
        others = np.arange(len(self.sizes)) != box
        distances = cdist(spots / ASPECT, self.centres[others] / ASPECT)
        stretch = distances - self.lengths[box, others]
        return stretch**2 @ self.stiffness[box, others] / UNIT_STRAIN**2

    def remoteness(self, spots: np.ndarray) -> np.ndarray:
        """A cost that is 0 in the middle and 1 in a corner, and then rises steeply."""
        return ((spots / ASPECT / self.side * 2) ** 4).mean(axis=1)

    def hidden_links(self, box: int, spots: np.ndarray) -> np.ndarray:
        """For each spot, how often a link would run behind a box if this one moved."""
        placed = self.is_placed
        padded = self.sizes + GAP / 2
        neighbours = self.centres[self.links[box] & placed]
        own_hidden = crosses(  # spots by neighbours by boxes
            spots[:, None, None],
            neighbours[:, None],
            self.centres[placed],
            padded[placed],
        )
        a, b = np.nonzero(np.triu(self.links) & placed & placed[:, None])
        others_hidden = crosses(  # spots by links
            self.centres[a], self.centres[b], spots[:, None], padded[box]
        )
        return own_hidden.sum(axis=(1, 2)) + others_hidden.sum(axis=1)
