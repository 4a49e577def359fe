"""Running a spaCy pipeline, with two short cuts through the English ones that leave their tags as they are."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np

from evsum.tagging import pipelines

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

BATCH = 128  # sentences


@lru_cache(maxsize=200_000)
def by_rules(nlp: "Language", word: int, tag: int) -> tuple[int, int]:
    """The part of speech and the lemma that spaCy's rules give a word with this tag. The rules are slow."""
    from spacy.tokens import Doc

    doc = Doc(nlp.vocab, [nlp.vocab.strings[word]])
    doc[0].tag = tag
    [token] = nlp.get_pipe("lemmatizer")(nlp.get_pipe("attribute_ruler")(doc))
    return token.pos, token.lemma


def find_entities(ner: Any, docs: "list[Doc]") -> None:
    """Step the entity recognizer from Python: its own loop takes and frees the GIL for every move it weighs."""
    states = unfinished = ner.moves.init_batch(docs)
    network = ner.model.predict(docs)
    while unfinished:
        unfinished = ner.transition_states(unfinished, network.predict(unfinished))
    ner.set_annotations(docs, states)


def run(model: str, texts: list[str]) -> "Iterator[Doc]":
    """Tag sentences on one thread: more gain nothing on matrices so small, and would fight other workers."""
    from threadpoolctl import threadpool_limits

    nlp = pipelines.load(model)
    with threadpool_limits(1):
        if not model.startswith("en_core_web_"):
            yield from nlp.pipe(texts, batch_size=BATCH)
            return
        for start in range(0, len(texts), BATCH):
            docs = list(
                nlp.pipe(
                    texts[start : start + BATCH],
                    disable=["attribute_ruler", "lemmatizer", "ner"],
                )
            )
            for doc in docs:
                rows = [
                    by_rules(nlp, word, tag)
                    for word, tag in doc.to_array(["ORTH", "TAG"]).tolist()
                ]
                doc.from_array(["POS", "LEMMA"], np.array(rows, dtype=np.uint64))  # type: ignore[arg-type]
            find_entities(nlp.get_pipe("ner"), docs)
            yield from docs
