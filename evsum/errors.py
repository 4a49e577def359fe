"""The one exception that evsum raises for bad input."""


class EvsumError(ValueError):
    """Something that the user can put right. The message is one line: the cause, and what to do."""
