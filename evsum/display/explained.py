"""A summary that explains itself: each sentence with its source, and the concepts that earned it its place."""

from itertools import chain
from typing import Any

from evsum.language import WORD, roots, stems, stop_words, words
from evsum.markup import chip, small, text
from evsum.selection.steps import Step
from evsum.summary import Summary
from evsum.text import Sentence

SHOWN = 5  # concepts in a list; the rest are counted


def with_cuts(sentence: Sentence) -> str:
    """A sentence, with the words that trimming deleted struck out in their places."""
    html, done = "", 0
    for place, deleted in sentence.cuts:
        html += f'{text(sentence.text[done:place])}<del style="opacity:.6">{text(deleted)}</del>'
        done = place
    return html + text(sentence.text[done:])


def concept_list(weights: dict[Any, float], sentence: Sentence, language: str) -> str:
    """The heaviest concepts with their weights. Stems are spelt as the sentence spells them."""
    own, cased = (
        words(sentence.text, language),
        {word.lower(): word for word in WORD.findall(sentence.text)[::-1]},
    )
    forms = (
        zip(keys, own, strict=True)
        for keys in (roots(own, language), stems(own, language), own)
    )
    spelling = {key: cased.get(word, word) for key, word in chain(*forms)}
    chips = []
    for concept in sorted(weights, key=lambda concept: -weights[concept]):
        name, kind = str(concept), getattr(concept, "kind", "event")
        if isinstance(concept, str):
            name, kind = (
                " ".join(spelling.get(stem, stem) for stem in concept.split()),
                "sentence",
            )
            # Stop words explain nothing, and nor does a system's own bookkeeping, which it names in brackets.
            if name.startswith("(") or stop_words(language).issuperset(
                name.lower().split()
            ):
                continue
        chips.append(
            chip(f"{text(name)}&nbsp;{small(f'{weights[concept]:.3g}')}", kind)
        )
    rest = len(weights) - len(chips := chips[:SHOWN])
    return (
        " ".join(chips) + f" and&nbsp;{rest}&nbsp;more" * bool(rest)
        if chips
        else "only common words"
    )


def reasons(summary: Summary, step: Step) -> list[str]:
    """Why a sentence was chosen: the concepts that it was first to cover, and those that it repeats."""
    matrix, sentence = summary.matrix, step.sentence
    held = {
        matrix.concepts[c]: matrix.weights[c]
        for c in matrix.held(matrix.sentences.index(sentence))
    }
    if list(held) == [sentence.source]:
        return [f"Scored as a whole sentence: {step.score:.3g}"]
    repeated = {
        concept: weight
        for concept, weight in held.items()
        if weight and concept not in step.covered
    }
    return [
        f"{verb} {sum(weights.values()):.3g}: {concept_list(weights, sentence, summary.cluster.language)}"
        for verb, weights in [("Adds", step.covered), ("Repeats", repeated)]
        if weights
    ] or ["Holds no concept: it fills the room that was left"]


def explained(summary: Summary, titled: bool = False) -> str:
    """A summary as HTML with inline styles only, so that a page and an untrusted notebook show the same."""
    used = sum(summary.budget.cost(sentence.text) for sentence in summary.sentences)
    parts = [f"<h2>{text(summary.cluster.id)}</h2>"] if titled else []
    for sentence in summary.sentences:
        step = summary.step(sentence)
        source = f"{sentence.document}, sentence {sentence.position + 1} · choice {summary.steps.index(step) + 1}"
        parts.append(
            '<div style="border-left:3px solid #0072b2;padding-left:.8em;margin:1em 0">'
            f'<div style="font-size:1.08em">{with_cuts(sentence)}</div>{small(text(source))}'
            f'<div style="font-size:.85em;line-height:1.9">{"<br>".join(reasons(summary, step))}</div></div>'
        )
    size = f"{len(summary.sentences)} of {len(summary.cluster.sentences)} sentences"
    note = f"{summary.system.name} chose {size}, and used {used} of {summary.budget}. The figures are weights."
    return "\n".join(["<div>", *parts, f"<p>{small(text(note))}</p></div>"])
