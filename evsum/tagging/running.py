"""Running a spaCy pipeline quickly. No short cut here changes a tag.

This is the only file that reaches into spaCy's networks. Nothing else depends on how it
works: `run(model, texts)` is `spacy.load(model).pipe(texts)`, about twice as fast.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from evsum.tagging import pipelines

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc
    from thinc.api import Model

BATCH = 128  # sentences
REMEMBERED = 200_000  # different words, by the tokenizer and by the rules
STOCK_ENGLISH = ("en_core_web_sm", "en_core_web_md", "en_core_web_lg")


def is_stock_english(model: str) -> bool:
    """Whether this is one of spaCy's own English pipelines, whose parts we know."""
    return model in STOCK_ENGLISH and not Path(model).exists()


@cache
def prepared(model: str) -> "Language":
    """A pipeline that multiplies in numpy's BLAS, with the short cuts that suit it."""
    from thinc.api import Model, NumpyOps

    nlp = pipelines.load(model)
    ops = NumpyOps(use_blis=False)
    for _, component in nlp.pipeline:
        if isinstance(network := getattr(component, "model", None), Model):
            for layer in list(network.walk()):
                layer.ops = ops
                embeds = layer.layers and layer.layers[0].name == "extract_features"
                if embeds and is_stock_english(model):
                    network.replace_node(layer, once_for_each_word(layer))
    if is_stock_english(model):
        nlp.tokenizer.max_cache_size = REMEMBERED  # type: ignore
        lemmatizer: Any = nlp.get_pipe("lemmatizer")
        known_lemmas = lemmatizer.lookups.get_table("lemma_index")
        for pos, lemmas in list(known_lemmas.items()):
            known_lemmas[pos] = frozenset(lemmas)  # spaCy would search a list
    return nlp


def once_for_each_word(embedding: "Model") -> "Model":
    """The same embedding, computed once for a word that a batch holds many times."""
    from thinc.api import Model, chain

    extract_features, *rest = embedding.layers
    embed: Model = chain(*rest)

    def forward(model: "Model", docs: "list[Doc]", is_train: bool) -> tuple[Any, None]:
        features = np.concatenate(extract_features.predict(docs))
        spellings = features.view(f"V{features[0].nbytes}").ravel()
        _, firsts, places = np.unique(spellings, return_index=True, return_inverse=True)
        vectors = embed.predict([features[firsts]])[0]
        ends = np.cumsum([len(doc) for doc in docs])
        return np.split(vectors[places], ends[:-1]), None

    return Model("once_for_each_word", forward)


@lru_cache(maxsize=REMEMBERED)
def by_rules(nlp: "Language", word: int, tag: int) -> tuple[int, int]:
    """The part of speech and lemma of a word with this tag, by spaCy's slow rules."""
    from spacy.tokens import Doc

    doc = Doc(nlp.vocab, [nlp.vocab.strings[word]])
    doc[0].tag = tag
    [token] = nlp.get_pipe("lemmatizer")(nlp.get_pipe("attribute_ruler")(doc))
    return token.pos, token.lemma


def step_through(parser: Any, docs: "list[Doc]") -> None:
    """Run the parser or the entity recognizer, a step of all sentences at a time.

    Their own loop is slower: it takes and frees the GIL for every move that it weighs.
    """
    states = unfinished = parser.moves.init_batch(docs)
    network = parser.model.predict(docs)
    while unfinished:
        unfinished = parser.transition_states(unfinished, network.predict(unfinished))
    parser.set_annotations(docs, states)


def as_one_sentence(doc: "Doc") -> "Doc":
    """A Doc that the parser will not split."""
    for word in doc[1:]:
        word.is_sent_start = False
    return doc


def run_english(nlp: "Language", docs: "list[Doc]", parse: bool) -> "list[Doc]":
    """One batch through a stock English pipeline."""
    slow = ["parser", "attribute_ruler", "lemmatizer", "ner"]
    docs = list(nlp.pipe(docs, disable=slow))
    for doc in docs:
        for word in doc:
            word.pos, word.lemma = by_rules(nlp, word.orth, word.tag)
    step_through(nlp.get_pipe("ner"), docs)
    if parse:
        step_through(nlp.get_pipe("parser"), docs)
    return docs


def run(model: str, texts: list[str], parse: bool = False) -> "Iterator[Doc]":
    """Tag sentences, and parse them if asked.

    One thread does it: more gain nothing on matrices so small, and fight other workers.
    """
    from threadpoolctl import threadpool_limits

    nlp = prepared(model)
    with threadpool_limits(1):
        for start in range(0, len(texts), BATCH):
            docs = [nlp.make_doc(text) for text in texts[start : start + BATCH]]
            if parse:
                docs = [as_one_sentence(doc) for doc in docs]
            if is_stock_english(model):
                yield from run_english(nlp, docs, parse)
            else:
                yield from nlp.pipe(docs, disable=[] if parse else ["parser"])
