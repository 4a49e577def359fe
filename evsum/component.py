"""`nlp.add_pipe("evsum")`, which gives a Doc `._.events` and `._.summary`.

spaCy imports this module whenever it loads any pipeline, so the rest of evsum is
imported only on use. A Doc stores just the settings, and so it can still be saved, or
sent between processes.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate
from typing import TYPE_CHECKING, Any
from unicodedata import normalize

from spacy.language import Language
from spacy.tokens import Doc, Span

from evsum.errors import EvsumError

if TYPE_CHECKING:
    from evsum.events.atomic import AtomicEvent
    from evsum.running.summary import Summary
    from evsum.text import Cluster


def story(doc: Doc) -> "Cluster":
    """A Doc as a cluster of one article."""
    from evsum import corpora

    return corpora.cluster({"doc": doc.text}, language=doc.lang_)


def has_text(doc: Doc) -> bool:
    """Whether a Doc holds a sentence. A blank, "..." or "Advertisement" does not."""
    from evsum.corpora.reading import parse

    return bool(parse("doc", doc.text, doc.lang_).sentences)


def summary(doc: Doc) -> "Summary | None":
    """A Doc's summary, or None if it has no text or did not meet the component."""
    from evsum.api import summarize

    settings = doc.user_data.get("evsum")
    return summarize(story(doc), **settings) if settings and has_text(doc) else None


def bare(text: str) -> str:
    """A text less what reading may change: spaces, invisible marks, loose accents."""
    return "".join(filter(str.isprintable, normalize("NFC", text))).replace(" ", "")


def spans(doc: Doc) -> Iterator[Span]:
    """Where evsum's sentences are in a Doc."""
    words = [bare(token.text) for token in doc]
    text, ends, done = "".join(words), list(accumulate(map(len, words))), 0
    for letters in (bare(sentence.text) for sentence in story(doc).sentences):
        if (start := text.find(letters, done)) >= 0:
            done = start + len(letters)
            yield doc[bisect_right(ends, start) : bisect_left(ends, done) + 1]


def events(doc: Doc) -> "list[AtomicEvent]":
    """A Doc's atomic events, highest score first, from its own pipeline's tags."""
    from evsum.events import atomic
    from evsum.events.elements import mark_tokens
    from evsum.tagging import tokens

    if not has_text(doc):
        return []
    if not doc.has_annotation("POS"):
        raise EvsumError("events need a pipeline with a tagger, such as en_core_web_sm")
    mentions = mark_tokens(
        [tokens(sentence) for sentence in spans(doc)], "top", "distinct", doc.lang_
    )
    scores = atomic.scores(
        [[mention.element for mention in sentence] for sentence in mentions]
    )
    return atomic.highest_first(scores)


def remember(settings: dict[str, Any], doc: Doc) -> Doc:
    """Note the settings on a Doc. The work is done when an attribute is read."""
    doc.user_data["evsum"] = settings
    return doc


@Language.factory(
    "evsum",
    default_config={"words": 100, "sentences": None, "system": None, "trim": False},
)
def make(
    nlp: Language,
    name: str,
    words: int,
    sentences: int | None,
    system: str | None,
    trim: bool,
) -> Callable[[Doc], Doc]:
    """The component. It has the settings of `summarize`, and refuses bad ones."""
    from evsum import api
    from evsum.budget import Budget
    from evsum.running import systems

    Doc.set_extension("events", getter=events, force=True)
    Doc.set_extension("summary", getter=summary, force=True)
    api.make_budget(Budget(words), sentences, None)
    name = systems.system(system or systems.DEFAULT).name
    return partial(
        remember, {"words": words, "sentences": sentences, "system": name, "trim": trim}
    )
