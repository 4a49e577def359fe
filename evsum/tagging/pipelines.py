"""Finding and loading spaCy's pipelines. spaCy is slow to import, so nothing else imports it at the top."""

import json
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING

from evsum.errors import missing_pipeline

if TYPE_CHECKING:
    from spacy.language import Language


def usual_model(language: str) -> str:
    """The name of spaCy's small pipeline for a language."""
    return f"{language}_core_{'web' if language in ('en', 'zh') else 'news'}_sm"


@cache
def describe(model: str) -> str:
    """The name and version of an installed pipeline, or of one saved in a folder."""
    if (meta := Path(model, "meta.json")).is_file():
        return (
            f"{Path(model).resolve().name}-{json.loads(meta.read_bytes())['version']}"
        )
    try:
        return f"{model}-{metadata.version(model)}"
    except metadata.PackageNotFoundError:
        raise missing_pipeline(model) from None


@cache
def load(model: str) -> "Language":
    """A private copy of a pipeline, without the parser, that multiplies its matrices in numpy's BLAS."""
    describe(model)
    import spacy
    from thinc.api import Model, NumpyOps

    nlp = spacy.load(model, exclude=["parser", "senter"])
    ops = NumpyOps(use_blis=False)
    for _, component in nlp.pipeline:
        if isinstance(network := getattr(component, "model", None), Model):
            for layer in network.walk():
                layer.ops = ops
    return nlp
