import base64
import io
import re
import warnings

import pytest
from fontTools.ttLib import TTFont

from companion.readme_graph import png
from companion.teaching.embedding import embedded_font
from companion.teaching.matrix import matrix_figure
from companion.teaching.weighed import graph_figure
from evsum import corpora, resources
from evsum.budget import Budget
from evsum.display.drawing import drawing
from evsum.display.figures import FONT
from evsum.display.network import network
from evsum.selection.greedy import static
from tests.helpers import matrix_of

needs_font = pytest.mark.skipif(
    not FONT, reason="the environment has no font for Chinese"
)


def texts(figure):
    with warnings.catch_warnings(action="error"):  # such as a missing glyph
        figure.savefig(io.BytesIO(), format="png")
    return [text.get_text() for text in figure.axes[0].texts]


def test_the_matrix_shows_steps_and_what_they_repeat():
    table1 = matrix_of(["11011", "10010", "01001", "10111"], [1] * 5)
    shown = texts(matrix_figure(static(table1, Budget(2, "sentences"))))
    assert {"step 1: adds 4 of 4", "step 2: adds 1 of 4"} <= set(shown)
    assert shown.count("would add 0 of 2") == 2
    assert [shown.count(sign) for sign in "●○•"] == [5, 3, 4]


def test_the_matrix_shows_every_chosen_sentence_however_many():
    selection = static(matrix_of(["1"] * 20, [1]), Budget(14, "sentences"))
    shown = texts(matrix_figure(selection, rows=10))
    assert sum(text.startswith("step ") for text in shown) == 14


def test_a_large_weight_has_no_exponent():
    shown = texts(matrix_figure(static(matrix_of(["11"], [111.2, 999]), Budget(9))))
    assert {"111", "step 1: adds 1110 of 1110"} <= set(shown)


def test_links_can_show_their_weights(tiny):
    shown = texts(graph_figure(drawing(network(tiny)), weighed=True))
    assert [shown.count(weight) for weight in ("2.5", "1", "0.5")] == [1, 3, 3]


def test_dollars_are_no_formula(tiny):
    assert r"$\nosuch$" in texts(
        graph_figure(drawing(network(tiny), label=lambda node: [r"$\nosuch$"]))
    )


@needs_font
def test_chinese_has_its_glyphs(caplog):
    typhoon = corpora.cluster(resources.FOLDER / "chinese" / "typhoon", language="zh")
    assert "福建" in texts(graph_figure(drawing(network(typhoon), 20)))
    assert not caplog.records
    data = base64.b64decode(re.search(r"base64,([^)]+)", embedded_font("a 台风"))[1])
    assert set(TTFont(io.BytesIO(data)).getBestCmap()) == set(map(ord, "台风"))


def test_the_readmes_picture():
    assert png().startswith(b"\x89PNG")
