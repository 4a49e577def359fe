"""Our ROUGE against scores that were recorded from the original Perl script."""

import json
from pathlib import Path

import pytest
from pytest import approx

from evsum.budget import Budget
from evsum.evaluation.rouge import rouge

PERL = json.loads(Path(__file__).with_name("perl_scores.json").read_text("utf-8"))
ROUNDING = 5.1e-6  # The Perl prints five decimals.


def scored(summary, references, flags):
    unit = "words" if "-l" in flags else "bytes" if "-b" in flags else None
    return rouge(
        summary,
        references,
        limit=unit and Budget(int(flags.split()[-1]), unit),
        stem="-m" in flags,
        remove_stop_words="-s" in flags,
    )


@pytest.mark.parametrize("flags", PERL["scores"])
def test_recall_precision_and_f(flags):
    scores = scored(PERL["summary"], PERL["references"], flags)
    assert list(scores) == PERL["metrics"]
    for metric, (recall, precision, f) in PERL["scores"][flags].items():
        assert scores[metric][:2] == approx((recall, precision), abs=ROUNDING), metric
        # The Perl rounds before it takes F.
        assert scores[metric].f == approx(f, abs=2e-5), metric


@pytest.mark.parametrize("name", PERL["cases"])
def test_recall_of_unlike_summaries(name):
    case = PERL["cases"][name]
    for flags, recorded in case["recall"].items():
        scores = scored(case["summary"], PERL["stories"][case["story"]], flags)
        ours = [scores[metric].recall for metric in PERL["metrics"]]
        assert ours == approx(recorded, abs=ROUNDING), flags
