"""Figures that change as a story develops, such as a death toll or a bid."""

from functools import lru_cache
from itertools import combinations

import numpy as np

from evsum.beyond.briefing.candidates import Candidates
from evsum.beyond.briefing.profile import LEAD
from evsum.language import stems, stop_words
from newstext.rules import rule

UNITS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
SPELT = {word: n for n, word in enumerate(UNITS.split(), 1)}
SPELT |= {word: 10 * n for n, word in enumerate(TENS.split(), 2)}
MAGNITUDES = {"hundred": 1e2, "thousand": 1e3, "million": 1e6, "billion": 1e9}
# News reports each of these under many words, so the noun alone cannot match them.
TOLLS = {
    "dead": "killed killing kills dead died death deaths toll bodies lives drowned",
    "injured": "injured injuring injuries wounded wounding hurt",
    "missing": "missing unaccounted",
}
TOLL = {word: toll for toll, listed in TOLLS.items() for word in listed.split()}
PEOPLE = {"people", "dead", "deaths", "injured", "missing"}  # after 2000: no year
NOT_COUNTS = {"year", "month", "week", "day", "hour", "minut", "percent", "p", "time"}
SAME_STATEMENT = 0.25  # the overlap of two sentences that count the same thing
REACH = 7  # words between a number and the word that makes it a toll
TOKEN = rule(r"[$£€]|\d+(?:[,.]\d+)*(?![\w-])|[\w-]+|[,;]", "$4.5")
YEAR = rule(r"1[89]\d\d|20\d\d", "1990")
NUMBER = rule(r"\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?", "1,200")

Figures = dict[str, set[float]]  # what is counted, and the numbers given for it


def number(token: str) -> float | None:
    """The value of a number in figures or in words."""
    parts = token.split("-")
    if all(part in SPELT for part in parts):  # twenty-one
        return sum(SPELT[part] for part in parts)
    if NUMBER.fullmatch(token):
        return float(token.replace(",", ""))
    return None


def nearest_toll(tokens: list[str], place: int) -> str | None:
    """The toll that the closest word within the same clause names, if any."""
    found = []
    for side in (tokens[place + 1 :], tokens[:place][::-1]):
        for distance, token in enumerate(side[:REACH]):
            if token in TOLL:
                found.append((distance, TOLL[token]))
            if token in (",", ";", "and") or token[0].isdigit():
                break
    return min(found)[1] if found else None


def counted(tokens: list[str], place: int, end: int) -> str | None:
    """What the number from `place` to `end` counts: money, a toll, or the next noun."""
    if place and tokens[place - 1] in "$£€":
        return tokens[place - 1]
    noun = "".join(tokens[end : end + 1])
    [stem] = stems([noun])
    if stem in NOT_COUNTS or noun == "of":  # three days, one of them
        return None
    is_noun = noun.isalpha() and noun not in stop_words("en")
    is_fraction = "." in tokens[place] and end == place + 1  # a 7.8 quake
    toll = nearest_toll(tokens, place)
    if toll and not is_fraction:
        return toll
    if is_noun:
        return stem
    return "dead" if "toll" in tokens[:place] else None  # the toll ... rose to 31


@lru_cache(maxsize=1024)
def figures(text: str) -> Figures:
    """The figures of an English sentence. With a year, they are history, not news."""
    tokens = TOKEN.findall(text.lower())
    found: Figures = {}
    for place, token in enumerate(tokens):
        if not token[0].isdigit() and token.partition("-")[0] not in SPELT:
            continue
        if YEAR.fullmatch(token) and not PEOPLE.intersection(tokens[place + 1 :][:1]):
            return {}
        if (value := number(token)) is None:
            continue
        magnitude = MAGNITUDES.get("".join(tokens[place + 1 : place + 2]))
        end = place + (2 if magnitude else 1)
        if measure := counted(tokens, place, end):
            found.setdefault(measure, set()).add(value * (magnitude or 1))
    return found


def disagreements(first: str, second: str) -> list[str]:
    """What two sentences both count, and give no number in common for."""
    ours, theirs = figures(first), figures(second)
    return [each for each in ours if each in theirs and not ours[each] & theirs[each]]


def conflicts(candidates: Candidates) -> np.ndarray:
    """Which pairs of sentences, from two articles, differ on the same figure.

    A story has one death toll. But `homes` or dollars are the same figure only in
    sentences that say much the same.
    """
    texts = [sentence.text for sentence in candidates.sentences]
    found = np.zeros((len(texts), len(texts)), bool)
    for a, b in combinations([n for n, text in enumerate(texts) if figures(text)], 2):
        if candidates.article[a] != candidates.article[b]:
            measures = disagreements(texts[a], texts[b])
            alike = candidates.overlap[a, b] >= SAME_STATEMENT
            found[a, b] = any(alike or measure in TOLLS for measure in measures)
    return found | found.T


def corrections(candidates: Candidates, conflicts: np.ndarray) -> np.ndarray:
    """Whether the column's sentence gives a later figure in place of the row's.

    Of two death tolls from one day, the higher is taken for the later.
    """
    sentences = candidates.sentences
    tolls = [figures(sentence.text).get("dead", ()) for sentence in sentences]
    dead = np.array([max(toll, default=np.nan) for toll in tolls])
    documents = candidates.story.documents
    dated = np.array([bool(documents[s.document].date) for s in sentences])
    has_risen = (dead > dead[:, None]) & np.outer(dated, dated)
    is_later = np.where(candidates.days, candidates.days > 0, has_risen)
    in_a_lead = candidates.positions < LEAD
    return conflicts & is_later & (in_a_lead | (candidates.overlap >= SAME_STATEMENT))
