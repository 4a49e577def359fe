"""A model of the reader: how many facts a sentence states, and each defect's risk.

Each is a regression on the same evidence, with a column of resources/reader.tsv.
companion/fitting/reader.py fits them to pyramids and to model-labelled defects.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from evsum import resources
from evsum.beyond.briefing.candidates import Candidates
from evsum.beyond.briefing.needs import Need
from evsum.beyond.briefing.traits import Traits

WEIGHTS = resources.FOLDER / "reader.tsv"


class Defects(NamedTuple):
    """A number, or an array, for each defect that a reader may find in a sentence."""

    debris: Any  # it is broken, or a caption or a notice
    opening: Any  # it comes first, and does not give the main news
    dangling: Any  # the reader must ask "who?" or "which?"
    repeat: Any
    filler: Any
    order: Any  # it misleads where it stands


class Standing(NamedTuple):
    """How each candidate stands in its story."""

    bias: np.ndarray
    weight: np.ndarray
    debut: np.ndarray
    short_article: np.ndarray  # beside the others, as a page of notices is


class Context(NamedTuple):
    """How each candidate stands to each draft, in arrays of drafts by candidates."""

    has_draft: np.ndarray
    # Where it comes from
    follows: np.ndarray  # it comes right after the draft's last sentence
    detached_pointer: np.ndarray  # it points to a sentence that it does not follow
    continues_article: np.ndarray
    skips_ahead: np.ndarray
    goes_back: np.ndarray  # within an article
    kinship: np.ndarray  # of its article with the last sentence's
    # What it needs, and the draft lacks
    surnames: np.ndarray
    rare_names: np.ndarray
    things: np.ndarray
    implied_things: np.ndarray
    # What the draft has said
    old_stems: np.ndarray
    old_share: np.ndarray
    # When it was written
    days_apart: np.ndarray
    older: np.ndarray  # than some sentence of the draft
    older_weekday: np.ndarray


# The defects that the first sentence can have, and those that a later one can.
FIRST = Defects(debris=1, opening=1, dangling=1, repeat=0, filler=0, order=0)
LATER = Defects(debris=1, opening=0, dangling=1, repeat=1, filler=1, order=1)
ALONE = (*Standing._fields, *Traits._fields)
EVIDENCE = (*ALONE, *Context._fields)


@cache
def shipped() -> np.ndarray:
    """The weights of the evidence: a row for the facts, and one for each defect."""
    table = resources.table(WEIGHTS.name)
    return np.array([table[name].split("\t") for name in EVIDENCE], float).T


def alone(c: Candidates) -> np.ndarray:
    """The evidence on each candidate by itself, as evidence by candidates."""
    sizes = np.array([len(article.sentences) for article in c.cluster.documents])
    standing = Standing(
        bias=np.ones(len(c)),
        weight=np.log(c.weight),
        debut=np.log(c.debut),
        short_article=np.log(sizes.mean() / sizes[c.article]).clip(0),
    )
    return np.array([*standing, *c.traits])


def context(drafts: np.ndarray, c: Candidates) -> Context:
    """The evidence on each candidate as the next sentence of drafts of one length."""
    said = c.holds[drafts].max(axis=1, initial=0)
    unmet = np.sqrt((1 - said) @ c.wants.transpose(0, 2, 1))
    old = said @ c.holds.T
    last = drafts[:, -1:]  # or none, in an empty draft
    follows = (c.steps[last] == 1).any(axis=1)
    older = (c.days[drafts] < 0).any(axis=1)
    return Context(
        has_draft=np.full(old.shape, drafts.size > 0),
        follows=follows,
        detached_pointer=~follows * c.traits.pointers,
        continues_article=c.same_article[last].any(axis=1),
        skips_ahead=np.log(c.steps[last].clip(1)).sum(axis=1),
        goes_back=(c.steps[drafts] < 0).any(axis=1),
        kinship=c.kinship[last].sum(axis=1),
        surnames=unmet[Need.SURNAME],
        rare_names=unmet[Need.RARE_NAME],
        things=unmet[Need.THING],
        implied_things=unmet[Need.IMPLIED_THING],
        old_stems=np.log1p(old),
        old_share=old / c.sizes,
        days_apart=np.log1p(np.fmax(abs(c.days[last]), 0).sum(axis=1)),
        older=older,
        older_weekday=older * c.traits.weekday,
    )


def risk(logits: np.ndarray) -> np.ndarray:
    """-log(1 - p), where p is a defect's chance. The risks of several defects add."""
    return np.logaddexp(0, logits)


class Reader:
    """Foresees what a reader will make of some candidates."""

    def __init__(self, candidates: Candidates) -> None:
        self.candidates = candidates
        of_alone, of_context = np.hsplit(shipped(), [len(ALONE)])
        sums = of_alone @ alone(candidates)
        self.density = np.exp(sums[0]) / candidates.weight  # facts, for its weight
        self.logits = sums[1:]  # of each defect, before any context
        self.of_context = of_context[1:]
        self.debris = risk(Defects(*self.logits).debris)  # which no context changes

    def risks(self, found: Context) -> np.ndarray:
        """The risks of each next sentence, as drafts by defects by candidates."""
        possible = np.array(LATER if found.has_draft.all() else FIRST)[:, None]
        return possible * risk(self.of_context @ np.stack(found, axis=1) + self.logits)

    def flaws(self, drafts: np.ndarray, found: Context) -> np.ndarray:
        """What each next sentence adds of each flaw, in the order of `Penalties`."""
        staleness = self.candidates.staleness
        jump = found.has_draft & ~found.follows
        if drafts.size:  # a later article makes up for some of the draft's staleness
            stale = (staleness - staleness[drafts].min(axis=1)[:, None]).clip(max=0)
        else:
            stale = staleness[None]
        return np.hstack([self.risks(found), np.stack([jump, stale], axis=1)])
