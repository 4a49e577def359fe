"""For the assignment on graphs: one to work by hand, and larger ones to rank."""

from io import BytesIO
from itertools import product
from numbers import Real
from random import Random
from typing import NamedTuple

import numpy as np
from IPython.display import Image

from evsum.events.elements import Element, elements

from . import frozen


class Report(NamedTuple):
    """A sentence that is `age` days old, with event terms between two entities."""

    first: str
    terms: tuple[str, ...]
    second: str
    age: int


class Puzzle(NamedTuple):
    """Reports on three terms and three entities, and the ranks and damping for E3."""

    reports: list[Report]
    terms: list[str]
    entities: list[str]
    ranks: dict[str, float]
    damping: float

    def __str__(self) -> str:
        lines = [
            f"age {r.age}:  {r.first} {' and '.join(r.terms)} {r.second}"
            for r in self.reports
        ]
        ranks = ", ".join(f"{node} {rank}" for node, rank in self.ranks.items())
        return "\n".join(
            [*lines, "", f"ranks before the step: {ranks}", f"d = {self.damping}"]
        )


def puzzle(seed: int) -> Puzzle:
    """This term's graph."""
    random = Random(f"graph {seed}")
    terms = sorted(
        random.sample(["sues", "blames", "backs", "pays", "warns", "fines"], 3)
    )
    entities = sorted(
        random.sample(["Apex", "Doyle", "Ellis", "Keller", "Murray", "Norvex"], 3)
    )
    x, y, z = random.sample(terms, 3)
    a, b, c = random.sample(entities, 3)
    ages = random.sample([0, 0, 1, 2], 4)
    shapes = [
        (a, (x, y), b),
        (b, (x,), c),
        (c, (y, z), a),
        (a, (z,), random.choice([b, c])),
    ]
    reports = random.sample(
        [Report(*shape, age) for shape, age in zip(shapes, ages, strict=True)], 4
    )
    values = random.sample([0.4, 0.6, 0.8, 1.2, 1.4, 1.6], 6)
    ranks = dict(zip(terms + entities, values, strict=True))
    return Puzzle(reports, terms, entities, ranks, random.choice([0.6, 0.7, 0.8, 0.9]))


def table(graph: Puzzle, links: object) -> np.ndarray:
    """A student's link weights as an array of terms by entities. Non-numbers are 0."""
    given = (
        {k: v for k, v in links.items() if isinstance(v, Real)}
        if isinstance(links, dict)
        else {}
    )
    return np.array(
        [
            [given.get((term, entity), 0) for entity in graph.entities]
            for term in graph.terms
        ],
        float,
    )


def draw(graph: Puzzle) -> Image:
    """Terms above, entities below, and a line wherever a report joins two."""
    from matplotlib.figure import Figure

    figure = Figure((4.5, 2))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(-0.4, 2.4), ylim=(-0.2, 1.2))
    axes.set_axis_off()
    links = {
        link for r in graph.reports for link in product(r.terms, (r.first, r.second))
    }
    for term, entity in sorted(links):
        ends = [graph.terms.index(term), graph.entities.index(entity)]
        axes.plot(ends, [1, 0], color="grey")
    rows = [(graph.terms, 1, "#fde3c0"), (graph.entities, 0, "#cfe5f5")]
    for names, y, colour in rows:
        box = {"boxstyle": "round", "fc": colour}
        for x, name in enumerate(names):
            axes.text(x, y, name, size=12, ha="center", va="center", bbox=box)
    png = BytesIO()
    figure.savefig(png, format="png")
    return Image(png.getvalue(), alt="The graph of the reports above")


def marked(line: str) -> list[Element]:
    """A sentence's elements: a word with a capital is an entity, any other a term."""
    return [
        Element(word, "entity" if word[0].isupper() else "term")
        for word in line.split()
    ]


def capitalised(element: Element) -> Element:
    """An entity with a capital, as `marked` writes it; a term as it is."""
    if element.kind != "entity":
        return element
    return element._replace(name=element.name[0].upper() + element.name[1:])


def story(seed: int) -> tuple[str, list[list[Element]]]:
    """The id of the sample's story that a seed picks, and its sentences' elements."""
    cluster = Random(f"story {seed}").choice(frozen.load("sample"))
    sentences = elements(cluster, "top")
    return cluster.id, [list(map(capitalised, sentence)) for sentence in sentences]
