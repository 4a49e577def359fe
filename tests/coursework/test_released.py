"""What evsum 1.0 handed out and wrote. All of released/ was made with that release."""

import hashlib
import json
import shutil
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from coursework import bakeoff
from coursework.grading import grade
from coursework.kit import contest, coverage, frozen, graphs

RELEASED = Path(__file__).parent / "released"


def test_its_notebook_and_its_marks_open_whole_and_grade_the_same(tmp_path, read):
    folder = tmp_path / "week 3"
    (folder / "123456789012345678").mkdir(parents=True)
    (folder / "Łucja Żak").mkdir()
    shutil.copy(RELEASED / "3-graphs.ipynb", folder / "Łucja Żak")
    out = tmp_path / "course" / "seed-2027" / "marks-week 3"
    out.mkdir(parents=True)
    shutil.copy(RELEASED / "marks.csv", out)
    assert grade(folder, tmp_path / "course", 2027) == out
    assert read(out / "totals.csv") == read(RELEASED / "totals.csv")
    before = read(RELEASED / "marks.csv")
    after = read(out / "marks.csv")
    assert [{name: row[name] for name in before[0]} for row in after] == before


def test_the_stories_have_its_sentences_and_headlines():
    digest = hashlib.sha256()
    for corpus in ("sample", "reuters"):
        for story in frozen.load(corpus):
            lines = [text.split("\n") for text in contest.texts(story)]
            headlines = [r.text for r in story.references if corpus == "reuters"]
            digest.update(json.dumps([story.id, lines, headlines]).encode())
    assert digest.hexdigest().startswith("8f77c766449e7a5d955ef8e446d4b14c")


def test_the_sample_has_its_references():
    texts = [[r.text for r in story.references] for story in frozen.load("sample")]
    assert (
        hashlib.sha256(json.dumps(texts).encode())
        .hexdigest()
        .startswith("f426280ac8c38c77")
    )


@pytest.mark.parametrize(
    ("seed", "sample", "practice", "chance", "shares"),
    [
        (0, "ferry", "dome-petroleum", 0.0435820908, 75.8916194916),
        (1, "flood", "borg-warner", 0.0512495163, 75.751961927),
        (2027, "takeover", "gulf-missiles", 0.0514199628, 75.8882783883),
    ],
)
def test_a_seed_gives_its_data_and_its_yardsticks(
    seed, sample, practice, chance, shares
):
    stories = contest.stories(seed).practice
    assert (graphs.story(seed)[0], stories[0].id) == (sample, practice)
    assert contest.chance(stories) == pytest.approx(chance, abs=1e-9)
    random = Random(seed)
    total = 0
    for rule in ("modified", "guarded") * 40:
        sentences = [random.sample("abcdefghi", 3) for _ in range(6)]
        weights = {concept: random.randint(1, 2) for concept in "abcdefghi"}
        costs = [random.randint(1, 5) for _ in sentences]
        total += coverage.share_of_best(rule, sentences, weights, costs, 6)
    assert total == pytest.approx(shares, abs=1e-9)


def test_an_answer_built_on_parts_that_have_moved_keeps_its_points(
    tmp_path, answered, hand_in, read
):
    imports = """
import evsum.selection.exact
from evsum import splitting
from evsum.concepts.classic import lexrank
from evsum.concepts.query import steered
from evsum.concepts.words import lead
from evsum.corpora.splitting import split
from evsum.events.atomic import atomic_events
from evsum.selection import greedy as rules, search
from evsum.selection.search import per_word
from evsum.summary import Summary
from evsum.systems import SYSTEMS, System
# What the released manuals and assignments show.
import evsum.concepts.features, evsum.evaluation.significance, evsum.graph.weights
from evsum import corpora, language, summarize
from evsum.beyond.mmr import mmr
from evsum.budget import Budget
from evsum.concepts.events import atomic_events, story_graph
from evsum.concepts.matrix import ConceptMatrix
from evsum.evaluation.rouge import rouge
from evsum.evaluation.statistics import means, versus
from evsum.events.elements import NAMED
from evsum.graph.pagerank import pagerank
from evsum.selection.greedy import adaptive
from evsum.tagging import tag
from evsum.text import Cluster
"""
    notebook = answered("2-coverage", partial=lambda model: imports + model)
    hand_in(tmp_path / "in", "Ann", notebook)
    (row,) = read(grade(tmp_path / "in", tmp_path / "course") / "totals.csv")
    assert (row["total"], row["notes"]) == ("40", "")


def test_the_table_that_students_quote_has_its_figures():
    practice = contest.stories(2027).practice
    means = [fmean(contest.recorded_scores(n, practice)) for n in ("lead", "tfidf")]
    assert means == pytest.approx([0.1065, 0.0566], abs=5e-5)


def test_the_baseline_of_its_p_values_has_its_score():
    (lead,) = bakeoff.table([], [], 2027)
    assert (lead["rouge-2"], lead["rouge-1"]) == (0.1029, 0.4134)
