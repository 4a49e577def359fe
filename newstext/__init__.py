"""From a file or a text to an article's sentences, title and date.

>>> article = parse("Storm shuts port\\n\\nLISBON (AP) -- Officials closed the docks.")
>>> article.title, article.source, article.sentences
('Storm shuts port', 'AP', ('Officials closed the docks.',))

reading.py has the steps in order: formats/ turns each format into plain text, and
prose/ finds that text's paragraphs, its body and its sentences.
"""

from newstext.article import Article
from newstext.cues import finished
from newstext.dates import MONTHS, WEEKDAYS
from newstext.errors import NotAnArticle, ReadError
from newstext.files import MOST_BYTES, TOO_LARGE, read_lines, read_text
from newstext.foreign import likely_language
from newstext.reading import parse, read, sentences
from newstext.words import stop_words

__all__ = [
    "MONTHS",
    "MOST_BYTES",
    "TOO_LARGE",
    "WEEKDAYS",
    "Article",
    "NotAnArticle",
    "ReadError",
    "finished",
    "likely_language",
    "parse",
    "read",
    "read_lines",
    "read_text",
    "sentences",
    "stop_words",
]
