import io

import pandas as pd
import pytest

import evsum
from evsum.display.overview import overview
from evsum.errors import EvsumError
from tests.display.test_latex import compiled


def experiment(protocol="hong2014", **recalls):
    """Scores in which precision is half of recall, and F a quarter."""
    rows = [
        {"system": system, "cluster": n, "protocol": protocol, "limit": "100 words"}
        | {"rouge-1": value, "rouge-1-precision": value / 2, "rouge-1-f": value / 4}
        for system, values in recalls.items()
        for n, value in enumerate(values)
    ]
    return pd.DataFrame(rows)


def cells(table):
    return [line.split(" | ")[1].strip(" |") for line in str(table).splitlines()[2:-2]]


def test_a_mark_must_survive_the_correction():
    # Winning all of 6 clusters has p = 2 / 2**6 = 0.03, which two tests double.
    scores = {"base": [0.2] * 6, "good": [0.4] * 6}
    assert cells(evsum.table(experiment(**scores))) == [
        "20.00 [20.00, 20.00]",
        "**40.00**† [40.00, 40.00]",
    ]
    table = evsum.table(experiment(**scores, same=[0.2] * 6))
    assert "†" not in "".join(cells(table))
    assert table.tests["holm"].tolist() == pytest.approx([4 / 64, 1], abs=0.01)
    assert "differs from base at p < 0.05" in table.caption


def test_ties_are_all_bold_and_the_oracle_is_not():
    table = evsum.table(experiment(a=[0.3], b=[0.30001], c=[0.1], oracle=[0.9]))
    assert cells(table) == ["**30.00**", "**30.00**", "10.00", "90.00"]


@pytest.mark.parametrize(
    ("protocol", "measure", "name", "figure"),
    [
        ("hong2014", None, "recall", "40.00"),
        ("rouge-score", None, "F1", "10.00"),
        ("hong2014", "F1", "F1", "10.00"),
        ("rouge-score", "precision", "precision", "20.00"),
    ],
)
def test_every_form_says_which_measure_it_shows(protocol, measure, name, figure):
    table = evsum.table(experiment(protocol, a=[0.4]), measure)
    for form in (table.markdown(), table.latex(), table._repr_html_()):
        assert f"Mean ROUGE {name} in percent over 1 cluster." in form
        assert figure in form
    assert overview(table).startswith(f"Mean ROUGE {name} over 1 cluster;")


def test_the_caption_says_that_clusters_failed():
    scores = experiment(a=[0.1, 0.2])
    scores.attrs["signature"] = "corpus:x|clusters:2 of 3|seed:0"
    assert "over only 2 of 3 clusters" in evsum.table(scores).caption


def test_names_stay_text():
    table = evsum.table(experiment(**{"<b>a_1|*": [0.1, 0.2], "b": [0.3, 0.4]}))
    assert r"| \<b\>a\_1\|\* |" in table.markdown()
    assert "<b>a" not in table._repr_html_()


def test_scores_saved_as_csv_give_the_same_table():
    scores = evsum.evaluate(["lead", "tfidf"], "sample", "rouge-score")
    saved = scores.assign(signature=scores.attrs["signature"]).to_csv()
    assert str(evsum.table(pd.read_csv(io.StringIO(saved)))) == str(evsum.table(scores))


@pytest.mark.parametrize(
    ("scores", "options", "message"),
    [
        (experiment(a=[1]), {"baseline": "b"}, "unknown baseline 'b'; choose from a"),
        (experiment(a=[1]), {"metrics": "rouge-2"}, "unknown metric 'rouge-2'"),
        (experiment(a=[1], b=[1, 1]), {}, "the same clusters"),
        (pd.concat([experiment(a=[1]), experiment("xu2006", b=[1])]), {}, "mix"),
        (pd.DataFrame(), {}, "evsum.evaluate returned"),
    ],
)
def test_a_table_that_would_mislead_is_refused(scores, options, message):
    with pytest.raises(EvsumError, match=message):
        evsum.table(scores, **options)


def test_the_latex_compiles_and_fits(tmp_path):
    odd = {"渡轮_100% & #1 [x]": "lead", "[mine]:a=0.5,b=long_value,c=yes": "tfidf"}
    experiments = [
        evsum.evaluate(odd, "sample", "rouge-score"),
        experiment(**{f"system {n}": [n / 100] for n in range(60)}),
        experiment(base=[0.2] * 9, good=[0.4] * 9),
    ]
    body = "".join(evsum.table(scores).latex() for scores in experiments)
    assert r"\textbf{40.00}† {}[40.00,~40.00]" in body
    log = compiled(body, tmp_path)
    assert "Overfull" not in log and "Float too large" not in log


def test_a_figure_shows_means_or_differences_with_their_intervals():
    table = evsum.table(experiment(**{"base": [0.1, 0.3], "$x$": [0.2, 0.6]}))
    for differences, means, ends in [
        (False, [20, 40], [10, 30, 20, 60]),
        (True, [0, 20], [0, 0, 10, 30]),
    ]:
        [axes] = table.figure(differences=differences).axes
        assert [label.get_text() for label in axes.get_yticklabels()] == ["base", "$x$"]
        assert list(axes.lines[0].get_xdata()) == pytest.approx(means)
        bars = axes.collections[0].get_segments()
        assert [x for bar in bars for x, _ in bar] == pytest.approx(ends)


@pytest.mark.parametrize("name", ["a.pdf", "a.svg", "a.png"])
def test_a_figure_has_the_same_bytes_on_another_day(name, tmp_path, monkeypatch):
    saved = set()
    for day in ("0", "86400"):
        monkeypatch.setenv("SOURCE_DATE_EPOCH", day)
        evsum.table(experiment(a=[0.1, 0.3])).figure(tmp_path / name)
        saved.add((tmp_path / name).read_bytes())
    assert len(saved) == 1


def test_a_figure_of_an_unknown_kind_is_refused(tmp_path):
    with pytest.raises(EvsumError, match=r"end its name in \.pdf"):
        evsum.table(experiment(a=[0.1])).figure(tmp_path / "a.doc")
