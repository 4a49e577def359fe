"""The exceptions that evsum raises for bad input."""


class EvsumError(ValueError):
    """Something that the user can put right. One line gives the cause and the cure."""


class SetupError(EvsumError):
    """A missing model or a bad setting. It would fail every cluster, so runs stop."""


def missing_pipeline(name: str) -> SetupError:
    """The error for a spaCy pipeline that is not installed."""
    return SetupError(
        f"spaCy's {name} is not installed; run: python -m spacy download {name}"
    )
