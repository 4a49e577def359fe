"""Invented sentences whose right tags are known, for the assignment on events."""

from random import Random

from evsum.tagging import Token, tag
from evsum.text import Cluster, Document, Sentence

NAMES = {
    "ORGANISATION": [
        "Norvex_Bank",
        "Baltic_Petroleum",
        "Northway_Lines",
        "Apex",
        "Harbour_Trust",
        "Crown_Steel",
    ],
    "PERSON": [
        "Helen_Murray",
        "Robert_Ellis",
        "Laura_Bennett",
        "Keller",
        "Doyle",
        "Rose_Baker",
    ],
    "LOCATION": ["Aberdeen", "Madrid", "Chicago", "Norway", "Reading", "Turkey"],
    "DATE": ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"],
}
VERBS = [
    "sued:sue",
    "blamed:blame",
    "backed:back",
    "paid:pay",
    "warned:warn",
    "fined:fine",
    "thanked:thank",
    "hit:hit",
]
PATTERNS = [
    "{a} {v} {b} in/ADP {place} on/ADP {day}",
    "{a} was:be/AUX {v} by/ADP {b} on/ADP {day}",
    "{a} has:have/AUX been:be/AUX publicly/ADV {v} again/ADV by/ADP {b}",
    "{a} got:get/AUX {v} by/ADP {b} after/SCONJ {c} {w} {a}",
    "{a} will/AUX be/AUX {v} by/ADP {day}",
    "{a} was:be/AUX {v} in/ADP {place} and/CCONJ later/ADV {w} {b}",
    "{a} is:be/AUX standing:stand/VERB by/ADP {b} in/ADP {place}",
    "{a} stood:stand/VERB by/ADP {b} when/SCONJ {c} {v} {b}",
    "On/ADP {day} {a} {v} and/CCONJ {w} {b}",
    "{a} {v} {b} and/CCONJ was:be/AUX then/ADV {w} by/ADP {c}",
    "{a} {v} a/DET rival/NOUN and/CCONJ was:be/AUX {w} by/ADP {b}",
    "{a} was:be/AUX {v} by/ADP a/DET court/NOUN in/ADP {place}",
    "{a} and/CCONJ {b} are:be/AUX old/ADJ rivals:rival/NOUN in/ADP {place}",
]


def parse(line: str) -> list[Token]:
    """Tokens from words written as `text/TAG` or `text:lemma/TAG`.

    An underscore is a space within a name.
    """
    tokens = []
    start = 0
    for word in line.split():
        forms, _, kind = word.replace("_", " ").rpartition("/")
        text, _, lemma = forms.partition(":")
        tokens.append(Token(text, lemma or text, kind, start))
        start += len(text) + 1
    return tokens


def plain(sentence: list[Token]) -> str:
    """A sentence's text."""
    return " ".join(token.text for token in sentence)


def invented(seed: int | str, count: int = 60) -> list[list[Token]]:
    """Sentences with their right tags."""
    random = Random(f"news {seed}")
    names = {kind: [f"{name}/{kind}" for name in own] for kind, own in NAMES.items()}
    sentences = []
    for _ in range(count):
        a, b, c = random.sample(names["ORGANISATION"] + names["PERSON"], 3)
        v, w = (f"{verb}/VERB" for verb in random.sample(VERBS, 2))
        place = random.choice(names["LOCATION"])
        day = random.choice(names["DATE"])
        pattern = random.choice(PATTERNS)
        line = pattern.format(a=a, b=b, c=c, v=v, w=w, place=place, day=day)
        sentences.append(parse(line))
    return sentences


def spacy_tags(texts: list[str]) -> list[list[Token]]:
    """What the package's tagger makes of these sentences."""
    return tag(Cluster("texts", (Document("texts", tuple(map(Sentence, texts))),)))
