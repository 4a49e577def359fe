"""Noticing a text that is not in the chosen language, by its script and its stop words."""

import re
import unicodedata
from collections import Counter

from evsum.errors import EvsumError
from evsum.language import LANGUAGES, stop_words
from evsum.text import Document

SCRIPTS = {"el": "GREEK", "ru": "CYRILLIC", "zh": "CJK"}  # the others are LATIN
LETTERS = re.compile(r"[^\W\d_]+")


def script(tokens: list[str]) -> str:
    """The script that most of a text is in. A Chinese character weighs as much as a short word."""
    counts: Counter[str] = Counter()
    for letter, count in Counter("".join(tokens)).items():
        name = unicodedata.name(letter, "").removeprefix("FULLWIDTH ").partition(" ")[0]
        counts[name] += count * (3 if name == "CJK" else 1)
    return (
        "JAPANESE"
        if counts["HIRAGANA"] > counts["CJK"] / 10
        else counts.most_common(1)[0][0]
    )


def likely_language(text: str, chosen: str) -> str | None:
    """The chosen language, unless there is good evidence of another. None is one that evsum lacks."""
    tokens = LETTERS.findall(text)
    lower = [token.lower() for token in tokens if len(token) > 1]

    def hits(language: str) -> int:
        return sum(map(stop_words(language).__contains__, lower))

    if sum(map(len, lower)) < 4 or (chosen == "en" and hits(chosen) > len(lower) / 4):
        return chosen
    written = script(tokens)
    candidates = [code for code in LANGUAGES if SCRIPTS.get(code, "LATIN") == written]
    best = max(candidates, key=hits, default=None)
    if chosen not in candidates or best is None:
        return best
    plain = [
        token for token in tokens if token.islower() or text.isupper()
    ]  # names tell nothing
    common = set(lower) & stop_words(best)
    is_prose = any(token.lower() not in common and len(token) > 3 for token in plain)
    is_clear = hits(best) > max(len(lower) / 5, 1.5 * hits(chosen) + 1)
    if is_prose and is_clear and len(common) >= (4 if text.isascii() else 3):
        return best
    accented = sum(not token.isascii() for token in plain)
    is_long = (
        len(set(plain)) >= (8 if accented > len(plain) / 4 else 50)
        and text.count(". ") >= 2
    )
    lacks_stop_words = len(stop_words(chosen) & set(lower)) < len(set(lower)) / 20
    return None if is_long and lacks_stop_words and written == "LATIN" else chosen


def sample(document: Document) -> str:
    """The start of a document."""
    return " ".join(sentence.text for sentence in document.sentences[:20])[:2000]


def check(document: Document, language: str) -> None:
    """Refuse a text in another language, which would be summarized as nonsense."""
    name = document.id
    likely = likely_language(sample(document), language)
    if likely is None:
        raise EvsumError(
            f"{name} is not in {LANGUAGES[language]}; --language takes {', '.join(LANGUAGES)}"
        )
    if likely != language:
        raise EvsumError(
            f"{name} looks {LANGUAGES[likely]}, not {LANGUAGES[language]}; use --language {likely}"
        )
