"""The rule that turns gaps in ROUGE-1 on the wider clusters into verdicts.

It was fixed before those clusters were scored, as were the readings in `filatova.py`
and `xu.py` and the measure in `overlap.py`. Do not change them to suit a result.

A reading gives one gap for each cluster, positive where the claim is right.

1. The reading `holds` or `fails` if a two-sided t-test tells its mean gap from zero.
2. If not, it shows `no difference` if two one-sided t-tests put the mean within
   MARGIN of zero. If not, it is `open`.
3. Each p-value is first corrected, by Holm's method, for the number of claims. Any
   other reading is corrected as if it stood in the place of its claim's main one.
4. A claim's verdict is the finding of its main reading. But it `depends` if another
   reading finds the opposite, or finds anything else with gaps that a paired t-test
   tells from the main one's (corrected for the number of its other readings).
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import stats

from evsum.evaluation.significance import differences, holm

ALPHA = 0.05
# Half a point of ROUGE-1. Xu et al. call a gain of 0.0054 slight, and the smallest gap
# that they print without that word is 0.0126.
MARGIN = 0.005
HOLDS = "holds"
FAILS = "fails"
NO_DIFFERENCE = "no difference"
DEPENDS = "depends"
OPEN = "open"
NOT_TESTABLE = "not testable"

Gaps = Mapping[str, pd.Series]  # each reading's gaps; the main reading is first


class Estimate(NamedTuple):
    """A mean gap and its 95% interval. `p` tests for a gap, `p_within` for none."""

    difference: float
    low: float
    high: float
    p: float
    p_within: float
    n: int


def estimate(gaps: pd.Series | np.ndarray) -> Estimate:
    """Student's t-test against zero, and Schuirmann's two tests against the margin."""
    mean = float(gaps.mean())
    if np.ptp(gaps) == 0:  # without any spread, t is not defined
        is_zero, is_beyond = mean == 0, abs(mean) >= MARGIN
        return Estimate(mean, mean, mean, float(is_zero), float(is_beyond), len(gaps))
    test = stats.ttest_1samp(gaps, 0)
    low, high = test.confidence_interval()
    above = stats.ttest_1samp(gaps, -MARGIN, alternative="greater")
    below = stats.ttest_1samp(gaps, MARGIN, alternative="less")
    p_within = max(above.pvalue, below.pvalue)
    return Estimate(mean, low, high, test.pvalue, p_within, len(gaps))


def corrected(own: Estimate, others: list[Estimate]) -> Estimate:
    """An estimate with its p-values corrected for those of the other claims."""
    family = [own, *others]
    return own._replace(
        p=holm([each.p for each in family])[0],
        p_within=holm([each.p_within for each in family])[0],
    )


def finding(result: Estimate) -> str:
    """What one reading shows."""
    if result.p < ALPHA:
        return HOLDS if result.difference > 0 else FAILS
    return NO_DIFFERENCE if result.p_within < ALPHA else OPEN


@dataclass(frozen=True)
class Verdict:
    """A claim's gaps, and its corrected estimate, under each of its readings."""

    gaps: Gaps
    estimates: Mapping[str, Estimate]

    @property
    def main(self) -> Estimate:
        """The estimate under the main reading."""
        return next(iter(self.estimates.values()))

    @property
    def dissent(self) -> dict[str, str]:
        """The readings that disagree with the main one, and what each finds."""
        main, *others = self.gaps
        p_values = holm(
            [estimate(differences(self.gaps[r], self.gaps[main])).p for r in others]
        )
        dissent = {}
        for reading, p in zip(others, p_values, strict=True):
            found = finding(self.estimates[reading])
            both = {found, finding(self.main)}
            if both == {HOLDS, FAILS} or (len(both) == 2 and p < ALPHA):
                dissent[reading] = found
        return dissent

    @property
    def word(self) -> str:
        """The verdict itself."""
        return DEPENDS if self.dissent else finding(self.main)


def judge(claims: Mapping[str, Gaps]) -> dict[str, Verdict]:
    """Every claim's verdict. They are judged together, since each p counts the rest."""
    mains = {id: estimate(next(iter(own.values()))) for id, own in claims.items()}
    verdicts = {}
    for id, readings in claims.items():
        others = [main for other, main in mains.items() if other != id]
        estimates = {
            reading: corrected(estimate(gaps), others)
            for reading, gaps in readings.items()
        }
        verdicts[id] = Verdict(readings, estimates)
    return verdicts
