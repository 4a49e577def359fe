"""Fit the model of a reader's complaints, and write evsum/resources/defects.tsv.

Usage: python -m companion.fitting.defects DUC WEB.tsv
"""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from threadpoolctl import threadpool_limits

from companion.fitting import labels
from companion.fitting.labels import Question
from evsum.beyond.briefing import defects, evidence
from evsum.beyond.briefing.candidates import Candidates
from evsum.beyond.briefing.defects import DETACHED, IN_CONTEXT, Critic, Model
from evsum.beyond.briefing.evidence import Evidence
from evsum.beyond.briefing.profile import Profile
from evsum.beyond.learned.network import logistic
from evsum.errors import EvsumError
from evsum.saving import save

ASKS_ABOUT = {  # each kind of question, and the defects that its answers show
    "sentence": ["debris"],
    "opening": ["opening", "dangling opening"],
    "next": list(IN_CONTEXT),
    "ending": ["missing"],
}
# For each defect, the answers that show it, and how far each counts.
TARGETS: dict[str, dict[str, float]] = {
    "debris": {"debris": 1},
    "opening": {"weak": 1, "fine": 0.3},
    "dangling opening": {"dangling": 1},
    "dangling": {"dangling": 1},
    "repeat": {"repeat": 1},
    "filler": {"filler": 1, "mild-filler": 0.4},
    "order": {"order": 1, "conflict": 1, "mild-order": 0.4},
    "missing": {"missing": 1},
}
# The families of evidence that each defect may rest on. The last are traits' weights
# away from the sentence before.
FAMILIES = {
    "debris": "blemish, form, grammar, place, topic",
    "opening": "debris, form, grammar, place, reference, timing, topic",
    "dangling opening": "form, grammar, place, reference",
    "dangling": "continuity, grammar, novelty, place, reference, unmet, "
    "detached form, detached grammar, detached place, detached reference",
    "repeat": "continuity, form, novelty, place, timing, topic",
    "filler": "continuity, form, grammar, novelty, place, topic",
    "order": "continuity, grammar: holds, place, timing",
    "missing": "whole",
}
# These can only make a defect more likely, whatever a few labels say by chance.
HARMFUL = (
    "reference",
    "blemish",
    "unmet",
    "timing: weekday",
    "timing: present",
    "timing: future",
)
PENALTIES = {  # on the square of each weight
    "debris": 1.0,
    "opening": 2.0,
    "dangling opening": 3.0,
    "dangling": 6.0,
    "repeat": 2.0,
    "filler": 6.0,
    "order": 6.0,
    "missing": 0.05,
}

Row = dict[str, float]


class Example(NamedTuple):
    """The evidence on one sentence, and what a reader said of it."""

    story: str
    evidence: Row
    answer: set[str]


def row(found: Evidence, candidate: int, prefix: str = "") -> Row:
    """One candidate's part of some evidence, without the zeros."""
    values = {name: each.flat[candidate] for name, each in found.items()}
    return {prefix + name: float(value) for name, value in values.items() if value}


def evidence_rows(question: Question, story: Profile, model: Model) -> Iterator[Row]:
    """The evidence on each sentence of a question, as the summarizer would see it."""
    sentences = [sentence for sentence, _ in question.answers]
    candidates = Candidates(sentences + question.draft, story)
    critic = Critic(candidates, model)
    draft = np.array([range(len(sentences), len(candidates))], int)
    if question.kind == "next":
        found = critic.traits | evidence.as_next(draft, candidates, critic.traits)
    elif question.kind == "ending":
        found = evidence.as_ending(draft, candidates)
    else:
        found = critic.as_opening
    for n in range(len(sentences)):
        own = row(found, n)
        if question.kind == "next" and "continuity: follows" not in own:
            own |= row(critic.traits, n, DETACHED)
        yield own


def examples(
    questions: Iterable[Question], model: Model, english: bool
) -> list[Example]:
    """Each answer with its evidence, with or without that of English word lists."""
    found = []
    for cluster, some in groupby(questions, key=lambda question: question.cluster):
        story = Profile(cluster)
        story.english = english
        for question in some:
            rows = evidence_rows(question, story, model)
            for own, (_, answer) in zip(rows, question.answers, strict=True):
                found.append(Example(cluster.id, own, answer))
    return found


def target(defect: str, answer: set[str]) -> float:
    """How far an answer shows a defect, from 0 to 1."""
    return max(TARGETS[defect].get(word, 0) for word in answer)


def regression(defect: str, data: Sequence[Example]) -> dict[str, float]:
    """The weights that minimise the cross-entropy and the penalties."""
    families = ("bias", *FAMILIES[defect].split(", "))
    seen = {name for each in data for name in each.evidence}
    names = sorted(name for name in seen if name.startswith(families))
    column = {name: place for place, name in enumerate(names)}
    cells = [
        (value, place, column[name])
        for place, each in enumerate(data)
        for name, value in each.evidence.items()
        if name in column
    ]
    values, rows, columns = zip(*cells, strict=True)
    inputs = csr_array((values, (rows, columns)), shape=(len(data), len(names)))
    targets = np.array([target(defect, each.answer) for each in data])
    penalties = np.array([0 if name == "bias" else PENALTIES[defect] for name in names])

    def loss_and_gradient(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logits = inputs @ weights
        loss = (defects.risk(logits) - targets * logits).sum()
        gradient = inputs.T @ (logistic(logits) - targets)
        return loss + penalties @ weights**2 / 2, gradient + penalties * weights

    bounds = [(0 if name.startswith(HARMFUL) else None, None) for name in names]
    fitted = minimize(loss_and_gradient, np.zeros(len(names)), jac=True, bounds=bounds)
    return dict(zip(names, fitted.x.round(2).tolist(), strict=True))


def article_by_article(question: Question) -> Iterator[Question]:
    """The same answers, for each article as if it came alone."""
    for document in question.cluster.documents:
        answers = [each for each in question.answers if each[0].document == document.id]
        alone = replace(question.cluster, documents=(document,))
        if answers:
            yield question._replace(cluster=alone, answers=answers)


def fit(questions: Sequence[Question], english: bool = True) -> Model:
    """Fit `debris` first, since its risk is evidence on an opening."""
    # Debris is debris in any company, so its labels teach the case of one article too.
    on_debris = [question for question in questions if question.kind == "sentence"]
    questions = [*questions, *chain.from_iterable(map(article_by_article, on_debris))]
    model: dict[str, dict[str, float]] = {"debris": {}}
    for kind, answered in ASKS_ABOUT.items():
        data = examples((q for q in questions if q.kind == kind), model, english)
        model |= {defect: regression(defect, data) for defect in answered}
    return model


def as_text(english: Model, others: Model) -> str:
    """Both models, as the table that `defects.shipped` reads."""
    lines = ["defect\tevidence\tin English\tin other languages\n"]
    for defect in defects.DEFECTS:
        for name, weight in english[defect].items():
            other = others[defect].get(name, 0)
            if weight or other:
                lines.append(f"{defect}\t{name}\t{weight:z.2f}\t{other:z.2f}\n")
    return "".join(lines)


def main(folder: str, web: str) -> None:
    """Fit on every label, and save the model."""
    if not Path(web).is_file():
        raise EvsumError(f"no Multi-News sample in {web!r}; see data/README.md")
    questions = list(labels.questions(labels.stories(Path(folder), Path(web))))
    with threadpool_limits(1):  # so that sums are taken in one order
        table = as_text(fit(questions), fit(questions, english=False))
    save(defects.WEIGHTS, table.encode())


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except EvsumError as error:
        sys.exit(str(error))
