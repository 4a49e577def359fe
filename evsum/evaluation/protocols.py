"""Named settings for ROUGE and for the budget, so that a score can stand beside a published one."""

from collections.abc import Sequence
from dataclasses import dataclass

from evsum.budget import Budget
from evsum.errors import EvsumError
from evsum.evaluation.rouge import METRICS, Score, rouge
from evsum.language import language_code
from evsum.text import Corpus


@dataclass(frozen=True)
class Protocol:
    """How a paper scored. `bytes` replaces `words`: on every corpus, or on the one that `bytes_on` names."""

    name: str
    stem: bool = True
    remove_stop_words: bool = False
    words: int = 100
    bytes: int | None = None
    cut: bool = False
    bytes_on: str | None = None

    def budget(
        self,
        corpus: Corpus | None = None,
        words: int | None = None,
        language: str = "en",
    ) -> Budget:
        """The limit: `words` if given, or else the corpus's own length, or else the protocol's."""
        language = language_code(language)
        named = corpus is not None and corpus.name == self.bytes_on
        if words is None and corpus and not named:
            words = corpus.words
        if words is None and self.bytes and (named or not self.bytes_on):
            limit = Budget(self.bytes, "bytes", language=language)
        else:
            limit = Budget(self.words if words is None else words, language=language)
        return limit.under("cut" if self.cut else "fill")

    def score(
        self,
        summary: str,
        references: Sequence[str],
        limit: Budget,
        metrics: Sequence[str] = METRICS,
    ) -> dict[str, Score]:
        """ROUGE with this protocol's settings, in the budget's language."""
        return rouge(
            summary,
            references,
            limit=limit,
            stem=self.stem,
            remove_stop_words=self.remove_stop_words,
            language=limit.language,
            metrics=metrics,
        )


PROTOCOLS = {
    each.name: each
    for each in (
        Protocol("hong2014"),
        Protocol("duc2004", bytes=665, cut=True),
        Protocol(
            "xu2006", stem=False, words=200, bytes=665, bytes_on="duc2004", cut=True
        ),
        Protocol("filatova2004", remove_stop_words=True, words=200, cut=True),
    )
}


def protocol(name_or_protocol: str | Protocol) -> Protocol:
    """The protocol with this name, or the one that is given."""
    if isinstance(name_or_protocol, Protocol):
        return name_or_protocol
    if name_or_protocol not in PROTOCOLS:
        raise EvsumError(
            f"unknown protocol {name_or_protocol!r}; choose from {', '.join(PROTOCOLS)}"
        )
    return PROTOCOLS[name_or_protocol]
