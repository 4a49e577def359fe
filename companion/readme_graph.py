"""Draw docs/graph.png, the element graph of a sample story.

Usage: python -m companion.readme_graph
"""

import io
from pathlib import Path

from evsum import corpora, story
from evsum.display.drawing import drawing
from evsum.display.figures import graph_figure
from evsum.display.network import story_network
from evsum.saving import save


def png() -> bytes:
    """The picture, sharp enough for a dense screen."""
    graph = story_network(story(corpora.load("sample")["flood"]))
    figure = graph_figure(drawing(graph, top=30))
    file = io.BytesIO()
    figure.savefig(file, format="png", dpi=160, metadata={"Software": None})
    return file.getvalue()


if __name__ == "__main__":
    save(Path(__file__).parent.parent / "docs" / "graph.png", png())
