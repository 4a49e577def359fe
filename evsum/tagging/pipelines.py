"""Finding and loading spaCy's pipelines. spaCy is slow to import, so it waits here."""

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
        version = json.loads(meta.read_bytes())["version"]
        return f"{Path(model).resolve().name}-{version}"
    try:
        return f"{model}-{metadata.version(model)}"
    except metadata.PackageNotFoundError:
        raise missing_pipeline(model) from None


def load(model: str) -> "Language":
    """A private copy of a pipeline. It is given sentences, so it need not find them."""
    describe(model)
    import spacy

    return spacy.load(model, exclude=["senter"])
