"""Why a sentence is in a summary: the concepts that earned it its place, as HTML."""

from typing import Any

from evsum.beyond.again import OwnShare
from evsum.concepts.matrix import ConceptMatrix
from evsum.display.markup import chip, small, spliced, text
from evsum.language import WORD, roots, stems, stop_words, words
from evsum.selection.steps import Step
from evsum.text import Sentence

SHOWN = 5  # concepts in a list; the rest are counted
EVERY_MENTION = "credit that each mention earns, new or not (the option again)"


def with_cuts(sentence: Sentence) -> str:
    """A sentence, with the words that trimming deleted struck out in their places."""
    struck = (
        (place, place, f'<del style="opacity:.6">{text(deleted)}</del>')
        for place, deleted in sentence.cuts
    )
    return spliced(sentence.text, struck)


def spellings(sentence: Sentence, language: str) -> dict[str, str]:
    """For each of a sentence's stems, the word as the sentence first spells it."""
    lower = words(sentence.text, language)
    cased = {word.lower(): word for word in reversed(WORD.findall(sentence.text))}
    return {
        stem: cased.get(word, word)
        for stemmed in (roots(lower, language), stems(lower, language), lower)
        for stem, word in zip(stemmed, lower, strict=True)
    }


def concept_list(weights: dict[Any, float], sentence: Sentence, language: str) -> str:
    """The heaviest concepts, with their weights."""
    spelling = spellings(sentence, language)
    chips = []
    for concept in sorted(weights, key=lambda concept: -weights[concept]):
        name, kind = str(concept), getattr(concept, "kind", "event")
        if isinstance(concept, str):
            name = " ".join(spelling.get(stem, stem) for stem in concept.split())
            kind = "sentence"
            if isinstance(concept, OwnShare):
                name = EVERY_MENTION
            elif stop_words(language) >= set(name.lower().split()):
                continue
        weight = small(f"{weights[concept]:.3g}")
        chips.append(chip(f"{text(name)}&nbsp;{weight}", kind))
    if not chips:
        return "only common words"
    shown = chips[:SHOWN]
    rest = len(weights) - len(shown)
    return " ".join(shown) + (f" and&nbsp;{rest}&nbsp;more" if rest else "")


def reasons(step: Step, matrix: ConceptMatrix, language: str) -> list[str]:
    """The concepts that a sentence was first to cover, and those that it repeats."""
    columns = matrix.held(matrix.sentences.index(step.sentence))
    held = {matrix.concepts[column]: matrix.weights[column] for column in columns}
    if list(held) == [step.sentence.source]:
        return [f"Scored as a whole sentence: {step.score:.3g}"]
    repeated = {
        concept: weight
        for concept, weight in held.items()
        if weight and concept not in step.covered
    }
    lines = [
        f"{verb} {sum(weights.values()):.3g}: "
        + concept_list(weights, step.sentence, language)
        for verb, weights in [("Adds", step.covered), ("Repeats", repeated)]
        if weights
    ]
    return lines or ["Holds no concept: it fills the room that was left"]


def explained(sentence: Sentence, origin: str, lines: list[str]) -> str:
    """A sentence above its origin and the reasons for it.

    The styles are inline, so that an untrusted notebook shows what a page does.
    """
    return (
        '<div style="border-left:3px solid #0072b2;padding-left:.8em;margin:1em 0">'
        f'<div style="font-size:1.08em">{with_cuts(sentence)}</div>'
        f"{small(text(origin))}"
        f'<div style="font-size:.85em;line-height:1.9">{"<br>".join(lines)}</div></div>'
    )
