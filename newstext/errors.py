"""The exceptions for input that cannot be read. They do not name the file."""


class ReadError(ValueError):
    """A file or a text that is refused. One line gives the cause and the cure."""


class NotAnArticle(ReadError):
    """A file of another kind, such as a picture, which a caller may want to skip."""
