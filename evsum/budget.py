"""How long a summary may be."""

from dataclasses import dataclass, replace
from numbers import Integral
from typing import Literal, Self, get_args

from evsum import language
from evsum.errors import EvsumError

Unit = Literal["words", "bytes", "sentences"]
Mode = Literal["fit", "fill", "cut"]


@dataclass(frozen=True)
class Budget:
    """A limit on a summary's length, and how to meet it.

    By default, whole sentences fit within it, and stop short if that reads better.
    With `fill` they use all the room that they can. With `cut`, as in the papers,
    the last sentence is cut off where the limit falls.
    """

    limit: int = 100
    unit: Unit = "words"
    cut: bool = False
    language: str = "en"
    fill: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.limit, Integral) or self.limit < 1:
            raise EvsumError(
                f"a budget of {self.limit!r} {self.unit}: "
                "give a whole number, 1 or more"
            )

    def __str__(self) -> str:
        return f"{self.limit} {self.unit}"

    @property
    def mode(self) -> Mode:
        """How the limit is met, as `--budget` names it."""
        if self.cut:
            return "cut"
        return "fill" if self.fill else "fit"

    def under(self, mode: Mode) -> Self:
        """The same limit, met in another way."""
        if mode not in get_args(Mode):
            raise EvsumError(
                f"a budget of {mode!r}: choose fit, fill or cut, "
                "and give the length in `words`"
            )
        return replace(self, cut=mode == "cut", fill=mode == "fill")

    @property
    def words(self) -> int:
        """The limit in words. For bytes or sentences, assume DUC's usual 100."""
        return self.limit if self.unit == "words" else 100

    def cost(self, text: str) -> int:
        """What a sentence takes from the budget."""
        if self.unit == "words":
            return language.length(text, self.language)
        return len(text.encode()) if self.unit == "bytes" else 1

    def clip(self, sentences: list[str]) -> list[str]:
        """The sentences up to the limit, the last one cut short if need be."""
        kept, room = [], self.limit
        for text in sentences:
            if room <= 0:
                break
            cost = self.cost(text)
            if cost > room and self.unit == "words":
                text = text[: language.word_ends(text, self.language)[room - 1]]
            elif cost > room:
                text = text.encode()[:room].decode(errors="ignore")
            kept.append(text)
            room -= cost
        return kept
