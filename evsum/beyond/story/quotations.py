"""Which words of an article stand in quotation marks, which may span sentences."""

import re
from collections.abc import Sequence

from evsum.tagging.parsing import Word
from evsum.text import Sentence

QUOTATION = re.compile(
    r"""
    „ [^“”]* .? | [‹「‚] [^›」‘]* .? | » (?=\w) [^«]* .?
    # Double marks, which may have another pair inside them.
    | (?: `` | ‘‘ | [“«] | (?<![\w.,?!])" | (?<![\w.?!]) (?:"|”|'') (?=[A-Z]) )
      (?: (?<=\w\s) ["“] \w [^"“”]* ["”] | . )*? (?: '' | ’’ | [”»] | (?<=\S)" | $ )
    # A single mark is an apostrophe too, so one after punctuation is the surer end.
    # A new paragraph opens again without closing.
    | (?<![^\s(:—]) (?: ['‘`] (?=[\w"“$£€\[…]|\.\.) (?!\d\ds) | ’ (?=[A-Z]) )
      (?: (?> (?<=\w) [,:]? \s ['‘`] \w .*? ['’](?!\w)  # another pair inside
            | (?![.,:?!]\s['‘`]) . )*? [.,?!]['’]
        | (?<=[.?!]\s.) .*? (?=[.?!]\s['‘`]\w)
        | .*? (?: ['’](?!\w) | (?=[.?!]\s['‘`]\w) | $ ) )
    """,
    re.VERBOSE | re.DOTALL,
)


def quoted_words(
    sentences: Sequence[Sentence], parses: Sequence[Sequence[Word]]
) -> set[Word]:
    """The words that an article quotes. A quotation that never closes runs on."""
    text = " ".join(sentence.text for sentence in sentences)
    offsets = {n for found in QUOTATION.finditer(text) for n in range(*found.span())}
    quoted = set()
    start = 0
    for sentence, words in zip(sentences, parses, strict=True):
        quoted |= {word for word in words if start + word.start in offsets}
        start += len(sentence.text) + 1
    return quoted
