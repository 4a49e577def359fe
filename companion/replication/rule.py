"""The rule that turns each cluster's gaps into verdicts, by ROUGE-1 or by facts.

Its tests were fixed before the wider clusters were scored, as were the readings in
`filatova.py` and `xu.py` and the measure in `overlap.py`. Do not change them to suit a
result.

A reading gives one gap for each cluster, positive where the claim is right.

1. The reading `holds` or `fails` if a two-sided t-test tells its mean gap from zero.
   If not, it is `open`.
2. Each p-value is first corrected, by Holm's method, for the number of claims. Any
   other reading is corrected as if it stood in the place of its claim's main one.
3. Another reading dissents if it finds the opposite of the main one, or finds anything
   else with gaps that a paired t-test tells from the main one's (corrected for the
   number of other readings). One that the claim itself names needs no such test.
4. Without dissent, the verdict is the main reading's finding. With it, the claim
   `reverses`, is `plausible`, or is `doubtful`, as MIXED has it.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import stats

from evsum.evaluation.significance import differences, holm

ALPHA = 0.05
# Below ten clusters, even one side winning them all could be luck: the chance is
# 2 in 2**9, which is over ALPHA once it is corrected for sixteen claims.
FEWEST = 10
# For the equivalence test, which no verdict uses: half a point of ROUGE-1. Xu et al.
# call a gain of 0.0054 slight.
MARGIN = 0.005
HOLDS = "holds"
FAILS = "fails"
OPEN = "open"
REVERSES = "reverses"
PLAUSIBLE = "plausible"
DOUBTFUL = "doubtful"
NOT_TESTABLE = "not testable"
# The verdict when readings disagree, by whether some hold and whether some fail.
MIXED = {(True, True): REVERSES, (True, False): PLAUSIBLE, (False, True): DOUBTFUL}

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
    """An estimate with its p corrected for those of the other claims."""
    return own._replace(p=holm([each.p for each in [own, *others]])[0])


def finding(result: Estimate) -> str:
    """What one reading shows."""
    if result.p < ALPHA:
        return HOLDS if result.difference > 0 else FAILS
    return OPEN


@dataclass(frozen=True)
class Verdict:
    """A claim's gaps, and its corrected estimate, under each of its readings."""

    gaps: Gaps
    estimates: Mapping[str, Estimate]
    named: Collection[str] = ()  # readings under each of which it is said to hold

    @property
    def main(self) -> Estimate:
        """The estimate under the main reading."""
        return next(iter(self.estimates.values()))

    @cached_property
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
            counts = both == {HOLDS, FAILS} or p < ALPHA or reading in self.named
            if len(both) == 2 and counts:
                dissent[reading] = found
        return dissent

    @property
    def word(self) -> str:
        """The verdict itself."""
        if not self.dissent:
            return finding(self.main)
        found = set(map(finding, self.estimates.values()))
        return MIXED[HOLDS in found, FAILS in found]


def judge(
    claims: Mapping[str, Gaps], named: Mapping[str, Collection[str]] | None = None
) -> dict[str, Verdict]:
    """The verdict on each claim that has enough clusters. Each p counts the rest."""
    main_gaps = {id: next(iter(own.values())) for id, own in claims.items()}
    mains = {id: estimate(own) for id, own in main_gaps.items() if len(own) >= FEWEST}
    verdicts = {}
    for id in mains:
        others = [main for other, main in mains.items() if other != id]
        estimates = {
            reading: corrected(estimate(gaps), others)
            for reading, gaps in claims[id].items()
        }
        verdicts[id] = Verdict(claims[id], estimates, (named or {}).get(id, ()))
    return verdicts
