"""What the budget `fit` does for readers, around any selector."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache

import numpy as np
from scipy.sparse import csr_array

from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.corpora import layout
from evsum.language import length
from evsum.selection.repeats import likeness, repeats, until_sound, without_repeats
from evsum.selection.steps import Selection, Selector, Step
from evsum.text import Sentence

SHORT, USUAL = 6, 25  # words in a sentence
POINTS_BACK = re.compile(
    r"(?i:\W*(?:he|she|they|his|her|their|its|it(?! (?:is|was) \w+ (?:that|to|whether|if)\b)|i|we|you|our|my"
    r"|(?:this|that)(?! (?:year|month|week|morning))|these|those|such|others?|another|both(?! \w+ and)|neither"
    r"|but|and|or|nor|yet|so(?! far)|however|also|still|instead|then|later|meanwhile|moreover|furthermore|besides"
    r"|nevertheless|nonetheless|thus|therefore|indeed|otherwise|likewise|similarly|in addition,|as a result,"
    r"|consequently|accordingly|hence|in (?:response|return|turn|contrast),|by (?:then|contrast)"
    r"|for (?:example|instance)|the (?:latter|others?|two|(?:problem|reason) (?:is|was)))(?![\w.-]))"
    r"|\D* (?:that (?:day|night|week|month|year)|the findings)[.,]"
    r"|.*(?:,\W* (?:he|she|they|it) (?:said|says|added|wrote|told|noted)\b|, however\b)"
)


def leans(text: str, language: str) -> bool:
    """Whether a sentence needs the one before it: it is very short, a question or a quotation, or points back."""
    if (
        length(text, language) < SHORT
        or text.endswith(("?", "？"))
        or text.startswith(tuple('"“«„`‘'))
    ):
        return True
    return language == "en" and bool(POINTS_BACK.match(text))


def broken(text: str) -> bool:
    """Whether a sentence lacks its beginning or its end, or half of a pair of brackets or quotation marks."""
    marks = sum(map(text.count, ('"', "“", "”", "„", "«", "»", "``", "''", "(", ")")))
    headless = text.partition(" ")[0].islower() or text.startswith(
        ("--", ",", ";", "...")
    )
    return headless or not layout.finished(text) or text.endswith(":") or marks % 2 == 1


def distinct(matrix: ConceptMatrix) -> ConceptMatrix:
    """One row for each text: its heaviest, or else its first."""
    order = np.argsort(-(matrix.covers @ matrix.weights), kind="stable")[::-1].tolist()
    return matrix.rows(
        sorted({matrix.sentences[row].text: row for row in order}.values())
    )


def discounted(matrix: ConceptMatrix, language: str) -> ConceptMatrix:
    """Where every sentence costs 1, a long one would win by holding more. Count what a usual length of it holds."""
    sizes = np.array([length(sentence.text, language) for sentence in matrix.sentences])
    shares = np.where(matrix.covers.sum(axis=1) > 1, USUAL / sizes.clip(USUAL), 1)
    return replace(matrix, covers=csr_array(matrix.covers * shares[:, None]))


def follows(summary: Selection) -> set[tuple[str, int]]:
    """The places right after the chosen sentences."""
    return {
        (step.sentence.document, step.sentence.position + 1) for step in summary.steps
    }


def continued(
    summary: Selection,
    matrix: ConceptMatrix,
    alike: Callable[[Sentence, Sentence], bool],
) -> Selection:
    """A summary, and then whatever fits of the sentences that come right after its own."""
    longer = Selection(matrix, summary.budget)
    for step in summary.steps:
        longer.add(matrix.sentences.index(step.sentence))
    for row, s in enumerate(matrix.sentences):  # they are in order of position
        is_next = (s.document, s.position) in follows(longer) and longer.costs[
            row
        ] <= longer.room
        if is_next and not any(alike(s, step.sentence) for step in longer.steps):
            longer.add(row)
    return longer


def readable(
    selector: Selector, matrix: ConceptMatrix, budget: Budget, limit: float
) -> Selection:
    """Select without repeats, broken sentences, or sentences that lean on one which is left out."""
    matrix = distinct(matrix)
    shortest = {
        (s.document, s.position): row for row, s in enumerate(matrix.sentences)
    }  # trims come last
    whole = Selection(matrix, budget)
    if whole.costs[rows := list(shortest.values())].sum() <= budget.limit:
        for place in np.argsort(-whole.gains()[rows], kind="stable"):
            whole.add(rows[place])
        return whole
    if budget.unit == "sentences":
        matrix = discounted(matrix, budget.language)
    alike, needy = (
        likeness(limit, budget.language),
        cache(lambda text: leans(text, budget.language)),
    )
    sample = matrix.sentences[:: 1 + len(matrix.sentences) // 100]
    is_tidy = (
        sum(broken(sentence.text) for sentence in sample) < len(sample) / 2
    )  # not, say, all in lower case

    def poor(s: Sentence, supported: set[tuple[str, int]]) -> bool:
        dangles = needy(s.text) and (s.document, s.position) not in supported
        return s.position > 0 and (dangles or (is_tidy and broken(s.text)))

    def faults(summary: Selection) -> set[int]:
        supported = follows(summary)
        if any(poor(step.sentence, supported) for step in summary.steps):
            return {
                row
                for row, sentence in enumerate(summary.matrix.sentences)
                if poor(sentence, supported)
            }
        return repeats(summary, alike)

    plain = selector(matrix, budget)
    summary = until_sound(selector, plain, faults)
    if (
        len(summary.rows) == len(summary.matrix.sentences) < len(matrix.sentences)
    ):  # the rules left too few
        summary = continued(summary, matrix, alike)
    if (
        summary.rows
        and summary.value >= plain.value / 3
        and not (budget.unit == "sentences" and summary.room)
    ):
        return summary
    return without_repeats(
        selector, matrix, budget, limit
    )  # the rules cost too much here


def reading_order(steps: list[Step]) -> list[Sentence]:
    """Keep each article's sentences together and in order. Open with the heaviest of those nearest to a lead."""
    ranked = sorted(
        steps,
        key=lambda step: (
            step.sentence.position,
            -round(step.score, 9),
            step.sentence.text,
        ),
    )
    articles = list(dict.fromkeys(step.sentence.document for step in ranked))
    return sorted(
        (step.sentence for step in ranked),
        key=lambda sentence: articles.index(sentence.document),
    )
