"""Fit the model of the reader, and write evsum/resources/reader.tsv.

Usage: python -m companion.fitting.reader DUC WEB.tsv
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from threadpoolctl import threadpool_limits

from companion.fitting import labels
from companion.fitting.labels import Question
from evsum.beyond.briefing import reader, shortlist
from evsum.beyond.briefing.candidates import Candidates
from evsum.beyond.briefing.reader import ALONE, EVIDENCE, Defects
from evsum.beyond.learned.concepts import learned
from evsum.beyond.learned.network import logistic
from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.errors import EvsumError
from evsum.evaluation.facts import FactScorer
from evsum.running.summary import in_order
from evsum.saving import save
from evsum.selection.steps import Selection
from evsum.text import Cluster, Sentence

ASKS_ABOUT = {  # each kind of question, and the defects that its answers show
    "sentence": ["debris"],
    "opening": ["opening", "dangling"],
    "next": ["dangling", "repeat", "filler", "order"],
}
# For each defect, the answers that show it, and how far each counts.
TARGETS: dict[str, dict[str, float]] = {
    "debris": {"debris": 1},
    "opening": {"weak": 1, "fine": 0.3},
    "dangling": {"dangling": 1},
    "repeat": {"repeat": 1},
    "filler": {"filler": 1, "mild-filler": 0.4},
    "order": {"order": 1, "conflict": 1, "mild-order": 0.4},
}
WITHOUT_CONTEXT = ("facts", "debris", "opening")
RIDGE = 2.0  # the penalty on the square of each weight
SURVEYED = 250  # words: the facts are fitted on the shortlist of so long a summary

Examples = list[tuple[np.ndarray, float]]  # the evidence on a sentence, and the target


@lru_cache(1)
def matrix_of(cluster: Cluster) -> ConceptMatrix:
    """The default system's matrix, as the budget `fit` gets it."""
    return in_order(cluster, learned(cluster))


def candidates(cluster: Cluster, sentences: Iterable[Sentence]) -> Candidates:
    """Some sentences as candidates. A copied article's stand for their originals."""
    matrix = matrix_of(cluster)
    rows = {each.text: row for row, each in enumerate(matrix.sentences)}
    rows |= {each.source: row for row, each in enumerate(matrix.sentences)}
    return Candidates(
        cluster, matrix, [rows.get(s.source, rows[s.text]) for s in sentences]
    )


def evidence(question: Question) -> np.ndarray:
    """The evidence on each sentence of a question, as the summarizer would see it."""
    asked = [sentence for sentence, _ in question.answers]
    c = candidates(question.cluster, asked + question.draft)
    draft = np.array([range(len(asked), len(c))], int)
    in_context = np.array(reader.context(draft, c))[:, 0]
    return np.vstack([reader.alone(c), in_context]).T[: len(asked)]


def article_by_article(question: Question) -> Iterator[Question]:
    """The same answers, for each article as if it came alone."""
    for document in question.cluster.documents:
        answers = [each for each in question.answers if each[0].document == document.id]
        alone = replace(question.cluster, documents=(document,))
        if answers:
            yield question._replace(cluster=alone, answers=answers)


def defect_examples(questions: Iterable[Question]) -> dict[str, Examples]:
    """For each defect, the sentences that a reader was asked about."""
    found = defaultdict(list)
    for asked in questions:
        # Debris is debris in any company, so its labels teach one article's case too.
        singles = article_by_article(asked) if asked.kind == "sentence" else ()
        for question in (asked, *singles):
            rows = zip(evidence(question), question.answers, strict=True)
            for row, (_, answer) in rows:
                for defect in ASKS_ABOUT[question.kind]:
                    shown = max(TARGETS[defect].get(word, 0) for word in answer)
                    found[defect].append((row, shown))
    return found


def fact_examples(cluster: Cluster) -> Examples:
    """A story's shortlist, with the weight of each sentence's facts beside the mean."""
    empty = Selection(matrix_of(cluster), Budget(SURVEYED))
    rows = shortlist.survey(empty, SURVEYED).rows | shortlist.leads(empty)
    c = Candidates(cluster, empty.matrix, shortlist.usable(empty, rows))
    scorer = FactScorer(cluster)
    facts = np.array([scorer.matrix.value([scorer.rows[s.text]]) for s in c.sentences])
    scale = c.weight.mean() / facts.mean()
    return list(zip(reader.alone(c).T, scale * facts, strict=True))


def regression(
    examples: Examples, columns: int, integral: Callable, mean: Callable
) -> np.ndarray:
    """A generalised linear model on the first columns of the evidence."""
    inputs = np.array([row[:columns] for row, _ in examples])
    targets = np.array([target for _, target in examples])
    ridge = np.append(0, np.full(columns - 1, RIDGE))  # none on the bias

    def loss_and_gradient(weights: np.ndarray) -> tuple[float, np.ndarray]:
        sums = inputs @ weights
        loss = (integral(sums) - targets * sums).sum() + ridge @ weights**2 / 2
        return loss, inputs.T @ (mean(sums) - targets) + ridge * weights

    fitted = minimize(loss_and_gradient, np.zeros(columns), jac=True, method="L-BFGS-B")
    return np.pad(fitted.x, (0, len(EVIDENCE) - columns))


def fit(examples: Mapping[str, Examples]) -> np.ndarray:
    """Poisson regression for the facts, and logistic regression for each defect."""
    rows = []
    for name in ("facts", *Defects._fields):
        columns = len(ALONE if name in WITHOUT_CONTEXT else EVIDENCE)
        functions = (np.exp, np.exp) if name == "facts" else (reader.risk, logistic)
        rows.append(regression(examples[name], columns, *functions))
    return np.array(rows)


def as_text(weights: np.ndarray) -> str:
    """The table that `reader.shipped` reads."""
    lines = [["evidence", "facts", *Defects._fields]]
    for name, column in zip(EVIDENCE, weights.T, strict=True):
        lines.append([name, *(f"{weight:z.2f}" for weight in column)])
    return "".join("\t".join(line) + "\n" for line in lines)


def all_examples(stories: Mapping[str, Cluster]) -> dict[str, Examples]:
    """The examples of facts and of each defect in some stories."""
    facts = [each for story in stories.values() for each in fact_examples(story)]
    return {"facts": facts} | defect_examples(labels.questions(stories))


def main(folder: str, web: str) -> None:
    """Fit on every story that is not held out, and save the model."""
    with threadpool_limits(1):  # so that sums are taken in one order
        weights = fit(all_examples(labels.stories(Path(folder), Path(web))))
    save(reader.WEIGHTS, as_text(weights).encode())


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except EvsumError as error:
        sys.exit(str(error))
