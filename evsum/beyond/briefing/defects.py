"""The chance that a reader finds each defect: one logistic regression for each.

companion/fitting/defects.py fits their weights to model-made labels.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property

import numpy as np

from evsum import resources
from evsum.beyond.briefing import evidence
from evsum.beyond.briefing.candidates import Candidates
from evsum.beyond.briefing.evidence import Evidence

Model = Mapping[str, Mapping[str, float]]  # for each defect, its weights by name
WEIGHTS = resources.FOLDER / "defects.tsv"
IN_CONTEXT = ("dangling", "repeat", "filler", "order")  # these depend on the draft
DEFECTS = ("debris", "opening", "dangling opening", *IN_CONTEXT, "missing")
DETACHED = "detached "  # a trait weighs this too, away from the sentence before it
# These leave no doubt that a sentence is cut off, or glued to something else.
BREAKS = ("unfinished", "half a quotation", "half a bracket", "says it twice")
# No reader can guess who these are, however well the sentence follows the last.
NEVER_GUESSED = ("person", "short name")
LIKELY = math.log(2)  # the risk of a defect that is as likely as not


@cache
def shipped(english: bool) -> Model:
    """The weights for English, or those that were fitted without its word lists."""
    model: dict[str, dict[str, float]] = {defect: {} for defect in DEFECTS}
    for line in WEIGHTS.read_text("utf-8").splitlines()[1:]:
        defect, name, in_english, in_others = line.split("\t")
        model[defect][name] = float(in_english if english else in_others)
    return model


def risk(logits: np.ndarray) -> np.ndarray:
    """-log(1 - p), where p is a defect's chance. The risks of several defects add."""
    return np.logaddexp(0, logits)


class Critic:
    """Foresees the risk of each defect in some candidates."""

    def __init__(self, candidates: Candidates, model: Model | None = None) -> None:
        self.candidates = candidates
        self.model = model or shipped(candidates.story.english)
        self.traits = evidence.alone(candidates)

    def weights(self, defects: Sequence[str], names: Iterable[str]) -> np.ndarray:
        """A table of weights, defects by names."""
        names = list(names)
        return np.array([[self.model[d].get(n, 0) for n in names] for d in defects])

    def logits(self, defects: Sequence[str], found: Evidence) -> np.ndarray:
        """For each defect, the weighted sum of some evidence."""
        values = np.array(list(found.values()))
        return np.tensordot(self.weights(defects, found), values, axes=1)

    @cached_property
    def debris(self) -> np.ndarray:
        """The risk that each candidate is broken, or no sentence of the story."""
        return risk(self.logits(["debris"], self.traits)[0])

    @cached_property
    def broken(self) -> np.ndarray:
        """Which candidates are plainly cut off, or glued to something else."""
        signs = (self.traits.get(f"blemish: {name}", 0) for name in BREAKS)
        return np.zeros(len(self.candidates)) + sum(signs) > 0

    @cached_property
    def as_opening(self) -> Evidence:
        """All the evidence on each candidate as a first sentence."""
        dates = evidence.as_opening(self.candidates)
        return self.traits | dates | {"debris": self.debris}

    @cached_property
    def opening(self) -> np.ndarray:
        """The risk that each candidate, put first, fails to give the main news."""
        return risk(self.logits(["opening"], self.as_opening)[0])

    @cached_property
    def dangling_opening(self) -> np.ndarray:
        """The risk that each candidate, put first, leaves the reader asking "who?"."""
        return risk(self.logits(["dangling opening"], self.traits)[0])

    @cached_property
    def anywhere(self) -> np.ndarray:
        """What each candidate's traits add to the logits of defects in context."""
        return self.logits(IN_CONTEXT, self.traits)

    @cached_property
    def detached(self) -> np.ndarray:
        """What more they add where it does not follow the sentence before it."""
        renamed = {DETACHED + name: values for name, values in self.traits.items()}
        return self.logits(IN_CONTEXT, renamed)

    def after(self, drafts: np.ndarray) -> dict[str, np.ndarray]:
        """The risk of each defect in context, for each candidate after each draft."""
        context = evidence.as_next(drafts, self.candidates, self.traits)
        logits = self.logits(IN_CONTEXT, context) + self.anywhere[:, None]
        logits += self.detached[:, None] * ~context["continuity: follows"]
        risks = dict(zip(IN_CONTEXT, risk(logits), strict=True))
        unnamed = sum(context[f"unmet: {kind}"] for kind in NEVER_GUESSED) > 0
        risks["dangling"] = np.maximum(risks["dangling"], unnamed * LIKELY)
        return risks

    def missing(self, drafts: np.ndarray) -> np.ndarray:
        """The risk that the main news is absent, if each candidate ends each draft."""
        whole = evidence.as_ending(drafts, self.candidates)
        return risk(self.logits(["missing"], whole)[0])
