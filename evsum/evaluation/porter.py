"""Porter's stemmer (1980), in the two forms that ROUGE's scorers have.

ROUGE-1.5.5 changes step 4. rouge-score takes NLTK's stemmer, which changes steps 1
and 2. No library has the first form, and NLTK takes longer to import than a thousand
summaries take to score.
"""

import re
from collections.abc import Mapping

STEP_2 = {
    "ational": "ate", "tional": "tion", "enci": "ence", "anci": "ance", "izer": "ize",
    "bli": "ble", "alli": "al", "entli": "ent", "eli": "e", "ousli": "ous",
    "ization": "ize", "ation": "ate", "ator": "ate", "alism": "al", "iveness": "ive",
    "fulness": "ful", "ousness": "ous", "aliti": "al", "iviti": "ive", "biliti": "ble",
    "logi": "log",
}  # fmt: skip
STEP_3 = {
    "icate": "ic", "ative": "", "alize": "al", "iciti": "ic", "ical": "ic", "ful": "",
    "ness": "",
}  # fmt: skip
ENDINGS = "al|ance|ence|er|ic|able|ible|ant|ement|ou|ism|ate|iti|ous|ive|ize"
STEP_4 = [ENDINGS, "ment", "ent|(?<=[st])ion"]
PERL_STEP_4 = [re.compile(f"(?:{endings})$") for endings in STEP_4]
NLTK_STEP_4 = re.compile(f"(?:{'|'.join(STEP_4)})$")
NLTK_STEP_2 = STEP_2 | {"fulli": "ful"}
NLTK_EXCEPTIONS = {
    "skies": "sky", "dying": "die", "lying": "lie", "tying": "tie", "news": "news",
    "inning": "inning", "innings": "inning", "outing": "outing", "outings": "outing",
    "canning": "canning", "cannings": "canning", "howe": "howe", "proceed": "proceed",
    "exceed": "exceed", "succeed": "succeed",
}  # fmt: skip


def shape(word: str) -> str:
    """A `v` for each vowel and a `c` for each consonant: `toy` gives `cvc`."""
    kinds = ""
    for letter in word:
        is_vowel = letter in "aeiou" or (letter == "y" and kinds.endswith("c"))
        kinds += "v" if is_vowel else "c"
    return kinds


def measure(stem: str) -> int:
    """Porter's m: how often a consonant follows a vowel."""
    return shape(stem).count("vc")


def is_short(stem: str, nltk: bool) -> bool:
    """Whether a stem is one short syllable, as `hop` is, which keeps a final e."""
    if nltk and shape(stem) == "vc":
        return True
    return measure(stem) == 1 and shape(stem).endswith("cvc") and stem[-1] not in "wxy"


def without_plural(word: str) -> str:
    """Step 1a: `ponies` becomes `poni`, and `caress` stays."""
    if word.endswith(("sses", "ies")):
        return word[:-2]
    return word if word.endswith("ss") else word.removesuffix("s")


def without_participle(word: str, nltk: bool) -> str:
    """Step 1b: `hopping` becomes `hop`, and `hoped` becomes `hope`."""
    if word.endswith("eed"):
        return word[:-1] if measure(word[:-3]) else word
    stem = word[:-2] if word.endswith("ed") else word.removesuffix("ing")
    if stem == word or "v" not in shape(stem):
        return word
    if stem.endswith(("at", "bl", "iz")) or is_short(stem, nltk):
        return stem + "e"
    is_doubled = stem.endswith(2 * stem[-1]) and shape(stem).endswith("c")
    return stem[:-1] if is_doubled and stem[-1] not in "lsz" else stem


def simplified(word: str, suffixes: Mapping[str, str]) -> str:
    """Steps 2 and 3: a suffix gives way to a simpler one, if a syllable precedes it."""
    if not word.endswith(tuple(suffixes)):
        return word
    suffix = max(filter(word.endswith, suffixes), key=len)
    stem = word.removesuffix(suffix)
    return stem + suffixes[suffix] if measure(stem) else word


def without_ending(word: str, endings: re.Pattern[str]) -> str:
    """Step 4: an ending goes, if two syllables precede it."""
    stem = endings.sub("", word)
    return stem if stem != word and measure(stem) > 1 else word


def tidied(word: str, nltk: bool) -> str:
    """Step 5: `probate` becomes `probat`, and `controll` becomes `control`."""
    if word.endswith("e") and measure(word[:-1]) and not is_short(word[:-1], nltk):
        word = word[:-1]
    return word[:-1] if word.endswith("ll") and measure(word) > 1 else word


def perl_stem(word: str) -> str:
    """ROUGE-1.5.5's stem. Its step 4 may strip three endings, one after another."""
    word = without_participle(without_plural(word), nltk=False)
    if word.endswith("y") and "v" in shape(word[:-1]):
        word = word[:-1] + "i"
    word = simplified(simplified(word, STEP_2), STEP_3)
    for endings in PERL_STEP_4:
        word = without_ending(word, endings)
    return tidied(word, nltk=False)


def nltk_stem(word: str) -> str:
    """The stem that NLTK's PorterStemmer gives a word of four letters or more."""
    if word in NLTK_EXCEPTIONS:
        return NLTK_EXCEPTIONS[word]
    if word[1:] in ("ies", "ied", "ieds"):  # "dies" and "died"
        return word[:3]
    word = without_participle(without_plural(word), nltk=True)
    if word.endswith("y") and len(word) > 2 and shape(word)[-2] == "c":
        word = word[:-1] + "i"
    if word.endswith("alli") and measure(word[:-4]):  # step 2 then applies again
        word = word[:-2]
    if word.endswith("logi") and measure(word[:-3]):  # the l counts with the stem
        word = word[:-1]
    word = simplified(simplified(word, NLTK_STEP_2), STEP_3)
    return tidied(without_ending(word, NLTK_STEP_4), nltk=True)
