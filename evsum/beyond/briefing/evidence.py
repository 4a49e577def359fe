"""The evidence on each candidate: by itself, and after each of some drafts.

A draft is the candidates chosen so far. Several are weighed at once, so evidence on
what may follow them is an array of drafts by candidates. Evidence comes in families,
and a name such as `novelty: overlap` says which.
"""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from evsum.beyond.briefing import traits
from evsum.beyond.briefing.candidates import Candidates
from evsum.beyond.briefing.needs import KINDS

Evidence = dict[str, np.ndarray]

WEEK = 7  # days
USUAL = 0.7  # a blemish that this share of the candidates have is the text's style
FEW = 3  # count at least so many candidates, so that one blemish is never a style
# Labelled summaries went no further than this, so more counts as this much.
MOST_SENTENCES = 5
MOST_WORDS = 100
MOST_ARTICLES = 12


def family(name: str, evidence: Evidence) -> Evidence:
    """Some evidence, under the name of its family."""
    return {f"{name}: {each}": values for each, values in evidence.items()}


def columns(rows: Iterable[traits.Traits], size: int) -> Evidence:
    """From the traits of each candidate to the candidates' values of each trait."""
    found: Evidence = defaultdict(lambda: np.zeros(size))
    for row, own in enumerate(rows):
        for name, value in own.items():
            if value:
                found[name][row] = value
    return found


def alone(c: Candidates) -> Evidence:
    """What can be seen in each candidate by itself."""
    story = c.story
    rows: dict[str, Iterable[traits.Traits]] = {
        "blemish": (traits.blemishes(s, story) for s in c.sentences),
        "form": map(traits.form, c.sentences, c.lengths.tolist()),
        "place": map(traits.place, c.sentences),
        "topic": map(traits.topic, c.sentences, c.stems, [story] * len(c)),
        "reference": ({need.kind: 1 for need in sorted(own)} for own in c.needs),
        "grammar": map(traits.grammar, c.sentences, c.words) if story.english else (),
    }
    found = {"bias": np.ones(len(c))}
    for name, own in rows.items():
        found |= family(name, columns(own, len(c)))
    return {
        name: values
        for name, values in found.items()
        if not (name.startswith("blemish") and values.sum() > USUAL * max(len(c), FEW))
    }


def said_in(drafts: np.ndarray, c: Candidates) -> np.ndarray:
    """Drafts by stems: 1 where a draft holds the stem."""
    return c.holds[drafts].max(axis=1, initial=0)


def unmet(said: np.ndarray, c: Candidates) -> Evidence:
    """For each kind of need, how many the stems said so far leave open."""
    stems, wanted = c.wants
    counts = np.sqrt(np.tensordot(1 - said[:, stems], wanted, axes=1))
    return family("unmet", {kind: counts[:, n] for n, kind in enumerate(KINDS)})


def continuity(drafts: np.ndarray, c: Candidates) -> Evidence:
    """Where a candidate stands in the articles, seen from a draft."""
    first, last = drafts[:, 0], drafts[:, -1]
    same_article = c.article[drafts][:, :, None] == c.article
    step = c.positions - c.positions[drafts][:, :, None]
    follows = c.follows[last]
    so_far = min(drafts.shape[1], MOST_SENTENCES)
    found = {
        "follows": follows,
        "continues the article": same_article[:, -1],
        "skips ahead": same_article[:, -1] * np.log(step[:, -1].clip(1)),
        "goes back": (same_article & (step < 0)).any(axis=1),
        "new article": ~same_article.any(axis=1),
        "the opening's article": same_article[:, 0],
        "like the opening's article": c.kinship[first],
        "like the last article": c.kinship[last],
        "sentences so far": np.full(follows.shape, np.log(so_far)),
    }
    return family("continuity", found)


def novelty(drafts: np.ndarray, said: np.ndarray, c: Candidates) -> Evidence:
    """How much of a candidate a draft has said, and how much is new."""
    old = said @ c.holds.T
    found = {
        "overlap": c.overlap[drafts].max(axis=1),
        "overlap with the opening": c.overlap[drafts[:, 0]],
        "contains a sentence": (c.shared[drafts] / c.sizes[drafts, None]).max(axis=1),
        "nothing in common": old == 0,
        "share of old stems": old / c.sizes,
        "old stems": np.log1p(old),
        "new stems": np.log1p(c.sizes - old),
        "new stems that others report": np.log1p((1 - said) * c.spread @ c.holds.T),
    }
    return family("novelty", found)


def timing(drafts: np.ndarray, c: Candidates, seen_alone: Evidence) -> Evidence:
    """How a candidate's date stands to a draft's, where dates are known.

    `On Monday`, `will` and `remains` were true on the day that they were written.
    """
    none = np.zeros(len(c))
    weekday = seen_alone.get("grammar: holds weekday", none)
    future = seen_alone.get("grammar: holds future", none)
    present = seen_alone.get("grammar: holds present", none)
    days = c.days[drafts[:, -1]]
    is_older = (c.days[drafts] < 0).any(axis=1)
    overtakes = (c.days[drafts] > 0) * future[drafts, None]
    found = {
        "other day": days != 0,
        "days apart": np.log1p(abs(days)),
        "days back": np.log1p((-days).clip(0)),
        "weekday of another day": weekday * np.log1p(abs(days).clip(0, WEEK)),
        "weekday that has passed": weekday * is_older,
        "present that has passed": present * is_older,
        "future that has passed": future * is_older,
        "overtakes a future": overtakes.max(axis=1),
    }
    return family("timing", found)


def as_opening(c: Candidates) -> Evidence:
    """The further evidence on each candidate as a summary's first sentence."""
    return family("timing", {"later articles": c.later_articles})


def as_next(drafts: np.ndarray, c: Candidates, seen_alone: Evidence) -> Evidence:
    """The further evidence on each candidate as the next sentence of each draft."""
    said = said_in(drafts, c)
    return (
        unmet(said, c)
        | continuity(drafts, c)
        | novelty(drafts, said, c)
        | timing(drafts, c, seen_alone)
    )


def as_ending(drafts: np.ndarray, c: Candidates) -> Evidence:
    """The evidence on the whole summary, if each candidate ends each draft."""
    said = said_in(drafts, c)
    news = said @ c.news[:, None] + (1 - said) * c.news @ c.holds.T
    length = c.lengths[drafts].sum(axis=1, keepdims=True) + c.lengths
    used = np.array([[len(set(own))] for own in c.article[drafts].tolist()])
    is_new = (c.article[drafts][:, :, None] != c.article).all(axis=1)
    articles = min(len(c.story.articles), MOST_ARTICLES)
    later = c.later_articles[drafts].min(axis=1, initial=1, keepdims=True)
    found = {
        "share of the main news": news,
        "later articles unused": np.minimum(later, c.later_articles),
        "length": np.log(length.clip(1, MOST_WORDS)),
        "articles used": np.log(used + is_new),
        "articles": np.full(length.shape, np.log(articles)),
    }
    return family("whole", found) | {"bias": np.ones(length.shape)}
