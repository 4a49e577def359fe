"""Telling a student's own work from the cells that were handed out."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from nbformat import NotebookNode
from nbgrader.utils import is_solution

from coursework.sources import cell_name, is_written

STUB = "YOUR ANSWER HERE"
PASTED_PICTURE = re.compile(r"data:[\w/+.-]+;base64,[\w+/=]+")  # megabytes of it


class Cell(NamedTuple):
    """All that grading takes from a student's cell: not its outputs or its points."""

    name: str
    code: bool
    source: str
    intact: bool = False  # whether it still has the checksum it was handed out with

    def differs_from(self, ours: NotebookNode) -> bool:
        """Whether the student changed it. We may have reworded ours since."""
        return not self.intact and self.source.split() != ours.source.split()


# The student's cells, each under the name of the last of our cells at or above it.
Places = defaultdict[str, list[Cell]]


def is_setup(cell: NotebookNode) -> bool:
    """Whether this is the cell of imports."""
    return "setup" in cell.metadata.tags


def added_lines(cell: Cell, ours: NotebookNode) -> Cell:
    """What a student typed into one of our text cells."""
    known = " ".join(ours.source.split())
    lines = cell.source.splitlines()
    added = [line for line in lines if " ".join(line.split()) not in known]
    return Cell("added", False, "\n".join(added))


def in_order(cells: tuple[Cell, ...], names: list[str]) -> list[int]:
    """The positions of the cells that are ours, and not copies of them.

    A pasted copy has its original's name. So ours are the longest series whose names
    come in the order that we gave them; of two such series, the earlier.
    """
    rank = {n: names.index(c.name) for n, c in enumerate(cells) if c.name in names}
    series: list[list[int]] = [[]]
    for n in rank:
        before = (each for each in series if not each or rank[each[-1]] < rank[n])
        series.append([*max(before, key=len), n])
    return max(series, key=len)


def own_cells(cells: tuple[Cell, ...], blank: NotebookNode) -> Places:
    """The answers, the added cells, and what was typed into our text or imports.

    They keep the student's order: a cell that was copied or moved is an added cell.
    """
    ours = {cell_name(cell): cell for cell in blank.cells}
    setup = next(name for name, cell in ours.items() if is_setup(cell))
    unmoved = in_order(cells, list(ours))
    # Cells above all of ours stay on top, unless they stand in for a deleted setup.
    place = next(iter(ours)) if setup in {cell.name for cell in cells} else setup
    own: Places = defaultdict(list)
    for n, cell in enumerate(cells):
        if n in unmoved:
            place = cell.name
        original = ours.get(cell.name)
        if not original or is_solution(original):
            own[place].append(cell)
        elif cell.code:
            if n not in unmoved or (is_setup(original) and cell.differs_from(original)):
                own[place].append(cell)
        elif cell.differs_from(original):
            own[place].append(added_lines(cell, original))
    return own


def misplaced(own: Places, above: str, stub: NotebookNode) -> Cell | None:
    """A moved or copied cell with the code of an answer whose own place has none."""
    name = cell_name(stub)

    def work(cells: Iterable[Cell]) -> list[Cell]:
        return [cell for cell in cells if cell.code and cell.differs_from(stub)]

    if work([cell for cell in own[name] if cell.name == name] or own[above]):
        return None
    copies = work(cell for cells in own.values() for cell in cells if cell.name == name)
    return copies[-1] if copies else None


def changes(cells: tuple[Cell, ...], blank: NotebookNode) -> list[str]:
    """Notes on those of our cells that the student has edited or deleted."""
    found: defaultdict[str, list[str]] = defaultdict(list)
    for ours in blank.cells:
        name = cell_name(ours)
        theirs = [cell for cell in cells if cell.name == name]
        if is_solution(ours):
            if not theirs:
                found["answer cells deleted"].append(name)
        elif ours.cell_type != "code":
            continue
        elif not theirs:
            found["deleted, and restored for grading"].append(name)
        elif all(cell.differs_from(ours) for cell in theirs):
            found["edited, and restored for grading"].append(name)
    return [f"{how}: {', '.join(names)}" for how, names in found.items()]


def joined(cells: list[Cell]) -> str:
    """Cells as one Markdown text, without the stub and pictures."""
    parts = []
    for cell in cells:
        text = PASTED_PICTURE.sub("see the notebook", cell.source.replace(STUB, ""))
        if text := text.strip():
            parts.append(f"````\n{text}\n````" if cell.code else text)
    return "\n\n".join(parts)


def written(own: Places, question: str, name: str) -> str:
    """A written answer: all text from its question down to the next cell of ours.

    Added code cells count too, if there is no text: some students answer in comments.
    """
    cells = own[question] + own[name]
    text = [
        cell._replace(code=False)
        for cell in cells
        if cell.name == name or not cell.code
    ]
    return joined(text) or joined(cells)


def stray_text(own: Places) -> str:
    """All text that was added anywhere, in which a missing answer may be."""
    return joined(
        [
            cell
            for place, cells in own.items()
            for cell in cells
            if not cell.code and cell.name != place
        ]
    )


def answered(cells: tuple[Cell, ...], blank: NotebookNode) -> int:
    """How many tasks the student has worked on, in our cells or in added ones."""
    own = own_cells(cells, blank)
    count = 0
    for above, ours in pairwise(blank.cells):
        name = cell_name(ours)
        if is_written(ours):
            count += bool(written(own, cell_name(above), name))
        elif is_solution(ours):
            code = (cell for cell in own[name] if cell.code and cell.source.strip())
            in_place = any(cell.differs_from(ours) for cell in code)
            count += in_place or bool(misplaced(own, cell_name(above), ours))
    return count
